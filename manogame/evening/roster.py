"""The people of an evening: their wins, and who is dealt in next."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.deal import deal_colors
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS, Rules
from manogame.evening.setup import Setup
from manogame.storage.players import Player, gnome_name, normalized_name, read_player
from manogame.storage.problems import PlayerFault

PEOPLE_LIMIT = 16
WINS_TO_CROWN = 3
STAND_IN_LEVEL = "normal"
_FEWEST, _MOST = min(PLAYER_COUNTS), max(PLAYER_COUNTS)


class Status(StrEnum):
    SEATED = auto()
    WAITING = auto()
    RESTING = auto()


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at the keyboard, a guest on their own device, or with a level in `bot` a gnome."""

    name: str
    bot: str | None = None
    is_guest: bool = False
    fills_in: bool = False  # a gnome whom nobody asked for, and who makes room for anyone
    wins: int = 0
    color: str = ""  # the letter that they chose for face-up games
    was_dealt: bool = False
    seat: int | None = None  # in the present game
    was_at_keyboard: bool = False  # a guest whose secrets in the present game the host has seen

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot)


@dataclass(frozen=True, slots=True)
class Roster:
    """Who is at an evening, and by what rules they play. Each change returns a new roster.

    `order` names those with a seat, and `waiting` those who want one, the first comer first.
    The seats of the `vacated` go to others at the next deal. A change that cannot be made raises
    a `Problem`.
    """

    rules: Rules = field(default_factory=Rules)
    people: tuple[Person, ...] = ()
    order: tuple[str, ...] = ()
    vacated: frozenset[str] = frozenset()
    waiting: tuple[str, ...] = ()
    stand_ins: frozenset[int] = frozenset()  # the present game's seats that gnomes play for people
    champion: str | None = None
    games: int = 0  # the deals so far
    hand_over_games: int = 0  # those in which three or more people at the keyboard hid their cards

    def find(self, typed: str) -> Person | None:
        """The person with this name, or else with one that looks the same."""
        same = (person for person in self.people if person.name == typed)
        alike = (
            person
            for person in self.people
            if normalized_name(person.name) == normalized_name(typed)
        )
        return next(same, None) or next(alike, None)

    def get(self, typed: str) -> Person:
        if person := self.find(typed):
            return person
        raise Problem(PlayerFault.UNKNOWN, name=typed)

    def at_seat(self, seat: int | None) -> Person | None:
        """Whoever was dealt into this seat of the present game, unless they have been removed."""
        return next((each for each in self.people if seat is not None and each.seat == seat), None)

    def status(self, name: str) -> Status:
        if name in self.waiting:
            return Status.WAITING
        return Status.SEATED if name in self.order and name not in self.vacated else Status.RESTING

    # The next deal

    @property
    def table(self) -> tuple[Person, ...]:
        """Those whom the next deal would seat, in order."""
        settled = self.settled()
        return tuple(map(settled.get, settled.order))

    @property
    def colors(self) -> str | None:
        """A letter for each seat of `table`, if the game is face up and anyone has chosen one."""
        wishes = [person.color for person in self.table]
        if not (self.rules.face_up and any(wishes)):
            return None
        free = (letter for letter in COLOR_LETTERS if letter not in wishes)
        is_granted = (wish and wish not in wishes[:seat] for seat, wish in enumerate(wishes))
        return "".join(w if ok else next(free) for w, ok in zip(wishes, is_granted, strict=True))

    @property
    def setup(self) -> Setup:
        return Setup(tuple(person.player for person in self.table), self.rules, None, self.colors)

    def settled(self) -> "Roster":
        """With the open seats given to those who have waited longest, or else to gnomes."""
        waiting, people = list(self.waiting), list(self.people)

        def new_gnome() -> str:
            name = gnome_name([person.name for person in people])
            people.append(Person(name, STAND_IN_LEVEL, fills_in=True))
            return name

        order = []
        for name in self.order:
            if waiting and (name in self.vacated or self.get(name).fills_in):
                order.append(waiting.pop(0))
            else:
                order.append(new_gnome() if name in self.vacated else name)
        while waiting and len(order) < _MOST:
            order.append(waiting.pop(0))
        while self.games and len(order) < _FEWEST:
            order.append(new_gnome())
        roster = replace(self, people=tuple(people), waiting=tuple(waiting), vacated=frozenset())
        return roster._ordered(order)

    def dealt(self) -> "Roster":
        """Once `table` has been dealt in."""
        roster = self.settled()
        seats = {name: seat for seat, name in enumerate(roster.order)}
        people = tuple(
            replace(
                person,
                seat=seats.get(person.name),
                was_dealt=person.was_dealt or person.name in seats,
                was_at_keyboard=False,
            )
            for person in roster.people
        )
        here = sum(not (person.bot or person.is_guest) for person in self.table)
        hands_over = here > _FEWEST and not (self.rules.face_up or self.rules.open_hands)
        return replace(
            roster,
            people=people,
            stand_ins=frozenset(),
            games=self.games + 1,
            hand_over_games=self.hand_over_games + hands_over,
        )

    # Changes between games

    def with_table(self, players: Sequence[Player], colors: str | None = None) -> "Roster":
        """With just these players seated. Those who are known already keep their wins."""
        known = {person.name: person for person in self.people}
        names = [player.name for player in players]
        table = [
            replace(known.get(name, Person(name)), bot=player.bot, fills_in=False, color="")
            for name, player in zip(names, players, strict=True)
        ]
        looks = {normalized_name(name) for name in names}
        others = [
            each for each in self.people if each.wins and normalized_name(each.name) not in looks
        ]
        people = (*table, *others)[:PEOPLE_LIMIT]
        roster = replace(self, people=people, order=tuple(names), waiting=(), vacated=frozenset())
        return roster if colors is None else roster.with_colors(colors)

    def with_rules(self, rules: Rules) -> "Roster":
        return replace(self, rules=rules)

    def with_colors(self, letters: str) -> "Roster":
        """With a chosen color for each seat of `table`, which makes the game face up."""
        roster = self.settled()
        colors = deal_colors(len(roster.order), "", letters)
        for name, color in zip(roster.order, colors, strict=True):
            roster = roster.amending(name, color=color.letter)
        return roster.with_rules(replace(self.rules, face_up=True))

    def coloring(self, letters: str) -> "Roster":
        """With each of these colors that is still free given to the next seat that has none."""
        roster, taken = self, [person.color for person in self.table]
        free = (letter for letter in letters.upper() if letter not in taken)
        for person, letter in zip((it for it in self.table if not it.color), free, strict=False):
            roster = roster.amending(person.name, color=letter)
        return roster

    def adding(self, player: Player) -> "Roster":
        """With a gnome, or a person at the keyboard, in a seat."""
        player = read_player(player)
        return self.settled()._admitting(Person(player.name, player.bot)).seating(player.name)

    def adding_gnome(self, level: str) -> "Roster":
        names = [person.name for person in self.settled().people]
        return self.adding(Player(gnome_name(names), level))

    def reseating(self, gone: Collection[str], coming: Mapping[int, Player]) -> "Roster":
        """With some out of their seats, and others who are no guests in these. Wins go by name."""
        roster = self.settled()
        order = [name for name in roster.order if name not in gone]
        people = {it.name: it for it in roster.people}
        for seat, player in sorted(coming.items()):
            name = read_player(player).name
            known = roster.find(name) or Person(name)
            if known.is_guest or normalized_name(name) in map(normalized_name, order):
                raise Problem(PlayerFault.TWICE, name=name)
            people[known.name] = replace(known, bot=player.bot, fills_in=False)
            if not known.wins:  # the letter case may have been put right
                people[name] = replace(people.pop(known.name), name=name)
            order.insert(seat, known.name if known.wins else name)
        kept = [it for it in people.values() if it.name in order or it.name not in gone or it.wins]
        if len(order) > _MOST:
            raise Problem(PlayerFault.NO_SEAT)
        if len(kept) > PEOPLE_LIMIT:
            raise Problem(PlayerFault.TOO_MANY, limit=PEOPLE_LIMIT)
        waiting = tuple(name for name in roster.waiting if roster.get(name) in kept)
        return replace(roster, people=tuple(kept), waiting=waiting)._ordered(order)

    def renaming(self, old: str, new: str) -> "Roster":
        """With another name, which nobody has, for someone in a seat. They keep their wins."""
        order = tuple(new if name == old else name for name in self.order)
        champion = new if self.champion == old else self.champion
        return replace(self.amending(old, name=new), order=order, champion=champion)

    def seating(self, name: str) -> "Roster":
        """With this person in a seat: a free one, or that of a gnome who only fills in."""
        roster = self.settled()
        name, order = roster.get(name).name, list(roster.order)
        if name in order:
            return roster
        spare = (seat for seat, each in enumerate(order) if roster.get(each).fills_in)
        seat = next(spare, len(order))
        if seat == _MOST:
            raise Problem(PlayerFault.NO_SEAT)
        order[seat : seat + 1] = [name]
        return roster._ordered(order)

    def moving(self, name: str, by: int) -> "Roster":
        """With this person further down the seats, or with a negative number further up."""
        roster = self.settled()
        name, order = roster.get(name).name, list(roster.order)
        if name in order:
            seat = order.index(name)
            order.insert(max(seat + by, 0), order.pop(seat))
        return roster._ordered(order)

    def resting(self, name: str) -> "Roster":
        """With this person neither seated nor waiting. They keep their wins."""
        roster = self if self.find(name) else self.settled()  # a gnome may be yet to fill in
        name = roster.get(name).name
        roster = replace(roster, waiting=_without(name, roster.waiting))
        return roster if name in roster.vacated else roster._ordered(_without(name, roster.order))

    def removing(self, name: str) -> "Roster":
        roster = self.resting(name)
        if (person := roster.find(name)) and person.name in roster.vacated:
            roster = roster.settled()
        gone = person and person.name
        return replace(roster, people=tuple(each for each in roster.people if each.name != gone))

    # Changes at any time

    def admitting_guest(self, name: str) -> "Roster":
        name = read_player(Player(name)).name
        return self._admitting(Person(name, is_guest=True)).queueing(name)

    def queueing(self, name: str) -> "Roster":
        """With this person waiting for a seat, if they were resting."""
        is_resting = self.status(name) is Status.RESTING
        return replace(self, waiting=(*self.waiting, name)) if is_resting else self

    def vacating(self, name: str) -> "Roster":
        """With this person resting, but free to take their seat back during the game."""
        vacated = self.vacated | ({name} & set(self.order))
        return replace(self, vacated=vacated, waiting=_without(name, self.waiting))

    def returning(self, name: str) -> "Roster":
        """With this person back in the seat that they had vacated."""
        return replace(self, vacated=self.vacated - {name}, waiting=_without(name, self.waiting))

    def amending(self, whom: str, /, **changes: Any) -> "Roster":
        people = (replace(each, **changes) if each.name == whom else each for each in self.people)
        return replace(self, people=tuple(people))

    # The score

    def moved_up(self, seats: int = 1) -> "Roster":
        """With the second player first and the first last, since it helps to begin."""
        return replace(self, order=self.order[seats:] + self.order[:seats])

    def counting(self, seat: int, wins: int) -> "Roster":
        """With one more win for a seat's person, or with -1 one that was taken back."""
        if (winner := self.at_seat(seat)) is None:
            return self
        total, champion = max(winner.wins + wins, 0), self.champion
        if champion in (None, winner.name):
            champion = winner.name if total >= WINS_TO_CROWN else None
        return replace(self.amending(winner.name, wins=total), champion=champion)

    def with_no_wins(self) -> "Roster":
        people = tuple(replace(person, wins=0) for person in self.people)
        return replace(self, people=people, champion=None)

    def _admitting(self, person: Person) -> "Roster":
        if self.find(person.name):
            raise Problem(PlayerFault.NAME_TAKEN, name=person.name)
        if len(self.people) >= PEOPLE_LIMIT:
            raise Problem(PlayerFault.TOO_MANY, limit=PEOPLE_LIMIT)
        return replace(self, people=(*self.people, person))

    def _ordered(self, order: Iterable[str]) -> "Roster":
        """With these in the seats. A gnome who only filled in goes home, unless he has won."""
        seated = tuple(order)
        people = (it for it in self.people if it.name in seated or it.wins or not it.fills_in)
        waiting = (name for name in self.waiting if name not in seated)
        return replace(self, order=seated, people=tuple(people), waiting=tuple(waiting))


def _without(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
