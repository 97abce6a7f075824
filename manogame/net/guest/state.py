"""A host's state as a guest reads it: checked in every part, and turned back into views."""

from dataclasses import dataclass

from manogame.bots import LEVELS
from manogame.engine.bounce import Fall
from manogame.engine.moves import read_move
from manogame.engine.rules import PLAYER_COUNTS, SWITCHES, Rules
from manogame.engine.view import View
from manogame.evening.following import SeenStep, cards_from, follow
from manogame.net.problems import NetFault, NetProblem
from manogame.net.wire import Message, optional, required
from manogame.storage.code import decode_code
from manogame.storage.players import Player, read_name, seated
from manogame.storage.record import Record
from manogame.words.problems import harmless

_SENTENCE_LIMIT = 200
_WINS_LIMIT = 9999


@dataclass(frozen=True, slots=True)
class State:
    """`views` has the seat's view of each position so far, and is empty in the lobby.

    `game` changes with each rematch. There is a `record` once the game is over.
    """

    at: int
    you: int | None
    players: tuple[Player, ...]
    rules: Rules
    absent: frozenset[int]
    notice: str
    game: int | None = None
    score: tuple[int, ...] = ()
    views: tuple[View, ...] = ()
    onlooker: View | None = None
    record: Record | None = None


def sentence(message: Message, key: str) -> str:
    """A host's words, safe to print."""
    text = message.get(key)
    return harmless(text[:_SENTENCE_LIMIT]) if isinstance(text, str) else ""


def read_state(message: Message) -> State:
    """Raises a `NetProblem` for anything that an honest host could not have sent."""
    try:
        return _read(message)
    except (NetProblem, ValueError, TypeError, LookupError) as error:
        raise NetProblem(NetFault.GARBLED) from error


def _read(message: Message) -> State:
    at, you = required(message, "at", int), optional(message, "you", int)
    players, rules = _players(message), _rules(required(message, "rules", dict))
    seats = range(len(players))
    if you is not None and (you not in seats or players[you].bot):
        raise ValueError("not a person's seat")
    absent = frozenset(seat for seat in seats if seat in required(message, "absent", list))
    lobby = at, you, players, rules, absent, sentence(message, "notice")
    snapshot = optional(message, "view", dict)
    if snapshot is None:
        return State(*lobby)
    steps = [_step(step) for step in required(message, "steps", list)]
    views, onlooker = follow(rules, required(message, "opening", list), steps, you, snapshot)
    score = tuple(required(message, "score", list))
    if not len(seated(players)) == len(views[-1].hands) == len(score):
        raise ValueError("the wrong number of seats")
    if not all(type(wins) is int and 0 <= wins <= _WINS_LIMIT for wins in score):
        raise ValueError("not a score")
    record = None if views[-1].winner is None else _record(message, players, views[-1])
    return State(*lobby, required(message, "game", int), score, tuple(views), onlooker, record)


def _players(message: Message) -> tuple[Player, ...]:
    names, bots = required(message, "names", list), required(message, "bots", list)
    if len(names) > max(PLAYER_COUNTS) or not all(isinstance(name, str) for name in names):
        raise ValueError("not a table")
    return tuple(
        Player(read_name(name), bot if bot is None or bot in LEVELS else "normal")
        for name, bot in zip(names, bots, strict=True)
    )


def _rules(keys: Message) -> Rules:
    switches = {switch: keys.get(switch, False) for switch in SWITCHES}
    return Rules(required(keys, "size", int), **switches)


def _step(keys: object) -> SeenStep:
    if not isinstance(keys, dict):
        raise TypeError("not a step")
    fall, spot = optional(keys, "fall", str), optional(keys, "place", list)
    return SeenStep(
        read_move(required(keys, "move", str)),
        cards_from(optional(keys, "hand", list) or ()),
        Fall[fall.upper()] if fall else None,
        tuple(spot) if spot else None,
    )


def _record(message: Message, players: tuple[Player, ...], view: View) -> Record:
    record = decode_code(required(message, "code", str))
    if record.players != players or record.game().view(view.seat) != view:
        raise ValueError("the code is of another game")
    return record
