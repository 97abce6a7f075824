"""The seats: whose turn it is, each one's wins and pushes, and any cards that lie face up."""

from collections.abc import Sequence

from rich.cells import cell_len

from manogame.engine.board import COLORS
from manogame.engine.evidence import tally
from manogame.evening.people import WINS_TO_CROWN
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import Scene, fitted
from manogame.words.language import _, pgettext
from manogame.words.pieces import SYMBOLS, card_in_brief

_NAME_X, _MOST_FOR_NAME, _CHIP_WIDTH = 5, 28, 7


def paint_tally(scene: Scene, names: Sequence[str], width: int, palette: Palette) -> Canvas:
    """A face-up game has no secret to work out, so it gets no counts."""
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
