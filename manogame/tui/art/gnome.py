"""The gnome in green, in each of his moods."""

from enum import Enum, auto

from manogame.tui.art.canvas import Canvas, Pen

GNOME_WIDTH, GNOME_HEIGHT = 13, 9
GNOME_COLORS = {
    "g": 0x3FB950,  # coat and hat
    "d": 0x1F8A38,  # brim and belt
    "s": 0xFFCFA3,  # skin
    "n": 0xFF8C7A,  # nose
    "e": 0x201510,  # eyes
    "m": 0xB3262E,  # mouth
    "w": 0xFFFFFF,  # beard
    "b": 0xA5652A,  # boots
    "t": 0x55B8FF,  # tear
}


class Mood(Enum):
    CALM = auto()
    GLAD = auto()
    SORRY = auto()


# The three moods side by side.
_PIXELS = """
.......gg.... ......g...... .............
......ggg.... .....ggg..... .....gggg....
.....gggg.... .....ggg..... ....gggggggg.
....ggggg.... ....ggggg.... ....ggggg..g.
...ggggggg... ...ggggggg... ...ggggggg...
..ddddddddd.. s.ddddddddd.s ..ddddddddd..
...sssssss... g..sssssss..g ...sssssss...
...sessses... g..sessses..g ...sessses...
...sssnsss... gg.sssnsss.gg ...stsnsss...
...wmwwwmw... .ggwmmmmmwgg. ...wtwwwww...
..gwwmmmwwg.. ..gwwmmmwwg.. ..gwwmmmwwg..
.gggwwwwwggg. ...gwwwwwg... ..ggmwwwmgg..
.g.ggwwwgg.g. ...ggwwwgg... ..gggwwwggg..
.s.dddwddd.s. ...dddwddd... ..sdddwddds..
...ggggggg... ...ggggggg... ...ggggggg...
....gg.gg.... ...gg...gg... ....gg.gg....
...bbb.bbb... ..bbb...bbb.. ...bbb.bbb...
"""
_LETTERS = r"""
      /\            /\           __
     /  \          /  \         /  \_
    /____\      \ /____\ /     /____\
    (o  o)       \(^  ^)/      (;  ;)
    ( \/ )        ( () )       ( /\ )
   / \  / \        \  /        |\  /|
    | \/ |        | \/ |       | \/ |
    _|  |_       _/    \_      _|  |_
"""


def draw_gnome(canvas: Canvas, x: int, row: int, mood: Mood) -> None:
    sheet = _PIXELS if canvas.palette.pixels else _LETTERS
    left = list(Mood).index(mood) * (GNOME_WIDTH + 1)
    lines = [line[left : left + GNOME_WIDTH] for line in sheet.splitlines()[1:]]
    if canvas.palette.pixels:
        canvas.stamp(x, row * 2, lines, GNOME_COLORS)
        return
    for down, line in enumerate(lines):
        canvas.write(x, row + down, line, Pen(GNOME_COLORS["g"]))
