"""The end of a game: the winner's name on the winner's color, and everyone's score."""

from typing import NamedTuple

from manogame.engine.board import COLORS, Color
from manogame.showing.gnome import Mood
from manogame.tui.art.balls import ball, ring
from manogame.tui.art.canvas import Canvas, Pen, enlarged, penned_lines, shortened
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, draw_gnome
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import Palette, Rgb
from manogame.tui.art.scene import fitted
from manogame.words.language import ngettext

_CELLS_PER_SCRAP = 16
_LEAST_FLAG_ROWS = 7


class Finisher(NamedTuple):
    """A seat at the end of a game, with its wins of the evening."""

    name: str
    color: Color
    wins: int
    mark: str = ""  # it follows the name, however that is cut


class Victory(NamedTuple):
    """What the end screen shows. The confetti has `fallen` so many pixels."""

    winner: Finisher
    headline: str
    everyone: tuple[Finisher, ...]
    notes: tuple[tuple[str, Pen], ...] = ()  # where room is short, the last lines go
    button: str = ""  # a click on it is Enter
    fallen: int = 0


def paint_victory(victory: Victory, width: int, height: int, palette: Palette) -> Canvas:
    canvas = Canvas(width, height, palette)
    gap, ball_rows = int(height > 20), max(height // 8, 2) | 1
    room = height - ball_rows - 3 - 3 * gap
    lines = penned_lines(width - 2, *victory.notes)[: room - _LEAST_FLAG_ROWS]
    flag_rows = room - len(lines)
    canvas.paste(_flag(victory, width, flag_rows, palette))
    _score(canvas, victory, flag_rows + gap, ball_rows)
    for row, (line, pen) in enumerate(lines, height - 1 - gap - len(lines)):
        canvas.center(width // 2, row, line, pen)
    if victory.button:
        button = f"  {shortened(victory.button, width - 6)}  "
        row = height - 1 - gap
        canvas.center(width // 2, row, button, Pen(palette.accent, bold=True, reverse=True))
        canvas.zone(width // 4, row, width // 2, 1, "enter")
    return canvas


def _flag(victory: Victory, width: int, rows: int, palette: Palette) -> Canvas:
    """The gnome stands left of the name, or above it in a narrow window."""
    color = victory.winner.color
    ground = palette.balls[color] if palette.pixels else palette.felt
    ink = palette.on_balls[color] if palette.pixels else palette.tints[color]
    canvas = Canvas(width, rows, palette, ground)
    _confetti(canvas, victory.fallen)
    is_tall = rows * 3 > width
    gnome_rows = max(min(rows // 2 - 1 if is_tall else rows * 2 // 3, width // 10), GNOME_HEIGHT)
    room = gnome_rows * 2 + 4
    if is_tall:
        _gnome(canvas, width // 2, room // 4 + 1, gnome_rows)
        left, top = 0, room // 2 + 1
    else:
        _gnome(canvas, room // 2 + 1, rows // 2, gnome_rows)
        left, top = room + 1, 0
    middle, row = (left + width) // 2, (top + rows) // 2
    row = _name(canvas, victory.winner, middle, row, (width - left - 4, rows - top - 3), ink)
    headline = shortened(victory.headline, width - left - 2)
    canvas.center(middle, row, f" {headline} ", Pen(ink, ground, bold=True))
    return canvas


def _gnome(canvas: Canvas, x: int, row: int, rows: int) -> None:
    """In a dark disc, or green would hide him."""
    if canvas.palette.pixels:
        ring(canvas, x, row, rows * 2 + 3, canvas.palette.felt)
    half_width = GNOME_WIDTH * rows // GNOME_HEIGHT // 2
    draw_gnome(canvas, x - half_width, row - rows // 2, Mood.GLAD, rows)


def _name(
    canvas: Canvas, winner: Finisher, x: int, row: int, room: tuple[int, int], ink: Rgb
) -> int:
    """Draw a name as large as there is room for, or else the ball. Returns a free row below."""
    (width, rows), sprite = room, lettering(winner.name)
    per_row = 2 if canvas.palette.pixels else 1
    scale = min(width // len(sprite[0]), rows * per_row // len(sprite)) if sprite else 0
    if sprite is None or scale == 0:
        diameter = min(width, rows * 2 - 3)
        if canvas.palette.pixels:
            ring(canvas, x, row - 1, diameter + 2, ink)
        ball(canvas, x, row - 1, diameter, winner.color)
        return row + diameter // 4 + 1
    large = enlarged(sprite, scale)
    wide, high = len(large[0]), len(large)
    left, top = x - wide // 2, (row - 1) * per_row - high // 2
    if canvas.palette.pixels:
        canvas.fill(left - 1, top - 1, wide + 2, high + 2, canvas.palette.balls[winner.color])
        canvas.stamp(left, top, large, {"#": ink})
    else:
        for down, line in enumerate(large, top):
            canvas.write(left, down, line.replace(".", " "), Pen(ink, bold=True))
    return (top + high + 1) // per_row + 1


def _confetti(canvas: Canvas, fallen: int) -> None:
    for scrap in range(canvas.width * canvas.height // _CELLS_PER_SCRAP):
        x = scrap * 37 % canvas.width
        y = (scrap * scrap * 7 + scrap // 3 + fallen * (1 + scrap % 2)) % (canvas.height * 2)
        tint = canvas.palette.tints[scrap % len(COLORS)]
        if canvas.palette.pixels:
            canvas.dot(x, y, tint)
        else:
            canvas.write(x, y // 2, "*", Pen(tint))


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
