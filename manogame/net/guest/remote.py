"""A place at a match that runs on a host."""

from collections.abc import Callable
from dataclasses import replace
from threading import Condition, RLock

from manogame.engine.moves import Move, Play, as_move
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.view import View
from manogame.evening.autosave import Autosave
from manogame.evening.place import Announcement, Place, Saving
from manogame.net.guest.state import State
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.storage.saves import SaveFile

_PATIENCE = 0.3  # seconds that `play` waits, so that a quick host's answer comes with no flicker


class RemotePlace(Place):
    """It is fed whole states from another thread. It has no `mover` while a move is on its way.

    `send` is told when there is a `next_move`.
    """

    def __init__(self, state: State, send: Callable[[], object]) -> None:
        super().__init__(RLock())
        self.state, self._send = state, send
        self._answered = Condition(self.lock)
        self._unanswered: list[Move] = []
        self._autosave = Autosave(SaveFile.in_folder())
        self._keep_if_finished(state)

    def is_followed_by(self, state: State) -> bool:
        """Whether a state carries this game on, unlike a rematch or an older save of it."""
        known = len(self.state.views)
        return (
            len(state.views) >= known
            and state.you in (self.state.you, None)
            and _deal_of(state) == _deal_of(self.state)
            and state.views[known - 1].history == self.state.views[-1].history
        )

    def update(self, state: State) -> None:
        """Announce each step that is new, also those that a lost connection has missed."""
        self._keep_if_finished(state)
        with self.lock:
            before = self.state.views[-1]
            for after in state.views[len(self.state.views) :]:
                if after is not state.views[-1]:
                    after = _with_cards_of(before, after)
                step = after.history.last
                assert step is not None
                self._news.append(Announcement(step, before, after))
                is_ours = self._unanswered[:1] == [step.move]
                self._unanswered = self._unanswered[1:] if is_ours else []
                before = after
            self.state = state
            if state.you != before.current:
                self._unanswered = []
            self._answered.notify_all()

    def wake(self) -> None:
        self._wake()

    @property
    def next_move(self) -> Move | None:
        with self.lock:
            return self._unanswered[0] if self._unanswered else None

    def give_up_moves(self) -> None:
        with self.lock:
            self._unanswered = []
            self._answered.notify_all()

    def _keep_if_finished(self, state: State) -> None:
        if state.record and self.saving.path is None:
            self._autosave.save(state.record)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.state.players

    @property
    def seats(self) -> tuple[int, ...]:
        you = self.state.you
        return () if you is None else (you,)

    @property
    def mover(self) -> int | None:
        with self.lock:
            return None if self._unanswered or self.is_cut_off else super().mover

    @property
    def score(self) -> tuple[int, ...]:
        return self.state.score

    @property
    def absent(self) -> frozenset[int]:
        return self.state.absent

    @property
    def saving(self) -> Saving:
        return self._autosave.state

    def public_view(self) -> View:
        return self.state.views[-1]

    def view(self, seat: int | None) -> View:
        view = self.state.onlooker if seat is None else self.public_view()
        if view is None or seat != view.seat:
            raise IllegalMove(MoveFault.NOT_YOUR_SEAT)
        return view

    def play(self, *moves: Move | str) -> None:
        turn = [as_move(move) for move in moves]
        with self.lock:
            if self.mover is None:
                raise IllegalMove(MoveFault.GAME_OVER if self.is_over else MoveFault.NOT_YOUR_TURN)
            view = self.public_view()
            for move in turn:
                view.check(move)
                if not isinstance(move, Play) or view.would_push(move):
                    break  # only the host knows what comes of anything but a lift
                view = view.lifting(move.hole)
            self._unanswered = turn
            self._send()
            self._answered.wait_for(lambda: not self._unanswered, _PATIENCE)

    def replay(self) -> Replay:
        assert self.state.record is not None
        return Replay(self.state.record)

    def rescue(self) -> None:
        if self.state.record:
            self._autosave.rescue(self.state.record)


def _deal_of(state: State) -> object:
    """What stays the same all through a game."""
    names = [player.name for player in state.players]
    return state.game, names, state.rules, state.views[0].board


def _with_cards_of(known: View, missed: View) -> View:
    """Nobody sent the hands of a missed position, so the last known ones are shown."""
    pairs = zip(known.hands, missed.hands, strict=True)
    return replace(missed, hands=tuple((old * 2)[: len(new)] for old, new in pairs))
