"""A whole scene on one canvas: the board, and the panel with the tally, pictures and words."""

from collections.abc import Sequence
from dataclasses import replace

from rich.cells import cell_len, set_cell_size

from manogame.engine.board import COLORS, Color, spot_of
from manogame.engine.evidence import tally
from manogame.evening.people import WINS_TO_CROWN
from manogame.tui.art.board import paint_board
from manogame.tui.art.canvas import Canvas, Pen, penned_lines, shortened, wrapped
from manogame.tui.art.cards import draw_gnome_and_things, draw_hand, draw_landing
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, draw_gnome
from manogame.tui.art.layout import Box, Layout
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import SHORT_NAME_WIDTH, Button, Gnome, Hand, Landing, Scene, fitted
from manogame.words.language import _, pgettext
from manogame.words.narration import in_brief, tell_turn
from manogame.words.rulebook import SYMBOLS, card_in_brief

_BUTTON_WIDTH, _ROWS_FOR_LETTERING = 44, 7
_WIDE, _TALL = 50, 14  # texts with this much room get the log in words, the gnome and the score
_NAME_X, _MOST_FOR_NAME, _CHIP_WIDTH = 5, 28, 7


def paint_tabletop(scene: Scene, names: Sequence[str], layout: Layout, palette: Palette) -> Canvas:
    canvas = Canvas(layout.width, layout.height, palette)
    canvas.paste(paint_board(scene.board, layout.grid, palette), layout.board.x, layout.board.row)
    canvas.paste(_pictures(scene, names, layout, palette), layout.panel.x, layout.panel.row)
    box = layout.notes(len(names))
    is_large = box.width >= _WIDE and box.height >= _TALL
    if not isinstance(scene.display, Gnome) and (is_large or scene.view.rules.face_up):
        box = _gnome_beside(canvas, scene, box)
    if is_large and scene.standings.wins:
        box = _score_under(canvas, scene.standings.score, box)
    scene = _with_names_that_fit(scene, names, box)
    _log(canvas, scene, names, _texts(canvas, scene, box), in_words=is_large or box.width >= _WIDE)
    if scene.banner:
        _banner(canvas, scene, layout)
    return canvas


def _pictures(scene: Scene, names: Sequence[str], layout: Layout, palette: Palette) -> Canvas:
    top, rows = layout.tally_rows(len(names)), layout.card_rows
    canvas = Canvas(layout.panel.width, top + rows, palette)
    if layout.has_tally:
        canvas.paste(_paint_tally(scene, names, canvas.width, palette))
    match scene.display:
        case Hand() as hand:
            draw_hand(canvas, top, rows, hand)
        case Landing() as landing:
            draw_landing(canvas, top, rows, landing)
        case Gnome() as gnome:
            draw_gnome_and_things(canvas, top, rows, gnome, scene.view.current or 0, _coat(scene))
    return canvas


def _coat(scene: Scene) -> Color | None:
    """In a face-up game the gnome wears the mover's color, for a child who cannot read a name."""
    view = scene.view
    return view.colors[view.current] if view.rules.face_up and view.current is not None else None


def _gnome_beside(canvas: Canvas, scene: Scene, box: Box) -> Box:
    """Draw the gnome at the left of the texts, or in few rows his head. Returns the rest."""
    scale = 2 if box.width >= 76 and box.height >= 2 * GNOME_HEIGHT else 1
    picture = Canvas(GNOME_WIDTH * scale, min(box.height, GNOME_HEIGHT * scale), canvas.palette)
    draw_gnome(picture, 0, min(box.height - 6, 0), scene.mood, GNOME_HEIGHT * scale, _coat(scene))
    canvas.paste(picture, box.x, box.row + (box.height > picture.height))
    return box._replace(x=box.x + picture.width + 1, width=box.width - picture.width - 1)


def _score_under(canvas: Canvas, score: str, box: Box) -> Box:
    """Write the evening's score at the foot of the texts. Returns the rest."""
    texts = score, _("Three wins make the champion of the evening.")
    lines = penned_lines(box.width, *((text, Pen(canvas.palette.accent)) for text in texts))
    for row, (line, pen) in enumerate(lines, box.row + box.height - len(lines)):
        canvas.write(box.x, row, line, pen)
    return box._replace(height=box.height - len(lines) - 1)


def _with_short_names(text: str, names: Sequence[str], width: int) -> str:
    """The text with long names cut, if that saves a line."""
    short = text
    for name, short_name in zip(names, fitted(names, SHORT_NAME_WIDTH), strict=True):
        short = short.replace(name, short_name)
    return min(text, short, key=lambda each: len(wrapped(each, width)))


def _with_names_that_fit(scene: Scene, names: Sequence[str], box: Box) -> Scene:
    """The scene with long names cut, if its texts would leave no line for the log."""
    texts = scene.warning, scene.advice, scene.prompt, scene.aside
    if sum(len(wrapped(text, box.width)) for text in texts) + len(scene.buttons) < box.height:
        return scene
    advice, prompt, aside = (_with_short_names(text, names, box.width) for text in texts[1:])
    return replace(scene, advice=advice, prompt=prompt, aside=aside)


