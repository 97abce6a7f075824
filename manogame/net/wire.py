"""The messages between a host and its guests, and the refusals. docs/messages.md describes them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum
from typing import Any, TypeVar

from manogame.engine.events import Step, Swapped, Thrown
from manogame.engine.guesses import Guess
from manogame.engine.problems import Failure, Problem
from manogame.engine.view import View
from manogame.evening.client import Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import FinishedGame
from manogame.storage.code import encode_code
from manogame.storage.disk import parse_json
from manogame.storage.record import guesses_as_json, rules_as_json
from manogame.words.language import N_

PROTOCOL = 1
MESSAGES_A_SECOND = 20
HEARTBEAT = 10.0  # seconds of silence before a ping
_POSITIONS_IN_A_RUN = 1 << 24

Message = dict[str, Any]
T = TypeVar("T")


class NetFault(Enum):
    """Each value is a sentence. The name, in small letters, is the `cause` of a refusal."""

    # Joining
    NOT_A_LINK = N_("That is not a game's link. A link looks like {example}")
    NO_HOST = N_(
        "No game answers at {address}. Is it still open, and are you on the same network? "
        "A firewall may be in the way."
    )
    WRONG_LINK = N_("There is no game at this link. Check its last ten characters.")
    NEW_TABLE = N_("That table is closed, and a new one is open. Ask the host for the new link.")
    GARBLED = N_("The host sent something that makes no sense. Upgrade manogame on both sides.")
    REFUSED = "{sentence}"

    # What a host tells a guest
    PROTOCOL = N_("You and the host have different versions of manogame. Upgrade the older one.")
    FULL = N_("The table is full. You can still watch.")
    BEGUN = N_("The game has already begun. You can still watch.")
    NOT_A_GUEST = N_("{name} is a gnome, or plays at the host's keyboard. Choose another name.")
    ALREADY_ASKED = N_("Someone else is asking to be {name}. Try again in a moment.")
    UNKNOWN_KEY = N_("Your seat is no longer kept for you.")
    NOBODY_TO_ASK = N_("{name} already has a seat. Come back on the device that you joined with.")
    NOT_ALLOWED = N_("The host did not give you this seat.")
    REMOVED = N_("The host has taken you off the table.")
    CROWDED = N_("Too many people are watching already.")
    LATE = N_("The game has moved on, so that move was not played.")
    WATCHING = N_("You are only watching.")
    NOT_BEGUN = N_("The game has not begun yet.")
    CLOSED = N_("The host has closed the table.")
    PAUSED = N_("The host has paused the game. Stay here, and you will be back when it goes on.")
    REPLACED = N_("Your seat is now played from another device. Join again to take it back.")

    # Why a connection is closed
    UNREADABLE = N_("The host could not read a message.")
    TOO_BIG = N_("A message was too large.")
    TOO_FAST = N_("Too many messages came at once.")
    NO_HELLO = N_("The connection did not begin with a hello in time.")


class NetProblem(Failure):
    """A game cannot be hosted or joined, or a guest is turned away."""


def encode(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str) -> Message:
    """The message in a text. Raises a `NetProblem` unless it is a JSON object with a type."""
    with suppress(Problem, RecursionError):
        message = parse_json(text)
        if isinstance(message, dict) and isinstance(message.get("type"), str):
            return message
    raise NetProblem(NetFault.UNREADABLE)


def optional(message: Message, key: str, kind: type[T]) -> T | None:
    """A key's value or None. Raises a `NetProblem` for another type, such as true for a number."""
    value = message.get(key)
    if value is None or type(value) is kind:
        return value
    raise NetProblem(NetFault.UNREADABLE)


def required(message: Message, key: str, kind: type[T]) -> T:
    value = optional(message, key, kind)
    if value is None:
        raise NetProblem(NetFault.UNREADABLE)
    return value


def guess_in(message: Message) -> int | str | None:
    """A move's guess, if any. Raises a `NetProblem` unless it is a number or a word."""
    guess = message.get("guess")
    return guess if isinstance(guess, str) else optional(message, "guess", int)


def position(evening: Evening) -> int:
    """A state's `at`: a number that is never used twice on a link, even after a resume."""
    return evening.at + (evening.link.run if evening.link else 0) * _POSITIONS_IN_A_RUN


def public_state(evening: Evening) -> Message:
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


def private_state(client: Client) -> Message:
    """The keys of a state that differ from guest to guest."""
    return {
        "you": next(iter(client.own_seats), None),
        "view": client.screen_view().snapshot() if client.game_number else None,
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
