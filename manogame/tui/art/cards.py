"""The pictures on the action cards and the color card."""

from collections.abc import Callable
from functools import lru_cache

from manogame.engine.board import COLORS, Color
from manogame.engine.cards import Card, Kind, Pair
from manogame.tui.art.balls import ball
from manogame.tui.art.canvas import Canvas, Pen, wrapped
from manogame.tui.art.gnome import GNOME_COLORS
from manogame.tui.art.palette import WHITE, Palette, Rgb
from manogame.words.language import _
from manogame.words.pieces import color_name, kind_name

CARD_WIDTH, CARD_HEIGHT = 13, 9
COLOR_CARD_WIDTH = 7


def _either(canvas: Canvas, pair: Pair) -> None:
    ball(canvas, 6, 3, 8.4, *pair)


def _side(canvas: Canvas, pair: Pair) -> None:
    ball(canvas, 3, 3, 4.7, pair[0])
    ball(canvas, 9, 3, 4.7, pair[1])


def _diagonal(canvas: Canvas, pair: Pair) -> None:
    ball(canvas, 4, 4, 4.7, pair[0])
    ball(canvas, 8, 2, 4.7, pair[1])


def _joker(canvas: Canvas, pair: Pair) -> None:
    ball(canvas, 6, 3, 8.4, *COLORS)


def _bounce(canvas: Canvas, pair: Pair) -> None:
    palette = canvas.palette
    if palette.pixels:
        for x, y in (1, 6), (2, 8), (3, 10), (5, 9), (6, 7):
            canvas.dot(x, y, palette.ink)
        canvas.fill(1, 11, 11, 1, GNOME_COLORS["b"])
    else:
        canvas.write(2, 3, "\\   /", Pen(palette.ink))
        canvas.write(1, 4, "__\\_/______", Pen(palette.ink))
    ball(canvas, 8, 2, 4.9, *COLORS)


def _lonely(canvas: Canvas, pair: Pair) -> None:
    ball(canvas, 6, 3, 5.8, *COLORS)
    for x, row in (1, 3), (10, 3), (6, 1), (6, 5):
        canvas.write(x, row, "()", Pen(canvas.palette.ink, bold=True))


_PICTURES: dict[Kind, Callable[[Canvas, Pair], None]] = {
    Kind.EITHER: _either,
    Kind.SIDE: _side,
    Kind.DIAGONAL: _diagonal,
    Kind.JOKER: _joker,
    Kind.BOUNCE: _bounce,
    Kind.LONELY: _lonely,
}


def paint_card(card: Card | None, palette: Palette, playable: bool = True) -> Canvas:
    """An action card, or with None its back."""
    if card is None:
        canvas = _blank(CARD_WIDTH, palette, palette.card_back)
        _question_mark(canvas, 6, 5)
        return canvas
    return _face(card, kind_name(card.kind), palette, playable)


@lru_cache(maxsize=16)
def _face(card: Card, name: str, palette: Palette, playable: bool) -> Canvas:
    canvas = _blank(CARD_WIDTH, palette, palette.paper if playable else palette.dull_paper)
    _PICTURES[card.kind](canvas, card.pair)
    for row, line in enumerate(wrapped(name, CARD_WIDTH - 2), 6):
        canvas.center(6, row, line, Pen(palette.ink, bold=playable))
    if not playable:
        canvas.write(CARD_WIDTH - 2, 1, "×", Pen(palette.ink, bold=True))
    return canvas


_SMALL_GNOME = ("..g..", ".ggg.", "ggggg", ".sss.", ".www.", "ggwgg")
_QUESTION_MARK = (".###.", "#...#", "...#.", "..#..", ".....", "..#..")


def paint_color_card(color: Color | None, palette: Palette) -> Canvas:
    """A player's color card, or with None its back."""
    canvas = _blank(COLOR_CARD_WIDTH, palette, palette.bar if color else palette.card_back)
    if color:
        canvas.center(3, 1, _("you"), Pen(palette.accent, bold=True))
        ball(canvas, 3, 4, 6.3, color)
        canvas.center(3, 7, color_name(color), Pen(palette.text, bold=True))
    else:
        _question_mark(canvas, 3, 2)
        if palette.pixels:
            canvas.stamp(1, 10, _SMALL_GNOME, GNOME_COLORS)
    return canvas


def frame(canvas: Canvas, x: int, row: int) -> None:
    """Mark the card at this place as the selected one."""
    accent = canvas.palette.chosen
    if not canvas.palette.pixels:
        _outline(canvas, x, row, CARD_WIDTH, "╔═╗║╚╝", Pen(accent, bold=True))
        return
    for y in (row * 2, (row + CARD_HEIGHT) * 2 - 1):
        canvas.fill(x, y, CARD_WIDTH, 1, accent)
    for edge in (x - 1, x + CARD_WIDTH):
        canvas.fill(edge, row * 2, 1, CARD_HEIGHT * 2, accent)


def _blank(width: int, palette: Palette, paper: Rgb) -> Canvas:
    canvas = Canvas(width, CARD_HEIGHT, palette)
    if palette.pixels:
        canvas.fill(0, 1, width, CARD_HEIGHT * 2 - 2, paper)
    else:
        _outline(canvas, 0, 0, width, "╭─╮│╰╯", Pen(palette.faint))
    return canvas


def _outline(canvas: Canvas, x: int, row: int, width: int, parts: str, pen: Pen) -> None:
    top_left, across, top_right, down, bottom_left, bottom_right = list(parts)
    canvas.write(x, row, top_left + across * (width - 2) + top_right, pen)
    canvas.write(x, row + CARD_HEIGHT - 1, bottom_left + across * (width - 2) + bottom_right, pen)
    for line in range(row + 1, row + CARD_HEIGHT - 1):
        canvas.write(x, line, down, pen)
        canvas.write(x + width - 1, line, down, pen)


def _question_mark(canvas: Canvas, x: int, y: int) -> None:
    if canvas.palette.pixels:
        canvas.stamp(x - 2, y, _QUESTION_MARK, {"#": WHITE})
    else:
        canvas.center(x, 4, "???", Pen(WHITE, bold=True))
