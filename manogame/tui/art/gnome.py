"""The picture of the gnome, in each of his moods."""

from manogame.engine.board import Color
from manogame.showing.gnome import Mood
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.palette import BLACK, Palette, mix
from manogame.words.rulebook import SYMBOLS

GNOME_WIDTH, GNOME_HEIGHT = 13, 9
GNOME_COLORS = {
    "g": 0x3FB950,  # coat and hat
    "d": 0x1F8A38,  # brim and belt
    "s": 0xFFCFA3,  # skin
    "h": 0xE8955E,  # hands before the face
    "n": 0xFF8C7A,  # nose
    "e": 0x201510,  # eyes
    "m": 0xB3262E,  # mouth
    "w": 0xFFFFFF,  # beard
    "b": 0xA5652A,  # boots
    "t": 0x55B8FF,  # tear
}


# The moods side by side.
_PIXELS = """
.......gg.... ......g...... ............. ......g...... .............
......ggg.... .....ggg..... .....gggg.... .....ggg..... ......g......
.....gggg.... .....ggg..... ....gggggggg. .....ggg..... .....ggg.....
....ggggg.... ....ggggg.... ....ggggg..g. ....ggggg.... ....ggggg....
...ggggggg... ...ggggggg... ...ggggggg... ...ggggggg... ...ggggggg...
..ddddddddd.. s.ddddddddd.s ..ddddddddd.. ..ddddddddd.. ..ddddddddd..
...sssssss... g..sssssss..g ...sssssss... ...sessset... ..ghhhshhhg..
...sessses... g..sessses..g ...sessses... ...sessset... .gghhhshhhgg.
...sssnsss... gg.sssnsss.gg ...stsnsss... ..hsssnsssh.. gg.hssnssh.gg
...wmwwwmw... .ggwmmmmmwgg. ...wtwwwww... ..gwwmmmwwg.. gg.wwwwwww.gg
..gwwmmmwwg.. ..gwwmmmwwg.. ..gwwmmmwwg.. ..gwwmemwwg.. .ggwwmmmwwgg.
.gggwwwwwggg. ...gwwwwwg... ..ggmwwwmgg.. ..ggwmmmwgg.. ..ggwwwwwgg..
.g.ggwwwgg.g. ...ggwwwgg... ..gggwwwggg.. ...ggwwwgg... ...ggwwwgg...
.s.dddwddd.s. ...dddwddd... ..sdddwddds.. ...dddwddd... ...dddwddd...
...ggggggg... ...ggggggg... ...ggggggg... ...ggggggg... ...ggggggg...
....gg.gg.... ...gg...gg... ....gg.gg.... ....gg.gg.... .....g.g.....
...bbb.bbb... ..bbb...bbb.. ...bbb.bbb... ...bbb.bbb... ...bbb.bbb...
"""
_LETTERS = r"""
      /\            /\           __             /\            /\
     /  \          /  \         /  \_          /  \          /  \
    /____\      \ /____\ /     /____\         /____\        /____\
    (o  o)       \(^  ^)/      (;  ;)         (O  O)'      /(WWWW)\
    ( \/ )        ( () )       ( /\ )         ( () )       \( /\ )/
   / \  / \        \  /        |\  /|         |\  /|         \  /
    | \/ |        | \/ |       | \/ |         | \/ |        | \/ |
    _|  |_       _/    \_      _|  |_         _|  |_        _|  |_
"""


def draw_gnome(
    canvas: Canvas,
    x: int,
    row: int,
    mood: Mood,
    rows: int = GNOME_HEIGHT,
    coat: Color | None = None,
) -> None:
    """Draw him `rows` tall, or if in letters in the middle of those rows.

    In the `coat` of a player's color, he has its symbol on his hat.
    """
    palette, scale, colors = canvas.palette, rows / GNOME_HEIGHT, GNOME_COLORS
    if coat:
        cloth = palette.balls[coat] if palette.pixels else palette.tints[coat]
        colors = colors | {"g": cloth, "d": mix(cloth, BLACK, 0.3)}
    sheet = _PIXELS if palette.pixels else _LETTERS
    left = list(Mood).index(mood) * (GNOME_WIDTH + 1)
    lines = [line[left : left + GNOME_WIDTH] for line in sheet.splitlines()[1:]]
    if palette.pixels:
        canvas.stamp(x, row * 2, lines, colors, scale)
        hat = x + round(GNOME_WIDTH * scale) // 2, row + round(2 * scale) - 1
    else:
        x, row = x + round(GNOME_WIDTH * (scale - 1) / 2), row + (rows - GNOME_HEIGHT) // 2
        for down, line in enumerate(lines):
            canvas.write(x, row + down, line, Pen(colors["g"]))
        hat = x + GNOME_WIDTH // 2, row + 1
    if coat:
        canvas.write(*hat, SYMBOLS[coat], Pen(palette.on_balls[coat], palette.balls[coat]))


def paint_host_gnome(height: int, palette: Palette) -> Canvas:
    """The gnome alone, to stand beside a question in a window this high."""
    scale = 2 if height >= 5 * GNOME_HEIGHT else 1
    canvas = Canvas(GNOME_WIDTH * scale, GNOME_HEIGHT * scale, palette)
    draw_gnome(canvas, 0, 0, Mood.CALM, canvas.height)
    return canvas
