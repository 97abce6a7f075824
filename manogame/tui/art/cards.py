"""The cards, and the other pictures in the middle of the panel, from `CARD_HEIGHT` rows up."""

from functools import lru_cache
from math import cos, pi

from rich.cells import set_cell_size

from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import TRIES
from manogame.engine.cards import Card, Kind
from manogame.tui.art.balls import ball, ghost, hole, ring
from manogame.tui.art.canvas import Canvas, Pen, shortened, wrapped
from manogame.tui.art.gnome import GNOME_COLORS, GNOME_WIDTH, draw_gnome
from manogame.tui.art.palette import WHITE, Palette, Rgb
from manogame.tui.art.scene import ColorCard, Gnome, Hand, Landing, Options, Pile, Tries
from manogame.words.language import _
from manogame.words.rulebook import color_name, kind_name, tries_left

CARD_WIDTH, CARD_HEIGHT = 13, 9
_COLOR_CARD_WIDTH = 7
_CHOICE_WIDTH = 11

_DOWN_ARROW = ("..###..", "#######", ".#####.", "..###..", "...#...")
_RIGHT_ARROW = ("......#..", "......##.", "#########", "......##.", "......#..")
_TRAIL = (-5, 6), (-4, 8), (-3, 10), (-1, 9), (0, 7)  # across from the middle, and pixels down
_BACK = (
    *(".###.", "#...#", "...#.", "..#..", ".....", "..#..", ".....", "....."),
    *("..g..", ".ggg.", "ggggg", ".sss.", ".www.", "ggwgg"),
)


def _scaled(width: int, rows: int) -> int:
    """A width on a card that has grown to `rows`. It is odd, so that it has a middle."""
    return width * rows // CARD_HEIGHT | 1


def _spot(canvas: Canvas, across: int, down: int) -> tuple[int, int]:
    """A cell so far from the middle of the picture, counted as on the smallest card."""
    scale = canvas.height / CARD_HEIGHT
    return canvas.width // 2 + round(across * scale), (canvas.height - 3) // 2 + round(down * scale)


def _ball(canvas: Canvas, across: int, down: int, diameter: float, *colors: Color) -> None:
    ball(canvas, *_spot(canvas, across, down), diameter * canvas.height / CARD_HEIGHT, *colors)


def _sprite_scale(rows: int) -> int:
    """A whole number, since small sprites look crooked at any other scale."""
    return int(rows / CARD_HEIGHT + 0.25)


