"""The evening: its people, their rules, and the present game. It knows no screen and no socket."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from manogame.bots.levels import Bot, seat_bot
from manogame.engine.chance import read_seed
from manogame.engine.deal import deal_colors
from manogame.engine.guesses import Guess
from manogame.engine.moves import Move, as_move
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.rules import PLAYER_COUNTS, Rules
from manogame.engine.view import View
from manogame.evening.autosave import Autosave, SaveWarning, Saving
from manogame.evening.match import Match, gnomes_answer
from manogame.evening.people import (
    GNOME_LEVEL,
    PEOPLE_LIMIT,
    Finale,
    FinishedGame,
    Person,
    Seat,
    champion_among,
    dealt_in,
    find,
    granted_colors,
    moved_to_end,
)
from manogame.evening.setup import Setup
from manogame.evening.stored import StoredEvening, implied_evening, read_evening, with_evening
from manogame.storage.hosted import HostedLink, digest
from manogame.storage.players import Player, PlayerFault, gnome_name, read_name, read_stored_player
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile

T = TypeVar("T")


async def think(work: Callable[[], T], position: Callable[[], object]) -> T | None:
    """Do slow work on another thread. Its answer is dropped if `position` changes meanwhile."""
    asked_at = position()
    answer = await asyncio.to_thread(work)
    return answer if position() == asked_at else None


class Evening:
    """The people and their present game. It begins in a lobby, with no game.

    A call takes effect at once, or raises a `Problem` and changes nothing. Each change is saved
    before the `listeners` are called.
    """

    def __init__(self, setup: Setup, save: Path | None = None) -> None:
        """`setup` has the first people and rules, and the seed and colors of the first deal."""
        if setup.seed is not None:
            read_seed(setup.seed)
        if setup.colors is not None:  # more people may yet come for them
            seats = max(min(PLAYER_COUNTS), len(setup.players), len(setup.colors))
            deal_colors(seats, "", setup.colors)
        self.first_seed, self._first_colors = setup.seed, (setup.colors or "").upper()
        self._autosave = Autosave(SaveFile.new(save) if save else None)
        self.people = [Person(player.name, player.bot) for player in setup.players]
        self.next_rules = setup.rules_in_force
        self.games: list[FinishedGame] = []  # oldest first, with the present one once it is over
        self.listeners: list[Callable[[], object]] = []
        self.at = 0  # a number for the position, never used twice
        self.game_number = 0  # it changes with each deal, and is 0 in the first lobby
        self.seats_wanted: int | None = None  # the first game is dealt once so many want to play
        self._match: Match | None = None
        self._seats: list[Seat] = []
        self._last_finale: Finale | None = None

    @classmethod
    def resume(cls, record: Record, file: SaveFile | None, link: HostedLink | None = None) -> Self:
        """Carry on from a record. With no `link`, any guests play at the keyboard."""
        evening, match = cls(Setup(())), Match(record)
        readable = read_evening(record, match.winner)
        stored = readable or implied_evening(record, match.winner)
        evening.people, evening._seats, evening.next_rules, evening.games, tag = stored
        evening._match, evening.at = match, 1
        evening.game_number = max(link.games, 1) if link else 1
        autosave = evening._autosave = Autosave(file, tag, link, record=record)
        if not link and evening.is_playing and any(person.is_guest for person in evening.people):
            autosave.warning = Problem(SaveWarning.LINK_NOT_HERE)
        for person in evening.people:
            person.key = link.keys.get(person.name, person.key) if link and not person.bot else None
            person.is_away = person.is_guest
        if unreadable := record.unreadable if readable else ("evening",):
            autosave.file = file and SaveFile.in_folder(tag)
            autosave.warning = Problem(SaveWarning.UNREADABLE, key=unreadable[0])
            if link:
                link.files.clear()  # so that the old game keeps its link
        if file and not evening.saving.path:
            evening._changed()
        return evening

    def new_lobby(self) -> "Evening":
        """Another evening with these people, rules and wins, and no game yet."""
        lobby = Evening(Setup((), self.next_rules))
        lobby.people, lobby.games = [replace(person) for person in self.people], list(self.games)
        if self.champion:
            lobby.reset_score()
        if self.saving.problem:  # the next game goes on trying to save this one
            lobby._autosave.unsaved.append(replace(self._autosave, link=None))
        return lobby

    # What everyone may know

    @property
    def is_playing(self) -> bool:
        return self._match is not None and self._match.winner is None

    @property
    def rules(self) -> Rules:
        """The present game's rules, or in the lobby the first game's."""
        return self._match.record.rules if self._match else self.next_rules

    @property
    def seats(self) -> list[Seat]:
        """The seats of the last deal, or in the lobby those that the first game would have."""
        return self._seats or [Seat(person, person.bot) for person in self.next_people]

    @property
    def next_people(self) -> list[Person]:
        """Those whom the next deal would seat, in order."""
        starter = self._seats[0].person if self.is_playing else None
        return dealt_in(moved_to_end(self.people, starter) if starter else self.people)

    @property
    def next(self) -> list[str]:
        """The names of `next_people`, and after the first deal of any gnome that would be added."""
        return [it.name for it in (self._next_with_gnome() if self._match else self.next_people)]

    @property
    def next_colors(self) -> str | None:
        """A letter for each of `next_people`, if the game is face up and colors were chosen."""
        return self._colors_for(self.next_people)

    @property
    def guesses(self) -> Mapping[int, Guess]:
        """The present game's guesses, by the index of their step."""
        return self._match.record.guesses if self._match else {}

    @property
    def record(self) -> Record | None:
        """The present game once it is over. Until then its seed is a secret."""
        return self._record() if self._match and not self.is_playing else None

    @property
    def champion(self) -> Person | None:
        return champion_among(self.people) if self._match and not self.is_playing else None

    @property
    def finale(self) -> Finale | None:
        """The evening that has just been won. It stays until the next one's first game ends."""
        if champion := self.champion:
            return Finale(champion.name, tuple(self.games))
        return self._last_finale if self.is_playing else None

    def view(self, seat: int | None, steps: int | None = None) -> View:
        """A seat's view, or with None an onlooker's: now, or after so many steps."""
        assert self._match is not None
        return self._match.view(seat, steps)

    def seats_of(self, guest: Person | None) -> tuple[int, ...]:
        """The seats that a guest plays now, or with None those that the keyboard plays."""
        return tuple(
            index
            for index, seat in enumerate(self.seats)
            if not seat.bot
            and guest is (seat.person if seat.person.is_guest and not seat.is_taken_over else None)
        )

    def person(self, name: str) -> Person:
        if person := find(self.people, name):
            return person
        raise Problem(PlayerFault.UNKNOWN, name=name)

    # People, at any time

    def add(self, name: str, bot: str | None = None, key: str | None = None) -> Person:
        """Put a newcomer at the end of the list: a gnome with a level, or a guest with a key."""
        player = read_stored_player(Player(read_name(name), bot))
        if find(self.people, player.name):
            raise Problem(PlayerFault.NAME_TAKEN, name=player.name)
        if len(self.people) >= PEOPLE_LIMIT:
            raise Problem(PlayerFault.TOO_MANY, limit=PEOPLE_LIMIT)
        self.people.append(person := Person(player.name, bot, key and digest(key)))
        self._changed()
        return person

    def add_gnome(self, level: str) -> Person:
        return self.add(gnome_name([person.name for person in self.people]), level)

    def remove(self, name: str) -> None:
        """Forget someone and their wins. Whoever has a seat stays until the game is over."""
        person = self.person(name)
        if self._seat_of(person):
            raise Problem(PlayerFault.IN_GAME)
        self.people.remove(person)
        self._changed()

    def rename(self, old: str, new: str) -> None:
        person, new = self.person(old), read_name(new)
        others = [it for it in (*self.people, *(s.person for s in self._seats)) if it is not person]
        if find(others, new):
            raise Problem(PlayerFault.NAME_TAKEN, name=new)
        self.games = [FinishedGame(it.record.renamed(person.name, new)) for it in self.games]
        person.name = new
        self._changed()

    def renew_key(self, name: str, key: str) -> None:
        """Give a guest a new key, which ends the old one."""
        self.person(name).key = digest(key)
        self._changed()

    def sit(self, name: str) -> None:
        """Let someone play again, and give them back any seat that others play for them."""
        person = self.person(name)
        person.wants_to_play = True
        if seat := self._seat_of(person):
            seat.bot, seat.is_taken_over = seat.bot if person.bot else None, False
        self._changed()

    def leave(self, name: str) -> None:
        """Let someone sit out. If they are still in the game, a gnome plays on for them."""
        person = self.person(name)
        person.wants_to_play = False
        seat = self._seat_of(person)
        if seat and not self.view(None).is_out(self._seats.index(seat)):
            seat.bot, seat.is_taken_over = seat.bot or GNOME_LEVEL, False
        self._changed()

    def take_to_keyboard(self, name: str) -> None:
        """Play someone's seat from the keyboard: a guest's, or one that has a stand-in."""
        person = self.person(name)
        if not person.is_guest:
            self.sit(name)
        elif seat := self._seat_of(person):
            seat.bot, seat.is_taken_over = None, True
            self._changed()

    def _seat_of(self, person: Person) -> Seat | None:
        seats = self._seats if self.is_playing else []
        return next((seat for seat in seats if seat.person is person), None)

    # Between games

    def move(self, name: str, by: int) -> None:
        """Move someone down the list, or with a negative number up."""
        self._check_between_games()
        index = self.people.index(self.person(name))
        self.people.insert(max(index + by, 0), self.people.pop(index))
        self._changed()

    def set_level(self, name: str, level: str) -> None:
        """Change a gnome's level. He keeps his wins."""
        self._check_between_games()
        self.person(name).bot = level
        self._changed()

    def set_rules(self, rules: Rules) -> None:
        self._check_between_games()
        self.next_rules = rules
        self._changed()

    def set_colors(self, letters: str) -> None:
        """Choose a color for each of `next_people`, which makes the game face up."""
        self._check_between_games()
        people = self.next_people
        for person, color in zip(people, deal_colors(len(people), "", letters), strict=True):
            person.color = color.letter
        self.set_rules(replace(self.next_rules, face_up=True))

    def reset_score(self) -> None:
        self._clear_score()
        self._changed()

    def _clear_score(self) -> None:
        self.games = []
        for person in self.people:
            person.wins = 0

    def _check_between_games(self) -> None:
        if self.is_playing:
            raise Problem(PlayerFault.IN_GAME)

    def deal(self, seed: str | None = None) -> None:
        """Begin the next game. After a champion it is the first of a new evening."""
        self._check_between_games()
        people, seed = self._next_with_gnome(), self.first_seed if seed is None else seed
        players = tuple(Player(person.name, person.bot) for person in people)
        colors = self._colors_for(people)
        match = Match(Setup(players, self.next_rules, seed, colors).record())
        self._open_next_file()
        self._last_finale = self.finale
        if self.champion or not any(person.wins for person in self.people):
            self._clear_score()
        self.people += [person for person in people if person not in self.people]
        for index, person in enumerate(people):
            person.has_played, person.color = True, colors[index] if colors else person.color
        self._match, self._seats = match, [Seat(person, person.bot) for person in people]
        self.first_seed, self._first_colors = None, ""
        self.at, self.game_number = self.at + 1, self.game_number + 1
        if self.link:
            self.link.note_deal(self.game_number, match.record.seed, is_chosen=seed is not None)
        self._changed()

    def _next_with_gnome(self) -> list[Person]:
        people = self.next_people
        if len(people) == 1:
            people.append(Person(gnome_name([it.name for it in self.people]), GNOME_LEVEL))
        return people

    def _colors_for(self, people: list[Person]) -> str | None:
        wishes = [person.color for person in people]
        is_chosen = self.next_rules.face_up and (self._first_colors or any(wishes))
        return granted_colors(wishes, self._first_colors) if is_chosen else None

    # Moves

    def play(self, move: Move | str, guess: object = None, guest: Person | None = None) -> None:
        """Move for a guest, or else for someone at the keyboard. Raises `IllegalMove`."""
        if not self._match or not self.is_playing:
            raise IllegalMove(MoveFault.GAME_OVER)
        if self._match.current not in self.seats_of(guest):
            raise IllegalMove(MoveFault.NOT_YOUR_TURN)
        self._match.play(as_move(move), guess)
        self._autosave.warning = None  # by now it has been read
        self._moved(self._match)

    @property
    def is_gnomes_turn(self) -> bool:
        current = self._match.current if self._match else None
        return current is not None and self._seats[current].bot is not None

    async def let_gnome_move(self) -> None:
        """On a gnome's turn, wait for his thinking and play his move. Otherwise do nothing."""
        if not (match := self._match) or (seat := match.current) is None:
            return
        if level := self._seats[seat].bot:
            gnome = self._gnome(level, match.record.seed, seat)
            work = partial(gnomes_answer, gnome, level, match.view(seat))
            if answer := await think(work, lambda: (self.at, self.is_gnomes_turn)):
                match.play(*answer)
                self._moved(match)

    def _gnome(self, level: str, seed: str, seat: int) -> Bot:
        return seat_bot(level, seed, seat)

    def _moved(self, match: Match) -> None:
        self.at += 1
        if match.winner is not None:
            self._seats[match.winner].person.wins += 1
            self.games.append(FinishedGame(self._record()))
            self.people = moved_to_end(self.people, self._seats[0].person)
        self._changed()

    @property
    def allows_undo(self) -> bool:
        """Whether undo is allowed: not with guests, nor between people who have secrets."""
        if self._match is None or self.link:
            return False
        is_everyone_here = all(seat.person in self.people for seat in self._seats)
        return is_everyone_here and (len(self.seats_of(None)) <= 1 or self.rules.face_up)

    def undo(self) -> bool:
        """Go back to the start of the last person's turn. False if that is not possible."""
        if self._match is None or not self.allows_undo:
            return False
        winner = self._match.winner
        if not self._match.undo(self.seats_of(None)):
            return False
        if winner is not None and self.games:  # with none, the score has been reset since
            self._seats[winner].person.wins -= 1
            self.games.pop()
        self.at += 1
        self._changed()
        return True

    # Saving, and telling the listeners

    @property
    def saving(self) -> Saving:
        return self._autosave.state

    @property
    def link(self) -> HostedLink | None:
        """The link for guests, for as long as `resume` would open it again."""
        return self._autosave.link

    def open_link(self, link: HostedLink) -> None:
        link.is_deal_chosen = self.first_seed is not None
        self._autosave.link = link
        self._changed()

    def close_link(self) -> None:
        """End the link for good: `resume` will not bring the guests back."""
        if self.link:
            self.link.delete()
        self._autosave.link = None

    def ensure_saved(self) -> None:
        """Make sure that the game is saved. Call this before leaving it."""
        self._autosave.ensure_saved()
        self.notify()

    def notify(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _record(self) -> Record:
        assert self._match is not None
        return replace(self._match.record, players=tuple(seat.player for seat in self._seats))

    def _open_next_file(self) -> None:
        autosave = self._autosave
        if self._match:
            if autosave.file and not (autosave.file.is_in_folder or autosave.tag):
                autosave.tag = secrets.token_hex(4)  # so that `resume FILE` finds later games
                self._save()
            autosave.end_game()
        autosave.file = autosave.file or SaveFile.in_folder(autosave.tag)

    def _save(self) -> None:
        if self.link:
            self.link.note_keys({person.name: person.key for person in self.people})
        if self._match:
            tag = self._autosave.tag
            stored = StoredEvening(self.people, self._seats, self.next_rules, self.games, tag)
            self._autosave.save(with_evening(self._record(), self._match.winner, stored))

    def _changed(self) -> None:
        if not self._match and self.seats_wanted and len(self.next_people) >= self.seats_wanted:
            self.deal()
        else:
            self._save()
            self.notify()
