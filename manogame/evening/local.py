"""A place at a match that runs in this process."""

from collections.abc import Iterable

from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.view import View
from manogame.evening.match import Ending, Match, moved_up
from manogame.evening.place import Announcement, Place, Saving
from manogame.review.replay import Replay
from manogame.storage.players import Player


class LocalPlace(Place):
    """With no `seats` given it holds every person, as in hot seat.

    A seat that another place holds is taken from it. A guest's place has no say in the match.
    """

    def __init__(
        self, match: Match, seats: Iterable[int] | None = None, is_guest: bool = False
    ) -> None:
        super().__init__(match.lock)
        self._match, self._is_guest = match, is_guest
        with self.lock:
            match.holders |= dict.fromkeys(match.humans if seats is None else seats, self)
            self._before = self.public_view()
            match.listeners.append(self._hear)

    def _hear(self, step: Step | None) -> None:
        after = self.public_view()
        if step:
            self._news.append(Announcement(step, self._before, after))
        self._before = after
        if self._match.successor and not self.successor:
            seats = [moved_up(seat, len(self.players)) for seat in self.seats]
            successor = LocalPlace(self._match.successor, seats, self._is_guest)
            successor.starts_covered = self.starts_covered
            self.successor = successor
        self._wake()

    def let_go(self) -> None:
        with self.lock:
            super().let_go()
            self._match.listeners.remove(self._hear)
            if not self._match.listeners:
                self._match.successor = None

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def seats(self) -> tuple[int, ...]:
        holders = self._match.holders
        return tuple(seat for seat in self._match.humans if holders.get(seat) is self)

    @property
    def score(self) -> tuple[int, ...]:
        return self._match.score

    @property
    def saving(self) -> Saving:
        return self._match.saving

    def view(self, seat: int | None) -> View:
        if seat is not None and seat not in self.seats:
            raise IllegalMove(MoveFault.NOT_YOUR_SEAT)
        return self._match.view(seat)

    def play(self, *moves: Move | str) -> None:
        with self.lock:
            for move in moves:
                if self.mover is None and not self.is_over:
                    raise IllegalMove(MoveFault.NOT_YOUR_TURN)
                self._match.play(move)

    @property
    def absent(self) -> frozenset[int]:
        return self._match.absent

    def replay(self) -> Replay:
        return self._match.replay()

    def ready(self) -> None:
        if self._match.pace is None:
            self._match.play_gnome()

    @property
    def may_skip(self) -> bool:
        return self.runs_match and self._match.only_gnomes_are_left

    @property
    def asks_to_skip(self) -> bool:
        return self.may_skip and self._match.ending is Ending.UNDECIDED

    def leave_to_gnomes(self, skip: bool) -> None:
        if self.may_skip:
            self._match.ending = Ending.SKIPPED if skip else Ending.WATCHED

    @property
    def allows_take_back(self) -> bool:
        return self._match.allows_take_back

    def take_back(self) -> bool:
        return self.allows_take_back and self._match.take_back()

    def rescue(self) -> None:
        self._match.rescue()

    @property
    def runs_match(self) -> bool:
        return not self._is_guest

    def rematch(self) -> None:
        if self.runs_match:
            self._match.rematch()

    def reset_score(self) -> None:
        if self.runs_match:
            self._match.reset_score()

    def give_to_gnome(self, seat: int) -> None:
        if self.runs_match:
            self._match.give_to_gnome(seat)

    def take_seat(self, seat: int) -> None:
        if self.runs_match and seat in self.absent:
            self._match.give_to(self, seat)
