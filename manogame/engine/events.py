"""The events of a move, and a game's history. They hold only what every player saw."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from manogame.engine.board import Board, Color, Hole
from manogame.engine.bounce import Bounce, Fall
from manogame.engine.cards import Card
from manogame.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Played:
    card: Card


@dataclass(frozen=True, slots=True)
class Swapped:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Pushed:
    hole: Hole
    color: Color


@dataclass(frozen=True, slots=True)
class Lifted:
    hole: Hole
    color: Color


@dataclass(frozen=True, slots=True)
class Thrown:
    """The ball was thrown on try `number`, from 1. `spot` is where it came down, unless wild."""

    number: int
    aim: Hole
    fall: Fall
    spot: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Stayed:
    hole: Hole
    color: Color


@dataclass(frozen=True, slots=True)
class Returned:
    """The last try missed, and the ball went back."""

    hole: Hole
    color: Color


@dataclass(frozen=True, slots=True)
class Gone:
    """The last ball of a color was pushed. `seat` is out, or None if nobody had that color."""

    color: Color
    seat: int | None


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class Won:
    seat: int


Event = Played | Swapped | Pushed | Lifted | Thrown | Stayed | Returned | Gone | Reshuffled | Won
_Kind = TypeVar("_Kind", bound=Event)


class Step(NamedTuple):
    """One move and its events, with the board and the bounce as they were before it.

    With open hands, `hand` has the cards that the mover held. Otherwise it is empty.
    """

    turn: int
    seat: int
    move: Move
    board: Board
    bounce: Bounce | None
    events: tuple[Event, ...]
    hand: tuple[Card, ...] = ()

    def event(self, kind: type[_Kind]) -> _Kind | None:
        """The event of this kind, if the move had one."""
        return next((event for event in self.events if isinstance(event, kind)), None)

    @property
    def pushed(self) -> Color | None:
        """The color of the ball that this move pushed, if any."""
        return next((event.color for event in self.events if isinstance(event, Pushed)), None)

    @property
    def loser(self) -> int | None:
        """The seat that this move put out, if any."""
        return next((event.seat for event in self.events if isinstance(event, Gone)), None)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class History:
    """The steps so far, oldest first. It is a linked list, so that adding a step copies none."""

    last: Step | None = None
    earlier: "History | None" = None

    def notation(self) -> tuple[str, ...]:
        """The moves as a record writes them."""
        return tuple(str(step.move) for step in self)

    def latest(self, count: int) -> list[Step]:
        """The last `count` steps, oldest first."""
        return list(islice(reversed(self), count))[::-1]

    def __reversed__(self) -> Iterator[Step]:
        link: History | None = self
        while link is not None and link.last is not None:
            yield link.last
            link = link.earlier

    def __iter__(self) -> Iterator[Step]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(self.last)

    def __repr__(self) -> str:
        return f"History({list(self.notation())})"

    def __reduce__(self) -> tuple[Callable[..., "History"], tuple[list[Step]]]:
        return _history_of, (list(self),)  # copied link by link, a long game overflows the stack


def _history_of(steps: Iterable[Step]) -> History:
    history = History()
    for step in steps:
        history = History(step, history)
    return history
