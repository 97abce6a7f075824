"""The client: what one screen may see and do in an evening."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Protocol

from manogame.engine.guesses import Guess
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.autosave import Saving
from manogame.evening.evening import Evening, think
from manogame.evening.people import Finale, FinishedGame, Person, Seat, Status
from manogame.storage.record import Record

if TYPE_CHECKING:
    from manogame.bots.hints import Hint
    from manogame.evening.remote import RemoteEvening


@dataclass(frozen=True, eq=False)
class Claim:
    """A request for a guest's seat, from a device that does not have their key."""

    person: Person


class Host(Protocol):
    """What a host's own screen may ask of the server."""

    links: list[str]  # where guests join, the likeliest first
    warning: Problem | None  # why they may not get through

    @property
    def claims(self) -> Sequence[Claim]: ...

    def answer(self, claim: Claim, is_allowed: bool) -> None: ...

    async def close(self, for_good: bool) -> None: ...


def _from_source(name: str) -> Any:
    """A read-only member that a client takes from its evening, whether that is local or remote."""
    return property(attrgetter(f"_source.{name}"))


class Client(ABC):
    """What one screen may see and do. It is always up to date, and calls `listeners` on a change.

    Only the keyboard's client has the `evening` itself, and a `host` while guests can join.
    Only a guest's has a `link`, and can lose its connection.
    """

    evening: Evening | None = None
    host: Host | None = None
    link = ""
    is_connected = True
    notice = ""  # a sentence from the host or about the connection, for as long as it holds
    problem: Problem | None = None  # why the connection has ended for good

    listeners: list[Callable[[], object]]
    _source: "Evening | RemoteEvening"

    # What everyone may know. `Evening` describes each of these.

    people: Sequence[Person] = _from_source("people")
    next: Sequence[str] = _from_source("next")
    games: Sequence[FinishedGame] = _from_source("games")
    finale: Finale | None = _from_source("finale")
    game_number: int = _from_source("game_number")
    at: int = _from_source("at")
    rules: Rules = _from_source("rules")
    seats: Sequence[Seat] = _from_source("seats")
    guesses: Mapping[int, Guess] = _from_source("guesses")
    record: Record | None = _from_source("record")
    is_playing: bool = _from_source("is_playing")

    # What differs between a local and a remote client

    @property
    @abstractmethod
    def me(self) -> Person | None:
        """The guest at this screen. The keyboard and a watcher have none."""

    @property
    @abstractmethod
    def own_seats(self) -> tuple[int, ...]:
        """The seats that are played from this screen."""

    @property
    @abstractmethod
    def saving(self) -> Saving: ...

    @abstractmethod
    async def play(self, *moves: Move | str, guess: Guess | None = None) -> None:
        """Make a move for `mover`, or a lift and its first throw. Raises a `Problem`."""

    @abstractmethod
    async def sit(self) -> None:
        """For a guest: take the seat back, or else wait for one. Raises a `Problem`."""

    @abstractmethod
    async def leave(self) -> None:
        """For a guest: give up the seat, or the wait for one, and go on watching."""

    @abstractmethod
    async def rename(self, name: str) -> None:
        """For a guest: take another name, and keep the seat and the wins. Raises a `Problem`."""

    @abstractmethod
    async def close(self, for_good: bool = False) -> None:
        """Save the game and hang up. Between games, a host's link can end `for_good`."""

    # What follows from those

    def status(self, person: Person) -> Status:
        if not person.wants_to_play:
            return Status.RESTING
        seated = self.names if self.is_playing else self.next
        return Status.SEATED if person.name in seated else Status.WAITING

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.person.name for seat in self.seats)

    @property
    def recent_games(self) -> tuple[FinishedGame, ...]:
        """The games whose results can be shown: those of the `finale`, or else this evening's."""
        return self.finale.games if self.finale else tuple(self.games)

    @property
    def is_over(self) -> bool:
        return bool(self.game_number) and not self.is_playing

    @property
    def mover(self) -> int | None:
        """The seat to move, if it is one of ours."""
        current = self.view(None).current if self.is_playing else None
        return current if current in self.own_seats and not self.problem else None

    def view(self, seat: int | None, steps: int | None = None) -> View:
        """The view of one of `own_seats`, or with None an onlooker's: now, or after some steps."""
        if seat is not None and seat not in self.own_seats:
            raise IllegalMove(MoveFault.NOT_YOUR_SEAT)
        return self._source.view(seat, steps)

    def screen_view(self, steps: int | None = None) -> View:
        """The view that everyone at this screen may see. For a lone player that is their own."""
        onlooker = self.view(None, steps)
        playing = [seat for seat in self.own_seats if not onlooker.is_out(seat)] or self.own_seats
        return self.view(playing[0], steps) if len(playing) == 1 else onlooker

    def private_view(self) -> View:
        """What our mover may see. On anyone else's turn, the `screen_view`."""
        return self.screen_view() if self.mover is None else self.view(self.mover)

    async def hint(self, view: View | None = None) -> "Hint | None":
        """What a hard gnome would do in the place of `mover`. None if the game moves on first.

        A screen that has lifted a ball, but not yet played that, gives its own `view`.
        """
        from manogame.bots.hints import hint  # the game starts sooner without it

        work = partial(hint, view or self.private_view())
        return await think(work, lambda: (self.at, self.mover))

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until a condition holds. It is checked now, and after every change."""
        changed = asyncio.Event()
        self.listeners.append(changed.set)
        try:
            while not condition():
                await changed.wait()
                changed.clear()
        finally:
            self.listeners.remove(changed.set)


class LocalClient(Client):
    """The client of an evening in this process: the keyboard's, or on a host one `guest`'s.

    A guest who is not among the evening's people only watches.
    """

    _source: Evening

    def __init__(self, evening: Evening, guest: Person | None = None) -> None:
        self._source, self._guest, self.listeners = evening, guest, evening.listeners
        self.evening = None if guest else evening

    @property
    def me(self) -> Person | None:
        return self._guest if self._guest in self.people else None

    @property
    def own_seats(self) -> tuple[int, ...]:
        return self._source.seats_of(self._guest)

    @property
    def saving(self) -> Saving:
        return self._source.saving

    async def play(self, *moves: Move | str, guess: Guess | None = None) -> None:
        for move in moves:
            self._source.play(move, guess, self._guest)

    async def sit(self) -> None:
        self._source.sit(self._own_name)

    async def leave(self) -> None:
        self._source.leave(self._own_name)

    async def rename(self, name: str) -> None:
        self._source.rename(self._own_name, name)

    @property
    def _own_name(self) -> str:
        return self.me.name if self.me else ""

    async def close(self, for_good: bool = False) -> None:
        if self.host:
            await self.host.close(for_good)
        self._source.ensure_saved()
