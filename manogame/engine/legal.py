"""Which moves are legal, and why the others are not. Games and views both ask here."""

from collections.abc import Sequence

from manogame.engine.board import ROW, Board, Holes, hole_name, holes_in
from manogame.engine.bounce import Bounce, reach
from manogame.engine.cards import DECK, Card, not_a_target, targets
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.problems import Foul, IllegalMove
from manogame.engine.rules import Rules

# Made once, because building moves would be most of the cost of listing them.
_HOLES = range(ROW * ROW)
_PLAYS = {card: [Play(card, hole) for hole in _HOLES] for card in set(DECK)}
_AIMS = [Aim(hole) for hole in _HOLES]


def legal_moves(
    rules: Rules, board: Board, bounce: Bounce | None, hand: Sequence[Card]
) -> list[Move]:
    """Every legal move once, in the order that the notation promises."""
    moves: list[Move] = []
    if bounce is None:
        for card in dict.fromkeys(hand):
            moves += map(_PLAYS[card].__getitem__, holes_in(targets(card, board, rules)))
        if rules.free_swap or not moves:
            moves.append(Swap())
        return moves
    if bounce.at is not None:
        moves += map(Push, holes_in(reach(board, bounce.at, rules)))
        moves.append(Stay())
    if bounce.tries:
        moves += map(_AIMS.__getitem__, holes_in(board.empty))
    return moves


def check(
    rules: Rules, board: Board, bounce: Bounce | None, hand: Sequence[Card], move: Move
) -> None:
    """Raise `IllegalMove` unless `move` is among the legal moves."""
    if bounce is not None:
        _check_in_bounce(rules, board, bounce, move)
    elif isinstance(move, Play):
        if move.card not in hand:
            raise IllegalMove(Foul.NOT_IN_HAND, card=move.card)
        if not targets(move.card, board, rules) >> move.hole & 1:
            _require(board.holes, move, Foul.OFF_BOARD)
            raise not_a_target(move.card, board, move.hole)
    elif not isinstance(move, Swap):
        raise IllegalMove(Foul.NO_BOUNCE)
    elif not rules.free_swap and any(targets(card, board, rules) for card in hand):
        raise IllegalMove(Foul.MUST_PLAY)


def _check_in_bounce(rules: Rules, board: Board, bounce: Bounce, move: Move) -> None:
    if isinstance(move, Play | Swap):
        raise IllegalMove(Foul.IN_BOUNCE)
    if isinstance(move, Aim):
        if not bounce.tries:
            raise IllegalMove(Foul.NO_TRIES)
        _require(board.holes, move, Foul.OFF_BOARD)
        _require(board.empty, move, Foul.OCCUPIED)
    elif bounce.at is None:
        raise IllegalMove(Foul.NOT_LANDED)
    elif isinstance(move, Push):
        _require(board.holes, move, Foul.OFF_BOARD)
        _require(board.occupied | 1 << bounce.at, move, Foul.EMPTY)
        _require(reach(board, bounce.at, rules), move, Foul.OUT_OF_REACH, at=hole_name(bounce.at))


def _require(allowed: Holes, move: Play | Aim | Push, foul: Foul, **facts: str) -> None:
    if not allowed >> move.hole & 1:
        raise IllegalMove(foul, hole=hole_name(move.hole), **facts)
