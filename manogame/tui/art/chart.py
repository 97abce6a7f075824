"""The chart of one color's balls, turn by turn."""

from collections.abc import Sequence

from manogame.engine.board import Color
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.palette import Palette


def paint_chart(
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
