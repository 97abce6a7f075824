"""A host's state as a guest reads it: checked in every part, and turned back into views."""

import json
from dataclasses import replace
from functools import lru_cache

from manogame.bots import LEVELS
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.people import GNOME_LEVEL, Finale, FinishedGame, Person, Seat, Status
from manogame.evening.remote import RemoteEvening, rebuild_views
from manogame.evening.stored import WRONG_SHAPE, game_from_json
from manogame.net.wire import Message, NetFault, NetProblem, optional, required
from manogame.storage.code import decode_code
from manogame.storage.players import read_stored_name, seated
from manogame.storage.record import Record, guesses_from_json, known_rules, read_wins
from manogame.words.problems import strip_controls

_SENTENCE_LIMIT = 200
_PEOPLE_LIMIT = 100


def safe_text(message: Message, key: str) -> str:
    """A host's words, safe to print."""
    text = message.get(key)
    return strip_controls(text[:_SENTENCE_LIMIT]) if isinstance(text, str) else ""


def read_state(message: Message) -> RemoteEvening:
    """The evening in a state. Raises a `NetProblem` for what no honest host could have sent."""
    try:
        evening = _read_people(message)
        return evening if message["view"] is None else _read_game(message, evening)
    except WRONG_SHAPE as error:
        raise NetProblem(NetFault.GARBLED) from error


def _read_people(message: Message) -> RemoteEvening:
    entries, away = required(message, "people", list), required(message, "away", list)
    names = _names([entry["name"] for entry in entries], _PEOPLE_LIMIT)
    people = {
        name: Person(
            name,
            wins=read_wins(entry["wins"]),
            wants_to_play=Status(entry["status"]) is not Status.RESTING,
            is_away=name in away,
        )
        for name, entry in zip(names, entries, strict=True)
    }
    seats, you = _seats(message, people), optional(message, "you", int)
    if you is not None and (you < 0 or seats[you].bot):
        raise ValueError("not a person's seat")
    if me := people.get(message["me"]):
        me.has_played = required(message, "dealt", bool)
        for index, seat in enumerate(seats):
            seat.is_taken_over |= seat.person is me and not seat.bot and index != you
    games, champion = _games(message), safe_text(message, "champion")
    finale = Finale(champion, games) if champion else None
    if last := optional(message, "last_evening", dict):
        finale = Finale(safe_text(last, "champion"), _games(last))
    return RemoteEvening(
        at=required(message, "at", int),
        rules=known_rules(required(message, "rules", dict)),
        people=list(people.values()),
        next=_names(required(message, "next", list), max(PLAYER_COUNTS)),
        games=games,
        finale=finale,
        seats=seats,
        me=me,
        own_seat=you,
    )


def _seats(message: Message, people: dict[str, Person]) -> list[Seat]:
    names = _names(required(message, "names", list), max(PLAYER_COUNTS))
    seats = []
    for index, (name, bot) in enumerate(zip(names, required(message, "bots", list), strict=True)):
        level = bot if bot is None or bot in LEVELS else GNOME_LEVEL
        person = people.get(name) or Person(name)  # or else they were removed after this game
        person.bot = None if index in required(message, "stand_ins", list) else level
        is_waited_for = level or index in required(message, "absent", list)
        seats.append(Seat(person, level, is_taken_over=person.is_away and not is_waited_for))
    return seats


def _read_game(message: Message, evening: RemoteEvening) -> RemoteEvening:
    steps, you = required(message, "steps", list), evening.own_seat
    opening, snapshot = required(message, "opening", list), required(message, "view", dict)
    positions = rebuild_views(evening.rules, opening, steps, you, snapshot)
    view, players = positions[-1][you], seated(seat.player for seat in evening.seats)
    if len(players) != len(view.hands) or (number := required(message, "game", int)) < 1:
        raise ValueError("not a game")
    public = Record("", evening.rules, players, view.history.notation())
    guessed = {index: step["guess"] for index, step in enumerate(steps) if "guess" in step}
    guesses, record = guesses_from_json(guessed, public), None
    if view.winner is not None:
        record = replace(decode_code(required(message, "code", str)), guesses=guesses)
        if record.players != players or record.game().view(you) != view:
            raise ValueError("the code is of another game")
    return replace(evening, game_number=number, positions=positions, guesses=guesses, record=record)


def _games(message: Message) -> tuple[FinishedGame, ...]:
    games = zip(required(message, "games", list), required(message, "guesses", list), strict=True)
    return tuple(_game(json.dumps({"code": it["code"], "guesses": made})) for it, made in games)


@lru_cache(maxsize=64)  # every state repeats the evening's games
def _game(text: str) -> FinishedGame:
    return game_from_json(json.loads(text))


def _names(names: list[str], limit: int) -> tuple[str, ...]:
    if len(names) > limit:
        raise ValueError("too many names")
    return tuple(map(read_stored_name, names))
