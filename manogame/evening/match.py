"""One game being played. It holds every secret, so only the evening may use it."""

from collections.abc import Collection
from dataclasses import replace

from manogame.bots.levels import Bot, gnomes_guess
from manogame.engine.guesses import Guess, read_guess
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.storage.record import Record


class Match:
    """Every position of a game so far, and its record. It knows nothing of people or scores."""

    def __init__(self, record: Record) -> None:
        self._positions = list(record.positions())
        self._views: dict[int | None, View] = {}  # of the present position, which all screens read
        moves = self._positions[-1].history.notation()
        self.record = replace(record, moves=moves, score=(), evening={}, unreadable=())

    @property
    def winner(self) -> int | None:
        return self._positions[-1].winner

    @property
    def current(self) -> int | None:
        return self._positions[-1].current

    def view(self, seat: int | None, steps: int | None = None) -> View:
        if steps is not None:
            return self._positions[steps].view(seat)
        if seat not in self._views:
            self._views[seat] = self._positions[-1].view(seat)
        return self._views[seat]

    def play(self, move: Move, guess: object = None) -> None:
        """Move for whoever's turn it is. Raises `IllegalMove`, and then nothing has changed."""
        game, record = self._positions[-1], self.record
        after, guesses = game.play(move), dict(record.guesses)
        if (counted := read_guess(self.view(game.current), move, guess)) is not None:
            guesses[len(record.moves)] = counted
        self._positions.append(after)
        self._views.clear()
        self.record = replace(record, moves=(*record.moves, str(move)), guesses=guesses)

    def undo(self, seats: Collection[int]) -> bool:
        """Go back to the start of the last turn of one of these seats. False if there was none."""
        steps = enumerate(self._positions[-1].history)
        starts = [index for index, step in steps if step.seat in seats and step.bounce is None]
        if starts:
            del self._positions[starts[-1] + 1 :]
            self._views.clear()
            self.record = self.record.until(starts[-1])
        return bool(starts)


def gnomes_answer(gnome: Bot, level: str, view: View) -> tuple[Move, Guess | None]:
    """A gnome's move and guess. It needs only a view, so it can run on any thread."""
    move = gnome.choose(view)
    return move, gnomes_guess(level, view, move)
