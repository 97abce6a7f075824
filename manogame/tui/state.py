"""What the app keeps from one page to the next."""

from dataclasses import dataclass, field
from pathlib import Path

from manogame.evening.client import Client
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.tui.art.palette import Palette, choose_palette
from manogame.tui.keys import Guard, SequenceFilter
from manogame.words.problems import explain


@dataclass(slots=True)
class AppState:
    """The settings, the terminal, the input filters and the latest clients."""

    settings: Settings
    notice: str = ""  # why the settings could not be read or saved
    unicode: bool = True
    color_system: str | None = None  # Rich's name for it
    guard: Guard = field(default_factory=Guard)
    sequences: SequenceFilter = field(default_factory=SequenceFilter)
    client: Client | None = None  # the latest, which the farewell speaks of
    last_game: Client | None = None  # what the menu offers. It may be further on than its file.

    @property
    def palette(self) -> Palette:
        return choose_palette(self.settings.look, self.color_system, self.unicode)

    def keep(self, settings: Settings) -> None:
        """Put settings in force, and save them."""
        self.settings, self.notice = settings, ""
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.notice = explain(problem)

    def forget(self, path: Path) -> None:
        """Drop the clients of a deleted game, so that it is neither offered nor saved again."""
        if self.client and self.client.saving.path == path:
            self.client = None
        if self.last_game and self.last_game.saving.path == path:
            self.last_game = None
