"""A link as a QR code."""

from collections.abc import Sequence

from textual.content import Content
from textual.filter import LineFilter
from textual.widgets import Static

from manogame.net.links import qr_modules

_BORDER = 4  # light squares round the code, as the standard asks
_COLORS = {False: "#ffffff", True: "#000000"}


class QrCode(Static):
    """A QR code, two squares to a cell. A camera needs it dark on light, so no look changes it."""

    def show(self, link: str, columns: int, rows: int) -> None:
        self.update(qr_picture(link, columns, rows))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return []


def qr_picture(link: str, columns: int, rows: int) -> Content:
    """The link's code, as large as fits in that room."""
    margin = [False] * _BORDER
    code = [margin + line + margin for line in qr_modules(link)]
    side = len(code[0])
    blank = [False] * side
    code = [blank] * _BORDER + code + [blank] * (_BORDER + 1)  # an even number of lines
    scale = max(1, min(columns // side, rows * 2 // len(code)))
    wide = [[square for square in line for _ in range(scale)] for line in code]
    large = [line for line in wide for _ in range(scale)]
    return Content("\n").join(map(_row, large[::2], large[1::2]))


def _row(uppers: list[bool], lowers: list[bool]) -> Content:
    """A row of cells. The upper squares are backgrounds, which fill any gap between rows."""
    cells = [
        (" " if upper == lower else "▄", f"{_COLORS[lower]} on {_COLORS[upper]}")
        for upper, lower in zip(uppers, lowers, strict=True)
    ]
    return Content.assemble(*cells).simplify()
