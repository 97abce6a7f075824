"""Random numbers for bots. Each decision has its own stream, so none depends on an earlier one."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Self, TypeVar

from manogame.engine.chance import number, shuffled
from manogame.engine.view import View

T = TypeVar("T")

BYTE = 256


class SeededRandom:
    """A stream of draws that is the same on every machine."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._draws = 0

    @classmethod
    def at(cls, view: View, seed: str) -> Self:
        """The stream for one position. The board keeps one seed from repeating across games."""
        tries = view.bounce and view.bounce.tries
        return cls(f"{seed}/{view.turn}/{tries}/{view.board.balls}")

    def below(self, limit: int) -> int:
        return number(self._label(), self._seed) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def rolls(self) -> bytes:
        """64 numbers below `BYTE`, for the price of one draw."""
        return number(self._label(), self._seed).to_bytes(64)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return shuffled(items, self._label(), self._seed)

    def _label(self) -> str:
        self._draws += 1
        return f"luck/{self._draws}"


def weighted(weights: Sequence[int], roll: int, sides: int = BYTE) -> int:
    """Pick an index with a roll below `sides`, in proportion to the weights."""
    ends = list(accumulate(weights))
    middle_of_roll = ends[-1] * (2 * roll + 1) // (2 * sides)
    return bisect_right(ends, middle_of_roll)
