"""Where the board and the panel lie in a window of any size, and how large they are drawn."""

from functools import lru_cache
from typing import NamedTuple

from manogame.tui.art.board import Grid
from manogame.tui.art.cards import CARD_HEIGHT

_ROWS_PER_HOLE = range(12, 1, -1)
_LEAST_PANELS = (36, 21), (46, 18)  # a shorter panel needs longer lines for the same words
_PANEL_SHARE = 0.7  # of the board's width or height, so that the cards grow with the board
_TEXT_ROWS = 22  # a panel beside a small board is taller than the board


class Box(NamedTuple):
    x: int
    row: int
    width: int
    height: int


class Layout(NamedTuple):
    """The parts of one window. `card_rows` is the height of the cards and the gnome."""

    width: int
    height: int
    grid: Grid
    board: Box
    panel: Box
    card_rows: int
    has_tally: bool = True

    def tally_rows(self, seats: int) -> int:
        return 1 + seats if self.has_tally else 0

    def notes(self, seats: int) -> Box:
        """The part of the panel under the tally and the cards."""
        above = self.tally_rows(seats) + self.card_rows
        x, row, width, height = self.panel
        return Box(x + 1, row + above, width - 2, height - above)


@lru_cache(maxsize=8)
def lay_out(holes: int, width: int, height: int) -> Layout:
    """The largest board that leaves room for the panel, beside it or else under it."""
    for step in _ROWS_PER_HOLE:
        grid = Grid(holes, step)
        beside, under = width - grid.width, height - grid.height
        fits_beside = _holds_panel(beside, height) and beside >= grid.width * _PANEL_SHARE
        if fits_beside and grid.least_height <= height:
            return _side_by_side(grid, width, height)
        fits_under = _holds_panel(width, under) and under >= grid.height * _PANEL_SHARE
        if fits_under and grid.width <= width:
            return _stacked(grid, width, height)
    return _side_by_side(grid, width, height)


def _holds_panel(width: int, height: int) -> bool:
    return any(width >= across and height >= down for across, down in _LEAST_PANELS)


def _card_rows(width: int, height: int) -> int:
    """A hand is four times as wide as it is high, and leaves half of the panel for words."""
    return max(min(width // 4, (height - 4) // 2), CARD_HEIGHT)


def _panel_width(room: int, card_rows: int) -> int:
    return min(room, max(card_rows * 4, 54))


def _side_by_side(grid: Grid, width: int, height: int) -> Layout:
    rows = min(max(grid.height, _TEXT_ROWS, height - 4), height)
    room = width - grid.width
    gap = min(grid.step // 2, (room - 36) // 12)
    card_rows = _card_rows(room - gap, rows)
    panel_width = _panel_width(room - gap, card_rows)
    x = (room - gap - panel_width) // 2
    board = Box(x, max(height - grid.height, 0) // 2, grid.width, grid.height)
    panel = Box(x + grid.width + gap, (height - rows) // 2, panel_width, rows)
    return Layout(width, height, grid, board, panel, card_rows)


def _stacked(grid: Grid, width: int, height: int) -> Layout:
    rows = height - grid.height
    card_rows = _card_rows(width, rows)
    panel_width = _panel_width(width, card_rows)
    board = Box((width - grid.width) // 2, 0, grid.width, grid.height)
    panel = Box((width - panel_width) // 2, grid.height, panel_width, rows)
    return Layout(width, height, grid, board, panel, card_rows)
