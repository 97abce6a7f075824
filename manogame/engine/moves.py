"""Moves: their notation, which of them are legal, and why the others are not."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from manogame.engine.board import HOLE_BY_NAME, Board, Hole, Holes, has_hole, hole_name, make_lister
from manogame.engine.bounce import Bounce, reach
from manogame.engine.cards import Card, not_a_target, read_card, targets
from manogame.engine.problems import IllegalMove, MoveFault, NotAMove
from manogame.engine.rules import Rules
from manogame.engine.typed import half_width


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card on a ball: push it or, with a bounce card, lift it."""

    card: Card
    hole: Hole

    def __str__(self) -> str:
        return f"{self.card} {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Aim:
    """Throw the lifted ball at an empty hole."""

    hole: Hole

    def __str__(self) -> str:
        return f"aim {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Push:
    """Push a neighbor of the ball that landed."""

    hole: Hole

    def __str__(self) -> str:
        return f"push {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Stay:
    """Leave the ball where it landed, and push nothing."""

    def __str__(self) -> str:
        return "stay"


@dataclass(frozen=True, slots=True)
class Swap:
    """Discard both cards and draw two."""

    def __str__(self) -> str:
        return "swap"


Move = Play | Aim | Push | Stay | Swap

_lister_of = cache(make_lister)  # a table is made when it is first needed, not at the start
_ON_A_HOLE = re.compile(r"([a-z: ]+?) ?([a-z]) ?([0-9]{1,2})")


def as_move(move: object) -> Move:
    """The `Move` for a move or for its notation. Raises what `read_move` raises."""
    if isinstance(move, Move):
        return move
    if isinstance(move, str):
        return read_move(move)
    raise NotAMove(MoveFault.UNREADABLE, text=move)


def read_move(text: str) -> Move:
    """The move that `text` names, whatever its letter case, width, spacing or order of colors.

    Raises `NotAMove`, or `IllegalMove` for a hole that no board has.
    """
    words = " ".join(half_width(text).lower().split())
    if words == "swap":
        return Swap()
    if words == "stay":
        return Stay()
    if found := _ON_A_HOLE.fullmatch(words):
        verb, name = found[1], found[2] + found[3]
        card = read_card(verb)
        if card or verb in ("aim", "push"):
            hole = HOLE_BY_NAME.get(name)
            if hole is None:
                raise IllegalMove(MoveFault.OFF_BOARD, hole=name)
            if card:
                return Play(card, hole)
            return Aim(hole) if verb == "aim" else Push(hole)
    raise NotAMove(MoveFault.UNREADABLE, text=text)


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
        moves += _lister_of(Push)(reach(board, bounce.at, rules))
        moves.append(Stay())
    if bounce.tries:
        moves += _lister_of(Aim)(board.empty)
    return moves


def check_move(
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
