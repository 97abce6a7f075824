"""A grid of terminal cells to paint on: two square pixels to a cell, with text on top."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.color import Color as RichColor
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from manogame.engine.board import Hole
from manogame.tui.art.palette import Palette, Rgb, mix
from manogame.words.rulebook import SYMBOLS

_COLOR_BY_SYMBOL = {symbol: color for color, symbol in SYMBOLS.items()}


class Pen(NamedTuple):
    """How text looks. With no `paper` it takes the color of what lies under it."""

    ink: Rgb
    paper: Rgb | None = None
    bold: bool = False
    reverse: bool = False


class Frame(NamedTuple):
    """A moment of a replay, which a click jumps to."""

    number: int


Cell = tuple[str, Rgb, Rgb, bool, bool]  # a character, then a pen with its paper filled in
Target = str | Hole | Frame  # what a click means; a text is the name of a key


class Canvas:
    """A picture to paint and click on. `x` and `row` count cells, and `y` pixels, two to a row."""

    def __init__(self, width: int, height: int, palette: Palette, ground: Rgb | None = None):
        self.width, self.height, self.palette = width, height, palette
        color = palette.felt if ground is None else ground
        self._pixels = [[color] * width for _ in range(height * 2)]
        self._letters: list[dict[int, tuple[str, Pen]]] = [{} for _ in range(height)]
        self._zones: list[tuple[range, range, Target]] = []

    def dot(self, x: int, y: int, color: Rgb, cover: float = 1) -> None:
        """Paint a pixel, or the share `cover` of it."""
        if 0 <= x < self.width and 0 <= y < self.height * 2:
            if cover >= 0.5:
                self._letters[y // 2].pop(x, None)
            if cover < 1 and self.palette.smooth:
                self._pixels[y][x] = mix(self._pixels[y][x], color, cover)
            elif cover >= 0.5:
                self._pixels[y][x] = color

    def fill(self, x: int, y: int, width: int, height: int, color: Rgb) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        for line in self._pixels[max(y, 0) : max(y + height, 0)]:
            line[left:right] = [color] * (right - left)

    def stamp(
        self, x: int, y: int, sprite: Sequence[str], colors: dict[str, Rgb], scale: float = 1
    ) -> None:
        """Paint a picture that is written with a letter for each pixel.

        One with a middle column keeps it at any scale, so that a face stays even.
        """
        wide, high = len(sprite[0]), len(sprite)
        width, height = int(wide * scale + 1e-9) | wide % 2, round(high * scale)
        for down in range(height):
            line = sprite[int((down + 0.5) * high / height)]
            for across in range(width):
                letter = line[int((across + 0.5) * wide / width)]
                if letter in colors:
                    self.dot(x + across, y + down, colors[letter])

    def write(self, x: int, row: int, text: str, pen: Pen, tinted: bool = False) -> int:
        """Write a line, with the balls' symbols in their colors if `tinted`. Returns the next x."""
        if not 0 <= row < self.height:
            return x
        letters = self._letters[row]
        for letter, width in _graphemes(text):
            if 0 <= x <= self.width - width:
                color = _COLOR_BY_SYMBOL.get(letter) if tinted else None
                letters[x] = letter, pen._replace(ink=self.palette.tints[color]) if color else pen
                if width > 1:
                    letters[x + 1] = "", pen
            x += width
        return x

    def center(self, x: int, row: int, text: str, pen: Pen) -> None:
        self.write(x - cell_len(text) // 2, row, text, pen)

    def paste(self, other: "Canvas", x: int = 0, row: int = 0) -> None:
        """Copy another canvas, its zones included. Whatever overhangs right or below is cut."""
        room = max(min(other.width, self.width - x), 0)
        for mine, theirs in zip(self._pixels[row * 2 :], other._pixels, strict=False):
            mine[x : x + room] = theirs[:room]
        for letters, line in zip(self._letters[row:], other._letters, strict=False):
            for hidden in [at for at in letters if x <= at < x + room]:
                del letters[hidden]
            letters.update((x + at, letter) for at, letter in line.items() if at < room)
        for across, down, target in other._zones:
            self.zone(x + across.start, row + down.start, len(across), len(down), target)

    def zone(self, x: int, row: int, width: int, height: int, target: Target) -> None:
        """Give a meaning to clicks on a rectangle of cells."""
        self._zones.append((range(x, x + width), range(row, row + height), target))

    def target_at(self, x: int, row: int) -> Target:
        """What a click on a cell means, or else "" as for any other input."""
        hits = (target for across, down, target in self._zones if x in across and row in down)
        return next(hits, "")

    def cells(self) -> list[list[Cell]]:
        return [self.line(row) for row in range(self.height)]

    def line(self, row: int) -> list[Cell]:
        tops, bottoms, letters = self._layers(row)
        cells: list[Cell] = [
            (" " if top == bottom else "▀", top, bottom, False, False)
            for top, bottom in zip(tops, bottoms, strict=True)
        ]
        for x, (letter, (ink, paper, bold, reverse)) in letters.items():
            cells[x] = letter, ink, tops[x] if paper is None else paper, bold, reverse
        return cells

    def changed_rows(self, old: "Canvas") -> list[int]:
        """The rows that differ from those of another canvas of this size."""
        return [row for row in range(self.height) if self._layers(row) != old._layers(row)]

    def _layers(self, row: int) -> tuple[list[Rgb], list[Rgb], dict[int, tuple[str, Pen]]]:
        return self._pixels[row * 2], self._pixels[row * 2 + 1], self._letters[row]


@lru_cache(maxsize=256)
def _graphemes(text: str) -> list[tuple[str, int]]:
    """Each letter with its accents, or each joined emoji, and the cells that it takes."""
    spans, _width = split_graphemes(text)
    return [(text[start:end], width) for start, end, width in spans if width]


def segments(row: list[Cell]) -> list[Segment]:
    """A row of cells as Rich draws it."""
    runs = groupby(row, key=itemgetter(1, 2, 3, 4))
    return [Segment("".join([cell[0] for cell in run]), _style(*pen)) for pen, run in runs]


@lru_cache(maxsize=4096)
def _style(ink: Rgb, paper: Rgb, bold: bool, reverse: bool) -> Style:
    color, bgcolor = (RichColor.from_rgb(*rgb.to_bytes(3)) for rgb in (ink, paper))
    return Style(color=color, bgcolor=bgcolor, bold=bold, reverse=reverse)


_RULER = Console(width=1, color_system=None)  # wrapping asks for one, and only measures with it


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    lines = Text(text).wrap(_RULER, max(width, 2)) if text else ()
    return tuple(line.plain.rstrip() for line in lines)


def penned_lines(width: int, *texts: tuple[str, Pen]) -> list[tuple[str, Pen]]:
    """The texts wrapped to a width, each line with the pen of its text."""
    return [(line, pen) for text, pen in texts for line in wrapped(text, width)]


def enlarged(sprite: Sequence[str], scale: int) -> list[str]:
    """The sprite with each pixel made a square, so that all strokes stay equally thick."""
    wide = ("".join(pixel * scale for pixel in line) for line in sprite)
    return [line for line in wide for _ in range(scale)]


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"
