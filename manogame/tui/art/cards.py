"""The pictures on the action cards and the color card, at any height from `CARD_HEIGHT` up."""

from collections.abc import Callable
from functools import lru_cache

from manogame.engine.board import COLORS, Color
from manogame.engine.cards import Card, Kind, Pair
from manogame.tui.art.balls import ball, ring
from manogame.tui.art.canvas import Canvas, Pen, shortened, wrapped
from manogame.tui.art.gnome import GNOME_COLORS
from manogame.tui.art.palette import WHITE, Palette, Rgb
from manogame.words.language import _
from manogame.words.rulebook import color_name, kind_name

CARD_WIDTH, CARD_HEIGHT = 13, 9
COLOR_CARD_WIDTH = 7


def scaled(width: int, rows: int) -> int:
    """A width on a card that has grown to `rows`. It is odd, so that it has a middle."""
    return width * rows // CARD_HEIGHT | 1


def _spot(canvas: Canvas, across: int, down: int) -> tuple[int, int]:
    """A cell so far from the middle of the picture, counted as on the smallest card."""
    scale = canvas.height / CARD_HEIGHT
    return canvas.width // 2 + round(across * scale), (canvas.height - 3) // 2 + round(down * scale)


def _ball(canvas: Canvas, across: int, down: int, diameter: float, *colors: Color) -> None:
    ball(canvas, *_spot(canvas, across, down), diameter * canvas.height / CARD_HEIGHT, *colors)


def _either(canvas: Canvas, pair: Pair) -> None:
    _ball(canvas, 0, 0, 8.4, *pair)


def _side(canvas: Canvas, pair: Pair) -> None:
    _ball(canvas, -3, 0, 4.7, pair[0])
    _ball(canvas, 3, 0, 4.7, pair[1])


def _diagonal(canvas: Canvas, pair: Pair) -> None:
    _ball(canvas, -2, 1, 4.7, pair[0])
    _ball(canvas, 2, -1, 4.7, pair[1])


def _joker(canvas: Canvas, pair: Pair) -> None:
    _ball(canvas, 0, 0, 8.4, *COLORS)


_TRAIL = (-5, 6), (-4, 8), (-3, 10), (-1, 9), (0, 7)  # across from the middle, and pixels down


def sprite_scale(rows: int) -> int:
    """A whole number, since small sprites look crooked at any other scale."""
    return int(rows / CARD_HEIGHT + 0.25)


