"""What every stage of a turn can do."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from manogame.engine.board import Hole
from manogame.engine.cards import Card
from manogame.tui.keys import Key
from manogame.tui.table.scene import Scene

if TYPE_CHECKING:
    from manogame.tui.table.table import Table


class Stage(ABC):
    """One thing that the table is doing or waiting for."""

    def __init__(self, table: "Table") -> None:
        self.table, self.match = table, table.match

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def touch(self, hole: Hole) -> None:
        """A click on a hole."""
        self.stray()

    def stray(self) -> None:  # noqa: B027
        """Any input that has no meaning here."""

    async def run(self) -> None:  # noqa: B027
        """What happens by itself. It is cancelled, and begun again, when a dialog comes between."""

    def help(self) -> tuple[str, Card | None] | None:
        """What to do now, and the selected card. None on a stage that does not wait for anyone."""
        return None
