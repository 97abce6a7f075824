"""Balls, holes and rings, each centered on a cell so that a symbol can sit in the middle."""

from functools import lru_cache
from itertools import product
from math import ceil, hypot

from manogame.engine.board import Color
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.palette import BLACK, WHITE, Rgb, mix
from manogame.words.rulebook import SYMBOLS

_SAMPLES = [(x / 4 - 0.375, y / 4 - 0.375) for x, y in product(range(4), repeat=2)]
_SMALLEST_WITH_SYMBOL, _SMALLEST_WITH_EMBLEM = 2.4, 9.5
# The four symbols side by side, for balls on which one letter would be lost.
_EMBLEMS = (
    ".##.##. ...#... ..###.. ...#...",
    "####### ...#... ..###.. ..###..",
    "####### ####### ##.#.## .#####.",
    "####### .#####. ####### #######",
    ".#####. ..###.. ##.#.## .#####.",
    "..###.. .##.##. ...#... ..###..",
    "...#... .#...#. ..###.. ...#...",
)
_POINTER = ("..#..", "..#..", "#####", ".###.", "..#..")
_HAT = ("..p..", ".ppp.", "wwwww")
_HAT_COLORS = {"p": 0x8700D7, "w": WHITE}


@lru_cache(maxsize=128)
def _disc(
    diameter: float, hollow: float = 0, shift: float = 0
) -> list[tuple[int, int, float, float]]:
    """The pixels of a disc: across, down, the share that it covers, and the light from -1 to 1."""
    radius, span = diameter / 2, range(-ceil(diameter / 2), ceil(diameter / 2) + 2)
    pixels = []
    for x, y in product(span, span):
        if hypot(x - shift, y - 0.5) > radius + 0.5:
            continue
        hits = sum(
            hollow / 2 <= hypot(x - shift + dx, y - 0.5 + dy) <= radius for dx, dy in _SAMPLES
        )
        light = 0.95 - 1.3 * hypot(x / radius + 0.4, (y - 0.5) / radius + 0.5)
        cover = min(1.4 * hits / len(_SAMPLES) - 0.25, 1)  # steepened, or the edge looks blurred
        if cover > 0.2:
            pixels.append((x, y, cover, round(light, 1)))
    return pixels


def ring(canvas: Canvas, x: int, row: int, diameter: float, color: Rgb, hollow: float = 0) -> None:
    for across, down, cover, _light in _disc(diameter, hollow):
        canvas.dot(x + across, row * 2 + down, color, cover)


def hole(canvas: Canvas, x: int, row: int, diameter: float) -> None:
    palette = canvas.palette
    if not palette.pixels:
        canvas.write(x, row, "·", Pen(palette.faint))
        return
    for across, down, cover, _light in _disc(diameter):
        lip = round(max(down / diameter, 0) * 0.8, 1) * palette.smooth  # the lit, far wall
        canvas.dot(x + across, row * 2 + down, mix(palette.rim, palette.wood, lip), cover)
    if palette.rim != palette.hole:
        ring(canvas, x, row, diameter - 2, palette.hole)


def ball(
    canvas: Canvas, x: int, row: int, diameter: float, *colors: Color, shadow: float = 0
) -> None:
    """A ball of one color, two halves or four quarters. `shadow` darkens it, up to 1."""
    palette = canvas.palette
    if not palette.pixels:
        _lettered_ball(
            canvas, x, row, colors, bright=len(colors) == 1 and not shadow, tall=diameter > 4
        )
        return
    shadow *= palette.smooth
    # A ball of several colors is centered between two cells, so that its halves are equal.
    for across, down, cover, light in _disc(diameter, shift=0.5 * (len(colors) > 1)):
        paint = palette.balls[colors[((across > 0) + 2 * (down > 0)) % len(colors)]]
        if palette.smooth:
            paint = mix(paint, WHITE, light * 0.5) if light > 0 else mix(paint, BLACK, -light * 0.3)
        canvas.dot(x + across, row * 2 + down, mix(paint, palette.hole, shadow), cover)
    if diameter < _SMALLEST_WITH_SYMBOL * len(colors[:3]):
        return
    has_emblems = diameter >= _SMALLEST_WITH_EMBLEM * min(len(colors), 2)
    for color, (across, down) in zip(colors, _symbol_spots(len(colors), diameter), strict=True):
        if has_emblems:
            _emblem(canvas, x + across, row + down, color, shadow)
        else:
            paint = mix(palette.balls[color], palette.hole, shadow)
            ink = palette.tints[color] if shadow > 0.3 else palette.on_balls[color]
            canvas.write(x + across, row + down, SYMBOLS[color], Pen(ink, paint))


