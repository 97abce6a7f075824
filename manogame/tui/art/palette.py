"""The colors of each look, and which look a terminal can show."""

import os
import sys
from dataclasses import dataclass, replace
from functools import lru_cache

from manogame.storage.settings import Look

Rgb = int
BLACK, WHITE = 0x000000, 0xFFFFFF


@lru_cache(maxsize=8192)
def mix(under: Rgb, over: Rgb, share: float) -> Rgb:
    """`share` of `over`, laid on `under`."""
    channels = zip(under.to_bytes(3), over.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(low + (top - low) * share) for low, top in channels))


@dataclass(frozen=True, slots=True, eq=False)
class Palette:
    """The colors of one look. `balls`, `on_balls` and `tints`: each ball, its symbol, its text."""

    felt: Rgb
    bar: Rgb
    text: Rgb
    faint: Rgb
    accent: Rgb
    chosen: Rgb
    alarm: Rgb
    wood: Rgb
    hole: Rgb
    rim: Rgb
    paper: Rgb
    dull_paper: Rgb
    ink: Rgb
    card_back: Rgb
    balls: tuple[Rgb, ...]
    on_balls: tuple[Rgb, ...]
    tints: tuple[Rgb, ...]
    smooth: bool = False  # shading and soft edges, which need true color
    pixels: bool = True  # half blocks, or else pictures made of letters
    ascii: bool = False


WOOD = Palette(
    felt=0x16211C,
    bar=0x284733,
    text=0xF3ECDC,
    faint=0xA3B0A6,
    accent=0xFFDD7A,
    chosen=0xFF8700,
    alarm=0xFF9C8A,
    wood=0xD1A56C,
    hole=0x24150B,
    rim=0x24150B,
    paper=0xF7EFDD,
    dull_paper=0x7D7F76,
    ink=0x33261B,
    card_back=0x2B50A8,
    balls=(0xCC1428, 0xFFD930, 0x12A878, 0x2F62E8),
    on_balls=(WHITE, BLACK, BLACK, WHITE),
    tints=(0xFF6B6B, 0xFFD930, 0x3FD9A0, 0x7FA8FF),
    smooth=True,
)
# Only colors that the 256-color cube has, so that nothing is rounded into something else.
WOOD_256 = replace(
    WOOD,
    felt=0x1C1C1C,
    bar=0x005F00,
    text=0xEEEEEE,
    faint=0xB2B2B2,
    wood=0xD7AF87,
    hole=0x121212,
    rim=0x121212,
    paper=0xFFFFD7,
    dull_paper=0x808080,
    ink=0x262626,
    card_back=0x005FAF,
    balls=(0xD70000, 0xFFD700, 0x00D787, 0x005FFF),
    smooth=False,
)
# Each color is nearest to a different one of the 16 standard colors.
CONTRAST = Palette(
    felt=BLACK,
    bar=BLACK,
    text=WHITE,
    faint=0xB4B4B4,
    accent=0xFFFF55,
    chosen=0xFF55FF,
    alarm=0xFF6666,
    wood=BLACK,
    hole=BLACK,
    rim=0x6A6A6A,
    paper=WHITE,
    dull_paper=0x6A6A6A,
    ink=BLACK,
    card_back=0x0000AA,
    balls=(0xD00000, 0xFFE040, 0x40F090, 0x4060FF),
    on_balls=(WHITE, BLACK, BLACK, WHITE),
    tints=(0xFF5555, 0xFFFF55, 0x55FF88, 0x7080FF),
)
LETTERS = replace(CONTRAST, pixels=False, paper=BLACK, dull_paper=BLACK, ink=WHITE)
ASCII = replace(LETTERS, ascii=True)

# A substitute for every character of ours that is not ASCII. Letters of names are left alone.
TO_ASCII = str.maketrans(
    "♥★♣♦" "▶◀←↑↓→↔↗" "●○·×…" "─│╭╮╰╯" "═║╔╗╚╝" "█▀▄" "„”–",
    "RYGB" "><<^v>-/" "Oo.x~" "-|..''" "######" "#'." '""-',
)  # fmt: skip
# The fonts of Windows' classic console lack these.
_TO_CLASSIC = str.maketrans("★▶◀↗╭╮╰╯", "*►◄/┌┐└┘")
_SET_BY_NEWER_TERMINALS = {"WT_SESSION", "TERM_PROGRAM"}


def substitutes(palette: Palette) -> dict[int, int]:
    """What to print for the characters that this look or this terminal lacks."""
    if palette.ascii:
        return TO_ASCII
    is_classic = sys.platform == "win32" and _SET_BY_NEWER_TERMINALS.isdisjoint(os.environ)
    return _TO_CLASSIC if is_classic else {}


def choose_palette(look: Look, color_system: str | None, unicode: bool) -> Palette:
    """The nearest thing to `look` that a terminal can show. `color_system` is Rich's name."""
    if look is Look.ASCII or not unicode:
        return ASCII
    if color_system is None:
        return LETTERS
    if look is Look.CONTRAST:
        return CONTRAST
    return {"truecolor": WOOD, "256": WOOD_256}.get(color_system, CONTRAST)


def shows_unicode(encoding: str | None) -> bool:
    """Whether the terminal can show half blocks and the balls' symbols."""
    # Python quietly turns the C locale into C.UTF-8, so that value of LC_CTYPE says nothing.
    ctype = os.environ.get("LC_CTYPE", "").replace("C.UTF-8", "")
    locale = os.environ.get("LC_ALL") or ctype or os.environ.get("LANG")
    return (
        (encoding or "").lower().startswith("utf")
        and locale not in ("C", "POSIX")
        and not os.environ.get("TERM", "").startswith(("vt", "linux"))
    )
