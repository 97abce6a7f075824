"""Cleaning up text that people type and paste: names, seeds, moves and links."""

import re
from unicodedata import category

# Normalizing joins at most four code points into one, so it shortens text by this factor at most.
LONGEST_SPELLING = 4

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Soft hyphens, zero-width spaces, direction marks and BOMs come along from chats and web pages.
_STRAYS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_ENDS = " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\u2028\u2029" + _JOINERS
_FLAG_TAGS = range(0xE0020, 0xE0080)
# Each year adds emoji and ideographs here, which an older Python takes for unassigned.
_NEW_CHARACTERS = range(0x1F000, 0x40000)
# Hangul fillers, and blanks of Braille, music and hieroglyphs: letters and signs that draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159\U00013441\U00013442"
_HALF_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def half_width(typed: str) -> str:
    """The text with ASCII for the full-width characters of East Asian input methods."""
    return typed.translate(_HALF_WIDTH)


def is_visible(character: str) -> bool:
    """Whether a character draws something on its own, unlike a space, a joiner or an accent."""
    return category(character) not in ("Zs", "Cf", "Mn", "Mc", "Me") and character not in _BLANKS


def tidy(typed: str) -> str:
    """The text with plain spaces, no stray invisible characters, and nothing blank at its ends."""
    visible = _STRAYS.sub("", typed)
    return _ODD_SPACES.sub(" ", visible).strip(_ENDS)


def is_showable(character: str) -> bool:
    """Whether a character is safe to print, unlike a control or a direction override."""
    return (
        character.isprintable()
        or character in _JOINERS
        or category(character) == "Zs"
        or ord(character) in _FLAG_TAGS
        or ord(character) in _NEW_CHARACTERS
    )
