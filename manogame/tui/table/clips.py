"""A move as clips of film, made from its events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import pi, sin
from typing import NamedTuple

from manogame.engine.board import Color, hole_at, spot_of
from manogame.engine.bounce import TRIES, Fall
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
from manogame.engine.moves import Aim, Play, Push
from manogame.evening.place import Announcement
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene, Loose
from manogame.tui.art.scene import ColorCard, Gnome, Pile, Scene, Tries
from manogame.tui.table.film import Clip, still
from manogame.words.language import _, pgettext
from manogame.words.narration import last_ball_is_pushed, no_way_out, tell_event, tell_fall

_LUCKY = 40  # percent: a landing against longer odds delights the gnome

Spot = tuple[float, float]  # a column and a row


def clips_of(news: Announcement, names: Sequence[str], announce: bool) -> list[Clip]:
    """With `announce`, the card and then the target are held for a while, as for a gnome's move."""
    step, before, _after = news
    gnome = Gnome()
    if step.bounce:
        gnome = Gnome(beside=Tries(step.bounce.color, step.bounce.tries))
    elif isinstance(step.move, Play):
        gnome = Gnome(beside=Pile(step.move.card))
    start = Scene(before, BoardScene(before.in_sight), gnome)
    end = _end_scene(news, gnome)
    clips = []
    for event in step.events:
        told = tell_event(event, step.seat, names)
        match event:
            case Played(card):
                played = replace(start, prompt=told).with_board(lit=before.targets(card))
                clips.append(_flying(played, Pile(card)))
                if announce:
                    clips += [still(played, 0.8), _pointing(played, step)]
            case Pushed():
                if announce and step.bounce:
                    clips.append(_pointing(start, step))
                clips.append(_sinking(replace(end, view=before, prompt=told), event, 0.3))
                clips.append(still(replace(end, prompt=told), 0.8 if announce else 0.2))
            case Thrown():
                if announce:
                    clips.append(_pointing(start, step))
                clips += _throw(event, step, start)
            case Returned():
                clips.append(still(replace(end, prompt=told, display=Gnome(Mood.SORRY)), 1.0))
            case Swapped():
                clips.append(still(replace(end, prompt=told), 1.8 if announce else 0.8))
            case Lifted() | Stayed() if announce:
                clips.append(still(replace(end, prompt=told), 0.9))
    return clips


def _end_scene(news: Announcement, gnome: Gnome) -> Scene:
    """The move is made, but it is still the mover's turn."""
    step, _before, after = news
    view = replace(after, current=step.seat, turn=step.turn)
    return Scene(view, BoardScene(after.in_sight, ghost=step.event(Pushed)), gnome)


def _flying(scene: Scene, pile: Pile) -> Clip:
    def scene_at(way: float) -> Scene:
        return replace(scene, display=Gnome(beside=pile._replace(flown=sin(way * pi / 2))))

    return Clip(scene_at, 0.25)


def _pointing(scene: Scene, step: Step) -> Clip:
    assert isinstance(step.move, Play | Push | Aim)
    return still(scene.with_board(cursor=step.move.hole), 0.7)


def _sinking(scene: Scene, push: Pushed, seconds: float) -> Clip:
    def scene_at(way: float) -> Scene:
        ball = Loose(push.color, *spot_of(push.hole), scale=1 - way * 0.64, shadow=way * 0.8)
        return scene.with_board(loose=ball, ghost=None)

    return Clip(scene_at, seconds)


# A last ball. Until its card has turned over, nothing may depend on whose it was.


def suspense(news: Announcement, names: Sequence[str]) -> Scene:
    step, before, _after = news
    push = step.event(Pushed)
    assert push is not None
    return Scene(
        before,
        BoardScene(before.in_sight, lit=1 << push.hole, ringed=push.hole),
        Gnome(Mood.WORRIED, ColorCard(push.color, "", turned=0)),
        prompt=last_ball_is_pushed(names[step.seat], push.color),
        banner=_("Everyone, look!"),
    )


def verdict(news: Announcement, names: Sequence[str]) -> list[Clip]:
    """The ball drops, and its color card turns over."""
    push, gone = news.step.event(Pushed), news.step.event(Gone)
    assert push is not None
    assert gone is not None
    board = BoardScene(news.after.in_sight, ghost=push)
    dropped = replace(suspense(news, names), board=board, banner="")

    def turning(way: float) -> Scene:
        card = ColorCard(push.color, "", turned=way * 0.99)  # at 1 it would show its face
        return replace(dropped, display=Gnome(Mood.WORRIED, card))

    told = tell_event(gone, news.step.seat, names)
    if gone.seat is None:
        owner, mood, banner = pgettext("owner of a color", "nobody"), Mood.GLAD, _("Nobody's!")
    elif had_no_choice(news.step, news.before, news.after):
        owner, mood, banner = names[gone.seat], Mood.HIDING, _("No way out!")
        told = f"{no_way_out(owner)} {told}"
    else:
        owner, mood = names[gone.seat], Mood.SORRY
        banner = _("{name} is out!").format(name=owner)
    end = _end_scene(news, Gnome(mood, ColorCard(push.color, owner)))
    end = replace(end, prompt=told, banner=banner).with_board(ringed=push.hole)
    return [_sinking(dropped, push, 0.9), Clip(turning, 0.8), still(end, 3.5)]


# A throw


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
    if throw.spot and throw.fall is Fall.LANDED:
        mood, board = Mood.GLAD, board.put(hole_at(*throw.spot), color)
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
    aim = spot_of(throw.aim)
    away = 1 if aim[0] >= size // 2 else -1
    hand = (size - 1) / 2 - away * size / 2, size - 0.5
    spot = throw.spot or (aim[0] + away * size / 2, -1.5)
    yield _Hop(hand, spot, size / 3, 0.72)
    if throw.fall is Fall.LANDED:
        yield _Hop(spot, spot, 0.45, 0.24)
        yield _Hop(spot, spot, 0.15, 0.12)
    elif throw.fall is Fall.HIT_BALL:
        off_the_side = size + 0.5 if away > 0 else -1.5
        yield _Hop(spot, (off_the_side, spot[1] + 1), 0.9, 0.48)
    elif throw.fall is Fall.OFF_BOARD:
        beyond = 2 * spot[0] - aim[0], 2 * spot[1] - aim[1]
        yield _Hop(spot, beyond, 0.5, 0.2)


def _hopping(scene: Scene, color: Color, hop: _Hop) -> Clip:
    def scene_at(way: float) -> Scene:
        lift = round(hop.height * sin(way * pi), 6)
        column, row = (a + (b - a) * way for a, b in zip(hop.start, hop.end, strict=True))
        return scene.with_board(loose=Loose(color, column, row - lift, 1 + min(lift, 2) / 4))

    return Clip(scene_at, hop.seconds)
