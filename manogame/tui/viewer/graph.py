"""The graph of everyone's chances to win: a band of each player's color, the first seat on top."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from manogame.engine.board import Color
from manogame.tui.art.canvas import Canvas, Pen, Target
from manogame.tui.art.palette import Palette, mix
from manogame.words.pieces import SYMBOLS

Band = tuple[float, float]  # its top and its bottom, from 0 to 1


class Graph(NamedTuple):
    """The chances known so far, with a point for each of the `targets`, which clicks give."""

    names: Sequence[str]
    colors: Sequence[Color]
    chances: Sequence[Sequence[float]]
    targets: Sequence[Target]
    present: int
    turning: int | None


def paint_graph(graph: Graph, width: int, height: int, palette: Palette) -> Canvas:
    canvas = Canvas(width, height, palette, palette.bar)
    last = max(len(graph.targets) - 1, 1)
    unnamed = set(graph.colors)
    for x in range(width):
        point = x * last / (width - 1)
        canvas.zone(x, 0, 1, height, graph.targets[min(round(point), len(graph.targets) - 1)])
        if ceil(point) < len(graph.chances):
            bands = dict(zip(graph.colors, _bands(graph.chances, point), strict=True))
            for row in range(height):
                color = _cell(canvas, x, row, bands)
                if color in unnamed and x > 1 and color is not None:
                    pen = Pen(palette.on_balls[color], palette.balls[color])
                    canvas.write(x, row, SYMBOLS[color], pen)
                    unnamed.remove(color)
    marker = Pen(palette.text, palette.felt, bold=True, reverse=not palette.pixels)
    if graph.turning is not None:
        canvas.write(round(graph.turning * (width - 1) / last), 0, "!", marker)
    for row in range(height):
        canvas.write(round(graph.present * (width - 1) / last), row, "│", marker)
    return canvas


def _bands(chances: Sequence[Sequence[float]], point: float) -> list[Band]:
    """Each seat's band at a place between two points."""
    pairs = zip(chances[int(point)], chances[ceil(point)], strict=True)
    shares = (left + (right - left) * (point % 1) for left, right in pairs)
    return list(pairwise(accumulate(shares, initial=0.0)))


def _cell(canvas: Canvas, x: int, row: int, bands: dict[Color, Band]) -> Color | None:
    """Paint one cell. Returns its color if it has only one, and so could bear its symbol."""
    palette = canvas.palette
    if not palette.pixels:
        shares = _shares(bands, row, canvas.height)
        color = max(shares, key=shares.__getitem__)
        canvas.write(x, row, SYMBOLS[color], Pen(palette.tints[color]))
        return None
    found = set()
    for y in (row * 2, row * 2 + 1):
        shares = _shares(bands, y, canvas.height * 2)
        most, second, *_ = sorted(shares, key=shares.__getitem__, reverse=True)
        blend = round(shares[second], 1) if palette.smooth else 0
        canvas.dot(x, y, mix(palette.balls[most], palette.balls[second], blend))
        found.add(most)
    return found.pop() if len(found) == 1 else None


def _shares(bands: dict[Color, Band], line: int, lines: int) -> dict[Color, float]:
    """How much of one line, out of so many, each band covers."""
    return {
        color: max(min(bottom * lines, line + 1) - max(top * lines, line), 0)
        for color, (top, bottom) in bands.items()
    }
