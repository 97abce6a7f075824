"""What each move is worth on average, given what it is worth to push each color."""

from collections.abc import Sequence
from typing import assert_never

from manogame.bots.luck import Luck
from manogame.engine.board import COLORS, Board, Hole, holes_in
from manogame.engine.bounce import DIE, TRIES, landings, reach
from manogame.engine.cards import BOUNCE
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View

Worth = Sequence[int]
"""By color, what a push is worth. Pushing nothing is worth 0."""

# A sure push is multiplied by this, so that the odds of three tries stay whole numbers.
SURE: int = DIE**TRIES


def best_move(view: View, worth: Worth, luck: Luck) -> Move:
    """The legal move that is worth most, by lot among equals."""
    rated = rate_moves(view, worth)
    top = max(rated.values())
    return luck.pick([move for move, rating in rated.items() if rating == top])


def rate_moves(view: View, worth: Worth) -> dict[Move, int]:
    """Each legal move's worth, times `SURE`, if the rest of a bounce is played for the most."""
    board, rules = view.board, view.rules
    aims = _rate_aims(board, rules, worth, view.bounce.tries) if view.bounce else {}

    def rate(move: Move) -> int:
        match move:
            case Play(card, hole) if card == BOUNCE:
                return max(_rate_aims(board.take(hole)[0], rules, worth, TRIES).values())
            case Play() | Push():
                return worth[board.take(move.hole)[1]] * SURE
            case Aim():
                return aims[move.hole]
            case Stay() | Swap():
                return 0
            case _:
                assert_never(move)

    return {move: rate(move) for move in view.legal_moves()}


def _rate_aims(board: Board, rules: Rules, worth: Worth, tries: int) -> dict[Hole, int]:
    prizes = {}
    for hole in holes_in(board.empty):
        near = reach(board, hole, rules)
        prizes[hole] = SURE * max([0] + [worth[c] for c in COLORS if board.balls[c] & near])
    falls = {aim: [prizes[hole] for hole in landings(board, aim)] for aim in prizes}
    aims: dict[Hole, int] = {}
    for _ in range(tries):
        again = max(aims.values(), default=0)
        aims = {
            aim: again + sum([prize - again for prize in won if prize > again]) // DIE
            for aim, won in falls.items()
        }
    return aims
