"""Opening the app or plain mode. Textual is imported only for the app."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from manogame.cli import streams
from manogame.cli.status import Refusal, Status
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.evening.stored import Summary, summaries
from manogame.net.problems import NetProblem
from manogame.plain.console import Console, WrongLine
from manogame.plain.launch import run_plain
from manogame.plain.seating import with_players
from manogame.storage.problems import FileAction, FileProblem
from manogame.storage.settings import Settings
from manogame.words.language import _
from manogame.words.leaving import farewell_after_app, no_game_farewell, nothing_saved
from manogame.words.problems import default_settings, explain

if TYPE_CHECKING:
    from manogame.tui import app


@dataclass(frozen=True, slots=True)
class FrontEnds:
    """The app and plain mode, and the settings that both start with."""

    settings: Settings
    settings_problem: FileProblem | None = None

    def open(self, opening: Place | Setup, plain: bool, save: Path | None = None) -> None:
        """In the app, unless `plain` is asked for or there is no terminal to draw on."""
        if streams.can_draw() and not plain:
            self.draw(opening, save)
            return

        def seat(console: Console) -> Place:
            if isinstance(opening, Place):
                return opening
            setup = with_players(opening, self.settings, console)
            return Place.at_keyboard(Evening.start(setup, save))

        self.note_settings()
        try:
            run_plain(seat, self.settings)
        except WrongLine as wrong:
            raise Refusal(str(wrong)) from None

    def draw(self, opening: "app.Opening", save: Path | None = None) -> None:
        from manogame.tui.launch import run_app

        place = run_app(opening, self.settings, self.settings_problem, save)
        print(farewell_after_app(place) if place else no_game_farewell())

    def note_settings(self) -> None:
        """Tell of damaged settings before printing text. The app does so itself."""
        if self.settings_problem:
            streams.complain(default_settings(self.settings_problem))


@contextmanager
def network_refusals() -> Iterator[None]:
    """A network that fails is no fault of the arguments, unless a link or an address is wrong."""
    try:
        yield
    except NetProblem as problem:
        is_mistyped = problem.why.name in ("NOT_A_LINK", "NOT_AN_ADDRESS", "NOT_OUR_ADDRESS")
        raise Refusal(
            explain(problem), Status.WRONG_ARGUMENTS if is_mistyped else Status.FAILED
        ) from None


def newest(finished: bool) -> Path:
    """The newest game in the folder of saves that is `finished`, or is not."""
    for saved in summaries(finished):
        if isinstance(saved, Summary):
            return saved.path
        if saved.why is FileAction.LISTING:
            raise saved
        streams.complain(_("A file was skipped. {cause}").format(cause=explain(saved)))
    raise Refusal(nothing_saved(finished))
