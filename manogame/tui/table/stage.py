"""What every stage of a turn can do, and the outcomes with which it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from manogame.engine.board import Hole
from manogame.engine.cards import Card
from manogame.engine.moves import Move
from manogame.showing.privacy import Privacy
from manogame.tui.art.scene import Scene
from manogame.tui.keys import Key
from manogame.tui.table.state import TableState


@dataclass(frozen=True, slots=True)
class GoTo:
    stage: "Stage"


@dataclass(frozen=True, slots=True)
class PlayMoves:
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class GiveSeat:
    """A seat goes to a gnome, or else to this keyboard."""

    seat: int
    to_gnome: bool


class Cue(Enum):
    """An outcome that needs no details."""

    CARRY_ON = auto()  # go to whatever the game needs next
    ASK_AGAIN = auto()  # stay, and take the next key only if it is clearly meant
    COVER = auto()
    COVER_ALL = auto()  # the one person at this screen hides their own from passers-by
    UNCOVER = auto()
    COLOR_SEEN = auto()
    LET_GNOME_MOVE = auto()
    WATCH_GNOMES = auto()
    SKIP_GNOMES = auto()
    TAKE_BACK = auto()


class Request(Enum):
    """An outcome that the table passes on to its screen."""

    HELP = auto()
    LEAVE = auto()
    BELL = auto()
    LOG = auto()
    NO_STORIES = auto()


Outcome = GoTo | PlayMoves | GiveSeat | Cue | Request | None  # None: stay


def answering(outcome: Outcome) -> Callable[[], Outcome]:
    """The action of a key that only has an outcome."""
    return lambda: outcome


class Stage(ABC):
    """One thing that the table is doing or waiting for. It changes nothing but itself.

    `is_behind` means that it shows a move which the game has already made.
    `is_private` means that the others at the keyboard must look away.
    """

    is_behind = False
    is_private = False

    def __init__(self, state: TableState) -> None:
        self.state, self.place = state, state.place
        self.privacy = Privacy.of(state.place)

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def keys(self) -> list[Key[Outcome]]: ...

    def touch(self, hole: Hole) -> Outcome:
        """A click on a hole."""
        return self.stray()

    def stray(self) -> Outcome:
        """Any input that has no meaning here."""
        return None

    def interrupt(self) -> None:  # noqa: B027
        """Called when a key was pressed that the table answers itself, such as help."""

    @property
    def pause(self) -> float | None:
        """The seconds until it wants a `tick`, or None if it only waits for input."""
        return None

    def tick(self, seconds: float) -> Outcome:
        """So much time has passed."""
        return None

    def help(self) -> tuple[str, Card | None] | None:
        """What to do now, and the selected card. None on a stage that does not wait for anyone."""
        return None
