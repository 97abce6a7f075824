"""What a replay has under its cards: the list of turns, the caption, and the graph."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from manogame.tui.art.canvas import Canvas, Pen, Target, penned_lines, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.viewer.graph import Graph, paint_graph
from manogame.words.language import _
from manogame.words.pieces import SYMBOLS

LEAST_ROWS = 8  # in which the list, the caption and the graph can all be read
_MOST_GRAPH_ROWS = 8
_ROOMY = 16  # rows, from which the parts stand apart


class Line(NamedTuple):
    """A line of the list. Its `mark` stands at the right edge."""

    target: Target
    text: str
    mark: str = ""


class Notes(NamedTuple):
    """The caption is the `story`, and then the `remark`, which is the more important."""

    lines: Sequence[Line]
    present: int
    story: str
    remark: str
    graph: Graph | None


def paint_notes(notes: Notes, width: int, height: int, palette: Palette) -> Canvas:
    """The parts keep their places from turn to turn, until a long caption needs more room."""
    canvas, gap = Canvas(width, height, palette), int(height >= _ROOMY)
    story = penned_lines(width, (notes.story, Pen(palette.text, bold=True)))
    remark = penned_lines(width, (notes.remark, Pen(palette.accent)))
    caption = story + remark
    if len(caption) >= height:
        caption = remark or story
    usual_caption_rows = min(height // 3 + 1, 3 + gap)
    room = max(height - 3 * gap - max(len(caption), usual_caption_rows), 0)
    graph_rows = min(room - 1, (height + 1) * 2 // 5, _MOST_GRAPH_ROWS) if notes.graph else 0
    list_rows = min(room - max(graph_rows, 0), len(notes.lines))

    _list(canvas, notes, range(gap, gap + list_rows))
    for row, (line, pen) in enumerate(caption, list_rows + 2 * gap):
        canvas.write(0, row, line, pen)
    if notes.graph and graph_rows > 0:
        _graph(canvas, notes.graph, graph_rows)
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


def _graph(canvas: Canvas, graph: Graph, rows: int) -> None:
    """At the foot. With rows to spare, the first gives the present chances in figures."""
    if rows > 3:
        _figures(canvas, graph, canvas.height - rows)
        rows -= 1
    canvas.paste(paint_graph(graph, canvas.width, rows, canvas.palette), 0, canvas.height - rows)


def _figures(canvas: Canvas, graph: Graph, row: int) -> None:
    """With the names, if there is room for them."""
    x = canvas.write(0, row, _("Chances") + " ", Pen(canvas.palette.faint))
    figures = ["…"]
    if graph.present < len(graph.chances):
        owners = [f"{SYMBOLS[c]} {name}" for c, name in zip(graph.colors, graph.names, strict=True)]
        if x + sum(cell_len(f"{owner} 100% ") for owner in owners) > canvas.width + 1:
            owners = [SYMBOLS[color] for color in graph.colors]
        shares = zip(owners, graph.chances[graph.present], strict=True)
        figures = [f"{owner} {chance:<4.0%}" for owner, chance in shares]
    canvas.write(x, row, " ".join(figures), Pen(canvas.palette.text), tinted=True)
