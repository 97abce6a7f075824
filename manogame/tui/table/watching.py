"""The stages where people only watch: a move being shown, and the gnomes at play."""

import asyncio
from typing import TYPE_CHECKING

from manogame.engine.cards import Card
from manogame.tui.art.board import BoardScene
from manogame.tui.keys import Key
from manogame.tui.table.frames import Frame
from manogame.tui.table.scene import Button, Gnome, Scene
from manogame.tui.table.stage import Stage
from manogame.words.language import _

if TYPE_CHECKING:
    from manogame.tui.table.table import Table


class Showing(Stage):
    """A move that is already played and saved. Any key skips the rest, and does nothing else."""

    def __init__(self, table: "Table", frames: list[Frame]) -> None:
        super().__init__(table)
        self._frames, self._shown = frames, 0

    async def run(self) -> None:
        for shown in range(self._shown, len(self._frames)):
            self._shown = shown
            self.table.room.draw()
            await asyncio.sleep(self._frames[shown].seconds)
        self.table.carry_on()

    def stray(self) -> None:
        self.table.carry_on()

    def keys(self) -> list[Key]:
        return [Key("space", self.stray, _("skip"))]

    def scene(self) -> Scene:
        return self._frames[self._shown].scene


class Thinking(Stage):
    """A computer player chooses, in a thread. A key now skips the showing of its move."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._hurried = table.skips_to_end

    async def run(self) -> None:
        await asyncio.sleep(0)
        self.table.play(shown=not self._hurried)

    def stray(self) -> None:
        self._hurried = True

    def keys(self) -> list[Key]:
        return [Key("space", self.stray, _("skip"))]

    def scene(self) -> Scene:
        view = self.match.public_view()
        prompt = _("{name} is thinking...").format(name=self.table.mover)
        return Scene(view, BoardScene(view.in_sight), Gnome(), prompt=prompt)


class OnlyGnomesLeft(Stage):
    """The people are all out: watch the rest, or skip to the end?"""

    def keys(self) -> list[Key]:
        return [
            Key("enter", lambda: self.table.leave_to_gnomes(skip=False), _("watch")),
            Key("s", lambda: self.table.leave_to_gnomes(skip=True), _("skip to the end")),
        ]

    def scene(self) -> Scene:
        view = self.match.public_view()
        return Scene(
            view,
            BoardScene(view.in_sight),
            self.table.gnome(),
            prompt=_("Only gnomes are left in the game."),
            news=self.table.news(),
            buttons=(
                Button("enter", _("Enter: watch the rest")),
                Button("s", _("s: skip to the end"), lit=False),
            ),
        )

    def help(self) -> tuple[str, Card | None]:
        return _("Press Enter to watch the gnomes finish the game, or s to see who wins."), None
