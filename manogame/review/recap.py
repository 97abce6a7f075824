"""What could not be seen during a game, worked out once it is over."""

from collections import Counter
from dataclasses import dataclass

from manogame.engine.board import COLORS, Color
from manogame.review.replay import Everyone, Replay


@dataclass(frozen=True, slots=True)
class Knockout:
    turn: int
    pusher: int
    seat: int


@dataclass(frozen=True, slots=True)
class Recap:
    """`balls[color]` is its count at the deal and after each turn.

    `chosen` and `forced` count, by seat, the pushes of one's own color. A push is forced when
    every legal move would have pushed that color.
    """

    balls: dict[Color, list[int]]
    knockouts: list[Knockout]
    chosen: Counter[int]
    forced: Counter[int]


def recap(replay: Replay) -> Recap:
    views = [replay.view(position, Everyone.FACE_UP) for position in range(len(replay.steps) + 1)]
    between_turns = [view for view in views if view.bounce is None]
    balls = {color: [view.balls_left(color) for view in between_turns] for color in COLORS}
    found = Recap(balls, [], Counter(), Counter())
    for view, step in zip(views, replay.steps, strict=False):
        if view.color and view.would_push(step.move) == view.color:
            (found.forced if view.must_push(view.color) else found.chosen)[step.seat] += 1
        if step.loser is not None:
            found.knockouts.append(Knockout(step.turn, step.seat, step.loser))
    return found
