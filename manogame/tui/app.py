"""The app: which screen is showing, and what outlives a screen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from manogame.engine.problems import Problem
from manogame.match import shelf
from manogame.match.lesson import Lesson
from manogame.match.local import LocalPlace
from manogame.match.place import Place
from manogame.match.replay import Replay
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.tui.art.palette import choose_palette, stand_ins
from manogame.tui.messages import (
    Back,
    Deleted,
    Keep,
    PlayAt,
    Resume,
    ScreenChange,
    ShowDialog,
    ShowReplay,
    ShowSaved,
    Start,
)
from manogame.tui.screens.game import GamePage
from manogame.tui.screens.menu import MenuPage
from manogame.tui.screens.page import Page, Surroundings
from manogame.tui.terminal import StandInFilter, TerminalApp
from manogame.words.lesson import learner_name
from manogame.words.pieces import default_players
from manogame.words.problems import explain

Opening = Place | Replay | Setup | None


class ManoApp(TerminalApp):
    """`place` is the latest game's. `save` is a file for the first game that is set up here."""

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
        settings = settings or Settings()
        self._opening, self._save, self._unicode = opening, save, unicode
        self.place: Place | None = None
        palette = choose_palette(settings.look, "truecolor", unicode)
        self.around = Surroundings(settings, palette, notice)
        super().__init__()
        self._choose_look()

    def on_mount(self) -> None:
        match self._opening:
            case Place() as place:
                self._play(place)
            case Replay() as replay:
                self.on_show_replay(ShowReplay(replay))
            case Setup() as setup:
                self._show_setup(setup)
            case None:
                self.on_show_menu()

    def leave(self) -> None:
        """Make sure that the latest game is saved. Call it once the app has stopped."""
        if self.place:
            self.place.rescue()

    def cover(self) -> None:
        for page in self._pages:
            if page.cover():
                self._return_to(page)  # help may be showing a card

    # Screens. All but the menu and the game are imported when first shown, for a quick start.

    @property
    def _pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def _return_to(self, page: Page) -> None:
        while self.screen is not page:
            self.pop_screen()

    def _show(self, page: Page) -> None:
        """In place of the present screen, and of any that lie under it."""
        old = self._pages
        if len(old) == 1:
            self.switch_screen(page)
            return
        for _page in old:
            self.pop_screen()
        self.push_screen(page)

    @on(ScreenChange)
    def _arm_guard(self) -> None:
        """The key that left one screen must not act on the next."""
        self.around.guard.arm()

    def on_quit(self) -> None:
        self.exit()

    def on_show_menu(self) -> None:
        if self.place:
            self.place.rescue()
        self._show(MenuPage(self.around, self._next_setup))

    def on_show_setup(self) -> None:
        self._show_setup(self._next_setup)

    def _show_setup(self, setup: Setup) -> None:
        from manogame.tui.screens.setup import SetupPage

        self._show(SetupPage(self.around, replace(setup, players=self._next_setup.players)))

    def on_show_settings(self) -> None:
        from manogame.tui.screens.settings import SettingsPage

        self._show(SettingsPage(self.around))

    def on_show_saved(self, message: ShowSaved) -> None:
        from manogame.tui.screens.saved import SavedPage

        self._show(SavedPage(self.around, message.finished))

    def on_continue(self) -> None:
        match list(islice(shelf.summaries(finished=False), 2)):
            case [shelf.Summary() as only]:
                self.on_resume(Resume(only.path))
            case _:
                self.on_show_saved(ShowSaved(finished=False))

    def on_show_end(self) -> None:
        from manogame.tui.screens.end import EndPage

        assert self.place is not None
        self._show(EndPage(self.around, self.place))

    def on_show_replay(self, message: ShowReplay) -> None:
        from manogame.tui.screens.replay import ReplayPage

        self.push_screen(ReplayPage(self.around, message.replay))

    def on_show_dialog(self, message: ShowDialog) -> None:
        self.push_screen(message.dialog)

    def on_back(self, message: Back) -> None:
        if len(self._pages) > 1:
            self.pop_screen()
        else:
            self.on_show_menu()
        self.call_later(message.then)

    def _refuse(self, problem: Problem) -> None:
        self.call_later(self._pages[-1].refused, explain(problem))

    # Games

    @property
    def _next_setup(self) -> Setup:
        settings = self.around.settings
        return Setup(settings.players or default_players(), settings.rules)

    def on_start(self, message: Start) -> None:
        try:
            place = LocalPlace(Match.start(message.setup, self._save))
        except Problem as problem:
            self._refuse(problem)
            return
        self._save = None
        self._play(place)
        if place.seats and place.rules != self.around.settings.rules:
            self._keep(replace(self.around.settings, rules=place.rules))

    def on_resume(self, message: Resume) -> None:
        try:
            self._play(LocalPlace(Match.resume(message.path)))
        except FileProblem as problem:
            self._refuse(problem)

    def on_start_lesson(self) -> None:
        self._play(Lesson(learner_name()))

    def on_play_at(self, message: PlayAt) -> None:
        self._play(message.place)

    def on_deleted(self, message: Deleted) -> None:
        if self.place and self.place.saving.path == message.path:
            self.place = None

    def _play(self, place: Place) -> None:
        if self.place and self.place is not place:
            self.place.rescue()
        self.place = place
        if place.is_over:
            self.on_show_end()
        else:
            self._show(GamePage(self.around, place))
        if place.runs_match and place.seats and place.players != self._next_setup.players:
            self._keep(self.around.settings.seating(place.players))

    # Settings

    def on_keep(self, message: Keep) -> None:
        self._keep(message.settings)
        self._pages[-1].settings_changed()

    def _keep(self, settings: Settings) -> None:
        """Put settings in force, and save them."""
        old, self.around.settings = self.around.settings, settings
        if settings.look is not old.look:
            self._choose_look()
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.around.notice = explain(problem)
        else:
            self.around.notice = ""

    def _choose_look(self) -> None:
        colors = None if self.no_color else self.console.color_system
        self.around.palette = choose_palette(self.around.settings.look, colors, self._unicode)
        self.stylesheet.set_variables(self.get_css_variables())
        if self.is_running:
            self.refresh_css(animate=False)

    def get_css_variables(self) -> dict[str, str]:
        names = ("felt", "bar", "text", "faint", "accent", "alarm")
        ours = {f"mano-{name}": f"#{getattr(self.around.palette, name):06x}" for name in names}
        return super().get_css_variables() | ours

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if lacking := stand_ins(self.around.palette):
            filters.append(StandInFilter(lacking))
        return filters
