"""What a replay has under its cards: the list of turns, the caption, and the graph."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from manogame.tui.art.canvas import Canvas, Pen, Target, penned_lines, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.viewer.graph import Graph, paint_graph
from manogame.words.language import _
from manogame.words.pieces import SYMBOLS

LEAST_ROWS = 9  # in which the list, the caption and the graph with its figures can all be read
_LEAST_GRAPH_ROWS = 3  # under which its figures give way to a long caption
_MOST_GRAPH_ROWS = 7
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
    figures = _figures(notes.graph, width) if notes.graph and room > _LEAST_GRAPH_ROWS else []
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


def _figures(graph: Graph, width: int) -> list[str]:
    """Everyone's present chances, on one line if they fit, and otherwise two to a line."""
    is_known = graph.present < len(graph.chances)
    shares = [f"{share:.0%}" for share in graph.chances[graph.present]] if is_known else None
    seats = list(zip(graph.colors, graph.names, shares or "…" * len(graph.names), strict=True))

    def cells(room: int) -> list[str]:
        return [
            set_cell_size(f"{SYMBOLS[color]} {shortened(name, room - 8)} {share}", room)
            for color, name, share in seats
        ]

    title, room = _("Chances") + " ", max(map(cell_len, graph.names)) + 8
    if cell_len(title) + len(seats) * room <= width + 1:
        return [title + "".join(cells(room))]
    halves = cells(width // 2)
    return ["".join(halves[first : first + 2]) for first in range(0, len(halves), 2)]
