"""Charts of each color's balls, turn by turn."""

from collections.abc import Mapping, Sequence

from manogame.engine.board import Color
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.palette import Palette
from manogame.words.language import pgettext
from manogame.words.pieces import color_with_symbol


def _paint_chart(
    counts: Sequence[int], most: int, color: Color, width: int, height: int, palette: Palette
) -> Canvas:
    """Turns run from left to right, and `most` balls reach the top."""
    canvas = Canvas(width, height, palette, palette.bar if palette.smooth else None)
    for x in range(width):
        count = counts[round(x * (len(counts) - 1) / max(width - 1, 1))]
        tall = max(count * height * 2 / most, count > 0)
        if palette.pixels:
            for y in range(height * 2):
                if tall > y:
                    canvas.dot(x, height * 2 - 1 - y, palette.balls[color], min(tall - y, 1))
        else:
            for row in range(height):
                block = " ▄█"[max(0, min(round(tall) - row * 2, 2))]
                canvas.write(x, height - 1 - row, block, Pen(palette.tints[color]))
    return canvas


def paint_charts(
    balls: Mapping[Color, Sequence[int]],
    owners: Mapping[Color | None, str],
    width: int,
    rows: int,
    palette: Palette,
) -> Canvas:
    """Two rows of two charts, each under its color and owner."""
    height, wide = max(rows // 2 - 1, 1), width // 2 - 1
    canvas = Canvas(width, (height + 1) * 2, palette)
    most = max(counts[0] for counts in balls.values())
    for color, counts in balls.items():
        x, row = color % 2 * (wide + 2), color // 2 * (height + 1)
        owner = owners.get(color, pgettext("owner of a color", "nobody"))
        change = f"{counts[0]} → {counts[-1]}"
        label = shortened(f"{color_with_symbol(color)}  {owner}", wide - len(change) - 1)
        canvas.write(x, row, label, Pen(palette.text, bold=color in owners), tinted=True)
        canvas.write(x + wide - len(change), row, change, Pen(palette.faint))
        canvas.paste(_paint_chart(counts, most, color, wide, height, palette), x, row + 1)
    return canvas
