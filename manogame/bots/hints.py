"""The move that hard would make, and a fact about the position that speaks for it."""

from dataclasses import dataclass
from enum import Enum, auto

from manogame.bots.levels import create
from manogame.engine.board import Color
from manogame.engine.moves import Move
from manogame.engine.view import View


class Why(Enum):
    """The kinds of reason."""

    BEST_CHANCE = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and its reason, with the color and the seat that the reason names, if any."""

    move: Move
    why: Why
    color: Color | None = None
    seat: int | None = None


def hint(view: View, seed: int) -> Hint:
    """What hard plays from this view with this seed, and why."""
    return Hint(create("hard", seed).choose(view), Why.BEST_CHANCE)
