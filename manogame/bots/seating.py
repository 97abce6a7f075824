"""The bots of one game."""

from manogame.bots.levels import Bot, create
from manogame.engine.chance import number


def seat_seed(game_seed: str, seat: int) -> int:
    """A seat's own seed, so that no bot holds the seed that dealt the game."""
    return number(f"bot/{seat}", game_seed) % 2**64


def seat_bot(level: str, game_seed: str, seat: int) -> Bot:
    return create(level, seat_seed(game_seed, seat))
