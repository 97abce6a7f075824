"""The pictures of a game's end and of the evening's finale."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from manogame.engine.board import COLORS, Color
from manogame.evening.people import Finale
from manogame.showing.gnome import Mood
from manogame.tui.art.balls import ball, ring
from manogame.tui.art.canvas import Canvas, Pen, enlarged, penned_lines, shortened, wrapped
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, draw_gnome
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import Palette, Rgb
from manogame.tui.art.scene import SHORT_NAME_WIDTH, fitted
from manogame.words.language import ngettext
from manogame.words.rulebook import listed
from manogame.words.story import tell_finale

Lines = Sequence[tuple[str, Pen]]

_CELLS_PER_SCRAP = 16
_LEAST_BANNER_ROWS = 7
_PURPLE, _GOLD = 0x5F0087, 0xFFD700
_CROWN = (
    "o......o......o",
    "#.....###.....#",
    "##....###....##",
    "###..#####..###",
    "####.#####.####",
    "###############",
    "###r###b###r###",
    "###############",
    ".ooooooooooooo.",
)
_CROWN_COLORS = {"#": _GOLD, "o": 0xFFFFFF, "r": 0xD70000, "b": 0x005FFF}
_CUP = ("#########", "#.#####.#", ".#######.", "...###...", "....#....", "..#####..")
_LETTER_CROWN = ("o    o    o", "|\\  / \\  /|", "| \\/   \\/ |", "|  o o o  |", "|_________|")


class Finisher(NamedTuple):
    """A seat at the end of a game, with its wins of the evening."""

    name: str
    color: Color
    wins: int
    mark: str = ""  # such as "(gnome)". It stays whole when the name is cut.


class Victory(NamedTuple):
    """What the end screen shows of a game."""

    winner: Finisher
    headline: str
    everyone: Sequence[Finisher]


class Foot(NamedTuple):
    """What stands under either picture. A click on the `button` is Enter."""

    notes: Lines = ()  # where room is short, the last lines go
    button: str = ""


def paint_victory(canvas: Canvas, victory: Victory, foot: Foot, fallen: int = 0) -> None:
    """The winner's name on their color, and the score. The confetti has `fallen` so many pixels."""
    palette, color = canvas.palette, victory.winner.color
    gap, ball_rows = int(canvas.height > 20), max(canvas.height // 8, 2) | 1
    score_rows = ball_rows + 2 + 2 * gap
    rows = _foot(canvas, foot, _LEAST_BANNER_ROWS + score_rows) - score_rows
    ground = palette.balls[color] if palette.pixels else palette.felt
    ink = palette.on_balls[color] if palette.pixels else palette.tints[color]
    banner = Canvas(canvas.width, rows, palette, ground)
    _confetti(banner, fallen, [palette.tints[color] for color in COLORS])
    pen = Pen(ink, ground, bold=True)
    _banner(banner, _gnome, victory.winner.name, victory.headline, pen)
    canvas.paste(banner)
    _score(canvas, victory, rows + gap, ball_rows)


def paint_finale(canvas: Canvas, finale: Finale, foot: Foot, fallen: int = 0) -> None:
    """The champion's name in gold beside a crown, over a row for each game."""
    palette, heading = canvas.palette, tell_finale(finale).heading
    room = _foot(canvas, foot, _LEAST_BANNER_ROWS + 3)
    lines = _game_rows(finale, canvas.width - 2, room - _LEAST_BANNER_ROWS, palette)
    gap = int(room - len(lines) > _LEAST_BANNER_ROWS + 2)
    rows = room - len(lines) - 2 * gap
    ground = _PURPLE if palette.pixels else palette.felt
    banner = Canvas(canvas.width, rows, palette, ground)
    _confetti(banner, fallen, [0xAF5FD7, 0xAF8700])
    _banner(banner, _crown, finale.champion, heading, Pen(_GOLD, ground, bold=True))
    canvas.paste(banner)
    left = (canvas.width - max((cell_len(line) for line, _pen in lines), default=0)) // 2
    for row, (line, pen) in enumerate(lines, rows + gap):
        canvas.write(left, row, line, pen)


def _game_rows(finale: Finale, width: int, height: int, palette: Palette) -> Lines:
    """A row for each game. If room is short, the first games share one that lists winners."""
    games = tell_finale(finale).rows
    winners = list(dict.fromkeys(winner for winner, _line in games))
    short = dict(zip(winners, fitted(winners, SHORT_NAME_WIDTH), strict=True))
    indent = max(map(cell_len, short.values()), default=0) + len("10.   ")
    labels, rows = [], []
    for number, (winner, closing) in enumerate(games, 1):
        pen = Pen(palette.accent if winner == finale.champion else palette.text)
        labels.append(label := f"{number}. {short[winner]}")
        first, *others = wrapped(closing, width - indent)
        texts = [set_cell_size(label, indent) + first, *(" " * indent + it for it in others)]
        rows.append([(text, pen) for text in texts])
    for brief in range(len(rows) + 1):
        lines = penned_lines(width, (listed(labels[:brief]), Pen(palette.text)))
        lines += [line for row in rows[brief:] for line in row]
        if len(lines) <= height:
            break
    return lines[-height:]


def _foot(canvas: Canvas, foot: Foot, rows_above: int) -> int:
    """Write the notes and the button, leaving at least so many rows. Returns the rows left."""
    palette, width, row = canvas.palette, canvas.width, canvas.height - 1 - (canvas.height > 20)
    if foot.button:
        button = f"  {shortened(foot.button, width - 6)}  "
        canvas.center(width // 2, row, button, Pen(palette.accent, bold=True, reverse=True))
        canvas.zone(width // 4, row, width // 2, 1, "enter")
    lines = penned_lines(width - 2, *foot.notes)[: row - rows_above]
    for down, (line, pen) in enumerate(lines, row - len(lines)):
        canvas.center(width // 2, down, line, pen)
    return row - len(lines)


def _banner(
    canvas: Canvas, figure: Callable[[Canvas, int, int, int], None], name: str, line: str, pen: Pen
) -> None:
    """A giant name over a line, with a figure on their left, or above them in a narrow window."""
    width, rows = canvas.width, canvas.height
    is_tall = rows * 3 > width
    size = max(min(rows // 2 - 1 if is_tall else rows * 2 // 3, width // 10), GNOME_HEIGHT)
    room = size * 2 + 4
    if is_tall:
        figure(canvas, width // 2, room // 4 + 1, size)
        left, top = 0, room // 2 + 1
    else:
        figure(canvas, room // 2 + 1, rows // 2, size)
        left, top = room + 1, 0
    middle, row = (left + width) // 2, (top + rows) // 2
    lines = wrapped(line, width - left - 2)
    row = _giant_name(canvas, name, middle, row, (width - left - 4, rows - top - 3), pen)
    for down, text in enumerate(lines, min(row, rows - len(lines))):
        canvas.center(middle, down, f" {text} ", pen)


def _gnome(canvas: Canvas, x: int, row: int, rows: int) -> None:
    """The gnome, on a dark disc so that a green banner does not hide him."""
    if canvas.palette.pixels:
        ring(canvas, x, row, rows * 2 + 3, canvas.palette.felt)
    half_width = GNOME_WIDTH * rows // GNOME_HEIGHT // 2
    draw_gnome(canvas, x - half_width, row - rows // 2, Mood.GLAD, rows)


def _crown(canvas: Canvas, x: int, row: int, rows: int) -> None:
    if canvas.palette.pixels:
        crown = enlarged(_CROWN, (rows * 2 + 2) // len(_CROWN[0]))
        canvas.stamp(x - len(crown[0]) // 2, row * 2 - len(crown) // 2, crown, _CROWN_COLORS)
    else:
        for down, line in enumerate(_LETTER_CROWN, row - len(_LETTER_CROWN) // 2):
            canvas.center(x, down, line, Pen(_GOLD, bold=True))


def _giant_name(
    canvas: Canvas, name: str, x: int, row: int, room: tuple[int, int], pen: Pen
) -> int:
    """Draw a name, or else its first word, its initial or a cup. Returns a free row below."""
    (width, rows), per_row = room, 2 if canvas.palette.pixels else 1
    sprites = map(lettering, (name, re.split("[ -]", name)[0], name[0]))
    sprite = next((it for it in sprites if it and len(it[0]) <= width), _CUP)
    if not (scale := min(width // len(sprite[0]), rows * per_row // len(sprite))):
        return row
    large = enlarged(sprite, scale)
    wide, high = len(large[0]), len(large)
    left, top = x - wide // 2, (row - 1) * per_row - high // 2
    if canvas.palette.pixels:
        canvas.fill(left - 1, top - 1, wide + 2, high + 2, pen.paper or canvas.palette.felt)
        canvas.stamp(left, top, large, {"#": pen.ink})
    else:
        for down, line in enumerate(large, top):
            canvas.write(left, down, line.replace(".", " "), pen)
    return (top + high + 1) // per_row + 1


def _confetti(canvas: Canvas, fallen: int, tints: Sequence[Rgb]) -> None:
    for scrap in range(canvas.width * canvas.height // _CELLS_PER_SCRAP):
        x = scrap * 37 % canvas.width
        y = (scrap * scrap * 7 + scrap // 3 + fallen * (1 + scrap % 2)) % (canvas.height * 2)
        if canvas.palette.pixels:
            canvas.dot(x, y, tints[scrap % len(tints)])
        else:
            canvas.write(x, y // 2, "*", Pen(tints[scrap % len(tints)]))


def _score(canvas: Canvas, victory: Victory, top: int, ball_rows: int) -> None:
    palette, count = canvas.palette, len(victory.everyone)
    column = min(canvas.width // count, max(ball_rows * 6, 20))
    names = fitted([player.name for player in victory.everyone], column - 1)
    for index, player in enumerate(victory.everyone):
        x = (canvas.width - column * (count - 1)) // 2 + column * index
        pen = Pen(palette.accent, bold=True) if player == victory.winner else Pen(palette.text)
        ball(canvas, x, top + ball_rows // 2, ball_rows * 1.9, player.color)
        name = shortened(names[index], column - 1 - len(player.mark))
        canvas.center(x, top + ball_rows, name + player.mark, pen)
        score = ngettext("{count} win", "{count} wins", player.wins).format(count=player.wins)
        canvas.center(x, top + ball_rows + 1, score, pen)
