"""A move as a film: scenes that are a function of the time that has passed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import pi, sin
from typing import NamedTuple

from manogame.engine.board import hole_at, spot_of
from manogame.engine.bounce import TRIES, Fall
from manogame.engine.events import Gone, Played, Pushed, Returned, Step, Thrown
from manogame.engine.moves import Play
from manogame.engine.view import View
from manogame.showing.moments import Act, Moment
from manogame.storage.settings import Animation
from manogame.tui.art.board import BoardScene, Loose
from manogame.tui.art.scene import ColorCard, Gnome, Pile, Scene, Tries
from manogame.words.language import pgettext

FRAME = 0.03  # seconds between the pictures of a motion, on a terminal that keeps up
_FLYING, _SINKING = 0.25, 0.3  # seconds for which a card or a ball moves, before it lies still
_FIRST_HOP = 0.72  # seconds

Spot = tuple[float, float]  # a column and a row


class Clip(NamedTuple):
    """A stretch of film. `scene_at` takes how much of it has passed, from 0 to 1."""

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
        return min(FRAME, self._left) if self._clips[0].is_motion else self._left

    def scene(self) -> Scene:
        clip = self._clips[0]
        return clip.scene_at(min(self._elapsed / clip.seconds, 1))


def still(scene: Scene, seconds: float) -> Clip:
    return Clip(lambda _way: scene, seconds, is_motion=False)


def paced(clips: Sequence[Clip], animation: Animation, keeps_stills: bool) -> list[Clip]:
    """The clips at the chosen speed. With animation off, only stills can be kept."""
    if animation is Animation.OFF:
        clips = [clip for clip in clips if keeps_stills and not clip.is_motion]
    pace = 1 if animation is Animation.NORMAL else 0.4
    return [clip._replace(seconds=clip.seconds * pace) for clip in clips if clip.seconds]


def clips(
    moment: Moment, step: Step, before: View, after: View, names: Sequence[str]
) -> list[Clip]:
    """The clips of one moment, which together last as long as it does."""
    gnome, seconds = Gnome(moment.mood, _beside(step, before.rules.face_up, names)), moment.seconds
    start = Scene(before, BoardScene(before.visible_board), gnome, prompt=moment.say)
    end = replace(start, board=BoardScene(after.visible_board, ghost=step.event(Pushed)))
    done = replace(end, view=replace(after, current=step.seat, turn=step.turn))
    match moment.act, moment.event:
        case Act.CARD | Act.POINT, Played(card):
            start = start.with_board(lit=before.targets(card))
            if moment.act is Act.POINT:
                return [still(start.with_board(cursor=moment.hole), seconds)]
            return [_flying(start, Pile(card)), still(start, seconds - _FLYING)]
        case Act.POINT, _:
            return [still(start.with_board(cursor=moment.hole), seconds)]
        case Act.CALL, event:
            lit = 1 << event.hole if isinstance(event, Pushed) else None
            call = replace(start, banner=moment.banner).with_board(lit=lit, ringed=moment.hole)
            return [still(call, seconds)]
        case Act.SINK, Pushed() as push:
            if step.event(Gone):
                return [_sinking(end, push, seconds / 2), still(end, seconds / 2)]
            return [_sinking(end, push, _SINKING), still(done, seconds - _SINKING)]
        case Act.THROW, Thrown() as throw:
            flying = replace(start, board=BoardScene(step.board, cursor=throw.aim))
            return list(_flight(flying, throw, seconds))
        case Act.FALL, Thrown() as throw:
            assert step.bounce is not None
            color, board = step.bounce.color, step.board
            if throw.spot and throw.fall is Fall.LANDED:
                board = board.put(hole_at(*throw.spot), color)
            gnome = gnome._replace(beside=Tries(color, TRIES - throw.number))
            return [still(replace(start, board=BoardScene(board), display=gnome), seconds)]
        case Act.TURN, Gone(color):
            return [_turning(end, gnome, ColorCard(color, ""), seconds)]
        case Act.REVEAL, Gone(color, seat):
            gnome = gnome._replace(beside=ColorCard(color, _owner(seat, names)))
            done = replace(done, display=gnome, banner=moment.banner).with_board(ringed=moment.hole)
        case _, Returned():
            done = replace(done, display=Gnome(moment.mood))
    return [still(done, seconds)]


def _beside(step: Step, face_up: bool, names: Sequence[str]) -> Pile | Tries | ColorCard:
    """What lies beside the gnome during a step. A secret color's card lies face down."""
    if gone := step.event(Gone):
        if face_up:
            return ColorCard(gone.color, _owner(gone.seat, names))
        return ColorCard(gone.color, "", turned=0)
    if step.bounce:
        return Tries(step.bounce.color, step.bounce.tries)
    return Pile(step.move.card if isinstance(step.move, Play) else None)


def _owner(seat: int | None, names: Sequence[str]) -> str:
    return pgettext("owner of a color", "nobody") if seat is None else names[seat]


def _flying(scene: Scene, pile: Pile) -> Clip:
    def scene_at(way: float) -> Scene:
        return replace(scene, display=Gnome(beside=pile._replace(flown=sin(way * pi / 2))))

    return Clip(scene_at, _FLYING)


def _sinking(scene: Scene, push: Pushed, seconds: float) -> Clip:
    def scene_at(way: float) -> Scene:
        ball = Loose(push.color, *spot_of(push.hole), scale=1 - way * 0.64, shadow=way * 0.8)
        return scene.with_board(loose=ball, ghost=None)

    return Clip(scene_at, seconds)


def _turning(scene: Scene, gnome: Gnome, card: ColorCard, seconds: float) -> Clip:
    def scene_at(way: float) -> Scene:
        turned = card._replace(turned=way * 0.99)  # at 1 it would show its face
        return replace(scene, display=gnome._replace(beside=turned))

    return Clip(scene_at, seconds)


def _flight(scene: Scene, throw: Thrown, seconds: float) -> Iterator[Clip]:
    """From the near edge to where the roll really took the ball, and off again if it missed."""
    aim, size = spot_of(throw.aim), scene.view.board.size
    away = 1 if aim[0] >= size // 2 else -1
    hand = (size - 1) / 2 - away * size / 2, size - 0.5
    spot = throw.spot or (aim[0] + away * size / 2, -1.5)
    yield _hop(scene, hand, spot, size / 3, _FIRST_HOP)
    rest = seconds - _FIRST_HOP
    if throw.fall is Fall.LANDED:
        yield _hop(scene, spot, spot, 0.45, rest * 2 / 3)
        yield _hop(scene, spot, spot, 0.15, rest / 3)
    elif throw.fall is Fall.HIT_BALL:
        off_the_side = size + 0.5 if away > 0 else -1.5
        yield _hop(scene, spot, (off_the_side, spot[1] + 1), 0.9, rest)
    elif throw.fall is Fall.OFF_BOARD:
        yield _hop(scene, spot, (2 * spot[0] - aim[0], 2 * spot[1] - aim[1]), 0.5, rest)


def _hop(scene: Scene, start: Spot, end: Spot, height: float, seconds: float) -> Clip:
    def scene_at(way: float) -> Scene:
        assert scene.view.bounce is not None
        lift = round(height * sin(way * pi), 6)
        column, row = (a + (b - a) * way for a, b in zip(start, end, strict=True))
        ball = Loose(scene.view.bounce.color, column, row - lift, 1 + min(lift, 2) / 4)
        return scene.with_board(loose=ball)

    return Clip(scene_at, seconds)
