"""Large letters, for what is read from across the room, and the title picture."""

import unicodedata

from manogame.engine.board import COLORS
from manogame.showing.gnome import Mood
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen, enlarged
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, draw_gnome
from manogame.tui.art.palette import Palette

_SHEETS = {
    "ABCDEFGHIJKLM": """
        .##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#
        #..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##
        #### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#
        #..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#
        #..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #...# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####
        ##..# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...#
        #.#.# #..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##.
        #..## #..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #...
        #...# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####
    """,
    "0123456789 -.',!": """
        ### .#. ### ### #.# ### ### ### ### ### . .. . # . #
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# . .. . # . #
        #.# .#. ### .## ### ### ### ..# ### ### . ## . . . #
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . .. . . # .
        ### ### ### ### ..# ### ### ..# ### ### . .. # . # #
    """,
}
_ACCENTS = {
    "": ("....", "...."),
    "\N{COMBINING ACUTE ACCENT}": ("..#.", ".#.."),
    "\N{COMBINING DIAERESIS}": ("....", "#..#"),
    "\N{COMBINING DOUBLE ACUTE ACCENT}": (".#.#", "#.#."),
}
_WIDTH, _HEIGHT = 39, 10  # of the logo without the gnome, at the smallest scale

_NAME = (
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
_GLYPHS = {
    letter: [line.split()[index] for line in sheet.strip().splitlines()]
    for letters, sheet in _SHEETS.items()
    for index, letter in enumerate(letters)
}


def lettering(text: str) -> list[str] | None:
    """A text as lines of pixels, or None if it has a letter that cannot be drawn."""
    glyphs = []
    for letter in text.upper():
        parts = unicodedata.normalize("NFD", letter)
        glyph, accent = _GLYPHS.get(parts[0]), _ACCENTS.get(parts[1:])
        if glyph is None or accent is None:
            return None
        width = len(glyph[0])
        above = [line[:width].ljust(width, ".") for line in (*accent, "")]
        glyphs.append([*above, *glyph])
    lines = [".".join(line) for line in zip(*glyphs, strict=True)]
    return lines if any("#" in line for line in lines[:2]) else lines[3:]


def paint_logo(width: int, height: int, palette: Palette) -> Canvas:
    """The logo, as large as fits. The gnome stands on top, if there is room for him."""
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


def _draw_name(canvas: Canvas, top: int, scale: int) -> None:
    palette = canvas.palette
    tints = dict(zip("rygb", palette.tints, strict=True))
    if palette.pixels:
        canvas.stamp(scale, top * 2 + scale, enlarged(_NAME, scale), tints)
        canvas.fill(0, top * 2 + 13 * scale, canvas.width, 7 * scale, palette.wood)
        return
    for row, line in enumerate(_NAME[1:2] + _NAME[3:7] + _NAME[9:], top):
        for x, letter in enumerate(line, 1):
            if letter in tints:
                canvas.write(x, row, "#", Pen(tints[letter]))
