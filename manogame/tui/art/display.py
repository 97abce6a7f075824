"""The pictures in the middle of the panel: a hand, the choices after a landing, or the gnome."""

from math import cos, pi

from rich.cells import set_cell_size

from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import TRIES
from manogame.tui.art.balls import ball, ghost, hole, ring
from manogame.tui.art.canvas import Canvas, Pen, shortened
from manogame.tui.art.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    COLOR_CARD_WIDTH,
    blank_card,
    draw_bounce_trail,
    frame,
    name_card,
    paint_card,
    paint_color_card,
    paint_swap,
    scaled,
    sprite_scale,
)
from manogame.tui.art.gnome import GNOME_WIDTH, draw_gnome
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import ColorCard, Gnome, Hand, Landing, Options, Pile, Tries
from manogame.words.language import _
from manogame.words.rulebook import tries_left

_CHOICE_WIDTH = 11
_ARROW = ("..###..", "#######", ".#####.", "..###..", "...#...")


def draw_hand(canvas: Canvas, row: int, rows: int, hand: Hand) -> None:
    palette, width = canvas.palette, scaled(CARD_WIDTH, rows)
    for index, card in enumerate(hand.cards):
        x, key = 1 + index * (width + 1), str(index + 1)
        is_selected = index == hand.selected
        canvas.zone(x, row, width, rows, key)
        canvas.paste(paint_card(card, palette, card not in hand.unplayable, rows), x, row)
        if card:
            canvas.write(x + 1, row + 1, key + "◀" * is_selected, Pen(palette.ink, bold=True))
    if hand.selected is not None:
        frame(canvas, 1 + hand.selected * (width + 1), row, width, rows)

    x, narrow = 1 + 2 * (width + 1), scaled(COLOR_CARD_WIDTH, rows)
    canvas.zone(x, row, narrow, rows, "s" if hand.shows_swap else "c")
    if not hand.shows_swap:
        canvas.paste(paint_color_card(hand.color, hand.owner, narrow, rows, palette), x, row)
        return
    narrow = min(narrow, canvas.width - x - 1)  # with room for its frame
    canvas.paste(paint_swap(narrow, rows, palette), x, row)
    if hand.selected is None:
        frame(canvas, x, row, narrow, rows)


def draw_landing(canvas: Canvas, row: int, rows: int, landing: Landing) -> None:
    """The three choices after a landing, as pictures for someone who cannot read."""
    width = scaled(_CHOICE_WIDTH, rows)
    for index, key in enumerate("123"):
        x, on_offer = 1 + index * (width + 1), index in landing.on_offer
        canvas.paste(_choice(key, landing.tries, on_offer, rows, canvas.palette), x, row)
        canvas.zone(x, row, width, rows, key)
    frame(canvas, 1 + landing.selected * (width + 1), row, width, rows)


def _choice(key: str, tries: Tries, on_offer: bool, rows: int, palette: Palette) -> Canvas:
    """1 pushes a ball down, 2 throws again, and 3 lets the ball sleep where it is."""
    paper = palette.paper if on_offer else palette.dull_paper
    canvas = blank_card(scaled(_CHOICE_WIDTH, rows), rows, palette, paper)
    scale, ink = rows / CARD_HEIGHT, Pen(palette.ink, bold=True)
    x, low = canvas.width // 2, round(4 * scale)
    if key == "1":
        ball(canvas, x, low, 4.9 * scale, *COLORS)
        if palette.pixels:
            left = x - len(_ARROW[0]) * sprite_scale(rows) // 2
            canvas.stamp(left, sprite_scale(rows), _ARROW, {"#": palette.ink}, sprite_scale(rows))
        else:
            canvas.write(x, low - 2, "↓", ink)
        name = _("Push a neighbor")
    elif key == "2":
        draw_bounce_trail(canvas)
        ball(canvas, x + round(2 * scale), round(2 * scale), 4.7 * scale, tries.color)
        name = tries_left(tries.left)
    else:
        ball(canvas, x, low, 4.7 * scale, tries.color)
        for rise, letter in enumerate("zZ"):
            canvas.write(x + round((2 + rise) * scale), round((2 - rise) * scale), letter, ink)
        name = _("Stay here")
    name_card(canvas, name, on_offer)
    canvas.write(1, 1, key, ink)
    return canvas


def draw_gnome_and_things(
    canvas: Canvas, row: int, rows: int, gnome: Gnome, mover: int, coat: Color | None
) -> None:
    """The gnome and what is beside him. A card flies in from the `mover`'s line of the tally."""
    width = scaled(GNOME_WIDTH, rows)
    draw_gnome(canvas, 1 if gnome.beside else (rows * 4 - width) // 2, row, gnome.mood, rows, coat)
    x = width + 2
    match gnome.beside:
        case Pile() as pile:
            _pile(canvas, x, row, rows, pile, mover + 1)
        case Tries() as tries:
            _tries(canvas, x, row, rows, tries)
        case ColorCard() as card:
            _color_card(canvas, x + 1, row, rows, card)
        case Options() as options:
            _options(canvas, x, row, rows, options)


def _pile(canvas: Canvas, x: int, row: int, rows: int, pile: Pile, from_row: int) -> None:
    palette = canvas.palette
    if pile.card:
        card = paint_card(pile.card, palette, rows=rows)
    else:
        card = paint_swap(scaled(CARD_WIDTH, rows), rows, palette)
    canvas.paste(card, round(x * pile.flown), round(from_row + (row - from_row) * pile.flown))
    if pile.pushed:
        scale, side = rows / CARD_HEIGHT, scaled(COLOR_CARD_WIDTH, rows)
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


def _color_card(canvas: Canvas, x: int, row: int, rows: int, card: ColorCard) -> None:
    """Turning over, it narrows to its edge and widens again."""
    palette, full = canvas.palette, scaled(19, rows)
    width = max(int(full * abs(cos(card.turned * pi))) | 1, 3)
    if card.turned == 1:
        picture = paint_color_card(card.color, card.caption, full, rows, palette)
    elif card.turned < 0.5 and width >= scaled(COLOR_CARD_WIDTH, rows):
        picture = paint_color_card(None, "", width, rows, palette)
    else:
        paper = palette.card_back if card.turned < 0.5 else palette.bar
        picture = blank_card(width, rows, palette, paper)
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
