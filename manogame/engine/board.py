"""Holes, colors and the board.

A set of holes is an integer with a bit for each hole, eight bits to a row. No board is eight
wide, so a step off either edge falls into an unused column and nothing wraps round.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple, Self, TypeVar

Hole = int
Holes = int
T = TypeVar("T")

ROW = 8
COLUMN_LETTERS = "abcdefg"
WIDEST = len(COLUMN_LETTERS)
COLOR_LETTERS = "RYGB"
BLANK = "."


class Color(IntEnum):
    """The color of a ball, and of the player who protects it."""

    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3

    @property
    def letter(self) -> str:
        """The letter that stands for this color in records and snapshots."""
        return COLOR_LETTERS[self]

    def __str__(self) -> str:
        return self.name.lower()

    def __bool__(self) -> bool:
        return True  # red is 0, which would otherwise be false like None


COLORS = tuple(Color)
COLOR_BY_LETTER = {color.letter: color for color in COLORS}


def hole_at(column: int, row: int) -> Hole:
    """The hole at a column and a row, both counted from 0 at the top left."""
    return row * ROW + column


def spot_of(hole: Hole) -> tuple[int, int]:
    """The column and row of a hole."""
    return hole % ROW, hole // ROW


def hole_name(hole: Hole) -> str:
    column, row = spot_of(hole)
    return f"{COLUMN_LETTERS[column]}{row + 1}"


def has_hole(holes: Holes, hole: Hole) -> bool:
    return holes >> hole & 1 == 1


def make_lister(make: Callable[[Hole], T]) -> Callable[[Holes], list[T]]:
    """A function that turns a set of holes into a list of `make(hole)`, in reading order.

    Listing moves is much of the cost of a game, so each row's 128 possible lists are made once.
    A row of the set is one byte, which is the index of its list.
    """

    def subsets(row: int) -> list[tuple[T, ...]]:
        found: list[tuple[T, ...]] = [()]
        for column in range(WIDEST):
            item = make(hole_at(column, row))
            found += [(*subset, item) for subset in found]
        return found

    r1, r2, r3, r4, r5, r6, r7 = map(subsets, range(WIDEST))

    def listed(holes: Holes) -> list[T]:
        a, b, c, d, e, f, g = holes.to_bytes(WIDEST, "little")
        return [*r1[a], *r2[b], *r3[c], *r4[d], *r5[e], *r6[f], *r7[g]]

    return listed


holes_in: Callable[[Holes], list[Hole]] = make_lister(Hole)
"""The members of a set of holes, in reading order."""


def left_right(holes: Holes) -> Holes:
    return holes << 1 | holes >> 1


def above_below(holes: Holes) -> Holes:
    return holes << ROW | holes >> ROW


def sides(holes: Holes) -> Holes:
    """The holes that share a side with one of `holes`. Some may be off the board."""
    return holes << 1 | holes >> 1 | holes << ROW | holes >> ROW


def corners(holes: Holes) -> Holes:
    """The holes that touch one of `holes` at a corner. Some may be off the board."""
    beside = holes << 1 | holes >> 1
    return beside << ROW | beside >> ROW


_GRIDS = {
    size: tuple(hole_at(column, row) for row in range(size) for column in range(size))
    for size in (5, 7)
}
_ALL_HOLES = {size: sum(1 << hole for hole in grid) for size, grid in _GRIDS.items()}
SIZES = tuple(_GRIDS)
HOLE_BY_NAME = {hole_name(hole): hole for hole in _GRIDS[max(SIZES)]}


class Board(NamedTuple):
    """Where the balls lie: `balls[color]` is the set of holes that hold that color."""

    size: int
    balls: tuple[Holes, ...]

    @classmethod
    def filled(cls, size: int, letters: Sequence[str]) -> Self:
        """A board made from a color's letter or `BLANK` for each hole, in reading order."""
        found = dict.fromkeys(COLOR_LETTERS + BLANK, 0)
        for hole, letter in zip(_GRIDS[size], letters, strict=True):
            found[letter] |= 1 << hole
        del found[BLANK]
        return cls(size, tuple(found.values()))

    @property
    def holes(self) -> Holes:
        return _ALL_HOLES[self.size]

    @property
    def occupied(self) -> Holes:
        red, yellow, green, blue = self.balls
        return red | yellow | green | blue

    @property
    def empty(self) -> Holes:
        return self.holes ^ self.occupied

    def has_spot(self, column: int, row: int) -> bool:
        return 0 <= column < self.size and 0 <= row < self.size

    def at(self, hole: Hole) -> Color | None:
        """The color of the ball in a hole, if there is one."""
        for color in COLORS:
            if has_hole(self.balls[color], hole):
                return color
        return None

    def colors_in(self, holes: Holes) -> tuple[Color, ...]:
        """The colors of the balls in a set of holes."""
        return tuple([color for color in COLORS if self.balls[color] & holes])

    def counts(self) -> tuple[int, ...]:
        """How many balls of each color there are."""
        return tuple(map(int.bit_count, self.balls))

    def take(self, hole: Hole) -> tuple["Board", Color]:
        """The board without the ball in `hole`, and that ball's color."""
        ball, balls = 1 << hole, list(self.balls)
        for color in COLORS:
            if balls[color] & ball:
                balls[color] ^= ball
                return Board(self.size, tuple(balls)), color
        raise AssertionError(f"{hole_name(hole)} is empty")

    def put(self, hole: Hole, color: Color) -> "Board":
        """The board with one more ball, in a hole that was empty."""
        balls = list(self.balls)
        balls[color] |= 1 << hole
        return Board(self.size, tuple(balls))

    def grid(self) -> list[list[Color | None]]:
        """What each hole holds, row by row."""
        span = range(self.size)
        return [[self.at(hole_at(column, row)) for column in span] for row in span]

    def rows(self) -> list[str]:
        """The board as a string for each row, such as "RG..Y"."""
        return ["".join(color.letter if color else BLANK for color in row) for row in self.grid()]
