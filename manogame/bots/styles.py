"""The kinds of player that hard reckons with, each as a leaning to push every color."""

from enum import IntEnum
from functools import lru_cache

from manogame.engine.board import COLORS, Color

Counts = tuple[int, ...]
"""A number for each color."""


class Style(IntEnum):
    """Each value is an index into `COMMONNESS`."""

    FINISHER = 0  # pushes the color that is closest to gone
    SPARER = 1  # pushes any color but its own
    CARELESS = 2  # pushes any color
    HUNTER = 3  # pushes the color that hard has pushed least
    BLUFFER = 4  # a finisher that also pushes its own color while it can afford to


COMMONNESS = (4, 2, 1, 3, 2)
PASSING = 20
"""The leaning to push nothing where the rules allow it: above one's own color, below the rest."""

_OWN, _OTHER = 1, 100


@lru_cache(maxsize=1 << 14)
def leanings(style: Style, own: Color, left: Counts, pushed: Counts) -> Counts:
    """A weight for each color: how likely this player is to push it, if its cards can.

    `left` counts the balls in play, and `pushed` those that hard has pushed.
    """
    others = [color for color in COLORS if color != own and left[color]]
    leaning = [_OTHER] * len(COLORS)
    for color in others:
        for other in others:
            scarcer = left[color] < left[other]
            if style in (Style.FINISHER, Style.BLUFFER) and scarcer:
                leaning[color] *= 16
            elif style is Style.HUNTER and pushed[color] < pushed[other]:
                leaning[color] *= 8
            elif style is Style.HUNTER and pushed[color] == pushed[other] and scarcer:
                leaning[color] *= 2
    if style is Style.BLUFFER and left[own] > 2:
        leaning[own] = sum(leaning[color] for color in others) // 4
    elif style is not Style.CARELESS:
        leaning[own] = _OWN
    return tuple(leaning)
