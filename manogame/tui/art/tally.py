"""The seats: whose turn it is, what each has pushed, and any cards that lie face up."""

from collections.abc import Sequence

from rich.cells import cell_len

from manogame.engine.board import COLORS
from manogame.engine.evidence import tally
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import Scene, fitted
from manogame.words.language import _, pgettext
from manogame.words.pieces import SYMBOLS, card_in_brief

_NAME_X, _MOST_FOR_NAME, _CHIP_WIDTH = 5, 24, 7


def paint_tally(scene: Scene, names: Sequence[str], width: int, palette: Palette) -> Canvas:
    """A face-up game has no secret to work out, so it gets no counts."""
    view, canvas = scene.view, Canvas(width, len(names) + 1, palette)
    faint, counted = Pen(palette.faint), () if view.rules.face_up else COLORS
    # One's own cards are on show below, so they are listed only where everyone's are.
    lists_cards = all(all(hand) for hand in view.hands)
    chips = 2 * (_CHIP_WIDTH + 1) if lists_cards else 1
    column = 2 if lists_cards and width < 46 else 3
    x = min(width - chips - column * len(counted), _NAME_X + _MOST_FOR_NAME)
    end = x + column * len(counted)

    heading = pgettext("heading of the tally", "pushed") if counted else ""
    canvas.write(x - cell_len(heading), 0, heading, faint)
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
    view, palette, row = scene.view, canvas.palette, seat + 1
    pen, mark, sign = Pen(palette.text), "", ""
    if seat == view.current:
        pen = Pen(palette.accent, bold=True)
        canvas.write(1, row, "▶", pen)
    if view.is_out(seat):
        pen, mark, sign = Pen(palette.faint), _("(out)"), "×"
    elif seat in scene.stand_ins:
        mark, sign = _("(gnome)"), "^"  # his hat
    elif seat in scene.absent:
        pen, mark, sign = pen._replace(ink=palette.alarm), _("(away)"), "!"
    if room - cell_len(mark) < 5:
        mark = sign
    color = view.colors[seat]
    canvas.write(3, row, SYMBOLS[color] if color else "?", Pen(palette.faint), tinted=True)
    name = fitted(names, room - cell_len(f" {mark}".rstrip()))[seat]
    canvas.write(_NAME_X, row, f"{name} {mark}".rstrip(), pen)