def _bounce_trail(canvas: Canvas) -> None:
    palette, scale = canvas.palette, canvas.height / CARD_HEIGHT
    dot = _sprite_scale(canvas.height)
    if palette.pixels:
        for across, down in _TRAIL:
            x = canvas.width // 2 + round(across * scale)
            canvas.fill(x, round(down * scale), dot, dot, palette.ink)
        width = _scaled(11, canvas.height)
        canvas.fill((canvas.width - width) // 2, round(11 * scale), width, dot, GNOME_COLORS["b"])
    else:
        x, row = _spot(canvas, 0, 0)
        canvas.write(x - 3, row, "\\   /", Pen(palette.ink))
        canvas.write(x - 4, row + 1, "__\\_/____", Pen(palette.ink))


def _empty_neighbors(canvas: Canvas) -> None:
    palette, scale = canvas.palette, canvas.height / CARD_HEIGHT
    for across, down in (-5, 0), (5, 0), (0, -2), (0, 2):
        x, row = _spot(canvas, across, down)
        if palette.pixels and scale >= 2:
            ring(canvas, x, row, 2.1 * scale, palette.ink, hollow=1.2 * scale)
        else:
            canvas.write(x, row, "○", Pen(palette.ink, bold=True))


def paint_card(
    card: Card | None, palette: Palette, playable: bool = True, rows: int = CARD_HEIGHT
) -> Canvas:
    """An action card, or with None its back."""
    if card is None:
        return _back(_scaled(CARD_WIDTH, rows), rows, palette)
    return _face(card, kind_name(card.kind), palette, playable, rows)


@lru_cache(maxsize=16)
def _face(card: Card, name: str, palette: Palette, playable: bool, rows: int) -> Canvas:
    paper = palette.paper if playable else palette.dull_paper
    canvas = _blank_card(_scaled(CARD_WIDTH, rows), rows, palette, paper)
    match card.kind:
        case Kind.EITHER:
            _ball(canvas, 0, 0, 8.4, *card.pair)
        case Kind.SIDE:
            _ball(canvas, -3, 0, 4.7, card.pair[0])
            _ball(canvas, 3, 0, 4.7, card.pair[1])
        case Kind.DIAGONAL:
            _ball(canvas, -2, 1, 4.7, card.pair[0])
            _ball(canvas, 2, -1, 4.7, card.pair[1])
        case Kind.JOKER:
            _ball(canvas, 0, 0, 8.4, *COLORS)
        case Kind.BOUNCE:
            _bounce_trail(canvas)
            _ball(canvas, 2, -1, 4.9, *COLORS)
        case Kind.LONELY:
            _ball(canvas, 0, 0, 5.8, *COLORS)
            _empty_neighbors(canvas)
    _write_name(canvas, name, playable)
    return canvas


def _write_name(canvas: Canvas, name: str, playable: bool) -> None:
    """Write a name at the foot of a card, and cross the card out if it cannot be played."""
    ink = canvas.palette.ink
    for row, line in enumerate(wrapped(name, canvas.width - 2), canvas.height - 3):
        canvas.center(canvas.width // 2, row, line, Pen(ink, bold=playable))
    if not playable:
        canvas.write(canvas.width - 2, 1, "×", Pen(ink, bold=True))


def _swap_card(width: int, rows: int, palette: Palette) -> Canvas:
    """The swap as a card of its own, with two arrows that pass each other."""
    canvas = _blank_card(width, rows, palette, palette.paper)
    if palette.pixels and width > len(_RIGHT_ARROW[0]):
        arrows = [*_RIGHT_ARROW, *(line[::-1] for line in _RIGHT_ARROW)]
        scale = width // (len(_RIGHT_ARROW[0]) + 2) or 1
        left, top = (
            (width - len(_RIGHT_ARROW[0]) * scale) // 2,
            rows - 2 - len(_RIGHT_ARROW) * scale,
        )
        canvas.stamp(left, top, arrows, {"#": palette.ink}, scale)
    else:
        for row, arrow in enumerate(("══▶", "◀══"), rows // 2 - 2):
            canvas.center(width // 2, row, arrow, Pen(palette.ink, bold=True))
    _write_name(canvas, _("Swap"), playable=True)
    return canvas


def _color_card(color: Color | None, owner: str, width: int, rows: int, palette: Palette) -> Canvas:
    """A player's color card, or with None its back. With no `owner` it says "you"."""
    if color is None:
        return _back(width, rows, palette)
    return _color_face(color, owner or _("you"), color_name(color), width, rows, palette)


@lru_cache(maxsize=4)
def _color_face(
    color: Color, owner: str, name: str, width: int, rows: int, palette: Palette
) -> Canvas:
    canvas, middle = _blank_card(width, rows, palette, palette.bar), width // 2
    ball(canvas, middle, rows // 2, min(width * 0.9, (rows - 4) * 1.75), color)
    canvas.center(middle, 1, shortened(owner, width), Pen(palette.accent, bold=True))
    canvas.center(middle, rows - 2, name, Pen(palette.text, bold=True))
    return canvas


@lru_cache(maxsize=4)
def _back(width: int, rows: int, palette: Palette) -> Canvas:
    canvas, scale = _blank_card(width, rows, palette, palette.card_back), _sprite_scale(rows)
    if palette.pixels:
        left, top = (width - len(_BACK[0]) * scale) // 2, rows - len(_BACK) * scale // 2
        canvas.stamp(left, top, _BACK, {"#": WHITE, **GNOME_COLORS}, scale)
    else:
        canvas.center(width // 2, rows // 2, "???", Pen(WHITE, bold=True))
    return canvas


def _frame(canvas: Canvas, x: int, row: int, width: int, rows: int) -> None:
    """Mark the card at this spot as the selected one."""
    accent = canvas.palette.chosen
    if not canvas.palette.pixels:
        _outline(canvas, x, row, width, rows, "╔═╗║╚╝", Pen(accent, bold=True))
        return
    for y in (row * 2, (row + rows) * 2 - 1):
        canvas.fill(x, y, width, 1, accent)
    for edge in (x - 1, x + width):
        canvas.fill(edge, row * 2, 1, rows * 2, accent)


def _blank_card(width: int, rows: int, palette: Palette, paper: Rgb) -> Canvas:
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


# What lies in the middle of the panel


def draw_hand(canvas: Canvas, row: int, rows: int, hand: Hand) -> None:
    palette, width = canvas.palette, _scaled(CARD_WIDTH, rows)
    for index, card in enumerate(hand.cards):
        x, key = 1 + index * (width + 1), str(index + 1)
        is_selected = index == hand.selected
        canvas.zone(x, row, width, rows, key)
        canvas.paste(paint_card(card, palette, card not in hand.unplayable, rows), x, row)
        if card:
            canvas.write(x + 1, row + 1, key + "◀" * is_selected, Pen(palette.ink, bold=True))
    if hand.selected is not None:
        _frame(canvas, 1 + hand.selected * (width + 1), row, width, rows)

    x, narrow = 1 + 2 * (width + 1), _scaled(_COLOR_CARD_WIDTH, rows)
    canvas.zone(x, row, narrow, rows, "s" if hand.shows_swap else "c")
    if not hand.shows_swap:
        canvas.paste(_color_card(hand.color, hand.owner, narrow, rows, palette), x, row)
        return
    narrow = min(narrow, canvas.width - x - 1)  # with room for its frame
    canvas.paste(_swap_card(narrow, rows, palette), x, row)
    if hand.selected is None:
        _frame(canvas, x, row, narrow, rows)


def draw_landing(canvas: Canvas, row: int, rows: int, landing: Landing) -> None:
    """The three choices after a landing, as pictures for someone who cannot read."""
    width = _scaled(_CHOICE_WIDTH, rows)
    for index, key in enumerate("123"):
        x, on_offer = 1 + index * (width + 1), index in landing.on_offer
        canvas.paste(_choice(key, landing.tries, on_offer, rows, canvas.palette), x, row)
        canvas.zone(x, row, width, rows, key)
    _frame(canvas, 1 + landing.selected * (width + 1), row, width, rows)


def _choice(key: str, tries: Tries, on_offer: bool, rows: int, palette: Palette) -> Canvas:
    """1 pushes a ball down, 2 throws again, and 3 lets the ball sleep where it is."""
    paper = palette.paper if on_offer else palette.dull_paper
    canvas = _blank_card(_scaled(_CHOICE_WIDTH, rows), rows, palette, paper)
    scale, ink = rows / CARD_HEIGHT, Pen(palette.ink, bold=True)
    x, low = canvas.width // 2, round(4 * scale)
    if key == "1":
        ball(canvas, x, low, 4.9 * scale, *COLORS)
        if palette.pixels:
            left = x - len(_DOWN_ARROW[0]) * _sprite_scale(rows) // 2
            canvas.stamp(
                left, _sprite_scale(rows), _DOWN_ARROW, {"#": palette.ink}, _sprite_scale(rows)
            )
        else:
            canvas.write(x, low - 2, "↓", ink)
        name = _("Push a neighbor")
    elif key == "2":
        _bounce_trail(canvas)
        ball(canvas, x + round(2 * scale), round(2 * scale), 4.7 * scale, tries.color)
        name = tries_left(tries.left)
    else:
        ball(canvas, x, low, 4.7 * scale, tries.color)
        for rise, letter in enumerate("zZ"):
            canvas.write(x + round((2 + rise) * scale), round((2 - rise) * scale), letter, ink)
        name = _("Stay here")
    _write_name(canvas, name, on_offer)
    canvas.write(1, 1, key, ink)
    return canvas


def draw_gnome_and_things(
    canvas: Canvas, row: int, rows: int, gnome: Gnome, mover: int, coat: Color | None
) -> None:
    """The gnome and what is beside him. A card flies in from the `mover`'s line of the tally."""
    width = _scaled(GNOME_WIDTH, rows)
    draw_gnome(canvas, 1 if gnome.beside else (rows * 4 - width) // 2, row, gnome.mood, rows, coat)
    x = width + 2
    match gnome.beside:
        case Pile() as pile:
            _pile(canvas, x, row, rows, pile, mover + 1)
        case Tries() as tries:
            _tries(canvas, x, row, rows, tries)
        case ColorCard() as card:
            _turning_card(canvas, x + 1, row, rows, card)
        case Options() as options:
            _options(canvas, x, row, rows, options)


def _pile(canvas: Canvas, x: int, row: int, rows: int, pile: Pile, from_row: int) -> None:
    palette = canvas.palette
    if pile.card:
        card = paint_card(pile.card, palette, rows=rows)
    else:
        card = _swap_card(_scaled(CARD_WIDTH, rows), rows, palette)
    canvas.paste(card, round(x * pile.flown), round(from_row + (row - from_row) * pile.flown))
    if pile.pushed:
        scale, side = rows / CARD_HEIGHT, _scaled(_COLOR_CARD_WIDTH, rows)
        middle, low = x + card.width + 1 + side // 2, row + round(6 * scale)
        ball(canvas, middle, row + round(2 * scale), 5.8 * scale, pile.pushed)
        if palette.pixels:
            canvas.fill(middle - side // 2, low * 2 - side // 2, side, side + 1, palette.wood)
        hole(canvas, middle, low, 5.8 * scale)
        ghost(canvas, middle, low, 5.8 * scale, pile.pushed)
        canvas.write(middle, row + round(4 * scale), "↓", Pen(palette.text, palette.felt, True))


def _tries(canvas: Canvas, x: int, row: int, rows: int, tries: Tries) -> None:
    palette, scale = canvas.palette, rows / CARD_HEIGHT
    middle, low = x + round(10 * scale), row + round(5 * scale)
    caption = tries_left(tries.left)
    canvas.center(middle, row + round(2 * scale), caption, Pen(palette.text))
    for index in range(TRIES):
        across = middle + (index - 1) * round(6 * scale)
        if index < tries.left:
            ball(canvas, across, low, 4.7 * scale, tries.color)
            continue
        if palette.pixels:
            ring(canvas, across, low, 4.7 * scale, palette.bar)
        canvas.write(across, low, "×", Pen(palette.faint))


def _turning_card(canvas: Canvas, x: int, row: int, rows: int, card: ColorCard) -> None:
    """A color card that narrows to its edge and widens again as it turns over."""
    palette, full = canvas.palette, _scaled(19, rows)
    width = max(int(full * abs(cos(card.turned * pi))) | 1, 3)
    if card.turned == 1:
        picture = _color_card(card.color, card.caption, full, rows, palette)
    elif card.turned < 0.5 and width >= _scaled(_COLOR_CARD_WIDTH, rows):
        picture = _color_card(None, "", width, rows, palette)
    else:
        paper = palette.card_back if card.turned < 0.5 else palette.bar
        picture = _blank_card(width, rows, palette, paper)
    canvas.paste(picture, x + (full - picture.width) // 2, row)


def _options(canvas: Canvas, x: int, row: int, rows: int, options: Options) -> None:
    palette, width = canvas.palette, min(canvas.width - x - 1, 26)
    top = row + rows // 2 + 1 - len(options.labels)
    for index, label in enumerate(options.labels):
        pen, mark, key = Pen(palette.text, palette.bar, bold=True), " ", str(index + 1)
        if index == options.selected:
            pen, mark = Pen(palette.accent, bold=True, reverse=True), "▶"
        text = set_cell_size(shortened(f"{mark} {key} {label}", width), width)
        canvas.write(x, top + 2 * index, text, pen)
        canvas.zone(x, top + 2 * index, width, 1, key)
