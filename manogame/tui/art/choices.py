"""The three choices after a landing, as pictures for someone who cannot read."""

from manogame.engine.board import COLORS
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.cards import (
    CARD_HEIGHT,
    blank_card,
    draw_bounce_trail,
    name_card,
    scaled,
    sprite_scale,
)
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import Tries
from manogame.words.language import _
from manogame.words.pieces import tries_left

CHOICE_WIDTH = 11
_ARROW = ("..###..", "#######", ".#####.", "..###..", "...#...")


def paint_choice(key: str, tries: Tries, on_offer: bool, rows: int, palette: Palette) -> Canvas:
    """1 pushes a ball down, 2 throws again, and 3 lets the ball sleep where it is."""
    paper = palette.paper if on_offer else palette.dull_paper
    canvas = blank_card(scaled(CHOICE_WIDTH, rows), rows, palette, paper)
    scale, ink = rows / CARD_HEIGHT, Pen(palette.ink, bold=True)
    x, low = canvas.width // 2, round(4 * scale)
    if key == "1":
        ball(canvas, x, low, 4.9 * scale, *COLORS)
        if palette.pixels:
            left = x - len(_ARROW[0]) * sprite_scale(rows) // 2
            canvas.stamp(left, sprite_scale(rows), _ARROW, {"#": palette.ink}, sprite_scale(rows))
        else:
            canvas.write(x, low - 2, "↓", ink)
        name = _("Push a neighbor")
    elif key == "2":
        draw_bounce_trail(canvas)
        ball(canvas, x + round(2 * scale), round(2 * scale), 4.7 * scale, tries.color)
        name = tries_left(tries.left)
    else:
        ball(canvas, x, low, 4.7 * scale, tries.color)
        for rise, letter in enumerate("zZ"):
            canvas.write(x + round((2 + rise) * scale), round((2 - rise) * scale), letter, ink)
        name = _("Stay here")
    name_card(canvas, name, on_offer)
    canvas.write(1, 1, key, ink)
    return canvas
