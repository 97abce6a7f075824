"""The people of a hosted evening: their seats and keys, and the match that they are playing."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from manogame.bots import LEVELS
from manogame.engine.events import Step
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS, Rules
from manogame.evening.autosave import Autosave
from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.evening.setup import Setup
from manogame.net.keys import Hosting, digest, forget_hosting
from manogame.net.links import random_text
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.players import Player, gnome_name, read_name
from manogame.storage.problems import FileProblem, PlayerFault
from manogame.storage.record import Record
from manogame.storage.saves import SavedGame, SaveFile

GNOME_PACE = 1.5  # seconds, in which every screen shows the move before
_SEED_LENGTH = 20  # 100 bits: the opening board would give an ordinary seed away
_POSITIONS_IN_A_RUN = 1 << 24
_RUNS = 1 << 28  # so that `at` is exact in JavaScript


class Seat(NamedTuple):
    player: Player
    is_guest: bool
    is_absent: bool


class _HostedMatch(Match):
    """It is saved from the deal on, and its party deals the rematch."""

    def __init__(self, record: Record, file: SaveFile, party: "Party") -> None:
        super().__init__(record, file)
        self._autosave = Autosave(file, keeps_deal=True)
        self.lock, self._party = party.lock, party

    def _deal(self, setup: Setup) -> Match:
        return self._party.deal(setup)


class Party:
    """A lobby at first, and then one match after another. People are known by their names.

    `place` is the host's own, and None in the lobby. `at` numbers the position. Each of
    `listeners` is called after every change, under `lock`, from any thread.
    """

    def __init__(
        self, setup: Setup, hosting: Hosting, seats: int | None = None, save: Path | None = None
    ) -> None:
        self.lock = RLock()
        self.listeners: list[Callable[[], object]] = []
        self.place: LocalPlace | None = None
        self.at = hosting.run * _POSITIONS_IN_A_RUN
        self.hosting, self.seats_wanted = hosting, seats
        self._setup, self._save = setup, save
        self._match: Match | None = None
        self._places: dict[str | None, LocalPlace] = {}
        self._present: frozenset[str] = frozenset()
        self._file: Path | None = None
        self._start_if_full()

    @classmethod
    def resume(cls, saved: SavedGame, hosting: Hosting) -> "Party":
        hosting.run += 1
        try:
            hosting.keep(saved.file.path)
        except FileProblem:
            hosting.run = secrets.randbelow(_RUNS)  # or the next resume would repeat this number
        party = cls(Setup(saved.record.players, saved.record.rules), hosting)
        party._file = saved.file.path
        party._sit_down(_HostedMatch(saved.record, saved.file, party))
        return party

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players if self._match else self._setup.players

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def rules(self) -> Rules:
        return self._setup.rules

    @property
    def seats(self) -> list[Seat]:
        with self.lock:
            guests, absent = self.hosting.keys, self.hosting.keys.keys() - self._present
            return [Seat(each, each.name in guests, each.name in absent) for each in self.players]

    # The lobby. Once the game has begun, these change nothing.

    @property
    def is_full(self) -> bool:
        return len(self.players) >= (self.seats_wanted or max(PLAYER_COUNTS))

    def add(self, player: Player) -> None:
        """Seat a gnome, or a person at this keyboard. Raises a `Problem`."""
        with self.lock:
            self._choose(players=(*self.players, self._newcomer(player)))

    def add_gnome(self, level: str = "normal") -> None:
        if level not in LEVELS:
            raise Problem(PlayerFault.LEVEL, level=level)
        with self.lock:
            self.add(Player(gnome_name(self.names), level))

    def remove(self, name: str) -> None:
        with self.lock:
            if self._match is None:
                self.hosting.keys.pop(name, None)
                self._choose(players=tuple(each for each in self.players if each.name != name))

    def move(self, name: str, by: int) -> None:
        """Move someone down the list of seats, or with a negative number up."""
        with self.lock:
            if name in self.names:
                players, seat = list(self.players), self.names.index(name)
                players.insert(max(seat + by, 0), players.pop(seat))
                self._choose(players=tuple(players))

    def set_rules(self, rules: Rules) -> None:
        with self.lock:
            self._choose(rules=rules)

    def start(self) -> None:
        """Raises a `Problem` if there are too few players."""
        with self.lock:
            if self._match is None:
                self._sit_down(self.deal(self._setup, self._save))

    def _newcomer(self, player: Player) -> Player:
        name = read_name(player.name)
        if self.is_full:
            raise NetProblem(NetFault.FULL)
        if self._match:
            raise NetProblem(NetFault.BEGUN)
        if self.find(name):
            raise NetProblem(NetFault.NAME_TAKEN, name=name)
        return replace(player, name=name)

    def _choose(
        self, players: tuple[Player, ...] | None = None, rules: Rules | None = None
    ) -> None:
        if self._match is None:
            players = self.players if players is None else players
            self._setup = replace(self._setup, players=players, rules=rules or self.rules)
            self._start_if_full()
        if self._match is None:
            self.tell()

    def _start_if_full(self) -> None:
        if self.seats_wanted and self.is_full:
            self.start()

    # Guests

    def find(self, name: str) -> str | None:
        """The name at the table that this one stands for, whatever its letter case."""
        return next((each for each in self.names if each.casefold() == name.casefold()), None)

    def owner_of(self, key: str) -> str | None:
        wanted = digest(key)
        return next((name for name, kept in self.hosting.keys.items() if kept == wanted), None)

    def seat_guest(self, name: str) -> str:
        """Returns the guest's key. Raises a `Problem`."""
        player = self._newcomer(Player(name))
        key = self.new_key(player.name)
        self._present |= {player.name}
        self._choose(players=(*self.players, player))
        return key

    def new_key(self, name: str) -> str:
        """A fresh key for a guest. Any key that they had before stops working."""
        key = secrets.token_hex(16)
        self.hosting.keys[name] = digest(key)
        self._keep_hosting(self._file)
        return key

    def spot_of(self, name: str | None) -> LocalPlace | None:
        """A guest's place, or with None the watchers'. There is none in the lobby."""
        return self._places.get(name)

    def mark_present(self, names: frozenset[str]) -> None:
        self._present = names
        if self._match:
            absent = (seat for seat, each in enumerate(self.seats) if each.is_absent)
            self._match.mark_absent(frozenset(absent))
        else:
            self.tell()

    def tell(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    # Matches

    def deal(self, setup: Setup, save: Path | None = None) -> Match:
        """A new saved match. Its link is written first, so that no kill leaves a game without."""
        seed = random_text(_SEED_LENGTH) if setup.seed is None else setup.seed
        record = replace(setup, seed=seed).record()
        file, earlier = SaveFile(save) if save else SaveFile.in_folder(), self._file
        self.hosting.games += 1
        self.hosting.seed = digest(record.seed)
        self.hosting.is_deal_chosen = setup.seed is not None
        self._keep_hosting(file.path)
        match = _HostedMatch(record, file, self)
        match.save()
        if earlier:
            forget_hosting(earlier)
        return match

    def _sit_down(self, match: Match) -> None:
        """Make the places: the host's, the watchers', and one for each guest."""
        guests = self.hosting.keys
        people = {match.players[seat].name: seat for seat in match.humans}
        self.place = LocalPlace(match, [people[name] for name in people if name not in guests])
        self._places = {None: LocalPlace(match, [], is_guest=True)}
        for name in people.keys() & guests.keys():
            self._places[name] = LocalPlace(match, [people[name]], is_guest=True)
        self._follow(match)

    def _follow(self, match: Match) -> None:
        """Call it once the match has all its places, so that they hear of each change first."""
        self._match, self._history = match, match.view(None).history
        self.at += 1
        match.listeners.append(self._hear)
        self.mark_present(self._present)
        match.keep_pace(GNOME_PACE)

    def _hear(self, step: Step | None) -> None:
        match, place = self._match, self.place
        assert match is not None
        assert place is not None
        if match.successor:
            match.listeners.remove(self._hear)
            match.keep_pace(None)
            self.place = _successor(place)
            self._places = {name: _successor(old) for name, old in self._places.items()}
            self._follow(match.successor)
            return
        if (history := match.view(None).history) is not self._history:
            self._history = history
            self.at += 1
        for each in self._places.values():
            each.drop_news()  # a guest is sent whole states instead
        place.starts_covered = len(place.seats) == 1 and not self.rules.face_up
        self._end_lost_keys()
        self._follow_file()
        self.tell()

    def _end_lost_keys(self) -> None:
        """A key ends when its seat goes to a gnome or to the keyboard."""
        for name in list(self.hosting.keys):
            if name not in self._places or not self._places[name].seats:
                del self.hosting.keys[name]
                self._keep_hosting(self._file)

    def _follow_file(self) -> None:
        """Keep the link with the game, when that has had to move to another file."""
        path = self._match and self._match.saving.path
        if path and path != self._file:
            self._keep_hosting(path)

    def _keep_hosting(self, record: Path | None) -> None:
        self._file = record
        if record:
            with suppress(FileProblem):
                self.hosting.keep(record)

    def close(self) -> None:
        """Stop the gnomes. An unfinished game keeps its link, for `resume`."""
        with self.lock:
            if self._match:
                self._match.keep_pace(None)
                self._match.rescue()
                self._follow_file()
                if self._match.is_over and self._file:
                    forget_hosting(self._file)


def _successor(place: LocalPlace) -> LocalPlace:
    assert isinstance(place.successor, LocalPlace)
    return place.successor
