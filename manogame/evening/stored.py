"""A record's `evening` key: writing it, reading it, and migrating its first version."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.rules import Rules
from manogame.evening.people import FinishedGame, Person, Seat, moved_to_end
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code
from manogame.storage.players import Player, read_stored_player
from manogame.storage.record import (
    Record,
    guesses_as_json,
    guesses_from_json,
    read_wins,
    rules_as_json,
    rules_from_json,
)

VERSION = 2
WRONG_SHAPE = ValueError, TypeError, LookupError, AttributeError  # what reading odd JSON raises
_PERSON = {  # each key of a person besides the name, with the value for which it is left out
    "bot": None,
    "is_guest": False,
    "wins": 0,
    "color": "",
    "wants_to_play": True,
    "has_played": False,
    "seat": None,
    "is_taken_over": False,
}


class StoredEvening(NamedTuple):
    """What a saved game knows of its evening. A guest's key is kept elsewhere, and is "" here."""

    people: list[Person]
    seats: list[Seat]
    next_rules: Rules
    games: list[FinishedGame]
    tag: str = ""


def with_evening(record: Record, winner: int | None, evening: StoredEvening) -> Record:
    """The record to save. It has an `evening` only if its other keys do not tell it all."""
    wins = (seat.person.wins - (index == winner) for index, seat in enumerate(evening.seats))
    record = replace(record, score=tuple(max(count, 0) for count in wins))
    keys = _as_json(evening)
    is_implied = keys == _as_json(implied_evening(record, winner))
    return record if is_implied else replace(record, evening=keys)


def implied_evening(record: Record, winner: int | None) -> StoredEvening:
    """The evening that a record implies without an `evening` key: its players, and this game."""
    people = [Person(player.name, player.bot, has_played=True) for player in record.players]
    for person, wins in zip(people, record.score, strict=False):
        person.wins = wins
    setup = Setup.of(record)
    for person, color in zip(people, (setup and setup.colors) or "", strict=False):
        person.color = color
    seats = [Seat(person, person.bot) for person in people]
    if winner is None:
        return StoredEvening(people, seats, record.rules, [])
    people[winner].wins += 1
    game = FinishedGame(replace(record, score=(), evening={}, unreadable=()))
    return StoredEvening(moved_to_end(people, people[0]), seats, record.rules, [game])


def read_evening(record: Record, winner: int | None) -> StoredEvening | None:
    """The evening that a record was saved with. None if its `evening` cannot be read."""
    if not record.evening:
        return implied_evening(record, winner)
    try:
        keys = record.evening if "version" in record.evening else _migrated(record, winner)
        return _from_json(keys, record, winner)
    except WRONG_SHAPE:
        return None


def _as_json(evening: StoredEvening) -> dict[str, Any]:
    def person_as_json(person: Person) -> dict[str, Any]:
        keys = {key: getattr(person, key, usual) for key, usual in _PERSON.items()}
        for index, seat in enumerate(evening.seats):
            if seat.person is person:
                keys |= {"seat": index, "is_taken_over": seat.is_taken_over}
        return {"name": person.name} | {key: it for key, it in keys.items() if it != _PERSON[key]}

    return {
        "version": VERSION,
        "people": list(map(person_as_json, evening.people)),
        "rules": rules_as_json(evening.next_rules),
        "games": list(map(_game_as_json, evening.games)),
        "tag": evening.tag,
    }


def _game_as_json(game: FinishedGame) -> dict[str, Any]:
    return {"code": game.code, "guesses": guesses_as_json(game.record.guesses)}


def game_from_json(keys: Mapping[str, Any]) -> FinishedGame:
    """The finished game in an entry of `games`. Raises one of `WRONG_SHAPE`."""
    record = decode_code(keys["code"])
    game = FinishedGame(replace(record, guesses=guesses_from_json(keys["guesses"], record)))
    _check(bool(game.winner))
    return game


def _from_json(keys: Mapping[str, Any], record: Record, winner: int | None) -> StoredEvening:
    # Whoever has been removed since the game ended has a seat, but is not among the people.
    seats = implied_evening(record, None).seats
    people = []
    for entry in (_PERSON | entry for entry in keys["people"]):
        people.append(person := _person(entry))
        if (index := entry["seat"]) is not None:
            _check(index >= 0 and seats[index].person.name == person.name)
            seats[index].person, seats[index].is_taken_over = person, entry["is_taken_over"]
    _check(keys["version"] == VERSION and bool(re.fullmatch("([0-9a-f]{8})?", keys["tag"])))
    _check(len({person.name.casefold() for person in people}) == len(people))
    _check(winner is not None or all(seat.person in people for seat in seats))
    games = list(map(game_from_json, keys["games"]))
    return StoredEvening(people, seats, rules_from_json(keys["rules"]), games, keys["tag"])


def _person(keys: Mapping[str, Any]) -> Person:
    player = read_stored_player(Player(keys["name"], keys["bot"]))
    _check(all(type(keys[key]) is bool for key, usual in _PERSON.items() if type(usual) is bool))
    _check(keys["color"] in ("", *COLOR_LETTERS) and not (player.bot and keys["is_guest"]))
    return Person(
        player.name,
        player.bot,
        key="" if keys["is_guest"] else None,
        wins=read_wins(keys["wins"]),
        color=keys["color"],
        wants_to_play=keys["wants_to_play"],
        has_played=keys["has_played"],
    )


def _migrated(record: Record, winner: int | None) -> dict[str, Any]:
    """The keys for an evening of version 1, which had lists of names and no finished games."""
    old = record.evening
    queue = [*old["order"], *old["waiting"]]
    willing = (set(old["order"]) - set(old["vacated"])) | set(old["waiting"])
    by_name = {person["name"]: person for person in old["people"]}
    people = [
        by_name[name]
        | {
            "wants_to_play": name in willing,
            "has_played": by_name[name].get("was_dealt", False),
            "is_taken_over": by_name[name].get("was_at_keyboard", False),
        }
        for name in dict.fromkeys([*queue, *by_name])
    ]
    games = list(map(_game_as_json, implied_evening(record, winner).games))
    return {**old, "version": VERSION, "people": people, "games": games}


def _check(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError("not an evening")
