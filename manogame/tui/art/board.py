"""The board: its size on a terminal, and its picture."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import sin
from typing import NamedTuple

from manogame.engine.board import (
    COLUMN_LETTERS,
    Board,
    Color,
    Hole,
    Holes,
    has_hole,
    holes_in,
    spot_of,
)
from manogame.engine.events import Pushed
from manogame.tui.art.balls import arrow, ball, ghost, hat, hole, ring
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.palette import BLACK, WHITE, Palette


class Loose(NamedTuple):
    """A ball on the move, over a column and row that need not be whole, or on the board."""

    color: Color
    column: float
    row: float
    scale: float = 1
    shadow: float = 0


@dataclass(frozen=True, slots=True)
class BoardScene:
    """What the board shows. With `lit` set, the other balls are dimmed.

    The hole at the cursor may show a throw's `chance` in percent. In a face-up game the balls of
    one color wear `hats`, and arrows point at those of the `rivals`.
    """

    board: Board
    lit: Holes | None = None
    chance: int | None = None
    ringed: Hole | None = None
    cursor: Hole | None = None
    loose: Loose | None = None
    ghost: Pushed | None = None
    hats: Color | None = None
    rivals: frozenset[Color] = frozenset()


class Grid(NamedTuple):
    """Where the holes are, for `size` holes to a side that are `step` rows apart."""

    size: int
    step: int

    @property
    def width(self) -> int:
        return self.size * self.step * 2 + 2

    @property
    def height(self) -> int:
        return self.size * self.step + 2 - self.step % 2

    @property
    def least_height(self) -> int:
        """Without the spare row of wood that an even step leaves at the foot."""
        return self.size * self.step + 1

    @property
    def diameter(self) -> float:
        return max(self.step * 1.58, 3.5)

    @property
    def dimmed(self) -> float:
        """The diameter of a dimmed ball. Between three and four pixels, one looks like a cross."""
        return self.diameter * 0.71 if self.step > 3 else 2.7

    def center(self, column: float, row: float) -> tuple[int, int]:
        return round(1 + self.step * (1 + 2 * column)), round(1 + self.step // 2 + self.step * row)


def paint_board(scene: BoardScene, grid: Grid, palette: Palette) -> Canvas:
    canvas = Canvas(grid.width, grid.height, palette)
    canvas.paste(_at_rest(replace(scene, cursor=None, loose=None), grid, palette))
    if scene.cursor is not None:
        _cursor(canvas, grid, scene.cursor)
        if scene.chance is not None:
            pen = Pen(palette.accent, palette.hole, bold=True)
            canvas.center(*grid.center(*spot_of(scene.cursor)), f"{scene.chance}%", pen)
    if loose := scene.loose:
        x, row = grid.center(loose.column, loose.row)
        diameter = round(grid.diameter * loose.scale, 1)
        ball(canvas, x, row, diameter, loose.color, shadow=loose.shadow)
        if loose.color == scene.hats:
            hat(canvas, x, row, diameter)
    return canvas


@lru_cache(maxsize=4)
def _at_rest(scene: BoardScene, grid: Grid, palette: Palette) -> Canvas:
    """All that stays put while the cursor or a ball moves."""
    canvas = Canvas(grid.width, grid.height, palette)
    canvas.paste(_bare(grid, palette))
    for at in holes_in(scene.board.holes):
        _hole_or_ball(canvas, scene, grid, at)
    if scene.ringed is not None:
        _ring(canvas, grid, scene.ringed)
    return canvas


def _hole_or_ball(canvas: Canvas, scene: BoardScene, grid: Grid, at: Hole) -> None:
    x, row = grid.center(*spot_of(at))
    color = scene.board.at(at)
    if color is None:
        hole(canvas, x, row, grid.diameter)
        if scene.ghost and scene.ghost.hole == at:
            ghost(canvas, x, row, grid.diameter, scene.ghost.color)
        return
    if scene.lit is None or has_hole(scene.lit, at):
        if canvas.palette.smooth:  # a dark edge, for eyes that see the ball and the wood alike
            hole(canvas, x, row, grid.diameter)
        ball(canvas, x, row, grid.diameter, color)
        if color in scene.rivals:
            arrow(canvas, x, row, grid.diameter)
    else:  # smaller as well as darker, so that it does not rest on color alone
        ball(canvas, x, row, grid.dimmed, color, shadow=0.45)
    if color == scene.hats:
        hat(canvas, x, row, grid.diameter)


def _ring(canvas: Canvas, grid: Grid, at: Hole) -> None:
    (x, row), color = grid.center(*spot_of(at)), canvas.palette.chosen
    if canvas.palette.pixels:
        ring(canvas, x, row, grid.diameter + 2.2, color, grid.diameter)
    else:
        for down in (-1, 1):
            canvas.write(x - 1, row + down, "***", Pen(color))


@lru_cache(maxsize=2)
def _bare(grid: Grid, palette: Palette) -> Canvas:
    """The wood, the letters and numbers, and where each hole takes clicks."""
    canvas = Canvas(grid.width, grid.height, palette)
    canvas.fill(1, 2, grid.width, grid.height * 2, palette.wood)
    if palette.smooth:
        for y in range(2, grid.height * 2):
            for x in range(1, grid.width):
                grain = sin(y * 1.3 + 1.6 * sin(x / 11 + y / 7))
                canvas.dot(x, y, BLACK if grain < 0 else WHITE, round(abs(grain)) * 0.035)
    for line in range(grid.size):
        x, row = grid.center(line, line)
        canvas.write(x, 0, COLUMN_LETTERS[line], Pen(palette.faint))
        canvas.write(0, row, str(line + 1), Pen(palette.faint))
    for at in holes_in(Board(grid.size, ()).holes):
        x, row = grid.center(*spot_of(at))
        canvas.zone(x - grid.step, row - grid.step // 2, grid.step * 2, grid.step, at)
    return canvas


def _cursor(canvas: Canvas, grid: Grid, at: Hole) -> None:
    x, row = grid.center(*spot_of(at))
    if canvas.palette.pixels:
        ring(canvas, x, row, grid.diameter + 2.2, WHITE, grid.diameter)
        pen, reach = Pen(BLACK, WHITE), round(grid.diameter / 2 + 0.5)
    else:
        pen, reach = Pen(WHITE, bold=True, reverse=True), 2
    canvas.write(x - reach, row, "▶", pen)
    canvas.write(x + reach, row, "◀", pen)
