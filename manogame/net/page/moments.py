"""The last steps of a game, as moments for a phone to act out."""

from collections.abc import Iterator, Sequence

from manogame.engine.board import Color, hole_name, place_of
from manogame.engine.bounce import Fall
from manogame.engine.events import (
    Gone,
    Lifted,
    Played,
    Pushed,
    Returned,
    Stayed,
    Step,
    Swapped,
    Thrown,
)
from manogame.engine.view import View
from manogame.net.page.choices import Json, card_face
from manogame.words.language import _, pgettext
from manogame.words.narration import tell_event, tell_fall
from manogame.words.pieces import color_name

_KEPT = 8  # a phone that has missed more steps than this jumps to the present


def recent_steps(view: View, names: Sequence[str]) -> Json:
    """`played` counts all steps, and `deal` tells one game from its rematch."""
    steps = list(view.history)
    return {
        "deal": "".join((steps[0].board if steps else view.board).rows()),
        "played": len(steps),
        "steps": [list(_moments(step, names, view.seat)) for step in steps[-_KEPT:]],
    }


def color_card(color: Color, owner: str | None) -> Json:
    """A color card that has been turned over."""
    return {
        "letter": color.letter,
        "name": color_name(color),
        "owner": owner or pgettext("owner of a color", "nobody"),
    }


def _moments(step: Step, names: Sequence[str], viewer: int | None) -> Iterator[Json]:
    is_last_ball = any(isinstance(event, Gone) for event in step.events)
    for event in step.events:
        say = tell_event(event, step.seat, names)
        match event:
            case Played(card) if step.seat != viewer:
                yield {"act": "show", "say": say, "cards": [card_face(card)]}
            case Swapped(cards):
                yield {"act": "show", "say": say, "cards": [card_face(card) for card in cards]}
            case Pushed(hole):
                if is_last_ball:
                    yield {"act": "tremble", "say": _("Everyone, look!"), "hole": hole_name(hole)}
                yield {"act": "sink", "say": say, "hole": hole_name(hole)}
            case Lifted(hole):
                yield {"act": "lift", "say": say, "hole": hole_name(hole)}
            case Stayed(hole, color) | Returned(hole, color):
                yield {"act": "rest", "say": say, "hole": hole_name(hole), "ball": color.letter}
            case Thrown():
                yield _throw(event, step, names)
            case Gone(color, seat):
                owner = None if seat is None else names[seat]
                mood = "sorry" if owner else "glad"
                if seat == step.seat:
                    say = _("Oh no! {name} pushed their own last ball.").format(name=owner)
                    mood = "hiding"
                yield {"act": "reveal", "say": say, "card": color_card(color, owner), "mood": mood}


def _throw(throw: Thrown, step: Step, names: Sequence[str]) -> Json:
    assert step.bounce is not None
    aims = _("{name} aims at {hole}...").format(name=names[step.seat], hole=hole_name(throw.aim))
    return {
        "act": "throw",
        "say": aims,
        "outcome": tell_fall(throw),
        "ball": step.bounce.color.letter,
        "leaves": None if step.bounce.at is None else hole_name(step.bounce.at),
        "aim": place_of(throw.aim),
        "place": throw.place,
        "lands": throw.fall is Fall.LANDED,
    }