def _texts(canvas: Canvas, scene: Scene, box: Box) -> Box:
    """Write the texts and buttons, and return the rest. With little room the aside is left out."""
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
    return Box(box.x, row + gap, box.width, bottom - row - gap)


def _button(canvas: Canvas, x: int, row: int, width: int, button: Button) -> None:
    palette = canvas.palette
    pen = Pen(palette.accent, bold=True, reverse=True) if button.lit else Pen(palette.faint)
    text = set_cell_size(shortened(" " + button.text, width), width)
    canvas.write(x, row, text, pen, tinted=not button.lit)
    canvas.zone(x, row, width, 1, button.key)


def _log(canvas: Canvas, scene: Scene, names: Sequence[str], box: Box, in_words: bool) -> None:
    """Write the last turns and the footnote at the foot of the box, where they stay put."""
    tell = tell_turn if in_words else in_brief
    told = [line for turn in scene.log[-max(box.height, 1) :] for line in tell(turn, names)]
    lines: list[str] = []
    for item in reversed([*told, scene.footnote]):
        more = wrapped(_with_short_names(item, names, box.width), box.width)
        if len(lines) + len(more) > box.height:
            break
        lines[:0] = more
    for row, line in enumerate(lines, box.row + box.height - len(lines)):
        canvas.write(box.x, row, line, Pen(canvas.palette.faint), tinted=True)
        canvas.zone(box.x, row, box.width, 1, "l")


def _banner(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    """Draw the banner across the half of the board that does not have the ringed hole."""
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


def _paint_tally(scene: Scene, names: Sequence[str], width: int, palette: Palette) -> Canvas:
    """The seats, and who has pushed which colors. A face-up game needs no such counts."""
    view, canvas = scene.view, Canvas(width, len(names) + 1, palette)
    faint, counted = Pen(palette.faint), () if view.rules.face_up else COLORS
    # One's own cards are on show below, so they are listed only where everyone's are.
    are_open = view.rules.face_up or view.rules.open_hands
    lists_cards = are_open or sum(any(hand) for hand in view.hands) > 1
    chips = 2 * (_CHIP_WIDTH + 1) if lists_cards else 1
    column = 2 if lists_cards and width < 46 else 3
    x = min(width - chips - column * len(counted), _NAME_X + _MOST_FOR_NAME)
    end = x + column * len(counted)

    heading = pgettext("heading of the tally", "pushed") if counted else ""
    canvas.write(end + 1 if lists_cards else x - cell_len(heading), 0, heading, faint)
    if scene.standings.wins:
        goal = _("First to {count} wins") if x > 16 else _("First to {count}")
        canvas.write(1, 0, goal.format(count=WINS_TO_CROWN), faint)
    symbols = "".join(SYMBOLS[color].rjust(column) for color in counted)
    canvas.write(x, 0, symbols, faint, tinted=True)
    for seat, pushes in enumerate(tally(view)):
        row = seat + 1
        _seat(canvas, scene, seat, names, x - _NAME_X)
        for color in counted:
            pen = Pen(palette.tints[color], bold=True) if pushes[color] else faint
            canvas.write(x + color * column, row, str(pushes[color] or "·").rjust(column), pen)
        for index, card in enumerate(view.hands[seat] if lists_cards else ()):
            chip = shortened(card_in_brief(card) if card else "", _CHIP_WIDTH).center(_CHIP_WIDTH)
            left = end + 1 + index * (_CHIP_WIDTH + 1)
            canvas.write(left, row, chip, Pen(palette.text, palette.bar), tinted=True)
        if seat == scene.marked:
            canvas.write(end, row, "◀", Pen(palette.chosen, bold=True, reverse=True))
    return canvas


def _seat(canvas: Canvas, scene: Scene, seat: int, names: Sequence[str], room: int) -> None:
    """The left of a seat's line: the turn's arrow, its wins, its color if known, and its name."""
    view, palette, row, x = scene.view, canvas.palette, seat + 1, 3
    if scene.standings.wins:
        won = scene.standings.wins[seat]
        wins = ("●" * won).ljust(WINS_TO_CROWN, "○") if room > 12 else str(won)
        x = canvas.write(x, row, f"{wins} ", Pen(palette.accent if won else palette.faint))
        room -= len(wins) + 1
    pen, mark, sign = Pen(palette.text), "", ""
    if seat == view.current:
        pen = Pen(palette.accent, bold=True)
        canvas.write(1, row, "▶", pen)
    if view.is_out(seat):
        pen, mark, sign = Pen(palette.faint), _("(out)"), "×"
    elif seat in scene.standings.stand_ins:
        mark, sign = _("(gnome)"), "^"  # his hat
    elif seat in scene.standings.absent:
        pen, mark, sign = pen._replace(ink=palette.alarm), _("(away)"), "!"
    if room - cell_len(mark) < 5:
        mark = sign
    color = view.colors[seat]
    canvas.write(x, row, SYMBOLS[color] if color else "?", Pen(palette.faint), tinted=True)
    name = fitted(names, room - cell_len(f" {mark}".rstrip()))[seat]
    canvas.write(x + 2, row, f"{name} {mark}".rstrip(), pen)
