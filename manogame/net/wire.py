"""The messages between a host and its guests. docs/hosting.md describes them."""

import json
from typing import Any, TypeVar

from manogame.engine.events import Step, Swapped, Thrown
from manogame.engine.problems import Problem
from manogame.engine.view import View
from manogame.evening.state import State
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.code import encode_code
from manogame.storage.disk import parse_json
from manogame.storage.record import rules_as_json

PROTOCOL = 1
MESSAGES_A_SECOND = 20
HEARTBEAT = 10.0  # seconds of silence before a ping

Message = dict[str, Any]
T = TypeVar("T")


def encode(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str) -> Message:
    """Raises a `NetProblem` unless it is a JSON object with a type."""
    try:
        message = parse_json(text.encode())
    except Problem:
        raise NetProblem(NetFault.UNREADABLE) from None
    if not isinstance(message, dict):
        raise NetProblem(NetFault.UNREADABLE)
    required(message, "type", str)
    return message


def optional(message: Message, key: str, kind: type[T]) -> T | None:
    """Raises a `NetProblem` for a value of another type. True is no number here."""
    value = message.get(key)
    if value is None or type(value) is kind:
        return value
    raise NetProblem(NetFault.UNREADABLE)


def required(message: Message, key: str, kind: type[T]) -> T:
    value = optional(message, key, kind)
    if value is None:
        raise NetProblem(NetFault.UNREADABLE)
    return value


def public_keys(state: State) -> Message:
    """The keys of a state that are the same for everyone."""
    keys: Message = {
        "type": "state",
        "at": state.at,
        "names": [player.name for player in state.players],
        "bots": [player.bot for player in state.players],
        "absent": sorted(state.absent),
        "rules": rules_as_json(state.rules),
        "next": state.next,
        "people": [{"name": it.name, "wins": it.wins, "status": it.status} for it in state.people],
        "away": [person.name for person in state.people if person.is_away],
        "stand_ins": sorted(state.stand_ins),
        "champion": state.champion,
    }
    if state.views:
        keys |= {"game": state.game, "score": state.score, **history_as_json(state.views[None])}
    if state.record:
        keys["code"] = encode_code(state.record)
    return keys


def history_as_json(view: View) -> Message:
    """The opening board, and of each step what the rules alone do not tell."""
    steps = list(view.history)
    opening = steps[0].board if steps else view.board
    return {"opening": opening.rows(), "steps": [_step_as_json(step) for step in steps]}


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
