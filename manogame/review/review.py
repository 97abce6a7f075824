"""A game's review: chances, the turning point, better moves, and how well each secret was kept."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from manogame.bots.hints import Hint
from manogame.engine.board import Color
from manogame.review.better import better_move, suspicions, why_better
from manogame.review.chances import chances
from manogame.review.replay import Everyone, Replay

FAIRLY_SURE = 0.75


class Swing(NamedTuple):
    """In this turn the chances of `seat` went from `before` to `after`."""

    turn: int
    seat: int
    before: float
    after: float


class Bluff(NamedTuple):
    """A push of one's own color by choice. If it misled, `decoy` then looked likelier."""

    turn: int
    decoy: Color | None


class Secret(NamedTuple):
    """`known` is the first turn after which the others could be fairly sure of a seat's color."""

    seat: int
    color: Color
    known: int | None
    bluffs: list[Bluff]


class Review:
    """Of a replay that `is_open`. It starts empty, and fills in as its generators are run.

    `chances` and `better` have an entry for each position that is done, from the deal on.
    """

    def __init__(self, replay: Replay) -> None:
        assert replay.is_open
        self.replay = replay
        self.chances: list[tuple[float, ...]] = []
        self.better: list[Hint | None] = []
        self.secrets: list[Secret] = []
        self.is_done = False

    @classmethod
    def whole(cls, replay: Replay) -> "Review":
        review = cls(replay)
        for _ in review.work():
            pass
        return review

    def weigh(self) -> Iterator[None]:
        """Work out the chances, and with them the turning point. Yields after each position."""
        while (at := len(self.chances)) <= len(self.replay.steps):
            self.chances.append(chances(self.replay.view(at, Everyone.FACE_UP)))
            yield

    def work(self) -> Iterator[None]:
        """Work out everything, the chances first. Yields after each small piece."""
        yield from self.weigh()
        for step in self.replay.steps[len(self.better) :]:
            view = self.replay.view(len(self.better), step.seat)
            move = better_move(view, step.move)
            self.better.append(why_better(view, move) if move else None)
            yield
        if not self.replay.rules.face_up:
            yield from self._read_secrets()
        self.is_done = True
        yield

    def better_at(self, position: int) -> Hint | None:
        """The better move from a position, as far as it is known yet."""
        return self.better[position] if position < len(self.better) else None

    @property
    def turning_point(self) -> Swing | None:
        """The biggest swing of any turn. None until all the chances are known."""
        if len(self.chances) <= len(self.replay.steps):
            return None
        swings = [
            Swing(self.replay.steps[start].turn, seat, before, self.chances[end][seat])
            for start, end in pairwise(self.replay.stops)
            for seat, before in enumerate(self.chances[start])
        ]
        return max(swings, key=_size_then_gain, default=None)

    def snapshots(self) -> Iterator[dict[str, Any]]:
        """The replay's snapshots with the review's two keys, once it `is_done`."""
        for at, line in enumerate(self.replay.snapshots()):
            better = self.better_at(at)
            yield line | {"chances": list(self.chances[at]), "better": better and str(better.move)}

    def _read_secrets(self) -> Iterator[None]:
        replay = self.replay
        colors = [color for color in replay.view(0, Everyone.FACE_UP).colors if color]
        known: dict[int, int] = {}
        bluffs: list[list[Bluff]] = [[] for _ in colors]
        before = self._suspicions(0)
        for at, step in enumerate(replay.steps):
            if not step.pushed or replay.view(at + 1, None).winner is not None:
                continue
            after = self._suspicions(at + 1)
            for seat, odds in after.items():
                if odds[colors[seat]] >= FAIRLY_SURE:
                    known.setdefault(seat, step.turn)
            seat, own = step.seat, colors[step.seat]
            if step.pushed == own and seat in after and not replay.view(at, seat).must_push(own):
                bluffs[seat].append(Bluff(step.turn, _decoy(own, before[seat], after[seat])))
            before = after
            yield
        self.secrets = [
            Secret(seat, color, known.get(seat), bluffs[seat]) for seat, color in enumerate(colors)
        ]

    def _suspicions(self, at: int) -> dict[int, dict[Color, float]]:
        views = [self.replay.view(at, seat) for seat in range(len(self.replay.players))]
        return suspicions([view for view in views if view.hand])


def _decoy(own: Color, before: dict[Color, float], after: dict[Color, float]) -> Color | None:
    """The likeliest color after a bluff, if the true one has lost ground and is behind it."""
    likeliest = max(after, key=after.__getitem__)
    return likeliest if after[own] < min(before[own], after[likeliest]) else None


def _size_then_gain(swing: Swing) -> tuple[float, float]:
    gain = round(swing.after - swing.before, 6)
    return abs(gain), gain
