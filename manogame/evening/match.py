"""One game being played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from manogame.bots.levels import seat_bot
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.storage.players import Player
from manogame.storage.record import Record


class Match:
    """A game and its record, kept in step. It knows nothing of scores, rematches or guests."""

    def __init__(self, record: Record) -> None:
        self._game = record.game()
        self.record = replace(record, moves=self._game.history.notation())

    @property
    def winner(self) -> int | None:
        return self._game.winner

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no gnome plays."""
        return tuple(seat for seat, player in enumerate(self.record.players) if not player.bot)

    def view(self, seat: int | None) -> View:
        return self._game.view(seat)

    def play(self, move: Move | str) -> None:
        """Move for whoever's turn it is. Raises `IllegalMove`, and then nothing has changed."""
        self._game = self._game.play(move)
        step = self._game.history.last
        assert step is not None
        self.record = replace(self.record, moves=(*self.record.moves, str(step.move)))

    def gnomes_choice(self) -> Callable[[], Move] | None:
        """On a gnome's turn, his thinking. It needs only a view, so it can run on any thread."""
        seat = self._game.current
        if seat is None or (level := self.record.players[seat].bot) is None:
            return None
        return partial(seat_bot(level, self._game.seed, seat).choose, self.view(seat))

    def take_back(self) -> bool:
        """Go back to the start of the last person's turn. False if there was none."""
        steps = enumerate(self._game.history)
        starts = [at for at, step in steps if step.seat in self.people and step.bounce is None]
        if starts:
            self.record = replace(self.record, moves=self.record.moves[: starts[-1]])
            self._game = self.record.game()
        return bool(starts)

    def let_play(self, seat: int, level: str | None) -> None:
        """Give a seat to a gnome of this level, or with None to a person. Its name stays."""
        players = list(self.record.players)
        players[seat] = Player(players[seat].name, level)
        self.record = replace(self.record, players=tuple(players))
