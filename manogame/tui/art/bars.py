"""The bars at the top and the foot of every screen."""

from collections.abc import Sequence

from rich.cells import cell_len

from manogame.engine.board import COLORS
from manogame.engine.view import View
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.keys import Key
from manogame.words.language import _
from manogame.words.rulebook import SYMBOLS

_ROOM_FOR_ALL = 70  # cells: a narrower top bar leaves out the game's name and the deck
_MAIN_KEYS = ("enter", "space", "q")
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_CAPS = {**_ARROWS, "escape": "Esc", "question_mark": "?", "pageup": "↑", "pagedown": "↓"}


def paint_top_bar(title: str, view: View | None, width: int, palette: Palette) -> Canvas:
    """The title, and with a view also the counts of balls, turns and cards in the deck."""
    canvas = Canvas(width, 1, palette, palette.bar)
    is_narrow = view is not None and width < _ROOM_FOR_ALL
    left = canvas.write(1, 0, "" if is_narrow else "Manó  ", Pen(palette.accent, bold=True))
    right = width - 1
    if view:
        counts = _("Turn {turn}") if is_narrow else _("Turn {turn}  Deck {deck}")
        counts = counts.format(turn=view.turn, deck=view.deck_size)
        right -= cell_len(counts)
        canvas.write(right, 0, counts, Pen(palette.text))
        for color in reversed(COLORS):
            chip = f" {SYMBOLS[color]}{view.balls_left(color):>2} "
            right -= len(chip) + (color is COLORS[-1]) * 2
            canvas.write(right, 0, chip, Pen(palette.on_balls[color], palette.balls[color]))
    canvas.write(left, 0, shortened(title, max(right - left - 1, 1)), Pen(palette.text, bold=True))
    return canvas


def paint_key_bar(keys: Sequence[Key[object]], width: int, palette: Palette) -> Canvas:
    """The keys, as buttons. If room is short, minor keys are left out, and then captions."""
    shown = [key for key in keys if key.caption or key.shown]
    for minor in reversed([key for key in shown if key.minor]):
        if _width(shown) > width:
            shown.remove(minor)
    for index, key in sorted(enumerate(shown), key=lambda each: each[1].name in _MAIN_KEYS):
        if _width(shown) > width and key.caption:
            shown[index] = key._replace(caption=" ")
    canvas, x = Canvas(width, 1, palette, palette.bar), 1
    for key in shown:
        end = canvas.write(x, 0, _cap(key), Pen(palette.accent, bold=True))
        end = canvas.write(end, 0, _after_cap(key), Pen(palette.text))
        canvas.zone(x, 0, end - x, 1, key.name)
        x = end
    return canvas


def _width(keys: Sequence[Key[object]]) -> int:
    return 1 + cell_len("".join(_cap(key) + _after_cap(key) for key in keys).rstrip())


def _cap(key: Key[object]) -> str:
    if key.name == "space":
        return _("Space")
    return _CAPS.get(key.name, key.name.title() if len(key.name) > 1 else key.name)


def _after_cap(key: Key[object]) -> str:
    if key.caption:
        return f" {key.caption}".rstrip() + "  "
    return "" if _cap(key) in _ARROWS.values() else " "
