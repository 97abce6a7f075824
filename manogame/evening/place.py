"""A place: one screen's share of an evening. It is all that a front end knows of a game."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from manogame.engine.events import Step
from manogame.engine.moves import Move, Play, as_move
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.autosave import Saving
from manogame.evening.controls import Controls, Owner
from manogame.evening.evening import Evening
from manogame.evening.state import Claim, Ending, State
from manogame.storage.code import encode_code
from manogame.storage.players import Player
from manogame.storage.record import Record

TURNS_BEHIND = 2  # a screen with more than these left to show skips to the present


class Announcement(NamedTuple):
    """A step, between the place's public views before and after it."""

    step: Step
    before: View
    after: View


class Place:
    """The views that one screen may show, the moves of its seats, and news of every step.

    Its owner may `tell` it states from any thread, but it changes only in `refresh`, on the
    front end's own. It stays at a game until the front end is ready to `move_on` to the next.
    """

    def __init__(self, state: State, owner: Owner | None = None, is_lesson: bool = False) -> None:
        self.state, self.owner, self.is_lesson = state, owner or Owner(), is_lesson
        self.controls = owner if isinstance(owner, Controls) and not is_lesson else None
        self.refusal = ""  # why the owner would not do what was last asked
        self._inbox: deque[State | str] = deque()
        self._news: deque[Announcement] = deque()
        self._unanswered: list[Move] = []
        self._answered: set[int] = set()
        self._wake: Callable[[], object] = lambda: None

    @classmethod
    def at_keyboard(cls, evening: Evening, is_lesson: bool = False) -> "Place":
        """The only place of an evening that this thread owns. It is always up to date."""
        place = cls(evening.keyboard_state(), Controls(evening), is_lesson)
        evening.listeners += [lambda: place.tell(evening.keyboard_state()), place.refresh]
        return place

    # Following the evening

    def listen(self, wake: Callable[[], object]) -> None:
        """Have `wake` called when there is something to `refresh`. It must not wait."""
        self._wake = wake

    def tell(self, news: State | str) -> None:
        """Hand over a new state, or a sentence of refusal."""
        self._inbox.append(news)
        self._wake()

    def refresh(self) -> None:
        """Take in what has been told of this game."""
        if self._inbox:
            self.refusal = ""
        while self._inbox and not self.has_next_game:
            news = self._inbox.popleft()
            if isinstance(news, str):
                self.refusal, self._unanswered = news, []
            else:
                self._take(news)

    @property
    def has_next_game(self) -> bool:
        """Whether a later game has been dealt."""
        news = self._inbox[0] if self._inbox else None
        return isinstance(news, State) and news.game != self.state.game

    def move_on(self) -> None:
        """Go to the start of the latest game."""
        told = [news for news in self._inbox.copy() if isinstance(news, State)]
        while told and self.state.game != told[-1].game:
            if isinstance(news := self._inbox.popleft(), State):
                self.state = news
                self.refusal, self._unanswered = "", []
                self.drop_news()

    def close(self) -> None:
        """Leave the evening, and catch up with how it was left."""
        self.owner.close()
        self.refresh()
        if self.has_next_game:
            self.move_on()
            self.refresh()

    def drop_claim(self, claim: Claim) -> None:
        """Forget a claim that has been answered, before the owner has said so."""
        self._answered.add(claim.number)

    @property
    def claims(self) -> list[Claim]:
        return [claim for claim in self.state.claims if claim.number not in self._answered]

    def _take(self, state: State) -> None:
        seats, before = self.seats, self.public_view() if self.has_begun else None
        self.state = state
        if seats != state.seats:
            self._unanswered = []
        if before is None or (after := self.public_view()).history.last == before.history.last:
            return
        step, earlier = after.history.last, after.history.earlier
        if step and earlier and earlier.last == before.history.last:
            is_ours = self._unanswered[:1] == [step.move]
            self._unanswered = self._unanswered[1:] if is_ours else []
            if state.ending is not Ending.SKIPPED or self.is_over:
                self._news.append(Announcement(step, before, after))
        else:  # a take-back
            self.drop_news()

    def take_news(self) -> Announcement | None:
        """The oldest step that this screen has not shown yet, unless it is too far behind."""
        turns = {news.step.turn for news in self._news}
        while len(turns) > TURNS_BEHIND and self._news[0].step.turn < max(turns):
            self._news.popleft()
        return self._news.popleft() if self._news else None

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def drop_news(self) -> None:
        self._news.clear()

    # Views and moves

    def view(self, seat: int | None) -> View:
        """The view of one of `seats`, or with None an onlooker's. Raises `IllegalMove`."""
        if seat not in self.state.views:
            raise IllegalMove(MoveFault.NOT_YOUR_SEAT)
        return self.state.views[seat]

    def public_view(self) -> View:
        """What may show while all at this screen look. A lone person has nobody to hide from."""
        return self.view(self.seats[0] if len(self.seats) == 1 and not self.is_lesson else None)

    def private_view(self) -> View:
        """What our mover may see. On anyone else's turn, the public view."""
        return self.public_view() if self.mover is None else self.view(self.mover)

    @property
    def mover(self) -> int | None:
        """The seat to move, if it is one of ours and no move of it is on its way."""
        current = self.view(None).current
        is_free = not (self._unanswered or self.is_cut_off or self.has_next_game)
        return current if is_free and current in self.seats else None

    def play(self, *moves: Move | str) -> None:
        """Make a move for `mover`, or a lift and its first throw. Raises `IllegalMove`."""
        turn = [as_move(move) for move in moves]
        if self.mover is None:
            raise IllegalMove(MoveFault.GAME_OVER if self.is_over else MoveFault.NOT_YOUR_TURN)
        view = self.view(self.mover)
        for move in turn:
            view.check(move)
            if not isinstance(move, Play) or view.would_push(move):
                break  # only the owner knows what comes of anything but a lift
            view = view.lifting(move.hole)
        self._unanswered = list(turn)
        try:
            self.owner.play(self.state.at, turn)
        except IllegalMove:
            self._unanswered = []
            raise

    # The state, in brief

    @property
    def has_begun(self) -> bool:
        return bool(self.state.views)

    @property
    def is_over(self) -> bool:
        return self.state.record is not None

    @property
    def is_playing(self) -> bool:
        return self.has_begun and not self.is_over

    @property
    def record(self) -> Record:
        """The game, once it `is_over`."""
        assert self.state.record is not None
        return self.state.record

    @property
    def code(self) -> str | None:
        """The game on one line, once it is over."""
        return encode_code(self.record) if self.is_over else None

    @property
    def players(self) -> tuple[Player, ...]:
        return self.state.players

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no gnome plays, at this screen or at others."""
        return tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    @property
    def seats(self) -> tuple[int, ...]:
        return self.state.seats

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def score(self) -> tuple[int, ...]:
        return self.state.score

    @property
    def absent(self) -> frozenset[int]:
        return self.state.absent

    @property
    def saving(self) -> Saving:
        return self.state.saving

    @property
    def notice(self) -> str:
        """A sentence about the connection, for as long as it holds."""
        return self.refusal or self.state.notice

    @property
    def is_cut_off(self) -> bool:
        return self.state.problem is not None

    @property
    def is_hosting(self) -> bool:
        return bool(self.controls and self.controls.links)

    @property
    def allows_take_back(self) -> bool:
        return bool(self.controls) and self.state.allows_take_back

    @property
    def may_skip(self) -> bool:
        """Whether only gnomes are left, and this screen may skip to the end."""
        if not self.controls or self.is_over:
            return False
        return all(map(self.view(None).is_out, self.people))

    @property
    def asks_to_skip(self) -> bool:
        """Whether the gnomes wait for `leave_to_gnomes`."""
        return self.may_skip and self.state.ending is Ending.UNDECIDED
