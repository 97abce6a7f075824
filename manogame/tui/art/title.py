"""The winner's confetti."""

from manogame.engine.board import COLORS
from manogame.tui.art.canvas import Canvas, Pen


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