def draw_bounce_trail(canvas: Canvas) -> None:
    palette, scale = canvas.palette, canvas.height / CARD_HEIGHT
    dot = sprite_scale(canvas.height)
    if palette.pixels:
        for across, down in _TRAIL:
            x = canvas.width // 2 + round(across * scale)
            canvas.fill(x, round(down * scale), dot, dot, palette.ink)
        width = scaled(11, canvas.height)
        canvas.fill((canvas.width - width) // 2, round(11 * scale), width, dot, GNOME_COLORS["b"])
    else:
        x, row = _spot(canvas, 0, 0)
        canvas.write(x - 3, row, "\\   /", Pen(palette.ink))
        canvas.write(x - 4, row + 1, "__\\_/____", Pen(palette.ink))


def _bounce(canvas: Canvas, pair: Pair) -> None:
    draw_bounce_trail(canvas)
    _ball(canvas, 2, -1, 4.9, *COLORS)


def _lonely(canvas: Canvas, pair: Pair) -> None:
    _ball(canvas, 0, 0, 5.8, *COLORS)
    palette, scale = canvas.palette, canvas.height / CARD_HEIGHT
    for across, down in (-5, 0), (5, 0), (0, -2), (0, 2):
        x, row = _spot(canvas, across, down)
        if palette.pixels and scale >= 2:
            ring(canvas, x, row, 2.1 * scale, palette.ink, hollow=1.2 * scale)
        else:
            canvas.write(x, row, "○", Pen(palette.ink, bold=True))


_PICTURES: dict[Kind, Callable[[Canvas, Pair], None]] = {
    Kind.EITHER: _either,
    Kind.SIDE: _side,
    Kind.DIAGONAL: _diagonal,
    Kind.JOKER: _joker,
    Kind.BOUNCE: _bounce,
    Kind.LONELY: _lonely,
}


def paint_card(
    card: Card | None, palette: Palette, playable: bool = True, rows: int = CARD_HEIGHT
) -> Canvas:
    """An action card, or with None its back."""
    if card is None:
        return _back(scaled(CARD_WIDTH, rows), rows, palette)
    return _face(card, kind_name(card.kind), palette, playable, rows)


@lru_cache(maxsize=16)
def _face(card: Card, name: str, palette: Palette, playable: bool, rows: int) -> Canvas:
    paper = palette.paper if playable else palette.dull_paper
    canvas = blank_card(scaled(CARD_WIDTH, rows), rows, palette, paper)
    _PICTURES[card.kind](canvas, card.pair)
    name_card(canvas, name, playable)
    return canvas


def name_card(canvas: Canvas, name: str, playable: bool) -> None:
    """Write a name at the foot of a card, and cross the card out if it cannot be played."""
    ink = canvas.palette.ink
    for row, line in enumerate(wrapped(name, canvas.width - 2), canvas.height - 3):
        canvas.center(canvas.width // 2, row, line, Pen(ink, bold=playable))
    if not playable:
        canvas.write(canvas.width - 2, 1, "×", Pen(ink, bold=True))


_RIGHT = ("......#..", "......##.", "#########", "......##.", "......#..")


def paint_swap(width: int, rows: int, palette: Palette) -> Canvas:
    """The swap as a card of its own, with two arrows that pass each other."""
    canvas = blank_card(width, rows, palette, palette.paper)
    if palette.pixels and width > len(_RIGHT[0]):
        arrows = [*_RIGHT, *(line[::-1] for line in _RIGHT)]
        scale = width // (len(_RIGHT[0]) + 2) or 1
        left, top = (width - len(_RIGHT[0]) * scale) // 2, rows - 2 - len(_RIGHT) * scale
        canvas.stamp(left, top, arrows, {"#": palette.ink}, scale)
    else:
        for row, arrow in enumerate(("══▶", "◀══"), rows // 2 - 2):
            canvas.center(width // 2, row, arrow, Pen(palette.ink, bold=True))
    name_card(canvas, _("Swap"), playable=True)
    return canvas


def paint_color_card(
    color: Color | None, owner: str, width: int, rows: int, palette: Palette
) -> Canvas:
    """A player's color card, or with None its back. With no `owner` it says "you"."""
    if color is None:
        return _back(width, rows, palette)
    return _color_face(color, owner or _("you"), color_name(color), width, rows, palette)


@lru_cache(maxsize=4)
def _color_face(
    color: Color, owner: str, name: str, width: int, rows: int, palette: Palette
) -> Canvas:
    canvas, middle = blank_card(width, rows, palette, palette.bar), width // 2
    ball(canvas, middle, rows // 2, min(width * 0.9, (rows - 4) * 1.75), color)
    canvas.center(middle, 1, shortened(owner, width), Pen(palette.accent, bold=True))
    canvas.center(middle, rows - 2, name, Pen(palette.text, bold=True))
    return canvas


_BACK = (
    *(".###.", "#...#", "...#.", "..#..", ".....", "..#..", ".....", "....."),
    *("..g..", ".ggg.", "ggggg", ".sss.", ".www.", "ggwgg"),
)


@lru_cache(maxsize=4)
def _back(width: int, rows: int, palette: Palette) -> Canvas:
    canvas, scale = blank_card(width, rows, palette, palette.card_back), sprite_scale(rows)
    if palette.pixels:
        left, top = (width - len(_BACK[0]) * scale) // 2, rows - len(_BACK) * scale // 2
        canvas.stamp(left, top, _BACK, {"#": WHITE, **GNOME_COLORS}, scale)
    else:
        canvas.center(width // 2, rows // 2, "???", Pen(WHITE, bold=True))
    return canvas


def frame(canvas: Canvas, x: int, row: int, width: int, rows: int) -> None:
    """Mark the card at this spot as the selected one."""
    accent = canvas.palette.chosen
    if not canvas.palette.pixels:
        _outline(canvas, x, row, width, rows, "╔═╗║╚╝", Pen(accent, bold=True))
        return
    for y in (row * 2, (row + rows) * 2 - 1):
        canvas.fill(x, y, width, 1, accent)
    for edge in (x - 1, x + width):
        canvas.fill(edge, row * 2, 1, rows * 2, accent)


def blank_card(width: int, rows: int, palette: Palette, paper: Rgb) -> Canvas:
    canvas = Canvas(width, rows, palette)
    if palette.pixels:
        canvas.fill(0, 1, width, rows * 2 - 2, paper)
    else:
        _outline(canvas, 0, 0, width, rows, "╭─╮│╰╯", Pen(palette.faint))
    return canvas


def _outline(canvas: Canvas, x: int, row: int, width: int, rows: int, parts: str, pen: Pen) -> None:
    top_left, across, top_right, down, bottom_left, bottom_right = list(parts)
    canvas.write(x, row, top_left + across * (width - 2) + top_right, pen)
    canvas.write(x, row + rows - 1, bottom_left + across * (width - 2) + bottom_right, pen)
    for line in range(row + 1, row + rows - 1):
        canvas.write(x, line, down, pen)
        canvas.write(x + width - 1, line, down, pen)
