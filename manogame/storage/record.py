"""The record: a saved game and a replay in one small JSON file."""

import json
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from manogame.engine.chance import read_seed
from manogame.engine.game import Game
from manogame.engine.guesses import NOBODY, Guess
from manogame.engine.problems import IllegalMove, Problem
from manogame.engine.rules import SWITCHES, Rules
from manogame.storage.disk import FileFault, parse_json
from manogame.storage.players import Player, seated

FORMAT = "manogame"
VERSION = 1
WINS_LIMIT = 9999
RULE_KEYS = ("size", *SWITCHES)
_DEAL_PARTS = ("board", "colors", "deck")

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Record:
    """A game's seed, rules, players and moves, from which it can be played again.

    `score` counts each seat's wins in earlier games, and `evening` holds the evening's people.
    `guesses` go by the index of their move. These three do not change the game, so a file opens
    even if they are damaged. `unreadable` then names the damaged ones.
    """

    seed: str = field(repr=False)
    rules: Rules
    players: tuple[Player, ...]
    moves: tuple[str, ...] = ()
    deal: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    score: tuple[int, ...] = ()
    evening: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    guesses: Mapping[int, Guess] = field(default_factory=dict, hash=False)
    unreadable: tuple[str, ...] = field(default=(), compare=False)

    def positions(self) -> Iterator[Game]:
        """The deal, then the game after each move. Raises a `Problem` for an illegal one."""
        game = Game.new(len(self.players), self.seed, self.rules, **self.deal)
        yield game
        for number, move in enumerate(self.moves, 1):
            try:
                game = game.play(move)
            except IllegalMove as cause:
                raise Problem(FileFault.MOVE, number=number, text=move, cause=cause) from cause
            yield game

    def game(self) -> Game:
        """The game after the last move."""
        return deque(self.positions(), maxlen=1)[0]

    def until(self, count: int) -> "Record":
        """The record with only its first `count` moves."""
        guesses = {index: guess for index, guess in self.guesses.items() if index < count}
        return replace(self, moves=self.moves[:count], guesses=guesses)

    def renamed(self, old: str, new: str) -> "Record":
        """The record with one player's name changed, unless another player has the new name."""
        if any(it.name != old and it.name.casefold() == new.casefold() for it in self.players):
            return self
        players = (replace(it, name=new) if it.name == old else it for it in self.players)
        return replace(self, players=tuple(players))

    def continues(self, earlier: "Record") -> bool:
        """Whether this is the `earlier` game, perhaps with more moves or other players."""
        return (
            (self.seed, self.rules, self.deal) == (earlier.seed, earlier.rules, earlier.deal)
            and len(self.players) == len(earlier.players)
            and self.moves[: len(earlier.moves)] == earlier.moves
        )


def encode(record: Record) -> bytes:
    """The record as UTF-8, in lines so short that no mail program breaks one inside a move."""
    keys = {
        "format": FORMAT,
        "version": VERSION,
        "seed": record.seed,
        "rules": rules_as_json(record.rules),
        "players": players_as_json(record.players),
        **({"deal": dict(record.deal)} if record.deal else {}),
        **({"score": record.score} if any(record.score) else {}),
        **({"evening": dict(record.evening)} if record.evening else {}),
        "moves": record.moves,
        **({"guesses": guesses_as_json(record.guesses)} if record.guesses else {}),
    }
    return (json.dumps(keys, ensure_ascii=False, indent=1) + "\n").encode()


def decode(data: bytes) -> Record:
    """Read a record without playing its moves. Raises a `Problem`."""
    keys = parse_json(data)
    if not isinstance(keys, dict) or keys.get("format") != FORMAT:
        raise Problem(FileFault.FOREIGN)
    version = _get(keys, "version", int)
    if version > VERSION:
        raise Problem(FileFault.NEWER, version=version)
    if version < 1:
        raise Problem(FileFault.WRONG_TYPE, key="version")
    players = players_from_json(_get(keys, "players", list))
    record = Record(
        seed=read_seed(_get(keys, "seed", object)),
        rules=rules_from_json(keys.get("rules", {})),
        players=players,
        moves=tuple(_typed(move, "moves", str) for move in _get(keys, "moves", list)),
        deal=_section(keys.get("deal", {}), "deal", _DEAL_PARTS),
    )
    readers: dict[str, Callable[[object], Any]] = {
        "score": lambda value: _score(value, len(players)),
        "evening": lambda value: _typed(value, "evening", dict),
        "guesses": lambda value: guesses_from_json(value, record),
    }
    for key, read in readers.items():
        try:
            if keys.get(key) is not None:
                record = replace(record, **{key: read(keys[key])})
        except ValueError:
            record = replace(record, unreadable=(*record.unreadable, key))
    return record


def guesses_as_json(guesses: Mapping[int, Guess]) -> dict[str, Guess]:
    return {str(index): guess for index, guess in guesses.items()}


def guesses_from_json(value: object, record: Record) -> dict[int, Guess]:
    """The guesses for a record's moves. Raises `ValueError`."""
    guesses = {int(index): guess for index, guess in _typed(value, "guesses", dict).items()}
    for guess in guesses.values():
        if guess != NOBODY and _typed(guess, "guesses", int) not in range(len(record.players)):
            raise ValueError("not a seat")
    return {index: guesses[index] for index in sorted(guesses) if 0 <= index < len(record.moves)}


def read_wins(value: object) -> int:
    """Raises `ValueError` unless this can be a number of wins."""
    if type(value) is not int or not 0 <= value <= WINS_LIMIT:
        raise ValueError("not a number of wins")
    return value


def rules_as_json(rules: Rules) -> dict[str, Any]:
    """The rules as JSON. `open_hands` is left out when off, since older releases refuse it."""
    keys = asdict(rules)
    if not rules.open_hands:
        del keys["open_hands"]
    return keys


def rules_from_json(value: object) -> Rules:
    return Rules(**_section(value, "rules", RULE_KEYS))


def known_rules(keys: Mapping[str, Any]) -> Rules:
    """The rules without those of a later release. A record must not be read in this way."""
    return Rules(**{rule: keys[rule] for rule in RULE_KEYS if rule in keys})


def players_as_json(players: tuple[Player, ...]) -> list[dict[str, str]]:
    return [{key: value for key, value in asdict(player).items() if value} for player in players]


def players_from_json(entries: object) -> tuple[Player, ...]:
    seats = [_typed(entry, "players", dict) for entry in _typed(entries, "players", list)]
    return seated([_player(seat) for seat in seats])


def _player(seat: dict[str, Any]) -> Player:
    level = None if seat.get("bot") is None else _get(seat, "bot", str)
    return Player(_get(seat, "name", str), level)


def _typed(value: object, key: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Problem(FileFault.WRONG_TYPE, key=key)
    return value


def _get(keys: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in keys:
        raise Problem(FileFault.KEY_MISSING, key=key)
    return _typed(keys[key], key, kind)


def _section(value: object, key: str, known: Collection[str]) -> dict[str, Any]:
    """The object under `rules` or `deal`. An unknown key is refused: it could change the game."""
    section = _typed(value, key, dict)
    for name in section:
        if name not in known:
            raise Problem(FileFault.UNKNOWN_KEY, key=f"{key}.{name}")
    return section


def _score(value: object, seats: int) -> tuple[int, ...]:
    score = tuple(map(read_wins, _typed(value, "score", list)))
    if len(score) != seats:
        raise ValueError("not a score for each seat")
    return score
