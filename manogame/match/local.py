"""A place at a match that runs in this process."""

from collections.abc import Iterable

from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.view import View
from manogame.match.place import Announcement, Place, Saving
from manogame.match.replay import Replay
from manogame.match.running import Ending, Match
from manogame.storage.players import Player


class LocalPlace(Place):
    """With no `seats` given it holds every person, as in hot seat."""

    def __init__(self, match: Match, seats: Iterable[int] | None = None) -> None:
        super().__init__()
        self._match = match
        self._seats = set(match.humans if seats is None else seats)
        self._before = self.public_view()
        match.listeners.append(self._hear)

    def _hear(self, step: Step | None) -> None:
        after = self.public_view()
        if step:
            self._news.append(Announcement(step, self._before, after))
        self._before = after
        self._wake()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._match.humans if seat in self._seats)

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
        for move in moves:
            if self.mover is None and not self.is_over:
                raise IllegalMove(MoveFault.NOT_YOUR_TURN)
            self._match.play(move)

    def replay(self) -> Replay:
        return self._match.replay()

    def ready(self) -> None:
        self._match.play_gnome()

    @property
    def may_skip(self) -> bool:
        return self._match.only_gnomes_are_left

    @property
    def asks_to_skip(self) -> bool:
        return self.may_skip and self._match.ending is Ending.UNDECIDED

    def leave_to_gnomes(self, skip: bool) -> None:
        self._match.ending = Ending.SKIPPED if skip else Ending.WATCHED

    @property
    def allows_take_back(self) -> bool:
        return self._match.allows_take_back

    def take_back(self) -> bool:
        return self._match.take_back()

    def rescue(self) -> None:
        self._match.rescue()

    def rematch(self) -> "LocalPlace":
        return LocalPlace(self._match.rematch(), self._seats)
