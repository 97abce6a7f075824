"""An evening at one moment, as one screen may know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from manogame.engine.problems import Problem
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.autosave import Saving
from manogame.evening.roster import Roster, Status
from manogame.storage.players import Player
from manogame.storage.record import Record


class Ending(Enum):
    """What the people want done once only gnomes are left."""

    UNDECIDED = auto()
    WATCHED = auto()
    SKIPPED = auto()


class Standing(NamedTuple):
    """What everyone may know of one person. A guest with no connection `is_away`."""

    name: str
    wins: int
    status: Status
    is_away: bool = False


class Claim(NamedTuple):
    """Someone without the key says that they are this guest. `number` tells askers apart."""

    name: str
    is_connected: bool
    number: int


@dataclass(frozen=True, slots=True)
class State:
    """All that a place is told. Until the next deal, whatever has a seat's number stays put."""

    at: int = 0  # a number for the position, never used twice
    game: int = 0  # it changes with each deal, and is 0 in the first lobby
    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = ()
    seats: tuple[int, ...] = ()  # those played from this screen
    views: Mapping[int | None, View] = field(default_factory=dict)  # theirs, and an onlooker's
    score: tuple[int, ...] = ()
    stand_ins: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    record: Record | None = None  # once the game is over
    people: tuple[Standing, ...] = ()
    next: tuple[str, ...] | None = None  # None from a host that is too old to say
    champion: str | None = None
    saving: Saving = field(default_factory=Saving)

    # For a guest
    me: str | None = None  # None while they only watch
    was_dealt: bool = False
    is_connected: bool = True
    notice: str = ""
    problem: Problem | None = None  # why the connection has ended for good

    # For the keyboard
    roster: Roster = field(default_factory=Roster)
    ending: Ending = Ending.WATCHED
    allows_take_back: bool = False
    claims: tuple[Claim, ...] = ()

    @property
    def own_status(self) -> Status | None:
        """A guest's own, and None for a watcher or the keyboard."""
        return next((person.status for person in self.people if person.name == self.me), None)

    @property
    def has_stand_in(self) -> bool:
        """Whether a gnome is playing for this guest now."""
        return not self.record and any(self.players[it].name == self.me for it in self.stand_ins)
