"""The title picture, and the winner's confetti."""

from manogame.engine.board import COLORS
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.gnome import Mood, draw_gnome
from manogame.tui.art.palette import Palette

TITLE_WIDTH, TITLE_HEIGHT = 66, 10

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


def paint_title(palette: Palette) -> Canvas:
    canvas = Canvas(TITLE_WIDTH, TITLE_HEIGHT, palette)
    draw_gnome(canvas, 3, 1, Mood.GLAD)
    if palette.pixels:
        canvas.stamp(23, 1, _LETTERS, dict(zip("rygb", palette.tints, strict=True)))
        canvas.fill(22, 13, 39, 7, palette.wood)
    else:
        for row, line in enumerate(_LETTERS[1:2] + _LETTERS[3:7] + _LETTERS[9:]):
            for x, letter in enumerate(line, 23):
                if letter != ".":
                    canvas.write(x, row, "#", Pen(palette.tints["rygb".index(letter)]))
    for place, color in enumerate(COLORS):
        ball(canvas, 27 + place * 9 + (place > 1), 8, 4.7, color)
    return canvas


def draw_confetti(canvas: Canvas, fallen: int) -> None:
    """Scraps of paper all over a canvas, after they have fallen this many pixels."""
    for scrap in range(canvas.width * 3 // 2):
        x = scrap * 7 % canvas.width
        y = (scrap * scrap * 5 + fallen * (1 + scrap % 2)) % (canvas.height * 2)
        tint = canvas.palette.tints[scrap % len(COLORS)]
        if canvas.palette.pixels:
            canvas.dot(x, y, tint)
        else:
            canvas.write(x, y // 2, "*", Pen(tint))
