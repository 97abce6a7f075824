"""The three levels of built-in bot: how each chooses a move, and how it guesses."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from manogame.bots import hard
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.move_values import best_move
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.board import COLORS
from manogame.engine.chance import number, read_seed
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Move
from manogame.engine.view import View

_LAST_BALL = 1000
_CAREFUL_GUESSES = {"easy": 0, "normal": 50, "hard": 100}  # percent; the others are made at random


class Bot(Protocol):
    """Anything that chooses moves."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


def _any_move(view: View, rng: SeededRandom) -> Move:
    return rng.pick(view.legal_moves())


def _scarcest_color(view: View, rng: SeededRandom) -> Move:
    """Normal's move: it spares its own color, and pushes the one with the fewest balls left."""
    values = [_LAST_BALL // max(view.balls_left(color), 1) for color in COLORS]
    assert view.color is not None
    values[view.color] *= -1
    return best_move(view, values, rng)


_STRATEGIES: dict[str, Callable[[View, SeededRandom], Move]] = {
    "easy": _any_move,
    "normal": _scarcest_color,
    "hard": hard.choose,
}
LEVELS = tuple(_STRATEGIES)


@dataclass(frozen=True, slots=True)
class _Gnome:
    level: str
    seed: str = field(repr=False)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise ValueError("this view has no move to make: it is not its seat's turn")
        if len(moves) == 1:
            return moves[0]
        return _STRATEGIES[self.level](view, SeededRandom.at(view, self.seed))


def create(level: str, seed: int | str = 0) -> Bot:
    """A bot whose move depends on nothing but the view and this seed.

    Raises `ValueError` for a level that is not in `LEVELS`, or a seed that a game would refuse.
    """
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    return _Gnome(level, read_seed(seed))


def seat_seed(game_seed: str, seat: int) -> int:
    """A seat's own seed, so that no bot holds the seed that dealt the game."""
    return number(f"bot/{seat}", game_seed) % 2**64


def seat_bot(level: str, game_seed: str, seat: int) -> Bot:
    return create(level, seat_seed(game_seed, seat))


def gnomes_guess(level: str, view: View, move: Move) -> Guess | None:
    """A gnome's guess at who owns the pushed color. None if the move allows no guess."""
    color, options = view.would_push(move), guess_options(view, move)
    if color is None or not options or color == view.color:
        return None
    beliefs, rng = infer(view), SeededRandom.at(view, "guess")
    chances: dict[Guess, int] = {seat: beliefs.suspicion(seat, color) for seat in beliefs.odds}
    if not beliefs.is_owned(color):
        chances[NOBODY] = CERTAIN - beliefs.owned(color)
    if rng.below(100) < _CAREFUL_GUESSES[level]:
        return max(chances, key=chances.__getitem__)
    return rng.pick(list(chances))
