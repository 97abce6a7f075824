"""The three levels, and the one method that makes a bot."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from manogame.bots import hard
from manogame.bots.luck import SeededRandom
from manogame.bots.worth import best_move
from manogame.engine.board import COLORS
from manogame.engine.chance import number, read_seed
from manogame.engine.moves import Move
from manogame.engine.view import View

_LAST_BALL = 1000


class Bot(Protocol):
    """Anything that chooses moves."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


def _any_move(view: View, luck: SeededRandom) -> Move:
    return luck.pick(view.legal_moves())


def _scarcest_color(view: View, luck: SeededRandom) -> Move:
    """Normal spares its own color and pushes the one closest to gone. It never asks who is who."""
    worth = [_LAST_BALL // max(view.balls_left(color), 1) for color in COLORS]
    assert view.color is not None
    worth[view.color] *= -1
    return best_move(view, worth, luck)


_THINKING: dict[str, Callable[[View, SeededRandom], Move]] = {
    "easy": _any_move,
    "normal": _scarcest_color,
    "hard": hard.choose,
}
LEVELS = tuple(_THINKING)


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
        return _THINKING[self.level](view, SeededRandom.at(view, self.seed))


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
