"""The expected value of each move, given the value of pushing each color."""

from collections.abc import Sequence

from manogame.bots.seeded_random import SeededRandom
from manogame.engine.board import Board, Hole, holes_in
from manogame.engine.bounce import DIE, TRIES, landings, reach
from manogame.engine.moves import Aim, Move, Play
from manogame.engine.rules import Rules
from manogame.engine.view import View

PushValues = Sequence[int]
"""For each color, the value of pushing it. Pushing nothing has the value 0."""

# A sure push is multiplied by this, so that the odds of three tries stay whole numbers.
SURE: int = DIE**TRIES


def best_move(view: View, values: PushValues, rng: SeededRandom) -> Move:
    """The legal move that has the highest value. A tie is broken at random."""
    rated = rate_moves(view, values)
    top = max(rated.values())
    return rng.pick([move for move, rating in rated.items() if rating == top])


def rate_moves(view: View, values: PushValues) -> dict[Move, int]:
    """Each legal move's value, times `SURE`, if the rest of a bounce is played perfectly."""
    board, rules = view.board, view.rules
    aims = _rate_aims(board, rules, values, view.bounce.tries) if view.bounce else {}

    def rate(move: Move) -> int:
        if color := view.would_push(move):
            return values[color] * SURE
        if isinstance(move, Play):
            lifted, _ = board.take(move.hole)
            return max(_rate_aims(lifted, rules, values, TRIES).values())
        return aims[move.hole] if isinstance(move, Aim) else 0

    return {move: rate(move) for move in view.legal_moves()}


def _rate_aims(board: Board, rules: Rules, values: PushValues, tries: int) -> dict[Hole, int]:
    """The value of aiming at each empty hole, worked out backward from the last try."""
    prizes = {}
    for hole in holes_in(board.empty):
        pushes = [values[color] for color in board.colors_in(reach(board, hole, rules))]
        prizes[hole] = SURE * max([0, *pushes])
    falls = {aim: [prizes[hole] for hole in landings(board, aim)] for aim in prizes}
    aims: dict[Hole, int] = {}
    for _ in range(tries):
        next_try = max(aims.values(), default=0)
        for aim, won in falls.items():
            gain = sum([prize - next_try for prize in won if prize > next_try])
            aims[aim] = next_try + gain // DIE
    return aims
