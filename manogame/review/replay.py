"""Replays: a recorded game at any position, from any viewpoint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Any

from manogame.bots.levels import seat_bot
from manogame.engine.board import Color
from manogame.engine.events import Gone
from manogame.engine.game import revealed
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.people import FinishedGame
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code, encode_code
from manogame.storage.players import BOT_PREFIX, Player, read_players, seated
from manogame.storage.record import Record
from manogame.storage.saves import open_game


class Everyone(Enum):
    """The viewpoint that sees every color and hand."""

    FACE_UP = auto()


Viewpoint = Everyone | int | None  # face up, a seat, or an onlooker


class Replay:
    """A recorded game that can be seen at any position.

    Position 0 is the deal, and `steps[n]` leads from position n to the next. An unfinished game
    shows only an onlooker's view, unless `reveal` is set. `earlier` has the games before it in its
    evening, whose closing lines it should not repeat.
    """

    is_by_gnomes = False  # gnomes have played a seed's deal
    starts_unspoiled = (
        False  # its result is hidden at first, so that a friend can play the deal first
    )

    def __init__(
        self, record: Record, reveal: bool = False, earlier: Sequence[FinishedGame] = ()
    ) -> None:
        self._record, self.earlier = record, tuple(earlier)
        self._games = list(record.positions())
        last = self._games[-1]
        self.players, self.rules = record.players, record.rules
        self.names = tuple(player.name for player in self.players)
        self.steps = tuple(last.history)
        self.guesses = {
            at: guess
            for at, guess in record.guesses.items()
            if self.steps[at].event(Gone) and self.steps[at].loser != self.steps[at].seat
        }
        # The position at which each turn begins, and then the last one.
        self.turn_starts = [at for at, step in enumerate(self.steps) if step.bounce is None]
        self.turn_starts.append(len(self.steps))
        self.is_finished = last.winner is not None
        self.shows_secrets = self.is_finished or reveal

    @classmethod
    def of_seed(cls, seed: str, players: int, rules: Rules, colors: str | None = None) -> "Replay":
        """A seed's deal, played out by normal gnomes. Raises a `Problem`."""
        level = "normal"
        record = Setup(read_players([BOT_PREFIX + level] * players), rules, seed, colors).record()
        game = record.game()
        while (seat := game.current) is not None:
            game = game.play(seat_bot(level, record.seed, seat).choose(game.view(seat)))
        replay = cls(replace(record, moves=game.history.notation()))
        replay.is_by_gnomes = True
        return replay

    @classmethod
    def of_client(cls, client: Client) -> "Replay":
        """The game that a client has just finished."""
        assert client.record is not None
        return cls(client.record, earlier=client.games[:-1])

    @classmethod
    def of_file(cls, path: Path, reveal: bool = False) -> "Replay":
        """The game in a record's file. Raises a `FileProblem`."""
        return cls(open_game(path).record, reveal)

    @classmethod
    def of_code(cls, code: str, reveal: bool = False) -> "Replay":
        """The game in a friend's code. Raises a `Problem`."""
        replay = cls(decode_code(code), reveal)
        replay.starts_unspoiled = not reveal
        return replay

    @property
    def viewpoints(self) -> list[Viewpoint]:
        """The ways in which this game may be watched, the fullest first."""
        return [Everyone.FACE_UP, None, *range(len(self.players))] if self.shows_secrets else [None]

    @property
    def colors(self) -> tuple[Color, ...]:
        """Each seat's color. Only a replay that `shows_secrets` has them."""
        assert self.shows_secrets
        return self._games[0].colors

    @property
    def setup(self) -> Setup | None:
        """The choices that deal this game again. None while its seed is a secret."""
        return Setup.of(self._record) if self.shows_secrets else None

    @cached_property
    def code(self) -> str | None:
        """The whole game on one line. None while its seed is a secret."""
        return encode_code(self._record) if self.shows_secrets else None

    def record_until(self, position: int, players: tuple[Player, ...]) -> Record:
        """The game up to a position, with other players. Raises a `Problem` for a wrong name."""
        assert self.shows_secrets
        record = self._record.until(position)
        return replace(record, players=seated(players), score=(), evening={}, unreadable=())

    def view(self, position: int, viewpoint: Viewpoint) -> View:
        game = self._games[position]
        if not self.shows_secrets:
            return game.view(None)
        return revealed(game) if isinstance(viewpoint, Everyone) else game.view(viewpoint)

    def snapshots(self) -> Iterator[dict[str, Any]]:
        """Each position's snapshot, with the move made from it."""
        moves = [*self._games[-1].history.notation(), None]
        for game, move in zip(self._games, moves, strict=True):
            yield (game if self.shows_secrets else game.view(None)).snapshot() | {"move": move}
