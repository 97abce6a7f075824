"""A link as a QR code."""

from collections.abc import Sequence

from textual.content import Content
from textual.filter import LineFilter
from textual.widgets import Static

from manogame.net.links import qr_modules

_BORDER = 3  # light squares round the code
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


class QrCode(Static):
    """Two squares to a cell. A camera needs them dark on light, so no look changes them."""

    def show(self, link: str, columns: int, rows: int) -> None:
        """As large as fits in that room."""
        margin = [False] * _BORDER
        code = [margin + line + margin for line in qr_modules(link)]
        side = len(code[0])
        blank = [False] * side
        code = [blank] * _BORDER + code + [blank] * (_BORDER + 1)  # an even number of lines
        scale = max(1, min(columns // side, rows * 2 // len(code)))
        large = [_repeated(line, scale) for line in code for _ in range(scale)]
        pairs = zip(large[::2], large[1::2], strict=True)
        lines = ("".join(_HALVES[cell] for cell in zip(*pair, strict=True)) for pair in pairs)
        self.update(Content("\n".join(lines)))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return []


def _repeated(line: list[bool], times: int) -> list[bool]:
    return [square for square in line for _ in range(times)]
