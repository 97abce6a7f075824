"""The title picture: the gnome, the game's name, and a shelf with the four balls."""

from manogame.engine.board import COLORS
from manogame.showing.gnome import Mood
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen, enlarged
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, draw_gnome
from manogame.tui.art.palette import Palette

_WIDTH, _HEIGHT = 39, 10  # without the gnome, at the smallest scale

_LETTERS = (
    ".................................bb..",
    "................................bb...",
    ".....................................",
    "rr.....rr...yyy...gg....gg...bbbbb...",
    "rrr...rrr..yyyyy..ggg...gg..bbbbbbb..",
    "rrrr.rrrr.yy...yy.gggg..gg.bbb...bbb.",
    "rr.rrr.rr.yy...yy.gg.gg.gg.bb.....bb.",
    "rr..r..rr.yyyyyyy.gg..gggg.bb.....bb.",
    "rr.....rr.yyyyyyy.gg...ggg.bbb...bbb.",
    "rr.....rr.yy...yy.gg....gg..bbbbbbb..",
    "rr.....rr.yy...yy.gg....gg...bbbbb...",
)


def paint_logo(width: int, height: int, palette: Palette) -> Canvas:
    """As large as fits in that room. The gnome stands on top, if there is room for him."""
    scale = max(1, min(width // _WIDTH, height // (_HEIGHT + GNOME_HEIGHT)))
    scale = scale if palette.pixels else 1
    top = GNOME_HEIGHT * scale if height >= _HEIGHT + GNOME_HEIGHT else 0
    canvas = Canvas(_WIDTH * scale, top + _HEIGHT * scale, palette)
    if top:
        draw_gnome(canvas, (canvas.width - GNOME_WIDTH * scale) // 2, 0, Mood.GLAD, top)
    _draw_name(canvas, top, scale)
    for index, color in enumerate(COLORS):
        x = 5 + index * 9 + (index > 1)
        ball(canvas, x * scale, top + 8 * scale, 4.7 * scale, color)
    return canvas


def paint_host_gnome(height: int, palette: Palette) -> Canvas:
    """The gnome alone, to stand beside a question in a window this high."""
    scale = 2 if height >= 5 * GNOME_HEIGHT else 1
    canvas = Canvas(GNOME_WIDTH * scale, GNOME_HEIGHT * scale, palette)
    draw_gnome(canvas, 0, 0, Mood.CALM, canvas.height)
    return canvas


def _draw_name(canvas: Canvas, top: int, scale: int) -> None:
    palette = canvas.palette
    tints = dict(zip("rygb", palette.tints, strict=True))
    if palette.pixels:
        canvas.stamp(scale, top * 2 + scale, enlarged(_LETTERS, scale), tints)
        canvas.fill(0, top * 2 + 13 * scale, canvas.width, 7 * scale, palette.wood)
        return
    for row, line in enumerate(_LETTERS[1:2] + _LETTERS[3:7] + _LETTERS[9:], top):
        for x, letter in enumerate(line, 1):
            if letter in tints:
                canvas.write(x, row, "#", Pen(tints[letter]))
