"""The last steps of a game, as moments for a phone to act out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from manogame.engine.board import Color, hole_name, spot_of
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
from manogame.engine.evidence import had_no_choice
from manogame.engine.view import View
from manogame.phone.choices import Json, card_face
from manogame.words.language import _, pgettext
from manogame.words.narration import no_way_out, tell_event, tell_fall
from manogame.words.pieces import color_name

_KEPT = 8  # a phone that has missed more steps than this jumps to the present


def recent_steps(view: View, names: Sequence[str]) -> Json:
    """`played` counts all steps, and `deal` tells one game from its rematch."""
    steps = list(view.history)
    return {
        "deal": "".join((steps[0].board if steps else view.board).rows()),
        "played": len(steps),
        "steps": [list(_moments(step, names, view)) for step in steps[-_KEPT:]],
    }


def color_card(color: Color, owner: str | None) -> Json:
    """A color card that has been turned over."""
    return {
        "letter": color.letter,
        "name": color_name(color),
        "owner": owner or pgettext("owner of a color", "nobody"),
    }


def _moments(step: Step, names: Sequence[str], view: View) -> Iterator[Json]:
    for event in step.events:
        say = tell_event(event, step.seat, names)
        match event:
            case Played(card):
                yield {"act": "show", "say": say, "cards": [card_face(card)], "by": step.seat}
            case Swapped(cards):
                yield {"act": "show", "say": say, "cards": [card_face(card) for card in cards]}
            case Pushed(hole):
                if step.event(Gone):
                    yield {"act": "tremble", "say": _("Everyone, look!"), "hole": hole_name(hole)}
                yield {"act": "sink", "say": say, "hole": hole_name(hole)}
            case Lifted(hole):
                yield {"act": "lift", "say": say, "hole": hole_name(hole)}
            case Stayed(hole, color) | Returned(hole, color):
                yield {"act": "rest", "say": say, "hole": hole_name(hole), "ball": color.letter}
            case Thrown():
                yield _throw(event, step, names)
            case Gone():
                yield _reveal(event, step, names, view)


def _reveal(gone: Gone, step: Step, names: Sequence[str], view: View) -> Json:
    owner = None if gone.seat is None else names[gone.seat]
    say, mood = tell_event(gone, step.seat, names), "sorry" if owner else "glad"
    if _was_forced(step, view):
        say, mood = f"{no_way_out(names[step.seat])} {say}", "hiding"
    return {"act": "reveal", "say": say, "card": color_card(gone.color, owner), "mood": mood}


def _was_forced(step: Step, view: View) -> bool:
    """It can be told only of the latest step, whose cards still lie on top of the pile."""
    before = replace(view, board=step.board, bounce=step.bounce, current=step.seat)
    return step is view.history.last and had_no_choice(step, before, view)


def _throw(throw: Thrown, step: Step, names: Sequence[str]) -> Json:
    assert step.bounce is not None
    aims = _("{name} aims at {hole}...").format(name=names[step.seat], hole=hole_name(throw.aim))
    return {
        "act": "throw",
        "say": aims,
        "outcome": tell_fall(throw),
        "ball": step.bounce.color.letter,
        "leaves": None if step.bounce.at is None else hole_name(step.bounce.at),
        "aim": spot_of(throw.aim),
        "place": throw.spot,
        "lands": throw.fall is Fall.LANDED,
    }
