"""Large capital letters, for what is read from across the room."""

import unicodedata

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


def _read(letters: str, sheet: str) -> dict[str, tuple[str, ...]]:
    lines = [line.split() for line in sheet.strip().splitlines()]
    return dict(zip(letters, zip(*lines, strict=True), strict=True))


_GLYPHS = {
    letter: glyph
    for letters in _SHEETS
    for letter, glyph in _read(letters, _SHEETS[letters]).items()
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
