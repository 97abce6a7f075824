"""The messages between a host and its guests. docs/messages.md describes them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from manogame.engine.events import Step, Swapped, Thrown
from manogame.engine.guesses import Guess
from manogame.engine.view import View
from manogame.evening.client import Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import FinishedGame
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.code import encode_code
from manogame.storage.record import guesses_as_json, rules_as_json

PROTOCOL = 1
MESSAGES_A_SECOND = 20
HEARTBEAT = 10.0  # seconds of silence before a ping
_POSITIONS_IN_A_RUN = 1 << 24

Message = dict[str, Any]
T = TypeVar("T")


def encode(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str) -> Message:
    """Raises a `NetProblem` unless it is a JSON object with a type."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise NetProblem(NetFault.UNREADABLE) from None
    if not isinstance(message, dict):
        raise NetProblem(NetFault.UNREADABLE)
    required(message, "type", str)
    return message


def optional(message: Message, key: str, kind: type[T]) -> T | None:
    """Raises a `NetProblem` for a value of another type. True is no number here."""
    value = message.get(key)
    if isinstance(value, float) and value.is_integer():  # some programs write 5 as 5.0
        value = int(value)
    if value is None or type(value) is kind:
        return value
    raise NetProblem(NetFault.UNREADABLE)


def required(message: Message, key: str, kind: type[T]) -> T:
    value = optional(message, key, kind)
    if value is None:
        raise NetProblem(NetFault.UNREADABLE)
    return value


def guess_in(message: Message) -> int | str | None:
    """Raises a `NetProblem` unless the message's guess is a number, a word or missing."""
    guess = message.get("guess")
    return guess if isinstance(guess, str) else optional(message, "guess", int)


def position(evening: Evening) -> int:
    """A state's `at`, which no other position on this link has had, even before a resume."""
    return evening.at + (evening.link.run if evening.link else 0) * _POSITIONS_IN_A_RUN


def public_keys(evening: Evening) -> Message:
    """The keys of a state that are the same for everyone."""
    client, seats, finale = LocalClient(evening), evening.seats, evening.finale
    keys: Message = {
        "type": "state",
        "at": position(evening),
        "names": client.names,
        "bots": [seat.bot for seat in seats],
        "absent": [index for index, seat in enumerate(seats) if seat.is_absent],
        "stand_ins": [index for index, seat in enumerate(seats) if seat.has_stand_in],
        "rules": rules_as_json(evening.rules),
        "next": evening.next,
        "people": [
            {"name": person.name, "wins": person.wins, "status": client.status(person)}
            for person in evening.people
        ],
        "away": [person.name for person in evening.people if person.is_away],
        "champion": evening.champion and evening.champion.name,
        **_games_as_json(evening.games),
    }
    if evening.game_number:
        keys |= {"game": evening.game_number, "score": [seat.person.wins for seat in seats]}
        keys |= history_as_json(evening.view(None), evening.guesses)
    if record := evening.record:
        keys["code"] = encode_code(record)
    elif finale:
        keys["last_evening"] = {"champion": finale.champion, **_games_as_json(finale.games)}
    return keys


def own_keys(client: Client) -> Message:
    """The keys of a state that differ from guest to guest."""
    return {
        "you": next(iter(client.own_seats), None),
        "view": client.public_view().snapshot() if client.game_number else None,
        "me": client.me and client.me.name,
        "dealt": bool(client.me and client.me.has_played),
    }


def _games_as_json(games: Sequence[FinishedGame]) -> Message:
    return {
        "games": [{"winner": game.winner, "code": game.code} for game in games],
        "guesses": [guesses_as_json(game.record.guesses) for game in games],
    }


def history_as_json(view: View, guesses: Mapping[int, Guess]) -> Message:
    """The opening board, and of each step what the rules alone do not tell."""
    steps = list(view.history)
    told = [_step_as_json(step) for step in steps]
    for index, guess in guesses.items():
        told[index]["guess"] = guess
    return {"opening": (steps[0].board if steps else view.board).rows(), "steps": told}


def _step_as_json(step: Step) -> Message:
    keys: Message = {"seat": step.seat, "move": str(step.move)}
    hand = step.hand
    match step.events[0]:
        case Swapped(cards):
            hand = cards
        case Thrown(fall=fall, spot=spot):
            keys |= {"fall": fall.name.lower(), "place": spot}
    if hand:
        keys["hand"] = [str(card) for card in hand]
    return keys
