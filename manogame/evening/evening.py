"""The one owner of an evening. It knows no screen and no socket, and one thread alone uses it."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from manogame.engine.chance import read_seed
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.evening.autosave import Autosave
from manogame.evening.match import Match
from manogame.evening.roster import STAND_IN_LEVEL, Person, Roster
from manogame.evening.setup import Setup
from manogame.evening.state import Ending, Standing, State
from manogame.evening.stored import roster_of, tag_of, with_evening
from manogame.storage.hosted import Hosting, digest, random_text
from manogame.storage.problems import PlayerFault
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile

_HOSTED_SEED_LENGTH = 20  # 100 bits: the opening board would give an ordinary seed away


class Evening:
    """The people and their present match. Each change is saved before the `listeners` are told.

    It begins in a lobby, with no match. `first` has the seed and the colors of the first deal,
    and `save` its file.
    """

    def __init__(
        self,
        roster: Roster,
        hosting: Hosting | None = None,
        first: Setup | None = None,
        save: Path | None = None,
    ) -> None:
        """Raises a `Problem` for a wrong seed, or a file that cannot be made."""
        self.roster, self.hosting = roster, hosting
        self.seats_wanted: int | None = None
        self.listeners: list[Callable[[], object]] = []
        self.at = 0
        self._first = first or Setup(())
        if self._first.seed is not None:
            read_seed(self._first.seed)
        self._first_file = SaveFile(save) if save else None
        if self._first_file:
            self._first_file.check_new()
        self._match: Match | None = None
        self._autosave = Autosave(None)
        self._ending = Ending.WATCHED
        self._connected: frozenset[str] = frozenset()
        self._is_link_lost = False
        if hosting and first:
            hosting.is_deal_chosen = first.seed is not None

    @classmethod
    def start(
        cls, setup: Setup, save: Path | None = None, known: Roster | None = None
    ) -> "Evening":
        """Deal at one keyboard. Whoever is `known` keeps their wins. Raises a `Problem`."""
        record = setup.record()
        roster = (
            (known or Roster()).with_rules(record.rules).with_table(record.players, setup.colors)
        )
        evening = cls(roster, first=setup, save=save)
        evening.deal()
        return evening

    @classmethod
    def of(cls, record: Record, file: SaveFile | None, hosting: Hosting | None = None) -> "Evening":
        """Carry on from a record. With no `hosting`, any guests sit at the keyboard."""
        evening, match = cls(Roster(), hosting), Match(record)
        roster = roster_of(record, match.winner)
        for person in roster.people:
            is_guest = hosting is not None and (person.is_guest or person.name in hosting.keys)
            evening._is_link_lost |= person.is_guest and not hosting and match.winner is None
            roster = roster.amending(person.name, is_guest=is_guest and not person.bot)
        evening.roster = replace(roster, games=hosting.games or 1) if hosting else roster
        evening._begin(match, Autosave(file, hosting, tag_of(record)))
        return evening

    @classmethod
    def branch(cls, record: Record) -> "Evening":
        """A new saved game that goes on from a replay's position."""
        evening = cls.of(replace(record, score=(), evening={}), SaveFile.in_folder())
        evening._apply(evening.roster)
        return evening

    @property
    def is_playing(self) -> bool:
        return self._match is not None and self._match.winner is None

    # Between games

    def change(self, edit: Callable[[Roster], Roster]) -> None:
        """Change who plays, or by what rules. Raises a `Problem`."""
        if self.is_playing:
            raise Problem(PlayerFault.IN_GAME)
        self._apply(edit(self.roster))

    def start_at(self, seats: int | None) -> None:
        """Have the first game dealt as soon as so many seats are taken."""
        self.seats_wanted = seats
        self._apply(self.roster)

    def deal(self, seed: str | None = None) -> None:
        """Begin the next game, unless one is on. Raises a `Problem` for a wrong table or seed."""
        if self.is_playing:
            return
        roster, seed = self.roster, self._first.seed if seed is None else seed
        is_chosen = seed is not None
        if self.hosting and seed is None:
            seed = random_text(_HOSTED_SEED_LENGTH)
        record = replace(roster.setup, seed=seed).record()
        tag = self._leave_finished_game()
        if self.hosting:
            self.hosting.games, self.hosting.seed = roster.games + 1, digest(record.seed)
            self.hosting.is_deal_chosen = is_chosen
        file = self._first_file or SaveFile.in_folder(tag)
        self._first, self._first_file = Setup(()), None
        self._begin(Match(record), Autosave(file, self.hosting, tag))
        self._apply(roster.dealt())

    def _leave_finished_game(self) -> str:
        """Returns the tag by which a game in a file of its own leads to those after it."""
        if self._autosave.has_own_file and not self._autosave.tag:
            self._autosave.tag = os.urandom(4).hex()
            self._apply(self.roster)
        if self._match:
            self._autosave.rescue(self._match.record)
        return self._autosave.tag

    def _begin(self, match: Match, autosave: Autosave) -> None:
        self._match, self._autosave = match, autosave
        self._ending = Ending.UNDECIDED if match.people and not self.hosting else Ending.WATCHED
        self.at += 1

    def reset_score(self) -> None:
        self._apply(self.roster.with_no_wins())

    # Moves

    def play(self, move: Move | str, guest: str | None = None) -> None:
        """Move for a guest, or else for someone at the keyboard. Raises `IllegalMove`."""
        if not self._match or not self.is_playing:
            raise IllegalMove(MoveFault.GAME_OVER)
        seats = self._seats_of(guest) if guest else self._keyboard_seats
        if self._match.view(None).current not in seats:
            raise IllegalMove(MoveFault.NOT_YOUR_TURN)
        self.play_chosen(move)

    def gnomes_choice(self) -> Callable[[], Move] | None:
        """On a gnome's turn, his thinking. Its answer is for `play_chosen`."""
        return self._match.gnomes_choice() if self._match else None

    def play_chosen(self, move: Move | str) -> None:
        assert self._match is not None
        self._match.play(move)
        self.at += 1
        if (winner := self._match.winner) is not None:
            self._apply(self.roster.counting(winner, 1).moved_up())
        elif self._is_link_lost:
            self._apply(self.roster)
        else:
            self._autosave.save(self._match.record)
            self.tell()

    def leave_to_gnomes(self, skip: bool) -> None:
        self._ending = Ending.SKIPPED if skip else Ending.WATCHED
        self.tell()

    @property
    def _allows_take_back(self) -> bool:
        """Not between people with secrets, where it would give a card away, nor with guests."""
        match = self._match
        if match is None or self.hosting:
            return False
        return len(match.people) <= 1 or match.record.rules.face_up

    def take_back(self) -> bool:
        """Go back to the start of the last person's turn. False if that is not possible."""
        if self._match is None or not self._allows_take_back:
            return False
        winner, roster = self._match.winner, self.roster
        if not self._match.take_back():
            return False
        self._ending = Ending.UNDECIDED
        self.at += 1
        self._apply(roster if winner is None else roster.counting(winner, -1).moved_up(-1))
        return True

    # Seats in a game

    def give_to_gnome(self, seat: int) -> None:
        """Let a gnome play on for a person, under their name."""
        if self._match and self.is_playing and seat in self._match.people:
            self._match.let_play(seat, STAND_IN_LEVEL)
            roster = replace(self.roster, stand_ins=self.roster.stand_ins | {seat})
            person = roster.at_seat(seat)
            self._apply(roster.vacating(person.name) if person else roster)

    def give_to_keyboard(self, seat: int) -> None:
        """Play on at the keyboard for a guest, or in place of a stand-in."""
        if self.is_playing and (person := self.roster.at_seat(seat)) and not person.bot:
            roster = self.roster.amending(person.name, was_at_keyboard=person.is_guest)
            self._give_back(person, seat, roster)

    def _give_back(self, person: Person, seat: int, roster: Roster) -> None:
        assert self._match is not None
        self._match.let_play(seat, None)
        if seat in roster.stand_ins:
            roster = replace(roster, stand_ins=roster.stand_ins - {seat}).returning(person.name)
            self._ending = Ending.WATCHED if self.hosting else Ending.UNDECIDED
        self._apply(roster)

    # Guests

    def admit(self, name: str) -> str:
        """Let a new guest in, to a seat or to wait for one. Returns their key."""
        assert self.hosting is not None
        roster = self.roster.admitting_guest(name)
        name = roster.people[-1].name
        key = self.hosting.new_key(name)
        self._connected |= {name}
        self._apply(roster)
        return key

    def renew_key(self, name: str) -> str:
        """A new key for a guest, which ends the old one."""
        assert self.hosting is not None
        key = self.hosting.new_key(name)
        self._apply(self.roster)
        return key

    def sit(self, name: str) -> None:
        """A guest takes their seat back from its stand-in, or else waits for one."""
        person = self.roster.get(name)
        seat = person.seat if self.is_playing and not person.was_at_keyboard else None
        if seat is not None and seat in self.roster.stand_ins:
            self._give_back(person, seat, self.roster)
        else:
            self._apply(self.roster.queueing(name))

    def leave(self, name: str) -> None:
        """A guest gives up their seat, or the wait for one."""
        person, roster = self.roster.get(name), self.roster
        if not person.was_dealt:
            self._apply(roster.removing(name))
        elif not self.is_playing:
            self._apply(roster.resting(name))
        elif seats := self._seats_of(name):
            self.give_to_gnome(*seats)
        else:
            self._apply(roster.vacating(name))

    def mark_connected(self, guests: frozenset[str]) -> None:
        self._connected = guests
        self.tell()

    # Saving and telling

    def _apply(self, roster: Roster) -> None:
        if self._match is None:
            roster = roster.settled().coloring(self._first.colors or "")
        self.roster, self._is_link_lost = roster, False
        if self.hosting:
            guests = {person.name for person in roster.people if person.is_guest}
            self.hosting.keys = {
                name: it for name, it in self.hosting.keys.items() if name in guests
            }
        if match := self._match:
            match.record = with_evening(match.record, match.winner, roster, self._autosave.tag)
            self._autosave.save(match.record)
        elif self.seats_wanted and len(self.roster.order) >= self.seats_wanted:
            self.deal()
            return
        self.tell()

    def rescue(self) -> None:
        """Before the game is left: make sure that it is saved."""
        if self._match:
            self._autosave.rescue(self._match.record)
            self.tell()

    def end_link(self) -> None:
        """Close the table for good: `resume` will not bring the guests back."""
        self._autosave.end_link()
        self.tell()

    def tell(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    # What each screen may know

    def keyboard_state(self) -> State:
        return replace(
            self._with_seats(self.public_state(), self._keyboard_seats),
            saving=self._autosave.state._replace(is_link_lost=self._is_link_lost),
            roster=self.roster,
            ending=self._ending,
            allows_take_back=self._allows_take_back,
        )

    def guest_state(self, public: State, name: str) -> State:
        state = self._with_seats(public, self._seats_of(name))
        return replace(state, me=name, was_dealt=self.roster.get(name).was_dealt)

    def public_state(self) -> State:
        roster, match = self.roster, self._match
        table = (roster.moved_up() if self.is_playing else roster).table
        away = {each.name for each in roster.people if each.is_guest} - self._connected
        players = match.record.players if match else tuple(person.player for person in table)
        seated = [roster.at_seat(seat) for seat in range(len(players))] if match else table
        return State(
            at=self.at,
            game=roster.games if match else 0,
            rules=match.record.rules if match else roster.rules,
            players=players,
            views={None: match.view(None)} if match else {},
            score=tuple(person.wins if person else 0 for person in seated),
            stand_ins=roster.stand_ins,
            absent=frozenset(seat for name in away for seat in self._seats_of(name)),
            record=match.record if match and not self.is_playing else None,
            people=tuple(
                Standing(each.name, each.wins, roster.status(each.name), each.name in away)
                for each in roster.people
            ),
            next=tuple(person.name for person in table),
            champion=roster.champion,
        )

    def _with_seats(self, public: State, seats: tuple[int, ...]) -> State:
        views = dict(public.views)
        if self._match:
            views |= {seat: self._match.view(seat) for seat in seats}
        return replace(public, seats=seats, views=views)

    def _seats_of(self, guest: str) -> tuple[int, ...]:
        """The one seat that a guest plays, if any."""
        person, order = self.roster.get(guest), self.roster.order
        if self._match is None:
            return (order.index(guest),) if guest in order else ()
        if person.seat is None or person.seat not in self._match.people or person.was_at_keyboard:
            return ()
        return (person.seat,)

    @property
    def _keyboard_seats(self) -> tuple[int, ...]:
        guests = {it.seat for it in self.roster.people if it.is_guest and not it.was_at_keyboard}
        return (
            tuple(seat for seat in self._match.people if seat not in guests) if self._match else ()
        )
