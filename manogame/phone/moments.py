"""The last step of a game, as moments for a phone to act out."""

from collections.abc import Sequence

from manogame.engine.board import Color, hole_name, spot_of
from manogame.engine.bounce import Fall
from manogame.engine.events import Gone, Played, Returned, Stayed, Step, Swapped, Thrown
from manogame.engine.guesses import Guess
from manogame.engine.view import View
from manogame.phone.choices import Json, card_face
from manogame.showing.moments import Moment, moments
from manogame.words.language import pgettext
from manogame.words.rulebook import color_name


def last_moments(view: View, names: Sequence[str], guess: Guess | None, own: bool) -> list[Json]:
    if (step := view.history.last) is None:
        return []
    return [
        {
            "act": moment.act,
            "seconds": moment.seconds,
            "say": moment.say,
            "mood": moment.mood,
            "banner": moment.banner,
            "hole": None if moment.hole is None else hole_name(moment.hole),
            **_pieces(moment, step, names),
        }
        for moment in moments(step, view, names, own, guess)
    ]


def color_card(color: Color, owner: str | None) -> Json:
    """A color card that has been turned over."""
    return {
        "letter": color.letter,
        "name": color_name(color),
        "owner": owner or pgettext("owner of a color", "nobody"),
    }


def _pieces(moment: Moment, step: Step, names: Sequence[str]) -> Json:
    """The cards or the ball that a moment is acted out with."""
    match moment.event:
        case Played(card):
            return {"cards": [card_face(card)]}
        case Swapped(cards):
            return {"cards": [card_face(card) for card in cards]}
        case Stayed(color=color) | Returned(color=color):
            return {"ball": color.letter}
        case Gone(color, seat):
            return {"card": color_card(color, None if seat is None else names[seat])}
        case Thrown() as throw if step.bounce:
            return {
                "ball": step.bounce.color.letter,
                "leaves": None if step.bounce.at is None else hole_name(step.bounce.at),
                "spot": throw.spot or spot_of(throw.aim),
                "lands": throw.fall is Fall.LANDED,
            }
    return {}
