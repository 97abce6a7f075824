"""A move as a film: scenes that are a function of the time that has passed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import pi, sin
from typing import NamedTuple

from manogame.engine.board import Color, hole_at, place_of
from manogame.engine.bounce import TRIES, Fall
from manogame.engine.events import Gone, Lifted, Pushed, Returned, Stayed, Step, Swapped, Thrown
from manogame.engine.moves import Aim, Play, Push
from manogame.match.place import Announcement
from manogame.storage.settings import Animation
from manogame.tui.art.board import BoardScene, Loose
from manogame.tui.art.gnome import Mood
from manogame.tui.art.scene import Gnome, Scene, Tries
from manogame.words.language import _
from manogame.words.narration import tell_event, tell_fall

_FRAME = 0.03  # seconds between the pictures of a motion, on a terminal that keeps up
_LUCKY = 40  # percent: a landing against longer odds delights the gnome

Spot = tuple[float, float]  # a column and a row


class Clip(NamedTuple):
    """`scene_at` takes how much of the clip has passed, from 0 to 1."""

    scene_at: Callable[[float], Scene]
    seconds: float
    is_motion: bool = True


class Film:
    """Clips in a row. Late ticks drop pictures, and never make it longer."""

    def __init__(self, clips: Sequence[Clip]) -> None:
        self._clips, self._elapsed = list(clips), 0.0

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while len(self._clips) > 1 and self._left <= 0:
            self._elapsed -= self._clips.pop(0).seconds

    @property
    def _left(self) -> float:
        return self._clips[0].seconds - self._elapsed

    @property
    def is_over(self) -> bool:
        return self._left <= 0

    @property
    def pause(self) -> float:
        """The seconds until the picture changes."""
        return min(_FRAME, self._left) if self._clips[0].is_motion else self._left

    def scene(self) -> Scene:
        clip = self._clips[0]
        return clip.scene_at(min(self._elapsed / clip.seconds, 1))


def still(scene: Scene, seconds: float) -> Clip:
    return Clip(lambda _way: scene, seconds, is_motion=False)


def paced(clips: Sequence[Clip], animation: Animation, keeps_stills: bool) -> list[Clip]:
    """With animation off, another's move keeps its stills, or nobody could follow it."""
    if animation is Animation.OFF:
        clips = [clip for clip in clips if keeps_stills and not clip.is_motion]
    pace = 1 if animation is Animation.NORMAL else 0.4
    return [clip._replace(seconds=clip.seconds * pace) for clip in clips]


def clips_of(news: Announcement, names: Sequence[str], announce: bool) -> list[Clip]:
    """With `announce`, the card and then the target are shown first, as for a gnome's move."""
    step, before, after = news
    beside = step.move.card if isinstance(step.move, Play) else ""
    gnome = Gnome(beside=Tries(step.bounce.color, step.bounce.tries) if step.bounce else beside)
    start = Scene(before, BoardScene(before.in_sight), gnome)
    end = Scene(
        replace(after, current=step.seat, turn=step.turn), BoardScene(after.in_sight), gnome
    )
    clips = list(_announcement(step, start, names) if announce else ())
    for event in step.events:
        told = replace(end, prompt=tell_event(event, step.seat, names))
        match event:
            case Pushed():
                clips.append(_sinking(replace(told, view=before), event))
                clips.append(still(told, 0.8 if announce else 0.2))
            case Thrown():
                clips += _throw(event, step, start)
            case Gone(_, seat):
                mood = Mood.CALM if seat is None else Mood.SORRY
                clips.append(still(replace(told, display=gnome._replace(mood=mood)), 1.8))
            case Returned():
                clips.append(still(replace(told, display=Gnome(Mood.SORRY)), 1.0))
            case Swapped():
                clips.append(still(told, 1.8 if announce else 0.8))
            case Lifted() | Stayed() if announce:
                clips.append(still(told, 0.9))
    return clips


def _announcement(step: Step, start: Scene, names: Sequence[str]) -> Iterator[Clip]:
    move = step.move
    if isinstance(move, Play):
        start = replace(start, prompt=tell_event(step.events[0], step.seat, names))
        start = start.with_board(lit=start.view.targets(move.card))
        yield still(start, 1.0)
    if isinstance(move, Play | Push | Aim):
        yield still(start.with_board(cursor=move.hole), 0.7)


def _sinking(scene: Scene, push: Pushed) -> Clip:
    def scene_at(way: float) -> Scene:
        ball = Loose(push.color, *place_of(push.hole), scale=1 - way * 0.64, shadow=way * 0.8)
        return scene.with_board(loose=ball)

    return Clip(scene_at, 0.3)


def _throw(throw: Thrown, step: Step, start: Scene) -> Iterator[Clip]:
    assert step.bounce is not None
    color, board = step.bounce.color, step.board
    flying = replace(
        start,
        board=BoardScene(board, ringed=throw.aim),
        prompt=_("Try {number} of {tries}...").format(number=throw.number, tries=TRIES),
    )
    for hop in _flight(throw, board.size):
        yield _hopping(flying, color, hop)
    mood, result = Mood.SORRY, tell_fall(throw)
    if throw.place and throw.fall is Fall.LANDED:
        mood, board = Mood.GLAD, board.put(hole_at(*throw.place), color)
        if start.view.would_land(step.move) <= _LUCKY:
            result += " " + _("What a lucky throw!")
    gnome = Gnome(mood, Tries(color, TRIES - throw.number))
    yield still(Scene(start.view, BoardScene(board), gnome, prompt=result), 0.8)


class _Hop(NamedTuple):
    start: Spot
    end: Spot
    height: float
    seconds: float


def _flight(throw: Thrown, size: int) -> Iterator[_Hop]:
    """From the near edge to where the roll really took the ball, and off again if it missed."""
    aim = place_of(throw.aim)
    away = 1 if aim[0] >= size // 2 else -1
    hand = (size - 1) / 2 - away * size / 2, size - 0.5
    place = throw.place or (aim[0] + away * size / 2, -1.5)
    yield _Hop(hand, place, size / 3, 0.72)
    if throw.fall is Fall.LANDED:
        yield _Hop(place, place, 0.45, 0.24)
        yield _Hop(place, place, 0.15, 0.12)
    elif throw.fall is Fall.HIT_BALL:
        off_the_side = size + 0.5 if away > 0 else -1.5
        yield _Hop(place, (off_the_side, place[1] + 1), 0.9, 0.48)
    elif throw.fall is Fall.OFF_BOARD:
        beyond = 2 * place[0] - aim[0], 2 * place[1] - aim[1]
        yield _Hop(place, beyond, 0.5, 0.2)


def _hopping(scene: Scene, color: Color, hop: _Hop) -> Clip:
    def scene_at(way: float) -> Scene:
        lift = round(hop.height * sin(way * pi), 6)
        column, row = (a + (b - a) * way for a, b in zip(hop.start, hop.end, strict=True))
        return scene.with_board(loose=Loose(color, column, row - lift, 1 + min(lift, 2) / 4))

    return Clip(scene_at, hop.seconds)