def _symbol_spots(parts: int, diameter: float) -> list[tuple[int, int]]:
    """The middle of each part of a ball, in cells from the ball's own."""
    if parts == 1:
        return [(0, 0)]
    right, low = round(diameter / (4 if diameter > 10 else 4.4)), max(round(diameter / 10), 1)
    rows = [0] if parts == 2 else [-low, low]
    return [(across, down) for down in rows for across in (1 - right, right)]


def ghost(canvas: Canvas, x: int, row: int, diameter: float, color: Color) -> None:
    """What is left of a pushed ball: its outline and its symbol, down in the hole."""
    palette = canvas.palette
    if not palette.pixels:
        canvas.write(x - 1, row, f"↓{SYMBOLS[color]}↓", Pen(palette.tints[color]))
        return
    faded = mix(palette.tints[color], palette.hole, 0.45 * palette.smooth)
    if diameter > 4:
        ring(canvas, x, row, diameter - 0.4, faded, hollow=diameter * 0.85 - 1.3)
    canvas.write(x, row, SYMBOLS[color], Pen(palette.tints[color], palette.hole))


def hat(canvas: Canvas, x: int, row: int, diameter: float) -> None:
    """A little hat for the ball of this size."""
    if not canvas.palette.pixels or diameter < 4:
        canvas.write(x, row - 1, "^", Pen(WHITE, _HAT_COLORS["p"], bold=True))
        return
    scale = max(diameter / 7, 1)
    brim = row * 2 - round(diameter / 4) - (diameter >= _SMALLEST_WITH_EMBLEM)
    top = brim + 1 - round(len(_HAT) * scale)
    canvas.stamp(x - (int(len(_HAT[0]) * scale) | 1) // 2, top, _HAT, _HAT_COLORS, scale)


def arrow(canvas: Canvas, x: int, row: int, diameter: float) -> None:
    """An arrow that points down at the ball of this size: go for this one."""
    if not canvas.palette.pixels or diameter < _SMALLEST_WITH_EMBLEM:
        pen = Pen(BLACK, WHITE, bold=True) if diameter > 4 else Pen(WHITE, bold=True)
        canvas.write(x, row - 1 - (diameter > 7), "↓", pen)
        return
    for down, color in (1, BLACK), (0, WHITE):
        canvas.stamp(x - 2, row * 2 - round(diameter / 2) - 3 + down, _POINTER, {"#": color})


def _emblem(canvas: Canvas, x: int, row: int, color: Color, shadow: float) -> None:
    """A color's symbol in pixels: white, with a dark edge that shows on any ball."""
    palette, sprite = canvas.palette, [line.split()[color] for line in _EMBLEMS]
    edge = mix(palette.balls[color], BLACK, 0.6 if palette.smooth else 1)
    for across, down in (-1, 0), (1, 0), (0, -1), (0, 1):
        canvas.stamp(x - 3 + across, row * 2 - 3 + down, sprite, {"#": edge})
    canvas.stamp(x - 3, row * 2 - 3, sprite, {"#": mix(WHITE, edge, shadow)})


def _lettered_ball(
    canvas: Canvas, x: int, row: int, colors: tuple[Color, ...], bright: bool, tall: bool
) -> None:
    symbols = ("|" if len(colors) == 2 else "").join(SYMBOLS[color] for color in colors)
    lines = [f"({symbols})"]
    if bright:
        lines = ["╭───╮", f"│ {symbols} │", "╰───╯"] if tall else [f"[{symbols}]"]
    ink = canvas.palette.tints[colors[0]] if len(colors) == 1 else canvas.palette.text
    for down, line in enumerate(lines, -(len(lines) // 2)):
        canvas.write(x - len(line) // 2, row + down, line, Pen(ink, bold=bright), tinted=True)
