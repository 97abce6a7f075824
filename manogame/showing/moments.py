"""How every front end shows a step: a list of moments, each with its words and its length."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from manogame.engine.board import Hole
from manogame.engine.bounce import DIE, TRIES, Fall, landings
from manogame.engine.events import (
    Event,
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
from manogame.engine.evidence import was_forced
from manogame.engine.guesses import Guess
from manogame.engine.moves import Aim, Play, Push
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.words.language import _
from manogame.words.narration import tell_event, tell_fall, tell_guess, tell_guess_result
from manogame.words.rulebook import color_name

_LUCKY = 40  # percent: a landing against longer odds delights the gnome
_FLIGHTS = {Fall.LANDED: 1.08, Fall.HIT_BALL: 1.2, Fall.OFF_BOARD: 0.92, Fall.WILD: 0.72}


class Act(StrEnum):
    """What a moment shows, with the kind of its event."""

    CARD = auto()  # Played: the card goes to the pile
    SWAP = auto()  # Swapped: both cards go
    POINT = auto()  # the mover points at `hole`
    CALL = auto()  # Pushed or Thrown: everyone is called to look at `hole`
    SINK = auto()  # Pushed: the ball drops
    LIFT = auto()  # Lifted
    THROW = auto()  # Thrown: the ball is in the air
    FALL = auto()  # Thrown: it has landed or missed
    REST = auto()  # Stayed or Returned: the ball lies at `hole`
    TURN = auto()  # Gone: the color card turns over, and does not show its face yet
    REVEAL = auto()  # Gone: whose color it was


class Moment(NamedTuple):
    """One thing to show. No moment before a `REVEAL` depends on whose the color was.

    The `CALL` before a throw lasts 0 `seconds`: it is only for a screen that waits there for a key.
    """

    act: Act
    event: Event
    seconds: float
    say: str = ""
    hole: Hole | None = None
    mood: Mood = Mood.CALM
    banner: str = ""


def moments(
    step: Step, view: View, names: Sequence[str], own: bool = False, guess: Guess | None = None
) -> list[Moment]:
    """The moments of a step, given the view just after it.

    Someone's `own` move is shown to them briefly, since they know what they chose.

    The evening drops a guess on one's own ball. A screen where others saw it being made must pass
    it here all the same: it is told like any other guess, and gets no result.
    """
    found = [moment for event in step.events for moment in _of_event(event, step, names, own)]
    if gone := step.event(Gone):
        card = [moment for moment in found if moment.act is Act.CARD]
        return [*card, *_last_ball(step, gone, view, names, guess)]
    return found


def seconds(step: Step, view: View) -> float:
    """How long a step takes to show to those who did not make it."""
    return sum(moment.seconds for moment in moments(step, view, [""] * len(view.hands)))


def in_words(
    step: Step, view: View, names: Sequence[str], guess: Guess | None = None
) -> Iterator[str]:
    """A step as sentences, for a front end that has no pictures."""
    for event in step.events:
        told = tell_event(event, step.seat, names)
        if isinstance(event, Gone):
            yield from [] if guess is None else [tell_guess(guess, step, names)]
            yield from _whose_it_was(step, event, view, names, guess)
        else:
            yield told + _cheer(event, step) if isinstance(event, Thrown) else told


def _of_event(event: Event, step: Step, names: Sequence[str], own: bool) -> Iterator[Moment]:
    say = tell_event(event, step.seat, names)
    hole = step.move.hole if isinstance(step.move, Play | Aim | Push) else None
    pointing = [] if own else [Moment(Act.POINT, event, 0.7, "" if step.bounce else say, hole)]
    match event:
        case Played():
            yield Moment(Act.CARD, event, 0.25 if own else 1.05, say)
            yield from pointing
        case Swapped():
            yield Moment(Act.SWAP, event, 0.8 if own else 1.8, say)
        case Pushed():
            yield from pointing if step.bounce else ()
            yield Moment(Act.SINK, event, 0.5 if own else 1.1, say, hole)
        case Lifted() if not own:
            yield Moment(Act.LIFT, event, 0.9, say, hole)
        case Thrown():
            if event.number == 1:
                say = _("{name} is about to throw!").format(name=names[step.seat])
                yield Moment(Act.CALL, event, 0, say, hole, banner=_("Everyone, look!"))
            yield from pointing
            say = _("Try {number} of {tries}...").format(number=event.number, tries=TRIES)
            yield Moment(Act.THROW, event, _FLIGHTS[event.fall], say, hole)
            mood = Mood.GLAD if event.fall is Fall.LANDED else Mood.SORRY
            yield Moment(Act.FALL, event, 0.8, tell_fall(event) + _cheer(event, step), hole, mood)
        case Stayed() if not own:
            yield Moment(Act.REST, event, 0.9, say, event.hole)
        case Returned():
            yield Moment(Act.REST, event, 1.0, say, event.hole, Mood.SORRY)


def _cheer(throw: Thrown, step: Step) -> str:
    is_long_shot = len(landings(step.board, throw.aim)) * 100 // DIE <= _LUCKY
    return " " + _("What a lucky throw!") if is_long_shot and throw.fall is Fall.LANDED else ""


def _last_ball(
    step: Step, gone: Gone, view: View, names: Sequence[str], guess: Guess | None
) -> Iterator[Moment]:
    push = step.event(Pushed)
    assert push is not None
    say = _("{name} pushes the last {color} ball!")
    if guess is None and not view.rules.face_up:
        say = _("{name} pushes the last {color} ball. Whose is it?")
    say = say.format(name=names[step.seat], color=color_name(push.color))
    yield Moment(Act.CALL, push, 2.2, say, push.hole, Mood.WORRIED, _("Everyone, look!"))
    if guess is not None:
        say = tell_guess(guess, step, names)
    yield Moment(Act.SINK, push, 1.6, say, push.hole, Mood.WORRIED)
    if not view.rules.face_up:
        yield Moment(Act.TURN, gone, 0.8, say, push.hole, Mood.WORRIED)
    if gone.seat is None:
        mood, banner = Mood.GLAD, _("Nobody's!")
    elif was_forced(step, view):
        mood, banner = Mood.HIDING, _("No way out!")
    else:
        mood, banner = Mood.SORRY, _("{name} is out!").format(name=names[gone.seat])
    say = " ".join(_whose_it_was(step, gone, view, names, guess))
    yield Moment(Act.REVEAL, gone, 3.5, say, push.hole, mood, banner)


def _whose_it_was(
    step: Step, gone: Gone, view: View, names: Sequence[str], guess: Guess | None
) -> Iterator[str]:
    if was_forced(step, view):
        yield _("{name} had no other ball to push!").format(name=names[step.seat])
    yield tell_event(gone, step.seat, names)
    if guess is not None and gone.seat != step.seat:
        yield tell_guess_result(guess, step, names)
