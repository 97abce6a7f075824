"""An evening on disk: a record's `evening` key, and finding the game that `resume` should open."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, fields, replace
from datetime import datetime
from pathlib import Path
from string import hexdigits
from typing import Any, NamedTuple

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.roster import WINS_TO_CROWN, Person, Roster
from manogame.evening.setup import Setup
from manogame.storage.hosted import Hosting
from manogame.storage.players import read_player
from manogame.storage.problems import FileProblem
from manogame.storage.record import WINS_LIMIT, Record, rules_as_json, rules_from_json
from manogame.storage.saves import SavedGame, newest_game, open_game, saved_games

_PERSON_DEFAULTS = {field.name: field.default for field in fields(Person)}
_COUNTS = "games", "hand_over_games"


def with_evening(record: Record, winner: int | None, roster: Roster, tag: str) -> Record:
    """The record to save. It has an `evening` only if its other keys do not tell it all."""
    people = map(roster.at_seat, range(len(record.players)))
    wins = (max(it.wins - (it.seat == winner), 0) if it else 0 for it in people)
    record = replace(record, score=tuple(wins), evening={})
    if not tag and roster == _roster_of_one_game(record, winner):
        return record
    keys = {
        "people": [
            {key: value for key, value in asdict(person).items() if value != _PERSON_DEFAULTS[key]}
            for person in roster.people
        ],
        "order": roster.order,
        "vacated": sorted(roster.vacated),
        "waiting": roster.waiting,
        "stand_ins": sorted(roster.stand_ins),
        "champion": roster.champion,
        "rules": rules_as_json(roster.rules),
        **{key: getattr(roster, key) for key in _COUNTS},
        "tag": tag,
    }
    return replace(record, evening=keys)


def roster_of(record: Record, winner: int | None) -> Roster:
    """An `evening` changes nothing in the game, so one that makes no sense is passed over."""
    with suppress(ValueError, TypeError, LookupError):
        roster = _read(record.evening)
        dealt = [roster.at_seat(seat) for seat in range(len(record.players))]
        names = [person and person.name for person in dealt]
        if winner is not None or names == [player.name for player in record.players]:
            gnomes = {seat for seat, player in enumerate(record.players) if player.bot}
            return replace(roster, stand_ins=roster.stand_ins & gnomes)
    return _roster_of_one_game(record, winner)


def tag_of(record: Record) -> str:
    """What the names of an evening's later files share, if it began in a file of its own."""
    tag = record.evening.get("tag")
    return tag if isinstance(tag, str) and len(tag) == 8 and set(tag) <= set(hexdigits) else ""


def _roster_of_one_game(record: Record, winner: int | None) -> Roster:
    setup = Setup.of(record)
    roster = (
        Roster(record.rules).with_table(record.players, setup.colors if setup else None).dealt()
    )
    for player, wins in zip(record.players, record.score, strict=False):
        roster = roster.amending(player.name, wins=wins)
    if (leader := max(roster.people, key=lambda person: person.wins)).wins >= WINS_TO_CROWN:
        roster = replace(roster, champion=leader.name)
    return roster if winner is None else roster.counting(winner, 1).moved_up()


def _read(keys: Mapping[str, Any]) -> Roster:
    roster = Roster(
        rules_from_json(keys["rules"]),
        tuple(map(_person, keys["people"])),
        tuple(keys["order"]),
        frozenset(keys["vacated"]),
        tuple(keys["waiting"]),
        frozenset(keys["stand_ins"]),
        keys["champion"],
        *(_count(keys[key]) for key in _COUNTS),
    )
    names = [person.name for person in roster.people]
    seats = [person.seat for person in roster.people if person.seat is not None]
    placed = [*(name for name in roster.order if name not in roster.vacated), *roster.waiting]
    lists = [name.casefold() for name in names], seats, roster.order, placed
    if (
        any(len(set(each)) < len(each) for each in lists)
        or not roster.vacated <= set(roster.order)
        or not {*roster.order, *roster.waiting} <= set(names)
        or len(roster.order) > max(PLAYER_COUNTS)
        or not (roster.games and isinstance(roster.champion, str | None))
    ):
        raise ValueError("the people and their seats do not agree")
    return roster


def _person(keys: dict[str, Any]) -> Person:
    person = Person(**{key: keys[key] for key in _PERSON_DEFAULTS if key in keys})
    is_sound = (
        read_player(person.player) == person.player
        and person.color in ("", *COLOR_LETTERS)
        and (person.seat is None or _count(person.seat) < max(PLAYER_COUNTS))
        and not (person.bot and person.is_guest)
    )
    if not is_sound:
        raise ValueError("not a person")
    return replace(person, wins=_count(person.wins))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < WINS_LIMIT:
        raise ValueError("not a count")
    return value


# Finding games


class Summary(NamedTuple):
    """A saved game as a screen may know it: no seed, and no way to one."""

    path: Path
    date: datetime
    names: tuple[str, ...]
    turn: int
    winner: int | None

    @classmethod
    def of(cls, saved: SavedGame) -> "Summary":
        names = tuple(player.name for player in saved.record.players)
        return cls(saved.file.path, saved.date, names, saved.game.turn, saved.game.winner)


def summaries(finished: bool) -> Iterator[Summary | FileProblem]:
    """The games to watch, or else those to carry on: newest first, with each damaged file.

    Files are opened as they are asked for.
    """
    for saved in saved_games():
        if isinstance(saved, FileProblem):
            yield saved
        elif saved.is_finished if finished else _goes_on(saved):
            yield Summary.of(saved)


def to_continue() -> Summary | None:
    """The newest game of all, if it is one to carry on."""
    saved = newest_game()
    return Summary.of(saved) if saved and _goes_on(saved) else None


def _goes_on(saved: SavedGame) -> bool:
    """Whether a game is unfinished, or its guests are waiting for the next."""
    return not saved.is_finished or Hosting.of(saved) is not None


def latest_of_evening(path: Path) -> SavedGame:
    """The game in a file, or the last one of the evening that it began. Raises a `FileProblem`."""
    saved = open_game(path)
    if saved.is_finished and not saved.file.is_in_folder and (tag := tag_of(saved.record)):
        return newest_game(tag) or saved
    return saved


def delete(path: Path) -> None:
    """Raises a `FileProblem`."""
    open_game(path).file.delete()
