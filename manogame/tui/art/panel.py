"""The panel beside the board: the seats, the cards or the gnome, and what there is to read."""

from collections.abc import Sequence

from rich.cells import cell_len

from manogame.engine.bounce import TRIES
from manogame.engine.cards import Card
from manogame.engine.view import View
from manogame.tui.art.balls import ball, ring
from manogame.tui.art.canvas import Canvas, Pen, shortened, wrapped
from manogame.tui.art.cards import CARD_HEIGHT, CARD_WIDTH, frame, paint_card, paint_color_card
from manogame.tui.art.gnome import GNOME_WIDTH, draw_gnome
from manogame.tui.art.palette import Palette
from manogame.tui.art.scene import Gnome, Hand, Scene, Tries
from manogame.words.language import _
from manogame.words.pieces import SYMBOLS, card_in_brief, kind_name

PANEL_WIDTH = 36
_TEXT_WIDTH = PANEL_WIDTH - 2
_NAME_BY_CHIPS, _CHIP_WIDTH = 10, 8


def paint_panel(scene: Scene, names: Sequence[str], height: int, palette: Palette) -> Canvas:
    canvas = Canvas(PANEL_WIDTH, height, palette)
    for seat, name in enumerate(names):
        _seat(canvas, scene.view, seat, name)
    _last_card(canvas, len(names), scene.view.last_card)
    top = len(names) + 1
    if isinstance(scene.display, Hand):
        _hand(canvas, top, scene.display)
    else:
        _gnome(canvas, top, scene.display)
    _texts(canvas, top + CARD_HEIGHT, scene)
    for row, button in enumerate(scene.buttons, height - len(scene.buttons)):
        pen = Pen(palette.accent, bold=True, reverse=True) if button.lit else Pen(palette.faint)
        text = shortened(" " + button.text, _TEXT_WIDTH)
        canvas.write(1, row, text + " " * (_TEXT_WIDTH - cell_len(text)), pen, not button.lit)
        canvas.zone(1, row, _TEXT_WIDTH, 1, button.key)
    return canvas


def _seat(canvas: Canvas, view: View, seat: int, name: str) -> None:
    palette, color = canvas.palette, view.colors[seat]
    # One's own cards are on show below, so they are listed only where everyone's are.
    is_open = all(all(hand) for hand in view.hands)
    cards = [card for card in view.hands[seat] if card and is_open]
    pen = Pen(palette.faint if view.is_out(seat) else palette.text)
    if seat == view.current:
        pen = Pen(palette.accent, bold=True)
        canvas.write(1, seat, "▶", pen)
    x = canvas.write(3, seat, SYMBOLS[color] if color else "?", Pen(palette.faint), tinted=True)
    x = canvas.write(x + 1, seat, shortened(name, _NAME_BY_CHIPS) if cards else name, pen)
    if view.is_out(seat):
        canvas.write(x + 1, seat, _("(out)"), pen)
    for place, card in enumerate(cards):
        x = PANEL_WIDTH - (2 - place) * (_CHIP_WIDTH + 2)
        text = shortened(card_in_brief(card), _CHIP_WIDTH).center(_CHIP_WIDTH)
        canvas.write(x, seat, f"[{text}]", Pen(palette.faint), tinted=True)


def _last_card(canvas: Canvas, row: int, card: Card | None) -> None:
    if card:
        symbols = "".join(SYMBOLS[color] for color in card.pair)
        text = _("Last card: {card}").format(card=f"{kind_name(card.kind)} {symbols}")
        canvas.write(1, row, text, Pen(canvas.palette.faint), tinted=True)


def _hand(canvas: Canvas, row: int, hand: Hand) -> None:
    palette = canvas.palette
    for place, card in enumerate(hand.cards):
        x, key = 1 + place * (CARD_WIDTH + 1), str(place + 1)
        canvas.paste(paint_card(card, palette, card not in hand.unplayable), x, row)
        canvas.zone(x, row, CARD_WIDTH, CARD_HEIGHT, key)
        if card:
            canvas.write(
                x + 1, row + 1, key + "◀" * (place == hand.selected), Pen(palette.ink, bold=True)
            )
    if hand.selected is not None:
        frame(canvas, 1 + hand.selected * (CARD_WIDTH + 1), row)
    color_card = paint_color_card(hand.color, palette)
    x = PANEL_WIDTH - color_card.width
    canvas.paste(color_card, x, row)
    canvas.zone(x, row, color_card.width, CARD_HEIGHT, "c")


def _gnome(canvas: Canvas, row: int, gnome: Gnome) -> None:
    palette, x = canvas.palette, GNOME_WIDTH + 2
    draw_gnome(canvas, 1 if gnome.beside else (PANEL_WIDTH - GNOME_WIDTH) // 2, row, gnome.mood)
    match gnome.beside:
        case Card() as card:
            canvas.paste(paint_card(card, palette), x + 3, row)
        case Tries(color, left):
            canvas.center(
                x + 10, row + 2, _("Tries left: {tries}").format(tries=left), Pen(palette.text)
            )
            for place in range(TRIES):
                if place < left:
                    ball(canvas, x + 4 + place * 6, row + 5, 4.7, color)
                else:
                    ring(
                        canvas, x + 4 + place * 6, row + 5, 4.7 * palette.pixels + 0.1, palette.bar
                    )
                    canvas.write(x + 4 + place * 6, row + 5, "×", Pen(palette.faint))
        case str(speech) if speech:
            _bubble(canvas, x, row + 1, wrapped(speech, PANEL_WIDTH - x - 4))


def _bubble(canvas: Canvas, x: int, row: int, lines: Sequence[str]) -> None:
    edge, inside = Pen(canvas.palette.faint), PANEL_WIDTH - x - 2
    canvas.write(x, row, "╭" + "─" * inside + "╮", edge)
    for down, line in enumerate(lines, 1):
        canvas.write(x, row + down, ("◀" if down == len(lines) else "│") + " " * inside + "│", edge)
        canvas.write(x + 2, row + down, line, Pen(canvas.palette.text))
    canvas.write(x, row + len(lines) + 1, "╰" + "─" * inside + "╯", edge)


def _texts(canvas: Canvas, top: int, scene: Scene) -> None:
    palette, room = canvas.palette, canvas.height - len(scene.buttons) - top
    texts = [
        (scene.warning, Pen(palette.alarm, bold=True)),
        (scene.advice, Pen(palette.accent, bold=True)),
        (scene.prompt, Pen(palette.text, bold=True)),
        (scene.aside, Pen(palette.accent)),
    ]
    lines = [(line, pen) for text, pen in texts for line in wrapped(text, _TEXT_WIDTH)]
    news: list[tuple[str, Pen]] = []
    for item in reversed(scene.news):
        more = [(line, Pen(palette.faint)) for line in wrapped(item, _TEXT_WIDTH)]
        if len(lines) + len(news) + len(more) > room:
            break
        news = more + news
    gap = [("", Pen(palette.text))] * (len(lines) + len(news) < room)
    for row, (line, pen) in zip(range(top, top + room), lines + gap + news, strict=False):
        canvas.write(1, row, line, pen, tinted=True)
