"""The bars at the top and the foot of every screen."""

from collections.abc import Sequence

from rich.cells import cell_len

from manogame.engine.board import COLORS
from manogame.engine.view import View
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.palette import Palette
from manogame.tui.keys import Key
from manogame.words.language import _
from manogame.words.pieces import SYMBOLS

_CAPS = {"enter": "Enter", "escape": "Esc", "question_mark": "?", "ctrl+q": "Ctrl+Q"}


def paint_top_bar(title: str, view: View | None, width: int, palette: Palette) -> Canvas:
    """With a view it also counts the balls, the turns and the deck."""
    canvas = Canvas(width, 1, palette, palette.bar)
    left = canvas.write(1, 0, "Manó  ", Pen(palette.accent, bold=True))
    right = width - 1
    if view:
        counts = _("Turn {turn}  Deck {deck}").format(turn=view.turn, deck=view.deck_size)
        right -= cell_len(counts)
        canvas.write(right, 0, counts, Pen(palette.text))
        for color in reversed(COLORS):
            chip = f" {SYMBOLS[color]}{view.balls_left(color):>2} "
            right -= len(chip) + (color is COLORS[-1]) * 2
            canvas.write(right, 0, chip, Pen(palette.on_balls[color], palette.balls[color]))
    canvas.write(left, 0, shortened(title, max(right - left - 1, 1)), Pen(palette.text, bold=True))
    return canvas


def paint_key_bar(keys: Sequence[Key], width: int, palette: Palette) -> Canvas:
    """The keys that have a caption, each a button. Where room is short, the first lose theirs."""
    canvas = Canvas(width, 1, palette, palette.bar)
    shown = [key._replace(cap=key.cap or _cap(key.name)) for key in keys if key.caption]
    for place, key in enumerate(shown):
        if sum(cell_len(f"{each.cap} {each.caption}".strip()) + 2 for each in shown) > width + 1:
            shown[place] = key._replace(caption="")
    x = 1
    for key in shown:
        end = canvas.write(x, 0, key.cap, Pen(palette.accent, bold=True))
        end = canvas.write(end, 0, f" {key.caption}".rstrip(), Pen(palette.text))
        canvas.zone(x, 0, end - x, 1, key.name)
        x = end + 2
    return canvas


def _cap(name: str) -> str:
    return _("Space") if name == "space" else _CAPS.get(name, name)
