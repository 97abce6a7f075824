"""A whole scene on one canvas: the board, and the panel with the tally, pictures and words."""

from collections.abc import Sequence
from dataclasses import replace

from rich.cells import set_cell_size

from manogame.engine.board import spot_of
from manogame.tui.art.board import paint_board
from manogame.tui.art.canvas import Canvas, Pen, penned_lines, shortened, wrapped
from manogame.tui.art.display import draw_gnome_and_things, draw_hand, draw_landing
from manogame.tui.art.layout import Box, Layout
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import SHORT_NAME_WIDTH, Button, Gnome, Hand, Landing, Scene, fitted
from manogame.tui.art.tally import paint_tally

_BUTTON_WIDTH, _ROWS_FOR_LETTERING = 44, 7


def paint_tabletop(scene: Scene, names: Sequence[str], layout: Layout, palette: Palette) -> Canvas:
    canvas = Canvas(layout.width, layout.height, palette)
    canvas.paste(paint_board(scene.board, layout.grid, palette), layout.board.x, layout.board.row)
    canvas.paste(_pictures(scene, names, layout, palette), layout.panel.x, layout.panel.row)
    box = layout.notes(len(names))
    _notes(canvas, _with_names_that_fit(scene, names, box), box)
    if scene.banner:
        _banner(canvas, scene, layout)
    return canvas


def _pictures(scene: Scene, names: Sequence[str], layout: Layout, palette: Palette) -> Canvas:
    top, rows = layout.tally_rows(len(names)), layout.card_rows
    canvas = Canvas(layout.panel.width, top + rows, palette)
    if layout.has_tally:
        canvas.paste(paint_tally(scene, names, canvas.width, palette))
    match scene.display:
        case Hand() as hand:
            draw_hand(canvas, top, rows, hand)
        case Landing() as landing:
            draw_landing(canvas, top, rows, landing)
        case Gnome() as gnome:
            draw_gnome_and_things(canvas, top, rows, gnome, scene.view.current or 0)
    return canvas


def _with_names_that_fit(scene: Scene, names: Sequence[str], box: Box) -> Scene:
    """Long names are cut where that saves a line: in the log, or in words that would overflow."""

    def height(text: str) -> int:
        return len(wrapped(text, box.width))

    def cut(text: str) -> str:
        short = text
        for name, short_name in zip(names, fitted(names, SHORT_NAME_WIDTH), strict=True):
            short = short.replace(name, short_name)
        return min(text, short, key=height)

    texts = scene.warning, scene.advice, scene.prompt, scene.aside, *scene.log[-1:]
    if sum(map(height, texts)) + len(scene.buttons) > box.height:
        advice, prompt, aside = map(cut, texts[1:4])
        scene = replace(scene, advice=advice, prompt=prompt, aside=aside)
    return replace(scene, log=tuple(map(cut, scene.log[-box.height :])))


def _notes(canvas: Canvas, scene: Scene, box: Box) -> None:
    """Where room is short the log goes first, then the aside, then the buttons."""
    palette, bottom = canvas.palette, box.row + box.height
    texts = [
        (scene.warning, Pen(palette.alarm, bold=True)),
        (scene.advice, Pen(palette.accent, bold=True)),
        (scene.prompt, Pen(palette.text, bold=True)),
    ]
    lines = penned_lines(box.width, *texts)
    gap = int(box.height > 9)
    for remark in scene.aside.splitlines():
        more = penned_lines(box.width, (remark, Pen(palette.accent)))
        if len(lines) + len(more) + len(scene.buttons) + 2 * gap <= box.height:
            lines += more
    row, width = box.row + gap, min(box.width, _BUTTON_WIDTH)
    buttons = list(scene.buttons)
    if buttons and buttons[0].on_top:
        _button(canvas, box.x, row, width, buttons.pop(0))
        row += 1 + gap
    for line, pen in lines[: bottom - row]:
        canvas.write(box.x, row, line, pen, tinted=True)
        row += 1
    if buttons and lines:
        row += gap
    for button in buttons[: max(bottom - row, 0)]:
        _button(canvas, box.x, row, width, button)
        row += 1
    _log(canvas, scene.log, Box(box.x, row + gap, box.width, bottom - row - gap))


def _button(canvas: Canvas, x: int, row: int, width: int, button: Button) -> None:
    palette = canvas.palette
    pen = Pen(palette.accent, bold=True, reverse=True) if button.lit else Pen(palette.faint)
    text = set_cell_size(shortened(" " + button.text, width), width)
    canvas.write(x, row, text, pen, tinted=not button.lit)
    canvas.zone(x, row, width, 1, button.key)


def _log(canvas: Canvas, log: Sequence[str], box: Box) -> None:
    """At the foot of the panel, so that it stays put while the words above it change."""
    lines: list[str] = []
    for item in reversed(log):
        more = wrapped(item, box.width)
        if len(lines) + len(more) > box.height:
            break
        lines[:0] = more
    for row, line in enumerate(lines, box.row + box.height - len(lines)):
        canvas.write(box.x, row, line, Pen(canvas.palette.faint), tinted=True)
        canvas.zone(box.x, row, box.width, 1, "l")


def _banner(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    """Across the half of the board where the ringed hole is not."""
    box, grid = layout.board, layout.grid
    is_low = spot_of(scene.board.ringed or 0)[1] > grid.size // 2
    rows = max(grid.step - 1, 3) | 1
    top = box.row + 1 if is_low else box.row + grid.least_height - rows
    palette, middle, text_row = canvas.palette, box.x + box.width // 2, top + rows // 2
    pen = Pen(palette.accent, palette.felt, bold=True, reverse=True)
    for row in range(top, top + rows):
        canvas.write(box.x + 1, row, " " * (box.width - 1), pen)
    large = lettering(scene.banner) if palette.pixels and rows >= _ROWS_FOR_LETTERING else None
    if large and len(large[0]) < box.width - 2:
        text_row = top + rows - 2
        canvas.fill(box.x + 1, top * 2, box.width - 1, rows * 2, palette.accent)
        y = top + text_row - len(large) // 2
        canvas.stamp(middle - len(large[0]) // 2, y, large, {"#": palette.felt})
    canvas.center(middle, text_row, shortened(scene.banner, box.width - 3), pen)
