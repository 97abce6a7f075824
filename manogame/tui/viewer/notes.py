"""What a replay has under its cards: the list of turns, the caption, and the graph."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from manogame.tui.art.canvas import Canvas, Pen, Target, penned_lines, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.viewer.graph import Graph, paint_graph
from manogame.words.language import _
from manogame.words.pieces import SYMBOLS

LEAST_ROWS = 10  # in which the list, the caption and the graph with its figures can all be read
_LEAST_SHARED_ROWS = 3  # for the list and the graph, before the figures get any
_MOST_GRAPH_ROWS = 7
_BESIDE_NAME = len("* 100%  ")
_ROOMY = 16  # rows, from which the parts stand apart


class Line(NamedTuple):
    """A line of the list. Its `mark` stands at the right edge."""

    target: Target
    text: str
    mark: str = ""


class Notes(NamedTuple):
    """One frame's notes. Its caption is the `story`, and then the more important `remark`."""

    lines: Sequence[Line]
    present: int
    story: str
    remark: str
    graph: Graph | None


def paint_notes(notes: Notes, width: int, height: int, palette: Palette) -> Canvas:
    """Paint the notes. The parts keep their places, until a long caption needs more room."""
    canvas, gap = Canvas(width, height, palette), int(height >= _ROOMY)
    story = penned_lines(width, (notes.story, Pen(palette.text, bold=True)))
    remark = penned_lines(width, (notes.remark, Pen(palette.accent)))
    caption = story + remark
    if len(caption) >= height:
        caption = remark or story
    usual_caption_rows = min(height // 3 + 1, 3 + gap)
    room = max(height - 3 * gap - max(len(caption), usual_caption_rows), 0)
    figures = _figures(notes.graph, width, room - _LEAST_SHARED_ROWS) if notes.graph else []
    room -= len(figures)
    graph_rows = min(room - 1, height // 3, _MOST_GRAPH_ROWS) if notes.graph else 0
    list_rows = min(room - max(graph_rows, 0), len(notes.lines))

    _list(canvas, notes, range(gap, gap + list_rows))
    for row, (line, pen) in enumerate(caption, list_rows + 2 * gap):
        canvas.write(0, row, line, pen)
    if notes.graph and graph_rows > 0:
        top = height - graph_rows
        for row, line in enumerate(figures, top - len(figures)):
            canvas.write(0, row, line, Pen(palette.text), tinted=True)
        canvas.paste(paint_graph(notes.graph, width, graph_rows, palette), 0, top)
    return canvas


def _list(canvas: Canvas, notes: Notes, rows: range) -> None:
    palette, width = canvas.palette, canvas.width
    first = max(0, min(notes.present - len(rows) // 2, len(notes.lines) - len(rows)))
    for row, number in zip(rows, range(first, len(notes.lines)), strict=False):
        target, text, mark = notes.lines[number]
        room, is_lit = width - cell_len(mark), number == notes.present
        pen = Pen(palette.accent, bold=True, reverse=True) if is_lit else Pen(palette.faint)
        canvas.write(0, row, set_cell_size(shortened(text, room), room) + mark, pen, not is_lit)
        canvas.zone(0, row, width, 1, target)


def _figures(graph: Graph, width: int, rows: int) -> list[str]:
    """Everyone's present chances: on one line, or else in pairs, under a title if that fits."""
    is_known = graph.present < len(graph.chances)
    shares = [f"{share:.0%}" for share in graph.chances[graph.present]] if is_known else None

    def cells(room: int) -> list[str]:
        seats = zip(graph.colors, graph.names, shares or "…" * len(graph.names), strict=True)
        return [
            set_cell_size(f"{SYMBOLS[color]} {shortened(name, room - _BESIDE_NAME)} {share}", room)
            for color, name, share in seats
        ]

    title, halves = _("Chances"), cells(width // 2)
    line = " ".join([title, "".join(cells(max(map(cell_len, graph.names)) + _BESIDE_NAME))])
    pairs = ["".join(halves[first : first + 2]) for first in range(0, len(halves), 2)]
    layouts = [[line]] if cell_len(line) <= width + 1 else [[title, *pairs], pairs]
    return next((lines for lines in layouts if len(lines) <= rows), [])
