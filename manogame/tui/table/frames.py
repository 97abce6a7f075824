"""A move as a series of scenes, made from its events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import pi, sin
from typing import NamedTuple

from manogame.engine.board import Board, Color, hole_at, place_of
from manogame.engine.bounce import TRIES, Fall
from manogame.engine.events import Gone, Lifted, Pushed, Returned, Stayed, Step, Swapped, Thrown
from manogame.engine.moves import Aim, Play, Push
from manogame.engine.view import View
from manogame.storage.settings import Animation
from manogame.tui.art.board import BoardScene, Loose
from manogame.tui.art.gnome import Mood
from manogame.tui.table.scene import Gnome, Scene, Tries
from manogame.words.language import _
from manogame.words.narration import tell_event, tell_fall

_TICK = 0.04
_LUCKY = 40  # percent: a landing against longer odds delights the gnome


class Frame(NamedTuple):
    scene: Scene
    seconds: float

    @property
    def is_motion(self) -> bool:
        return self.scene.board.loose is not None


def paced(frames: Sequence[Frame], animation: Animation, by_gnome: bool) -> list[Frame]:
    """With animation off a gnome's move keeps its still frames, or nobody could follow it."""
    if animation is Animation.OFF:
        frames = [frame for frame in frames if by_gnome and not frame.is_motion]
    pace = 1 if animation is Animation.NORMAL else 0.4
    return [Frame(scene, seconds * pace) for scene, seconds in frames]


def frames_of(
    step: Step, before: View, after: View, names: Sequence[str], announce: bool
) -> list[Frame]:
    """With `announce`, the card and then the target are shown first, as for a gnome's move."""
    beside = step.move.card if isinstance(step.move, Play) else ""
    gnome = Gnome(beside=Tries(step.bounce.color, step.bounce.tries) if step.bounce else beside)
    start = Scene(before, BoardScene(before.in_sight), gnome)
    end = Scene(
        replace(after, current=step.seat, turn=step.turn), BoardScene(after.in_sight), gnome
    )
    frames = list(_announcement(step, start, names) if announce else ())
    for event in step.events:
        told = replace(end, prompt=tell_event(event, step.seat, names))
        match event:
            case Pushed(hole, color):
                for depth in range(1, 8):
                    loose = Loose(color, *place_of(hole), 1 - depth / 11, depth / 9)
                    frames.append(_moving(replace(told, view=before), after.board, loose))
                frames.append(Frame(told, 0.8 if announce else 0.2))
            case Thrown():
                frames += _throw(event, step, start)
            case Gone(_, seat):
                mood = Mood.CALM if seat is None else Mood.SORRY
                frames.append(Frame(replace(told, display=gnome._replace(mood=mood)), 1.8))
            case Returned():
                frames.append(Frame(replace(told, display=Gnome(Mood.SORRY)), 1.0))
            case Swapped():
                frames.append(Frame(told, 1.8 if announce else 0.8))
            case Lifted() | Stayed() if announce:
                frames.append(Frame(told, 0.9))
    return frames


def _announcement(step: Step, start: Scene, names: Sequence[str]) -> Iterator[Frame]:
    move = step.move
    if isinstance(move, Play):
        start = replace(start, prompt=tell_event(step.events[0], step.seat, names))
        start = replace(start, board=replace(start.board, lit=start.view.targets(move.card)))
        yield Frame(start, 1.0)
    if isinstance(move, Play | Push | Aim):
        yield Frame(replace(start, board=replace(start.board, cursor=move.hole)), 0.7)


def _throw(throw: Thrown, step: Step, start: Scene) -> Iterator[Frame]:
    assert step.bounce is not None
    color, board = step.bounce.color, step.board
    flying = replace(
        start,
        board=BoardScene(board, ringed=throw.aim),
        prompt=_("Try {number} of {tries}...").format(number=throw.number, tries=TRIES),
    )
    for loose in flight(throw, color, board.size):
        yield _moving(flying, board, loose)
    mood, result = Mood.SORRY, tell_fall(throw)
    if throw.place and throw.fall is Fall.LANDED:
        mood, board = Mood.GLAD, board.put(hole_at(*throw.place), color)
        if start.view.would_land(step.move) <= _LUCKY:
            result += " " + _("What a lucky throw!")
    gnome = Gnome(mood, Tries(color, TRIES - throw.number))
    yield Frame(Scene(start.view, BoardScene(board), gnome, prompt=result), 0.8)


def flight(throw: Thrown, color: Color, size: int) -> Iterator[Loose]:
    """From the near edge to where the roll really took the ball, and off again if it missed."""
    aim = place_of(throw.aim)
    away = 1 if aim[0] >= size // 2 else -1
    hand = (size - 1) / 2 - away * size / 2, size - 0.5
    place = throw.place or (aim[0] + away * size / 2, -1.5)
    yield from _hop(color, hand, place, height=size / 3, ticks=18)
    if throw.fall is Fall.LANDED:
        yield from _hop(color, place, place, height=0.45, ticks=6)
        yield from _hop(color, place, place, height=0.15, ticks=3)
    elif throw.fall is Fall.HIT_BALL:
        yield from _hop(color, place, (size + 0.5 if away > 0 else -1.5, place[1] + 1), 0.9, 12)
    elif throw.fall is Fall.OFF_BOARD:
        beyond = 2 * place[0] - aim[0], 2 * place[1] - aim[1]
        yield from _hop(color, place, beyond, height=0.5, ticks=5)


def _hop(
    color: Color, start: tuple[float, float], end: tuple[float, float], height: float, ticks: int
) -> Iterator[Loose]:
    for tick in range(1, ticks + 1):
        way = tick / ticks
        lift = round(height * sin(way * pi), 6)
        column, row = (a + (b - a) * way for a, b in zip(start, end, strict=True))
        yield Loose(color, column, row - lift, scale=1 + min(lift, 2) / 4)


def _moving(scene: Scene, board: Board, loose: Loose) -> Frame:
    return Frame(replace(scene, board=replace(scene.board, board=board, loose=loose)), _TICK)
