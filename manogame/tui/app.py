"""The app: which screen is showing, and what outlives a screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from manogame.match.lesson import Lesson
from manogame.match.local import LocalPlace
from manogame.match.replay import Replay
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.storage.players import Player
from manogame.storage.problems import FileProblem
from manogame.storage.saves import SavedGame, saved_games
from manogame.storage.settings import Settings, save_settings
from manogame.tui.art.palette import choose_palette
from manogame.tui.keys import Guard
from manogame.tui.screens.game import GamePage
from manogame.tui.screens.menu import MenuPage
from manogame.tui.screens.page import Page
from manogame.tui.terminal import AsciiFilter, TerminalApp
from manogame.words.language import LANGUAGES, _, speak, spoken
from manogame.words.lesson import learner_name
from manogame.words.pieces import default_players
from manogame.words.problems import explain

Opening = Match | Replay | Setup | None


class ManoApp(TerminalApp):
    """`match` is the latest game. `notice` is a problem to show on the next screen with room."""

    CSS_PATH = "style.tcss"
    TITLE = "Manó"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        opening: Opening = None,
        settings: Settings | None = None,
        notice: str = "",
        save: Path | None = None,
        unicode: bool = True,
    ) -> None:
        self.settings, self.notice = settings or Settings(), notice
        self._opening, self._save, self._unicode = opening, save, unicode
        self.match: Match | None = None
        self.guard = Guard()
        self.palette = choose_palette(self.settings.look, "truecolor", unicode)
        super().__init__()
        self._choose_look()

    def on_mount(self) -> None:
        match self._opening:
            case LocalPlace() as match:
                self.play(match)
            case Replay() as replay:
                self.show_replay(replay)
            case Setup() as setup:
                self.show_setup(setup)
            case None:
                self.show_menu()

    def cover(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, GamePage):
                screen.table.cover()
                while self.screen is not screen:  # help may be showing a card
                    self.pop_screen()

    # Screens. All but the menu and the game are imported when first shown, for a quick start.

    def show(self, page: Page) -> None:
        if isinstance(self.screen, Page):
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def show_menu(self) -> None:
        if self.match:
            self.match.rescue()
        self.show(MenuPage())

    def show_setup(self, setup: Setup | None = None) -> None:
        from manogame.tui.screens.setup import SetupPage

        setup = setup or Setup((), self.settings.rules)
        self.show(SetupPage(replace(setup, players=self.last_players)))

    def show_settings(self, focus: str = "language") -> None:
        from manogame.tui.screens.settings import SettingsPage

        self.show(SettingsPage(focus))

    def show_saved(self, finished: bool) -> None:
        from manogame.tui.screens.saved import SavedPage

        found = list(saved_games(finished))
        games = [game for game in found if isinstance(game, SavedGame)]
        if len(found) == len(games) == 1 and not finished:
            self.open(games[0])
        else:
            problems = [problem for problem in found if isinstance(problem, FileProblem)]
            self.show(SavedPage(finished, games, problems))

    def show_replay(self, replay: Replay, back: Callable[[], None] | None = None) -> None:
        from manogame.tui.screens.replay import ReplayPage

        self.show(ReplayPage(replay, back or self.show_menu))

    def show_end(self) -> None:
        from manogame.tui.screens.end import EndPage

        assert self.match is not None
        self.show(EndPage(self.match, celebrate=True))

    # Games

    @property
    def last_players(self) -> tuple[Player, ...]:
        return self.settings.players or default_players()

    def play_now(self) -> None:
        self.play(LocalPlace(Match.start(Setup(self.last_players, self.settings.rules))))

    def start(self, setup: Setup) -> None:
        """Raises a `Problem` for a wrong set-up. A file asked for is for this game alone."""
        match = LocalPlace(Match.start(setup, self._save))
        self._save = None
        self.play(match)
        if match.seats and match.rules != self.settings.rules:
            self.keep(replace(self.settings, rules=match.rules))

    def start_lesson(self) -> None:
        self.play(Lesson(learner_name()))

    def open(self, saved: SavedGame) -> None:
        if saved.is_finished:
            self.show_replay(Replay(saved.record), back=lambda: self.show_saved(finished=True))
        else:
            self.play(LocalPlace(Match.resume(saved.file.path)))

    def play(self, match: Match) -> None:
        if self.match and self.match is not match:
            self.match.rescue()
        self.match = match
        notice = _("Some settings could not be read or saved.") if self.notice else ""
        if match.players != self.last_players and match.seats and not isinstance(match, Lesson):
            self.keep(self.settings.seating(match.players))
        self.guard.arm()
        if match.is_over:
            self.show_end()
        else:
            self.show(GamePage(match, self.settings, self.guard, notice))

    # Settings

    @property
    def _other_language(self) -> str:
        codes = list(LANGUAGES)
        return codes[(codes.index(spoken()) + 1) % len(codes)]

    @property
    def other_language_name(self) -> str:
        return LANGUAGES[self._other_language]

    def switch_language(self) -> None:
        language = self._other_language
        speak(language)
        self.keep(replace(self.settings, language=language))
        self.show_menu()

    def keep(self, settings: Settings) -> None:
        """Put settings in force, and save them."""
        old, self.settings = self.settings, settings
        if settings.look is not old.look:
            self._choose_look()
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.notice = explain(problem)
        else:
            self.notice = ""

    def _choose_look(self) -> None:
        colors = None if self.no_color else self.console.color_system
        self.palette = choose_palette(self.settings.look, colors, self._unicode)
        self.stylesheet.set_variables(self.get_css_variables())
        if self.is_running:
            self.refresh_css(animate=False)

    def get_css_variables(self) -> dict[str, str]:
        names = ("felt", "bar", "text", "faint", "accent", "alarm")
        ours = {f"mano-{name}": f"#{getattr(self.palette, name):06x}" for name in names}
        return super().get_css_variables() | ours

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.palette.ascii else [])]
