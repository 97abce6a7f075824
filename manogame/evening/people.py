"""The people of an evening, their seats, and the rules for who is dealt in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.rules import PLAYER_COUNTS
from manogame.storage.code import encode_code
from manogame.storage.players import Player, normalized_name
from manogame.storage.record import Record

PEOPLE_LIMIT = 16
WINS_TO_CROWN = 3
GNOME_LEVEL = "normal"  # of a gnome who stands in for someone, or whom the deal adds


class Status(StrEnum):
    SEATED = auto()
    WAITING = auto()
    RESTING = auto()


@dataclass(eq=False, slots=True)
class Person:
    """A gnome with a level in `bot`, a guest with a `key`, or someone at the keyboard."""

    name: str
    bot: str | None = None
    key: str | None = field(default=None, repr=False)  # only its digest
    wins: int = 0
    color: str = ""  # the letter that they chose for face-up games
    wants_to_play: bool = True
    has_played: bool = False
    is_away: bool = False  # a guest with no connection

    @property
    def is_guest(self) -> bool:
        return self.key is not None


@dataclass(slots=True)
class Seat:
    """A seat of the present game. Its person plays it, unless a gnome or the keyboard does."""

    person: Person
    bot: str | None = None  # the level of the gnome who plays it now
    is_taken_over: bool = False  # the keyboard plays it for a guest

    @property
    def player(self) -> Player:
        return Player(self.person.name, self.bot)

    @property
    def has_stand_in(self) -> bool:
        """Whether a gnome plays on for a person."""
        return bool(self.bot) and not self.person.bot

    @property
    def is_absent(self) -> bool:
        """Whether its moves wait for a guest who has no connection."""
        return self.person.is_away and not (self.bot or self.is_taken_over)


@dataclass(frozen=True)
class FinishedGame:
    """One of an evening's finished games. Its record has the guesses, but no score."""

    record: Record

    @cached_property
    def code(self) -> str:
        return encode_code(self.record)

    @cached_property
    def winner(self) -> str:
        seat = self.record.game().winner
        if seat is None:
            raise ValueError("the game is not finished")
        return self.record.players[seat].name


class Finale(NamedTuple):
    """An evening that has been won: its champion's name, and its games."""

    champion: str
    games: tuple[FinishedGame, ...]


def find(people: Sequence[Person], typed: str) -> Person | None:
    """The person with this name, or else with one that differs only in case or spacing."""
    same = (person for person in people if person.name == typed)
    alike = (it for it in people if normalized_name(it.name) == normalized_name(typed))
    return next(same, None) or next(alike, None)


def dealt_in(people: Sequence[Person]) -> list[Person]:
    """Those who want to play, in order. If seats are short, gnomes and absent guests go without."""
    willing = [person for person in people if person.wants_to_play]
    by_priority = sorted(willing, key=lambda person: (bool(person.bot), person.is_away))
    return [person for person in willing if person in by_priority[: max(PLAYER_COUNTS)]]


def moved_to_end(people: Sequence[Person], starter: Person) -> list[Person]:
    """The list after a game: whoever began it goes to the end."""
    return sorted(people, key=lambda person: person is starter)


def champion_among(people: Sequence[Person]) -> Person | None:
    """The one person with the most wins, if that is enough."""
    most = max((person.wins for person in people), default=0)
    leaders = [person for person in people if person.wins == most]
    return leaders[0] if most >= WINS_TO_CROWN and len(leaders) == 1 else None


def granted_colors(wishes: Sequence[str], preferred: str = "") -> str:
    """A letter for each wish. Whoever has none, or is second to want one, gets a free color."""
    free = (letter for letter in dict.fromkeys(preferred + COLOR_LETTERS) if letter not in wishes)
    return "".join(
        wish if wish and wish not in wishes[:seat] else next(free)
        for seat, wish in enumerate(wishes)
    )
