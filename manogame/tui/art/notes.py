"""What a replay has under its cards: the list of turns, the caption, and the graph of chances."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from manogame.engine.board import Color
from manogame.review.review import percentages
from manogame.tui.art.canvas import Canvas, Pen, Target, penned_lines, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import fitted
from manogame.words.language import _
from manogame.words.rulebook import SYMBOLS

LEAST_ROWS = 10  # in which the list, the caption and the graph can all be read
_OTHER_ROWS = 6  # that the graph's bars leave for its title, the list and the caption
_ROOMY = 16  # rows, from which the parts stand apart
_BLOCKS, _ASCII_BLOCKS = " ▁▂▃▄▅▆▇█", " _..::||#"  # a cell that is filled to so many eighths


class Line(NamedTuple):
    """A line of the list. Its `mark` stands at the right edge."""

    target: Target
    text: str
    mark: str = ""


class Graph(NamedTuple):
    """Each seat's chances at the turns worked out so far. A click on a turn gives its target."""

    names: Sequence[str]
    colors: Sequence[Color]
    chances: Sequence[Sequence[float]]
    targets: Sequence[Target]
    present: int
    turning: int | None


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
    room, seats = height - 3 * gap, len(notes.graph.names) if notes.graph else 0
    caption = story + remark if len(story + remark) + seats + 2 <= room else remark or story
    usual_rows_each = max(min((room - _OTHER_ROWS) // max(seats, 1), 3), 1)
    room -= max(len(caption), 3)
    if notes.graph and room >= seats + 2:  # with the graph's title, and one line of the list
        graph = _paint_graph(notes.graph, width, min(usual_rows_each, (room - 2) // seats), palette)
        canvas.paste(graph, 0, height - graph.height)
        room -= graph.height
    list_rows = min(room, len(notes.lines))
    _list(canvas, notes, range(gap, gap + list_rows))
    for row, (line, pen) in enumerate(caption, list_rows + 2 * gap):
        canvas.write(0, row, line, pen)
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


def _paint_graph(graph: Graph, width: int, rows_each: int, palette: Palette) -> Canvas:
    """A bar chart for each seat, one under another, beside its name and its present chance."""
    canvas = Canvas(width, 1 + rows_each * len(graph.names), palette)
    left, turns = _label_graph(canvas, graph, rows_each), len(graph.targets)
    span, blocks = width - left, _BLOCKS if palette.pixels else _ASCII_BLOCKS
    for x in range(span):
        turn = x * turns // span
        canvas.zone(left + x, 0, 1, canvas.height, graph.targets[turn])
        for seat, chance in enumerate(graph.chances[turn] if turn < len(graph.chances) else ()):
            color = palette.text if turn == graph.present else palette.tints[graph.colors[seat]]
            eighths = ceil(round(chance, 2) * (rows_each * 8 - 1))  # one parts it from the next
            for up in range(rows_each):
                block = blocks[max(min(eighths - up * 8, 8), 0)]
                canvas.write(left + x, (seat + 1) * rows_each - up, block, Pen(color))
    for marked, mark in (graph.turning, "!"), (graph.present, "↓"):
        if marked is not None:
            x = min(ceil(marked * span / turns), span - 1)
            canvas.write(left + x, 0, mark, Pen(palette.accent, bold=True))
    return canvas


def _label_graph(canvas: Canvas, graph: Graph, rows_each: int) -> int:
    """Write the title, the names and the present chances. Returns the first free column."""
    palette, names = canvas.palette, fitted(graph.names, canvas.width // 5)
    canvas.write(0, 0, _("Chances"), Pen(palette.faint))
    shares = ["…"] * len(names)
    if graph.present < len(graph.chances):
        shares = [f"{share}%" for share in percentages(graph.chances[graph.present])]
    for seat, (color, name, share) in enumerate(zip(graph.colors, names, shares, strict=True)):
        label = f"{SYMBOLS[color]} {set_cell_size(name, max(map(cell_len, names)))} {share:>4} "
        left = canvas.write(0, (seat + 1) * rows_each, label, Pen(palette.text), tinted=True)
    return left
