"""The action cards, and the balls that each may act on."""

from collections.abc import Callable
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from manogame.engine.board import (
    COLORS,
    Board,
    Color,
    Hole,
    Holes,
    above_below,
    corners,
    hole_name,
    left_right,
    sides,
)
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.rules import Rules

Pair = tuple[Color, ...]


class Kind(StrEnum):
    EITHER = "either"
    SIDE = "side"
    DIAGONAL = "diagonal"
    JOKER = "joker"
    BOUNCE = "bounce"
    LONELY = "lonely"


class Card(NamedTuple):
    """An action card. `pair` is empty on the kinds that show no colors."""

    kind: Kind
    pair: Pair = ()

    def __str__(self) -> str:
        letters = "".join(color.letter for color in self.pair)
        return f"{self.kind}:{letters}" if letters else str(self.kind)


BOUNCE = Card(Kind.BOUNCE)
_PAIRS = list(combinations(COLORS, 2))
DECK = tuple(
    sorted(
        [Card(Kind.EITHER, pair) for pair in _PAIRS] * 2
        + [Card(Kind.SIDE, pair) for pair in _PAIRS]
        + [Card(Kind.DIAGONAL, pair) for pair in _PAIRS]
        + [Card(Kind.JOKER)] * 3
        + [BOUNCE] * 4
        + [Card(Kind.LONELY)] * 3,
        key=str,
    )
)
# One card of each kind, to show in the rules.
SAMPLES = tuple(next(card for card in DECK if card.kind is kind) for kind in Kind)
_BY_NOTATION = {
    str(Card(card.kind, pair)).lower(): card
    for card in DECK
    for pair in (card.pair, card.pair[::-1])
}


def read_card(text: str) -> Card | None:
    """The card that `text` names, whatever its letter case, spacing or order of colors."""
    return _BY_NOTATION.get("".join(text.lower().split()))


def hand_without(hand: tuple[Card, ...], played: Card) -> tuple[Card, ...]:
    """What is left of a hand of two cards after one is played."""
    first, second = hand
    return (second if played == first else first,)


def _either(board: Board, pair: Pair, rules: Rules) -> Holes:
    first, second = pair
    return board.balls[first] | board.balls[second]


def _touching(near: Callable[[Holes], Holes]) -> Callable[[Board, Pair, Rules], Holes]:
    def pair_targets(board: Board, pair: Pair, rules: Rules) -> Holes:
        """Balls of either color that touch a ball of the other."""
        first, second = board.balls[pair[0]], board.balls[pair[1]]
        return first & near(second) | second & near(first)

    return pair_targets


def _any_ball(board: Board, pair: Pair, rules: Rules) -> Holes:
    return board.occupied


def _lonely(board: Board, pair: Pair, rules: Rules) -> Holes:
    balls = board.occupied
    alone_across = balls & ~left_right(balls)
    alone_down = balls & ~above_below(balls)
    return alone_across | alone_down if rules.easy_lonely else alone_across & alone_down


# For each kind: which balls it may act on, and what is wrong with any other ball.
_RULE_BY_KIND: dict[Kind, tuple[Callable[[Board, Pair, Rules], Holes], MoveFault]] = {
    Kind.EITHER: (_either, MoveFault.WRONG_COLOR),
    Kind.SIDE: (_touching(sides), MoveFault.NONE_BESIDE),
    Kind.DIAGONAL: (_touching(corners), MoveFault.NONE_DIAGONAL),
    Kind.JOKER: (_any_ball, MoveFault.EMPTY),
    Kind.BOUNCE: (_any_ball, MoveFault.EMPTY),
    Kind.LONELY: (_lonely, MoveFault.NOT_LONELY),
}


def targets(card: Card, board: Board, rules: Rules) -> Holes:
    """The balls that a card may push or, for a bounce, lift."""
    find, _ = _RULE_BY_KIND[card.kind]
    return find(board, card.pair, rules)


def not_a_target(card: Card, board: Board, hole: Hole) -> IllegalMove:
    """The reason why `hole` is not among a card's targets."""
    name, color = hole_name(hole), board.at(hole)
    if color is None:
        return IllegalMove(MoveFault.EMPTY, hole=name)
    _, fault = _RULE_BY_KIND[card.kind]
    if not card.pair:
        return IllegalMove(fault, hole=name)
    first, second = card.pair
    if color not in card.pair:
        return IllegalMove(MoveFault.WRONG_COLOR, hole=name, first=first, second=second)
    return IllegalMove(fault, hole=name, color=second if color is first else first)
