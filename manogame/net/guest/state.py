"""A host's state as a guest reads it: checked in every part, and turned back into views."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from manogame.bots import LEVELS
from manogame.engine.bounce import Fall
from manogame.engine.moves import read_move
from manogame.engine.rules import PLAYER_COUNTS, SWITCHES, Rules
from manogame.engine.view import View
from manogame.evening.following import SeenStep, cards_from, follow
from manogame.evening.roster import Status
from manogame.evening.state import Standing, State
from manogame.net.problems import NetFault, NetProblem
from manogame.net.wire import Message, optional, required
from manogame.storage.code import decode_code
from manogame.storage.players import Player, read_name, seated
from manogame.storage.record import WINS_LIMIT, Record
from manogame.words.problems import strip_controls

_SENTENCE_LIMIT = 200
_PEOPLE_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Heard:
    """A host's state, and the guest's view of each position so far. A lobby has no views."""

    state: State
    views: tuple[View, ...] = ()

    def carries_on(self, earlier: "Heard") -> bool:
        """Whether this is the same game, unlike a rematch or an older save of it."""
        known = len(earlier.views)
        return (
            0 < known <= len(self.views)
            and self._deal == earlier._deal
            and self.views[known - 1].history == earlier.views[-1].history
        )

    @property
    def _deal(self) -> object:
        names = [player.name for player in self.state.players]
        return self.state.game, names, self.state.rules, self.views[0].board

    def missed_since(self, earlier: "Heard") -> Iterator[State]:
        """The positions in between. Nobody sent their hands, so the last known ones are shown."""
        for view in self.views[len(earlier.views) : -1]:
            views = {seat: _with_cards_of(it, view) for seat, it in earlier.state.views.items()}
            yield replace(earlier.state, views=views)


def _with_cards_of(known: View, missed: View) -> View:
    pairs = zip(known.hands, missed.hands, strict=True)
    hands = tuple((old * 2)[: len(new)] for old, new in pairs)
    colors = tuple(
        old if hand else new
        for old, new, hand in zip(known.colors, missed.colors, hands, strict=True)
    )
    return replace(missed, seat=known.seat, hands=hands, colors=colors)


def sentence(message: Message, key: str) -> str:
    """A host's words, safe to print."""
    text = message.get(key)
    return strip_controls(text[:_SENTENCE_LIMIT]) if isinstance(text, str) else ""


def read_state(message: Message) -> Heard:
    """Raises a `NetProblem` for anything that an honest host could not have sent."""
    try:
        return _read(message)
    except (ValueError, TypeError, LookupError) as error:
        raise NetProblem(NetFault.GARBLED) from error


def _read(message: Message) -> Heard:
    you, players = optional(message, "you", int), _players(message)
    seats = range(len(players))
    if you is not None and (you not in seats or players[you].bot):
        raise ValueError("not a person's seat")
    me = optional(message, "me", str) or (None if you is None else players[you].name)
    dealt, next_names = optional(message, "dealt", bool), optional(message, "next", list)
    state = State(
        at=required(message, "at", int),
        rules=_rules(required(message, "rules", dict)),
        players=players,
        seats=() if you is None else (you,),
        stand_ins=frozenset(
            it for it in seats if it in (optional(message, "stand_ins", list) or ())
        ),
        absent=frozenset(seat for seat in seats if seat in required(message, "absent", list)),
        people=_people(message),
        next=None if next_names is None else _names(next_names, max(PLAYER_COUNTS)),
        champion=sentence(message, "champion") or None,
        me=me and read_name(me),
        was_dealt=bool(dealt),
        notice=sentence(message, "notice"),
    )
    snapshot = optional(message, "view", dict)
    if snapshot is None:
        return Heard(state)
    steps = [_step(step) for step in required(message, "steps", list)]
    views, onlooker = follow(state.rules, required(message, "opening", list), steps, you, snapshot)
    score = tuple(map(_wins, required(message, "score", list)))
    if not len(seated(players)) == len(onlooker.hands) == len(score):
        raise ValueError("the wrong number of seats")
    state = replace(
        state,
        game=required(message, "game", int),
        views={None: onlooker, you: views[-1]},
        score=score,
        record=None if onlooker.winner is None else _record(message, players, views[-1]),
    )
    return Heard(state, tuple(views))


def _wins(value: object) -> int:
    if type(value) is not int or not 0 <= value <= WINS_LIMIT:
        raise ValueError("not a score")
    return value


def _names(values: list[object], limit: int) -> tuple[str, ...]:
    names = [value for value in values if isinstance(value, str)]
    if not len(names) == len(values) <= limit:
        raise ValueError("not a list of names")
    return tuple(map(read_name, names))


def _people(message: Message) -> tuple[Standing, ...]:
    people, away = optional(message, "people", list) or [], optional(message, "away", list) or []
    names = _names([person["name"] for person in people], _PEOPLE_LIMIT)
    return tuple(
        Standing(name, _wins(person["wins"]), Status(person["status"]), name in away)
        for name, person in zip(names, people, strict=True)
    )


def _players(message: Message) -> tuple[Player, ...]:
    names = _names(required(message, "names", list), max(PLAYER_COUNTS))
    return tuple(
        Player(name, bot if bot is None or bot in LEVELS else "normal")
        for name, bot in zip(names, required(message, "bots", list), strict=True)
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
