"""Passing the keyboard on. Everyone may look, so this stage is built from the public view alone."""

import asyncio
from typing import TYPE_CHECKING

from manogame.engine.cards import Card
from manogame.tui.art.board import BoardScene
from manogame.tui.keys import NEXT_REPEAT, Key
from manogame.tui.table.scene import Button, Scene
from manogame.tui.table.stage import Stage
from manogame.words.language import _

if TYPE_CHECKING:
    from manogame.tui.table.table import Table

QUIET = 0.4  # seconds without input before Space counts


class HandOver(Stage):
    """It begins asleep, and any stray input begins it anew."""

    def __init__(self, table: "Table", opening: bool = False) -> None:
        super().__init__(table)
        self._awake, self._opening = False, opening

    async def run(self) -> None:
        await asyncio.sleep(NEXT_REPEAT if self._opening else QUIET)
        if self._opening:
            self.table.uncover()
        else:
            self._awake = True
            self.table.room.draw()

    def stray(self) -> None:
        self.table.enter(HandOver(self.table))

    def keys(self) -> list[Key]:
        return [Key("space", self._reveal, _("show my cards"))]

    def _reveal(self) -> None:
        if not self._awake:
            self.stray()
        elif self.table.guard.may_be_held:
            # A keyboard can wait longer than QUIET before its first repeat. See if more follow.
            self.table.enter(HandOver(self.table, opening=True))
        else:
            self.table.uncover()

    def scene(self) -> Scene:
        view = self.match.public_view()
        prompt = _("Pass to {name}. {name}, press Space when only you can see.")
        return Scene(
            view,
            BoardScene(view.in_sight, ringed=view.bounce and view.bounce.at),
            self.table.gnome(),
            prompt=prompt.format(name=self.table.mover),
            news=(_("A bounce is under way."),) if view.bounce else self.table.news(),
            buttons=(Button("space", _("Space: show my cards"), self._awake or self._opening),),
        )

    def help(self) -> tuple[str, Card | None]:
        text = _(
            "The cards are covered, so everyone may look. Give the keyboard to {name}, and look "
            "away. Then {name} presses Space."
        )
        return text.format(name=self.table.mover), None
