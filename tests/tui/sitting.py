"""A table with no screen under it, to press keys on and to read."""

import asyncio
from itertools import product

from manogame.engine.board import HOLE_BY_NAME, hole_name, holes_in
from manogame.storage.settings import Animation, Settings
from manogame.tui.art.bars import paint_key_bar, paint_top_bar
from manogame.tui.art.layout import lay_out
from manogame.tui.art.palette import WOOD
from manogame.tui.art.scene import fitted
from manogame.tui.art.tabletop import paint_tabletop
from manogame.tui.keys import RepeatGuard
from manogame.tui.table.hand_over import HandOver
from manogame.tui.table.table import Table
from manogame.tui.table.watching import Busy
from manogame.words.narration import in_brief
from tests.evening.tables import at_keyboard
from tests.pictures import prepared_record

STILL = Settings(animation=Animation.OFF)
ONLY_RED_IS_LONELY = """
    R . . Y G
    . . . . .
    . . . . .
    . . . . .
    . . . B Y
"""


def lines_of(canvas):
    """The letters on a canvas, without its pixels."""
    return [_letters(row) for row in canvas.cells()]


def _letters(row):
    return "".join(cell[0] for cell in row).replace("▀", " ").rstrip()


class Sitting:
    """A client's table. Its work is awaited at once, but a gnome moves only in `wait`."""

    def __init__(self, client, settings=STILL, size=(80, 24)):
        self.client = client
        self.table = Table(self.client, settings, RepeatGuard())
        self.layout = lay_out(self.client.rules.size, size[0], size[1] - 2)

    def press(self, *keys):
        """Keys by name. A hole's name is a click on it."""
        for key in keys:
            self.table.press(HOLE_BY_NAME.get(key, key))
            if isinstance(self.table.stage, Busy):
                asyncio.run(self.table.work())
        return self

    def wait(self):
        """Let the present stage do what it does by itself."""
        self.watch()
        return self

    def watch(self):
        """Wait, and return the scenes that the stage showed meanwhile."""
        stage, scenes = self.table.stage, []
        if stage.work:
            asyncio.run(self.table.work())
        while self.table.stage is stage and stage.pause is not None and not self.table.is_finished:
            scenes.append(self.scene)
            self.table.tick(stage.pause + 1e-9)
        return scenes

    def settle(self):
        """Wait until nothing more happens by itself."""
        while self.table.stage.work or self.table.stage.pause is not None:
            self.wait()
        return self

    def give_seat(self, seat, to_gnome):
        """Give a seat to a gnome, or else to this keyboard."""
        evening = self.client.evening
        (evening.leave if to_gnome else evening.take_to_keyboard)(self.client.names[seat])
        self.table.catch_up()

    def uncover(self):
        return self.wait().press("space") if self.is_covered else self

    @property
    def is_covered(self):
        return isinstance(self.table.stage, HandOver)

    @property
    def scene(self):
        return self.table.scene()

    @property
    def cursor(self):
        cursor = self.scene.board.cursor
        return None if cursor is None else hole_name(cursor)

    @property
    def lit(self):
        return " ".join(map(hole_name, holes_in(self.scene.board.lit)))

    @property
    def moves(self):
        return [str(step.move) for step in self.client.screen_view().history]

    @property
    def log(self):
        return [line for turn in self.scene.log for line in in_brief(turn, self.client.names)]

    def tabletop(self, palette=WOOD):
        return paint_tabletop(self.scene, fitted(self.client.names), self.layout, palette)

    def targets(self):
        """What a click can mean."""
        canvas = self.tabletop()
        return {
            canvas.target_at(*cell) for cell in product(range(canvas.width), range(canvas.height))
        }

    def lines(self, box, palette=WOOD):
        """The letters in the layout's `board` or `panel`."""
        rows = self.tabletop(palette).cells()[box.row : box.row + box.height]
        return [_letters(row[box.x : box.x + box.width]) for row in rows]

    @property
    def words(self):
        return " ".join(" ".join(self.lines(self.layout.panel)).split())

    def canvases(self, palette=WOOD):
        width, view = self.layout.width, self.scene.view
        return [
            paint_top_bar(self.client.names[view.current or 0], view, width, palette),
            self.tabletop(palette),
            paint_key_bar(self.table.keys(), width, palette),
        ]


def sit(picture, cards="", settings=STILL, size=(80, 24), **choices):
    """The first player's turn on a prepared board, with the hand open."""
    client = at_keyboard(prepared_record(picture, cards, **choices))
    return Sitting(client, settings, size).uncover()
