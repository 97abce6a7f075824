"""The app: it answers the screens' messages, and opens and closes games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from textual import on

from manogame.engine.problems import Problem
from manogame.evening.evening import Evening
from manogame.evening.lesson import lesson
from manogame.evening.place import Place
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.review.replay import Replay
from manogame.storage.settings import Settings
from manogame.tui.messages import (
    Deleted,
    Join,
    PlaceChanged,
    PlayAt,
    PlayOn,
    Resume,
    ScreenChange,
    ShowJoin,
    ShowMenu,
    ShowReplay,
    ShowSaved,
    Start,
)
from manogame.tui.screens.end import EndPage
from manogame.tui.screens.game import GamePage
from manogame.tui.screens.hosting import SeatQuestion
from manogame.tui.screens.join import JoinPage, WaitingPage
from manogame.tui.screens.lobby import LinkPage, LobbyPage
from manogame.tui.screens.menu import MenuPage
from manogame.tui.screens.saved import SavedPage
from manogame.tui.screens.settings import SettingsPage
from manogame.tui.screens.setup import SetupPage
from manogame.tui.shell import Shell
from manogame.tui.viewer.page import ReplayPage
from manogame.words.lesson import learner_name
from manogame.words.pieces import default_players
from manogame.words.problems import explain

Opening = Place | Replay | Setup | None


class ManoApp(Shell):
    """`place` is the latest game's. `save` is a file for the first game that is set up here."""

    CSS_PATH = "style.tcss"

    def __init__(
        self,
        opening: Opening = None,
        settings: Settings | None = None,
        notice: str = "",
        save: Path | None = None,
        unicode: bool = True,
    ) -> None:
        super().__init__(settings or Settings(), notice, unicode)
        self._opening, self._save = opening, save
        self.place: Place | None = None
        self._last_game: Place | None = None  # the latest at this keyboard alone, and no lesson

    def on_mount(self) -> None:
        match self._opening:
            case Place() as place:
                self._play(place)
            case Replay() as replay:
                self.on_show_replay(ShowReplay(replay))
            case Setup() as setup:
                self._show_setup(setup)
            case None:
                self.on_show_menu(ShowMenu())

    def leave(self) -> None:
        """Hang up, and make sure that the latest game is saved."""
        if self.place:
            self.place.close()

    # Screens

    def on_show_menu(self, message: ShowMenu) -> None:
        if not self._is_hosting_unsaved:
            self.leave()
        self._show(MenuPage(self.app_state, self._roster, self._game_in_memory, message.problem))

    @property
    def _game_in_memory(self) -> Place | None:
        return self.place if self._is_hosting_unsaved else self._last_game

    @property
    def _is_hosting_unsaved(self) -> bool:
        """Such a game stays open behind the menu, since its file could not bring it back."""
        place = self.place
        return bool(place and place.is_hosting and place.saving.problem and not place.is_over)

    def on_show_setup(self) -> None:
        self._show_setup(self._roster.setup)

    def _show_setup(self, setup: Setup) -> None:
        self._show(SetupPage(self.app_state, replace(setup, players=self._roster.setup.players)))

    def on_show_settings(self) -> None:
        self._show(SettingsPage(self.app_state))

    def on_show_saved(self, message: ShowSaved) -> None:
        self._show(SavedPage(self.app_state, message.finished))

    def on_show_end(self) -> None:
        assert self.place is not None
        self._show(EndPage(self.app_state, self.place))

    def on_show_replay(self, message: ShowReplay) -> None:
        self.push_screen(ReplayPage(self.app_state, message.replay))

    def on_show_join(self, message: ShowJoin) -> None:
        self._show(JoinPage(self.app_state, message))

    def on_show_link(self) -> None:
        if self.place:
            self.cover()
            self.push_screen(LinkPage(self.app_state, self.place))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """A problem goes back to the page that asked."""
        try:
            yield
        except Problem as problem:
            self.call_later(self._pages[-1].refused, explain(problem))

    # Games

    @property
    def _roster(self) -> Roster:
        """The last people at this keyboard, for their next game."""
        if self._last_game:
            return self._last_game.state.roster
        settings = self.app_state.settings
        return Roster(settings.rules).with_table(settings.players or default_players())

    def on_start(self, message: Start) -> None:
        with self._refusing():
            place = Place.at_keyboard(Evening.start(message.setup, self._save, self._roster))
            self._save = None
            self._play(place)
            if place.seats and place.rules != self.app_state.settings.rules:
                self._keep(replace(self.app_state.settings, rules=place.rules))

    def on_resume(self, message: Resume) -> None:
        with self._refusing():
            place = self._game_in_memory
            is_open = place and place.saving.path == message.path
            self._play(place if place and is_open else opening.resume(message.path))

    def on_reset_score(self) -> None:
        if self._last_game and self._last_game.controls:
            self._last_game.controls.reset_score()
        self.on_show_menu(ShowMenu())

    def on_start_lesson(self) -> None:
        self._play(lesson(learner_name()))

    def on_play_at(self, message: PlayAt) -> None:
        self._play(message.place)

    def on_play_on(self, message: PlayOn) -> None:
        with self._refusing():
            record = message.replay.record_until(message.position, message.players)
            self._play(Place.at_keyboard(Evening.branch(record)))

    def on_deleted(self, message: Deleted) -> None:
        if self.place and self.place.saving.path == message.path:
            self.place = None
        if self._last_game and self._last_game.saving.path == message.path:
            self._last_game = None

    def _play(self, place: Place, join: Join | None = None) -> None:
        if self.place is not place:
            self.leave()
            self.place, self.app_state.is_hosting = place, place.is_hosting
            place.listen(lambda: self.post_message(PlaceChanged()))
        place.refresh()
        place.move_on()
        place.refresh()
        if place.is_over:
            self.on_show_end()
        elif place.has_begun:
            self._show(GamePage(self.app_state, place))
        elif place.is_hosting:
            self._show(LobbyPage(self.app_state, place))
        else:
            self._show(WaitingPage(self.app_state, place, join or Join("", place.state.me)))
        if place.controls and not place.is_hosting:
            self._remember(place)
        elif (
            place.has_begun
            and not place.is_lesson
            and self._last_game
            and not self._last_game.saving.problem
        ):
            self._last_game = None  # Continue should mean the newer game

    def _remember(self, place: Place) -> None:
        """Offer these people the next time. The same people keep their rules."""
        self._last_game, settings = place, self.app_state.settings
        last_players = settings.players or default_players()
        if place.seats and not place.state.stand_ins and place.players != last_players:
            are_same = set(place.players) == set(last_players)
            self._keep(
                replace(settings, players=place.players)
                if are_same
                else settings.seating(place.players)
            )

    # Guests

    def on_host_game(self) -> None:
        with self._refusing():
            self._play(opening.host(Setup((), self.app_state.settings.rules)))

    def on_join(self, message: Join) -> None:
        with self._refusing():
            self._play(opening.join(message.link, message.name), message)

    def on_place_changed(self) -> None:
        if self.place is None:
            return
        self.place.refresh()
        for page in self._pages:
            page.call_later(page.place_changed)
        is_asking = any(isinstance(page, SeatQuestion) for page in self._pages)
        if self.place.claims and not is_asking:
            self.cover()
            self._arm_guard()
            self.push_screen(SeatQuestion(self.app_state, self.place, self.place.claims[0]))

    @on(ScreenChange)
    def _ask_again(self) -> None:
        """A question may have gone with the old screen, or another be next."""
        if self.place and self.place.is_hosting:
            self.call_later(self.post_message, PlaceChanged())
