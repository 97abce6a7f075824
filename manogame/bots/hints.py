"""The move that hard would make, and a fact about the position that speaks for it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never

from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.levels import create
from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import reach
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View


class Why(Enum):
    """The kinds of reason. Each comment is the fact that it stands for."""

    HAS_COLOR = auto()  # `seat` is known to have `color`
    NEVER_PUSHED = auto()  # `seat` has pushed balls, but none of `color`
    LIKELY_COLOR = auto()  # hard gives `seat` better than even odds of having `color`
    LAST_BALL = auto()  # the ball is the last of `color`
    FEWEST = auto()  # `color` has fewer balls left than any other but ours
    SPARES = auto()  # the ball is of `color`, which is not ours
    BLUFF = auto()  # the ball is ours, by choice, and our color is secret
    FORCED = auto()  # every legal move pushes a ball of ours
    NOTHING_PLAYABLE = auto()  # the swap is the only move
    ONLY_OWN = auto()  # every push on offer would take a ball of ours
    FRESH_CARDS = auto()  # hard rates new cards above any card in hand
    BOUNCE = auto()  # hard rates the bounce above any other move
    AIM = auto()  # the hole aimed at is within reach of `color`, which is not ours
    LANDING = auto()  # the throw lands `percent` times in 100
    NOTHING_NEAR = auto()  # the landed ball reaches no ball
    NO_GAIN = auto()  # hard rates no push in reach above staying


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and its reason, with whatever that reason names."""

    move: Move
    why: Why
    color: Color | None = None
    seat: int | None = None
    percent: int | None = None


def hint(view: View, seed: int = 0) -> Hint:
    """What hard plays from this view with this seed, and why."""
    move, legal = create("hard", seed).choose(view), view.legal_moves()
    pushable = {view.would_push(other) for other in legal if isinstance(other, Play | Push)}
    match move:
        case Play() | Push():
            color = view.would_push(move)
            if color is None:
                return Hint(move, Why.BOUNCE)
            if color != view.color:
                return _against(view, move, color)
            return Hint(move, Why.FORCED if view.must_push(color) else Why.BLUFF)
        case Aim():
            return _aiming(view, move)
        case Stay() | Swap() if pushable == {view.color}:
            return Hint(move, Why.ONLY_OWN)
        case Stay():
            return Hint(move, Why.NO_GAIN if pushable else Why.NOTHING_NEAR)
        case Swap():
            return Hint(move, Why.FRESH_CARDS if pushable else Why.NOTHING_PLAYABLE)
        case _:
            assert_never(move)


def _against(view: View, move: Move, color: Color) -> Hint:
    """The most telling reason to push somebody else's color."""
    beliefs = infer(view)
    odds = {seat: beliefs.suspicion(seat, color) for seat in beliefs.odds}
    suspect = max(odds, key=odds.__getitem__)
    place = list(odds).index(suspect)
    if all(deal[place] == color for deal in beliefs.deals):
        return Hint(move, Why.HAS_COLOR, color, suspect)
    pushes = {step.pushed for step in view.history if step.seat == suspect} - {None}
    if pushes and color not in pushes and 3 * odds[suspect] > CERTAIN:
        return Hint(move, Why.NEVER_PUSHED, color, suspect)
    if 2 * odds[suspect] > CERTAIN:
        return Hint(move, Why.LIKELY_COLOR, color, suspect)
    left = view.balls_left(color)
    if left == 1:
        return Hint(move, Why.LAST_BALL, color)
    others = [view.balls_left(other) for other in COLORS if other not in (color, view.color)]
    fewest = all(left < count for count in others if count)
    return Hint(move, Why.FEWEST if fewest else Why.SPARES, color)


def _aiming(view: View, move: Aim) -> Hint:
    near = view.board.colors_in(reach(view.board, move.hole, view.rules))
    if prey := [color for color in near if color != view.color]:
        return Hint(move, Why.AIM, max(prey, key=infer(view).owned))
    return Hint(move, Why.LANDING, percent=view.would_land(move))
