"""A place: one screen's share of a match. It is all that a front end knows of a game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.storage.problems import FileProblem


class Announcement(NamedTuple):
    """A step, between the place's public views before and after it."""

    step: Step
    before: View
    after: View


class Saving(NamedTuple):
    """Where a game is kept. It is `forked` if it had to leave its file to another program."""

    path: Path | None = None
    problem: FileProblem | None = None
    forked: bool = False


class Place(ABC):
    """It shows what its own seats may see, moves for them alone, and announces every step.

    Once a rematch has begun, `successor` is this screen's place in it. `notice` is a sentence
    about a connection, for as long as it holds. A place that `starts_covered` shows nothing
    private until its one person asks, because others may still be looking.

    Another thread may move the game on at any moment, but not while `lock` is held.
    """

    is_lesson = False
    is_cut_off = False  # the connection has ended for good, and `notice` says why

    def __init__(self, lock: RLock) -> None:
        self.lock = lock
        self._news: deque[Announcement] = deque()
        self._wake: Callable[[], object] = lambda: None
        self.successor: Place | None = None
        self.notice = ""
        self.starts_covered = False

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @property
    @abstractmethod
    def seats(self) -> tuple[int, ...]:
        """The seats of the people at this screen."""

    @property
    @abstractmethod
    def score(self) -> tuple[int, ...]:
        """Each seat's wins, in this game and the rematches before it."""

    @property
    @abstractmethod
    def saving(self) -> Saving: ...

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """The view of one of `seats`, or with None an onlooker's. Raises `IllegalMove`."""

    @abstractmethod
    def play(self, *moves: Move | str) -> None:
        """Make moves of one turn for `mover`. Raises `IllegalMove`."""

    @abstractmethod
    def replay(self) -> Replay:
        """The finished game, to look back on."""

    @property
    def code(self) -> str | None:
        """The game on one line, once it is over."""
        return self.replay().code if self.is_over else None

    # Following the game

    def listen(self, wake: Callable[[], object]) -> None:
        """Have `wake` called after every change. It may be called from any thread."""
        self._wake = wake

    def let_go(self) -> None:
        """Call it on moving on to the `successor`, or the first game would keep all in memory."""
        self.successor = None

    def take_news(self) -> Announcement | None:
        """The oldest step that this screen has not shown yet."""
        with self.lock:
            return self._news.popleft() if self._news else None

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def drop_news(self) -> None:
        self._news.clear()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def rules(self) -> Rules:
        return self.view(None).rules

    @property
    def is_over(self) -> bool:
        return self.view(None).winner is not None

    @property
    def mover(self) -> int | None:
        """The seat to move, if it is one of ours."""
        current = self.view(None).current
        return current if current in self.seats else None

    @property
    def hands_over(self) -> bool:
        """Whether people at this screen have secrets from each other."""
        return len(self.seats) > 1 and not self.rules.face_up

    @property
    def hides_cards(self) -> bool:
        """Whether every turn needs a hand-over. With open hands only a look at a color does."""
        return self.hands_over and not self.rules.open_hands

    @property
    def absent(self) -> frozenset[int]:
        """The seats whose people have lost their connection."""
        return frozenset()

    def public_view(self) -> View:
        """What may show while all at this screen look. A lone person has nobody to hide from."""
        is_alone = len(self.seats) == 1 and not self.hands_over
        return self.view(self.seats[0] if is_alone else None)

    def private_view(self) -> View:
        """What our mover may see. On anyone else's turn, the public view."""
        return self.public_view() if self.mover is None else self.view(self.mover)

    # Running the game. These answers suit a place that has no say in it.

    def ready(self) -> None:  # noqa: B027
        """Say that this screen has shown all its news, so that a gnome may move."""

    @property
    def may_skip(self) -> bool:
        """Whether only gnomes are left, and this screen may skip to the end."""
        return False

    @property
    def asks_to_skip(self) -> bool:
        """Whether the gnomes wait for `leave_to_gnomes`."""
        return False

    def leave_to_gnomes(self, skip: bool) -> None:  # noqa: B027
        """Watch the rest, or have it played with no announcements."""

    @property
    def allows_take_back(self) -> bool:
        return False

    def take_back(self) -> bool:
        """Go back to the start of the last person's turn. False if that is not possible."""
        return False

    @property
    def runs_match(self) -> bool:
        """Whether this screen may start a rematch, reset the score, and give seats away."""
        return False

    def rematch(self) -> None:  # noqa: B027
        """Deal again, with everyone one seat further up. Every place gets a `successor`."""

    def reset_score(self) -> None:  # noqa: B027
        """Count the wins from nothing again, starting with the next game."""

    def give_to_gnome(self, seat: int) -> None:  # noqa: B027
        """Let a normal gnome play on for someone who has left, under their name."""

    def take_seat(self, seat: int) -> None:  # noqa: B027
        """Play an absent person's seat from this keyboard."""

    def rescue(self) -> None:  # noqa: B027
        """Before the game is left: make sure that it is saved."""
