"""Names and seeds as people type and paste them."""

import re
from unicodedata import category

# Unicode writes one character as up to four, so longer text is over a limit however it is read.
LONGEST_SPELLING = 4

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Soft hyphens, zero-width spaces, direction marks and BOMs come along from chats and web pages.
_STRAYS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_ENDS = " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\u2028\u2029" + _JOINERS
_FLAG_TAGS = range(0xE0020, 0xE0080)
# Each year adds emoji and ideographs here, which an older Python takes for unassigned.
_NEWCOMERS = range(0x1F000, 0x40000)


def tidy(typed: str) -> str:
    """The text with plain spaces, no stray invisible characters, and nothing blank at its ends."""
    visible = _STRAYS.sub("", typed)
    return _ODD_SPACES.sub(" ", visible).strip(_ENDS)


def is_showable(character: str) -> bool:
    """False for what could act on a terminal, such as a control or a direction override."""
    return (
        character.isprintable()
        or character in _JOINERS
        or category(character) == "Zs"
        or ord(character) in _FLAG_TAGS
        or ord(character) in _NEWCOMERS
    )
