"""Which moves are legal, and why the others are not. `Game` and `View` both use this."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from manogame.engine.board import Board, Holes, has_hole, hole_name, make_lister
from manogame.engine.bounce import Bounce, reach
from manogame.engine.cards import Card, not_a_target, targets
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.rules import Rules

_aims, _pushes = make_lister(Aim), make_lister(Push)


@cache
def _plays(card: Card) -> Callable[[Holes], list[Play]]:
    return make_lister(partial(Play, card))


def legal_moves(
    rules: Rules, board: Board, bounce: Bounce | None, hand: Sequence[Card]
) -> list[Move]:
    """Every legal move once, in the order that docs/bots.md promises."""
    moves: list[Move] = []
    if bounce is None:
        for card in dict.fromkeys(hand):  # two equal cards give the same moves
            moves += _plays(card)(targets(card, board, rules))
        if rules.free_swap or not moves:
            moves.append(Swap())
        return moves
    if bounce.at is not None:
        moves += _pushes(reach(board, bounce.at, rules))
        moves.append(Stay())
    if bounce.tries:
        moves += _aims(board.empty)
    return moves


def check(
    rules: Rules, board: Board, bounce: Bounce | None, hand: Sequence[Card], move: Move
) -> None:
    """Raise `IllegalMove` unless `move` is among the legal moves."""
    if bounce is not None:
        _check_in_bounce(rules, board, bounce, move)
    elif isinstance(move, Play):
        if move.card not in hand:
            raise IllegalMove(MoveFault.NOT_IN_HAND, card=move.card)
        if not has_hole(targets(move.card, board, rules), move.hole):
            _require(board.holes, move, MoveFault.OFF_BOARD)
            raise not_a_target(move.card, board, move.hole)
    elif not isinstance(move, Swap):
        raise IllegalMove(MoveFault.NO_BOUNCE)
    elif not rules.free_swap and any(targets(card, board, rules) for card in hand):
        raise IllegalMove(MoveFault.MUST_PLAY)


def _check_in_bounce(rules: Rules, board: Board, bounce: Bounce, move: Move) -> None:
    if isinstance(move, (Play, Swap)):
        raise IllegalMove(MoveFault.IN_BOUNCE)
    if isinstance(move, Aim):
        if not bounce.tries:
            raise IllegalMove(MoveFault.NO_TRIES)
        if not has_hole(board.empty, move.hole):
            _require(board.holes, move, MoveFault.OFF_BOARD)
            raise IllegalMove(MoveFault.OCCUPIED, hole=hole_name(move.hole))
    elif bounce.at is None:
        raise IllegalMove(MoveFault.NOT_LANDED)
    elif isinstance(move, Push) and not has_hole(reach(board, bounce.at, rules), move.hole):
        _require(board.holes, move, MoveFault.OFF_BOARD)
        _require(board.occupied | 1 << bounce.at, move, MoveFault.EMPTY)
        raise IllegalMove(
            MoveFault.OUT_OF_REACH, hole=hole_name(move.hole), at=hole_name(bounce.at)
        )


def _require(allowed: Holes, move: Play | Aim | Push, fault: MoveFault) -> None:
    if not has_hole(allowed, move.hole):
        raise IllegalMove(fault, hole=hole_name(move.hole))
