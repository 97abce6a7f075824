"""The app: it opens and closes clients, and shows the page that a client needs.

A page is imported when it is first shown, so that the start waits for only one of them.
"""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.segment import Segment
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.driver import Driver
from textual.events import AppFocus, Event, MouseDown, MouseUp
from textual.filter import ANSIToTruecolor, LineFilter

from manogame.evening.client import Client
from manogame.evening.lesson import Lesson
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.tui import keys
from manogame.tui.art.palette import substitutes
from manogame.tui.screens.page import AppState, LeaveClient, Page, PlayClient
from manogame.tui.screens.question import Answer, ClaimQuestion, Question, confirm
from manogame.tui.terminal import stop_job
from manogame.words.language import _

_UNKNOWN_BUTTON, _LEFT_BUTTON = 0, 1  # some terminals do not say which button came up


class ManoApp(App[None]):
    """A stack of pages over one client at a time. It begins with `start`, or else the menu."""

    TITLE = "Manó"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self, start: Client | Replay | None, state: AppState, driver: type[Driver] | None = None
    ) -> None:
        self.app_state, self._start = state, start
        # With NO_COLOR this leaves the terminal's own two colors, where the default is grays.
        super().__init__(driver, ansi_color="NO_COLOR" in os.environ)
        state.color_system = None if self.no_color else self.console.color_system
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"
        self.crash: BaseException | None = None
        self._client: Client | None = None  # while it is open
        self._game_number = 0  # the open client's, at its last change
        self._focused_at, self._click_counts = float("-inf"), False

    async def on_mount(self) -> None:
        if isinstance(self._start, Client):
            await self.on_play_client(PlayClient(self._start))
        elif self._start:
            from manogame.tui.screens.replay import ReplayPage

            self._show(ReplayPage(self._start))
        else:
            self._show_menu()

    # Pages

    @property
    def _pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def _show(self, page: Page) -> None:
        """Show a page in place of all the present ones."""
        for _dialog in self._pages[1:]:
            self.pop_screen()
        (self.switch_screen if self._pages else self.push_screen)(page)

    def _show_menu(self) -> None:
        from manogame.tui.screens.menu import MenuPage

        self._show(MenuPage())

    def cover(self) -> None:
        """Hide what is secret, because someone else may look next."""
        for page in self._pages:
            if page.cover():
                while self.screen is not page:  # help may be showing a card
                    self.pop_screen()

    # Clients

    async def on_play_client(self, request: PlayClient) -> None:
        if request.asker and not request.asker.is_active:
            return
        client = request.client
        if client is not self._client:
            await self.close_client()
            self._client = client
            client.listeners.append(self._client_changed)
        self._show(self._page_for(client))
        self._client_changed()

    def _page_for(self, client: Client) -> Page:
        self._game_number, evening = client.game_number, client.evening
        self._remember(client)
        if not client.game_number:
            from manogame.tui.screens.join import WaitingPage
            from manogame.tui.screens.players import PlayersPage

            if evening and not (client.host or evening.people):
                for player in self.app_state.settings.players:
                    evening.add(player.name, player.bot)
            return PlayersPage(client) if evening else WaitingPage(client)
        from manogame.tui.screens.game import GamePage

        # A guest is shown the end of a game even if the host has already dealt the next.
        is_late = any(isinstance(it, GamePage) and it.table.is_next_game for it in self._pages)
        if client.is_over or (client.link and is_late and (client.games or client.finale)):
            from manogame.tui.screens.end import EndPage

            return EndPage(client)
        return GamePage(client)

    def _remember(self, client: Client) -> None:
        """Keep a game for the menu and the farewell, and its players for the next run."""
        state, last = self.app_state, self.app_state.last_game
        if isinstance(client.evening, Lesson) or not (client.game_number or client.link):
            return
        state.client = client
        if client.evening and not client.host:
            players = tuple(Player(seat.person.name, seat.person.bot) for seat in client.seats)
            state.last_game = client
            if (players, client.rules) != (state.settings.players, state.settings.rules):
                settings = replace(state.settings, players=players, rules=client.rules)
                self.call_after_refresh(state.apply_settings, settings)
        elif last and not last.saving.problem:
            state.last_game = None

    def _client_changed(self) -> None:
        self.call_later(self._follow_client)

    def _follow_client(self) -> None:
        if (client := self._client) is None:
            return
        if client.game_number != self._game_number:
            self._follow_deal(client)
        for page in self._pages:
            page.call_later(self._update_page, page)
        is_asking = any(isinstance(page, ClaimQuestion) for page in self._pages)
        if client.host and client.host.claims and not is_asking:
            self.cover()
            self.push_screen(ClaimQuestion(client.host, client.host.claims[0]))

    def _follow_deal(self, client: Client) -> None:
        """Go to a new game. A guest's pages go by themselves, once they have shown the end."""
        if client.evening or not self._game_number:
            self._show(self._page_for(client))
        elif len(self._pages) > 1:
            go = Answer(_("Go to the game"), partial(self.post_message, PlayClient(client)))
            stay = Answer(_("Not yet"), keys=("escape",))
            self.push_screen(Question(_("The next game has begun!"), "", [go, stay]))
        self._game_number = client.game_number

    def _update_page(self, page: Page) -> None:
        if page in self._pages:
            page.client_changed()

    async def on_leave_client(self, request: LeaveClient) -> None:
        """Leave the client, but ask first if that ends the guests' link for good."""
        if not request.asker.is_active:
            return
        client = self._client
        has_guests = client and any(person.is_guest for person in client.people)
        if client and client.host and not client.is_playing and (has_guests or client.is_over):
            note = _("Your guests will lose their seats.")
            if client.is_over:
                note = _(
                    "The link and the score end here. To carry on another time, leave with Ctrl+Q."
                )
            close = partial(self.call_later, self._leave, request.to_menu, for_good=True)
            no, yes = _("Keep it open"), _("Close the table")
            self.push_screen(confirm(_("Close the table?"), note, no, yes, close))
        else:
            await self._leave(request.to_menu, for_good=False)

    async def _leave(self, to_menu: bool, for_good: bool) -> None:
        client = self._client
        if client and client.host and client.is_playing and client.saving.problem:
            self.app_state.last_game = client  # it stays open, since no file could bring it back
        else:
            await self.close_client(for_good)
        if to_menu:
            self._show_menu()
        else:
            self.exit()

    async def close_client(self, for_good: bool = False) -> None:
        """Save the present game, and hang up."""
        if client := self._client:
            self._client = None
            client.listeners.remove(self._client_changed)
            await client.close(for_good)
            if client.host and client is self.app_state.last_game:
                self.app_state.last_game = None

    # The terminal

    async def on_event(self, event: Event) -> None:
        """Only the left button acts, and not with the click that gives the window its focus."""
        match event:
            case AppFocus():
                self._focused_at = event.time
            case MouseDown(is_forwarded=False):
                had_focus = self.app_focus and event.time - self._focused_at >= keys.FOCUSING
                self._click_counts = had_focus and event.button == _LEFT_BUTTON
                self.app_focus = True
                if not self._click_counts:
                    return
            case MouseUp(is_forwarded=False):
                if not self._click_counts or event.button not in (_LEFT_BUTTON, _UNKNOWN_BUTTON):
                    return
        await super().on_event(event)

    def get_css_variables(self) -> dict[str, str]:
        names = ("felt", "bar", "text", "faint", "accent", "alarm")
        ours = {f"mano-{name}": f"#{getattr(self.app_state.palette, name):06x}" for name in names}
        return super().get_css_variables() | ours

    def get_line_filters(self) -> Sequence[LineFilter]:
        # No color of ours is an ANSI one, so converting those would only copy every line.
        filters = [it for it in super().get_line_filters() if type(it) is not ANSIToTruecolor]
        table = substitutes(self.app_state.palette)
        return [*filters, _SubstituteFilter(table)] if table else filters

    def action_suspend_process(self) -> None:
        self.cover()
        self._client_changed()  # a claim's question may have gone with the cover
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                stop_job()

    def bell(self) -> None:
        """Ring the bell. Textual also does so at a crash, which is how `crash` gets the error."""
        if self.return_code and not self.crash:
            self.crash = sys.exception()
        super().bell()


class _SubstituteFilter(LineFilter):
    """Replaces the characters that a look or a terminal lacks."""

    def __init__(self, table: dict[int, int]) -> None:
        super().__init__()
        self._table = table

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style) for text, style, _ in segments]
