"""A game's review: the chances, the turning point, and better moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from manogame.bots import hard
from manogame.bots.hints import Hint, reason_against
from manogame.bots.lookahead import BALL
from manogame.bots.move_values import SURE
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.review.chances import chances
from manogame.review.replay import Everyone, Replay

_CLEARLY_BETTER = BALL * SURE  # a whole ball
_BIG_SWING = 25  # percentage points


def better_move(view: View, move: Move) -> Move | None:
    """Hard's choice from the mover's view, if it rates that clearly above `move`."""
    if len(view.legal_moves()) == 1:
        return None
    rated = hard.ratings(view, SeededRandom.at(view, "review"), also=move)
    best = max(rated, key=rated.__getitem__)
    return best if rated[best] - rated[move] >= _CLEARLY_BETTER else None


def percentages(chances: Sequence[float]) -> list[int]:
    """Chances as whole percentages that add up to 100. The largest remainders are rounded up."""
    whole = [int(round(100 * chance, 6)) for chance in chances]
    by_remainder = sorted(range(len(whole)), key=lambda seat: whole[seat] - 100 * chances[seat])
    for seat in by_remainder[: 100 - sum(whole)]:
        whole[seat] += 1
    return whole


class Swing(NamedTuple):
    """A turn, by its last step, in which the chances of `seat` changed. They are in percent."""

    step: Step
    seat: int
    before: int
    after: int

    @property
    def turn(self) -> int:
        return self.step.turn


class Review:
    """The chances and better moves of a replay that `shows_secrets`.

    It starts empty, and fills in as its generators are run, so that a screen can keep drawing.
    `chances` and `better` have an entry for each position that is done, from the deal on.
    """

    def __init__(self, replay: Replay) -> None:
        assert replay.shows_secrets
        self.replay = replay
        self.chances: list[tuple[float, ...]] = []
        self.better: list[Hint | None] = []

    @classmethod
    def whole(cls, replay: Replay) -> "Review":
        review = cls(replay)
        for _ in review.find_all():
            pass
        return review

    def find_chances(self) -> Iterator[None]:
        """Work out the chances, and with them the turning point. Yields after each position."""
        while not self.has_chances:
            self.chances.append(chances(self.replay.view(len(self.chances), Everyone.FACE_UP)))
            yield

    def find_all(self) -> Iterator[None]:
        """Work out everything, the chances first. Yields after each position."""
        yield from self.find_chances()
        for step in self.replay.steps[len(self.better) :]:
            view = self.replay.view(len(self.better), step.seat)
            move = better_move(view, step.move)
            self.better.append(reason_against(view, step.move, move) if move else None)
            yield

    @property
    def has_chances(self) -> bool:
        return len(self.chances) > len(self.replay.steps)

    @property
    def is_done(self) -> bool:
        return self.has_chances and len(self.better) == len(self.replay.steps)

    def better_at(self, position: int) -> Hint | None:
        """The better move at a position, if one has been found. The winning turn gets none."""
        if position >= len(self.better) or not self.better[position]:
            return None
        step, end = self.replay.steps[position], self.replay.view(len(self.replay.steps), None)
        return None if (step.seat, step.turn) == (end.winner, end.turn) else self.better[position]

    @property
    def turning_point(self) -> Swing | None:
        """The biggest swing of any turn, if it is big enough. None until it `has_chances`."""
        if not self.has_chances:
            return None
        shown = [percentages(chances) for chances in self.chances]
        swings = [
            Swing(self.replay.steps[end - 1], seat, before, shown[end][seat])
            for start, end in pairwise(self.replay.turn_starts)
            for seat, before in enumerate(shown[start])
        ]
        big = [swing for swing in swings if abs(swing.after - swing.before) > _BIG_SWING]
        return max(big, key=_size_then_gain, default=None)

    def snapshots(self) -> Iterator[dict[str, Any]]:
        """The replay's snapshots with the review's two keys, once it `is_done`."""
        lines = zip(self.replay.snapshots(), self.chances, [*self.better, None], strict=True)
        for line, shares, better in lines:
            yield line | {"chances": list(shares), "better": better and str(better.move)}


def _size_then_gain(swing: Swing) -> tuple[int, int]:
    return abs(swing.after - swing.before), swing.after - swing.before
