"""The bounce: where a roll of the die takes the ball, and what a landing can reach."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from manogame.engine.board import (
    Board,
    Color,
    Hole,
    Holes,
    corners,
    has_hole,
    hole_at,
    sides,
    spot_of,
)
from manogame.engine.rules import Rules

TRIES = 3
DIE = 20
# How many of the die's rolls bring the ball down on the aim, in the middle, and on each neighbor.
CHANCES = (
    (1, 2, 1),
    (2, 6, 2),
    (1, 2, 1),
)
# For each roll, how far across and down the ball strays from the aim. Higher rolls fly wild.
_DRIFTS = tuple(
    (across, down)
    for down, row in enumerate(CHANCES, -1)
    for across, chance in enumerate(row, -1)
    for _ in range(chance)
)


class Bounce(NamedTuple):
    """A bounce in progress, with the `tries` left. `at` is where the ball has landed, if it has."""

    origin: Hole
    color: Color
    tries: int = TRIES
    at: Hole | None = None


class Fall(Enum):
    """How a throw ends."""

    LANDED = auto()
    HIT_BALL = auto()
    OFF_BOARD = auto()
    WILD = auto()


def put_back(board: Board, bounce: Bounce | None) -> Board:
    """The board with the lifted ball, if there is one, back in the hole that it came from."""
    return board.put(bounce.origin, bounce.color) if bounce else board


def throw(board: Board, aim: Hole, roll: int) -> tuple[Fall, tuple[int, int] | None]:
    """How a roll ends, and the column and row where the ball comes down unless it flies wild."""
    if roll >= len(_DRIFTS):
        return Fall.WILD, None
    spot = _spot_for_each_roll(aim)[roll]
    if not board.has_spot(*spot):
        return Fall.OFF_BOARD, spot
    if has_hole(board.occupied, hole_at(*spot)):
        return Fall.HIT_BALL, spot
    return Fall.LANDED, spot


@cache
def _spot_for_each_roll(aim: Hole) -> tuple[tuple[int, int], ...]:
    column, row = spot_of(aim)
    return tuple((column + across, row + down) for across, down in _DRIFTS)


@cache
def _hole_for_each_roll(aim: Hole) -> tuple[Hole, ...]:
    return tuple(hole_at(*spot) for spot in _spot_for_each_roll(aim) if min(spot) >= 0)


def landings(board: Board, aim: Hole) -> list[Hole]:
    """The holes where a throw can land. Each is listed once for every roll that lands there."""
    empty = board.empty
    return [hole for hole in _hole_for_each_roll(aim) if has_hole(empty, hole)]


def reach(board: Board, at: Hole, rules: Rules) -> Holes:
    """The balls that may be pushed after a landing at `at`."""
    ball = 1 << at
    near = sides(ball) | corners(ball) if rules.corner_push else sides(ball)
    return near & board.occupied


def chance_beside(board: Board, aim: Hole, balls: Holes, rules: Rules) -> int:
    """The chance in percent that one throw lands within reach of any of `balls`."""
    hits = [hole for hole in landings(board, aim) if reach(board, hole, rules) & balls]
    return len(hits) * 100 // DIE
