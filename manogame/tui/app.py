"""The app: it answers the screens' messages, and opens and closes games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from textual import on

from manogame.engine.problems import Problem
from manogame.evening.lesson import Lesson
from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net.keys import is_hosted
from manogame.review.replay import Replay
from manogame.storage.settings import Settings
from manogame.tui.evening import next_setup, remembering, with_score
from manogame.tui.messages import (
    ConnectionChanged,
    Deleted,
    Join,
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
from manogame.tui.shell import Shell
from manogame.words.lesson import learner_name
from manogame.words.problems import explain

if TYPE_CHECKING:
    from manogame.net.guest.guest import Guest
    from manogame.net.host.host import Host
    from manogame.tui.connection import Connection

Opening: TypeAlias = "Place | Replay | Setup | Host | Guest | None"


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
        self._connection: Connection | None = None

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
            case peer:
                from manogame.tui.connection import Connection

                self._connect(Connection(peer))

    def leave(self) -> None:
        """Hang up, and make sure that the latest game is saved."""
        self._hang_up()
        if self.place:
            self.place.rescue()

    # Screens. Each is imported when first shown, for a quick start.

    def on_show_menu(self, message: ShowMenu) -> None:
        from manogame.tui.screens.menu import MenuPage

        if self.place:
            self.place.rescue()
        if not self._is_hosting_unsaved:
            self._hang_up()
        self._show(
            MenuPage(self.app_state, self._next_setup, self._game_in_memory, message.problem)
        )

    @property
    def _game_in_memory(self) -> Place | None:
        return self.place if self._is_hosting_unsaved else self._last_game

    @property
    def _is_hosting_unsaved(self) -> bool:
        """Such a game stays open behind the menu, since its file could not bring it back."""
        place = self._connection and self._connection.peer.place
        return bool(place and place.runs_match and place.saving.problem and not place.is_over)

    def on_show_setup(self) -> None:
        self._show_setup(self._next_setup)

    def _show_setup(self, setup: Setup) -> None:
        from manogame.tui.screens.setup import SetupPage

        self._show(SetupPage(self.app_state, replace(setup, players=self._next_setup.players)))

    def on_show_settings(self) -> None:
        from manogame.tui.screens.settings import SettingsPage

        self._show(SettingsPage(self.app_state))

    def on_show_saved(self, message: ShowSaved) -> None:
        from manogame.tui.screens.saved import SavedPage

        self._show(SavedPage(self.app_state, message.finished))

    def on_show_end(self) -> None:
        from manogame.tui.screens.end import EndPage

        assert self.place is not None
        self._show(EndPage(self.app_state, self.place))

    def on_show_replay(self, message: ShowReplay) -> None:
        from manogame.tui.viewer.page import ReplayPage

        self.push_screen(ReplayPage(self.app_state, message.replay))

    def on_show_join(self, message: ShowJoin) -> None:
        from manogame.tui.screens.join import JoinPage

        self._show(JoinPage(self.app_state, message))

    def on_show_link(self) -> None:
        if self._connection:
            self.cover()
            self.push_screen(self._connection.link_page(self.app_state))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """A problem goes back to the page that asked."""
        try:
            yield
        except Problem as problem:
            self.call_later(self._pages[-1].refused, explain(problem))

    # Games

    @property
    def _next_setup(self) -> Setup:
        return next_setup(self.app_state.settings, self._last_game)

    def on_start(self, message: Start) -> None:
        with self._refusing():
            place = LocalPlace(Match.start(with_score(message.setup, self._last_game), self._save))
            self._save = None
            self._play(place)
            if place.seats and place.rules != self.app_state.settings.rules:
                self._keep(replace(self.app_state.settings, rules=place.rules))

    def on_resume(self, message: Resume) -> None:
        with self._refusing():
            if (place := self._game_in_memory) and place.saving.path == message.path:
                self._play(place)
            elif is_hosted(message.path):
                from manogame.tui.connection import Connection

                self._connect(Connection.resume(message.path))
            else:
                self._play(LocalPlace(Match.resume(message.path)))

    def on_reset_score(self) -> None:
        if self._last_game:
            self._last_game.reset_score()
        self.on_show_menu(ShowMenu())

    def on_start_lesson(self) -> None:
        self._play(Lesson(learner_name()))

    def on_play_at(self, message: PlayAt) -> None:
        self._play(message.place)

    def on_play_on(self, message: PlayOn) -> None:
        with self._refusing():
            self._play(LocalPlace(Match.branch(message.replay, message.position, message.players)))

    def on_deleted(self, message: Deleted) -> None:
        if self.place and self.place.saving.path == message.path:
            self.place = None
        if self._last_game and self._last_game.saving.path == message.path:
            self._last_game = None

    def _play(self, place: Place) -> None:
        from manogame.tui.screens.game import GamePage

        if self._connection and not self._connection.serves(place):
            self._hang_up()
        if self.place and self.place is not place:
            self.place.rescue()
            self.place.listen(lambda: None)  # or its last screen would stay in memory
            if self.place.successor is place:
                self.place.let_go()
        self.place = place
        if place.is_over:
            self.on_show_end()
        else:
            self._show(GamePage(self.app_state, place))
        if place.runs_match and not self._connection:
            self._last_game = place
            settings = remembering(self.app_state.settings, place)
            if place.seats and settings != self.app_state.settings:
                self._keep(settings)

    # Guests

    def on_host_game(self) -> None:
        from manogame.tui.connection import Connection

        with self._refusing():
            self._connect(Connection.host(self.app_state.settings.rules))

    def on_join(self, message: Join) -> None:
        from manogame.tui.connection import Connection

        with self._refusing():
            self._connect(Connection.join(message.link, message.name))

    def _connect(self, connection: "Connection") -> None:
        self._hang_up()
        self._connection = connection
        self.app_state.is_hosting = connection.is_hosting
        connection.peer.listen(lambda: self.post_message(ConnectionChanged()))
        if connection.peer.place is None:
            self._show(connection.lobby(self.app_state))
        self.post_message(ConnectionChanged())

    def on_connection_changed(self) -> None:
        connection = self._connection
        if connection is None:
            return
        if connection.peer.place and not connection.has_begun:
            connection.has_begun = True
            if self._last_game and not self._last_game.saving.problem:
                self._last_game = None  # Continue should mean the newer game
            self.post_message(PlayAt(connection.peer.place))
        elif question := connection.question(self.app_state, self._pages):
            self.cover()
            self._arm_guard()
            self.push_screen(question)
        else:
            for page in self._pages:
                page.call_later(page.connection_changed)

    @on(ScreenChange)
    def _ask_again(self) -> None:
        """A question may have gone with the old screen, or another be next."""
        if self._connection:
            self.call_later(self.post_message, ConnectionChanged())

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.peer.close()
            self._connection, self.app_state.is_hosting = None, False
