"""The app's side of a game with guests. It is imported only then, since aiohttp is slow to load."""

from collections.abc import Sequence
from pathlib import Path

from manogame.engine.rules import Rules
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net.guest.guest import Guest
from manogame.net.host.host import Host
from manogame.tui.screens.hosting import SeatQuestion
from manogame.tui.screens.join import WaitingPage
from manogame.tui.screens.lobby import LinkPage, LobbyPage
from manogame.tui.screens.page import AppState, Page


class Connection:
    """`has_begun` once the app has left the lobby for the game."""

    def __init__(self, peer: Host | Guest) -> None:
        self.peer = peer
        self.has_begun = False

    @classmethod
    def host(cls, rules: Rules) -> "Connection":
        return cls(Host.open(Setup((), rules)))

    @classmethod
    def resume(cls, path: Path) -> "Connection":
        return cls(Host.resume(path))

    @classmethod
    def join(cls, link: str, name: str | None) -> "Connection":
        return cls(Guest(link, name))

    @property
    def is_hosting(self) -> bool:
        return isinstance(self.peer, Host)

    def link_page(self, app_state: AppState) -> Page:
        assert isinstance(self.peer, Host)
        return LinkPage(app_state, self.peer)

    def lobby(self, app_state: AppState) -> Page:
        if isinstance(self.peer, Host):
            return LobbyPage(app_state, self.peer)
        return WaitingPage(app_state, self.peer)

    def question(self, app_state: AppState, showing: Sequence[Page]) -> Page | None:
        """What the host must be asked now, one question at a time."""
        is_asking = any(isinstance(page, SeatQuestion) for page in showing)
        if is_asking or not isinstance(self.peer, Host):
            return None
        names = self.peer.requests
        return SeatQuestion(app_state, self.peer, names[0]) if names else None

    def serves(self, place: Place | None) -> bool:
        """Whether this is our place, or was before a rematch."""
        while place and place is not self.peer.place:
            place = place.successor
        return place is not None
