"""Infers who has which color, from the colors that each player pushed and could have pushed."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from math import prod

from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import put_back, reach
from manogame.engine.cards import DECK, hand_without, targets
from manogame.engine.events import Step
from manogame.engine.moves import Play
from manogame.engine.rules import Rules
from manogame.engine.view import View

CERTAIN = 1 << 16
COPIES = Counter(DECK)
_MEMORY = 1000  # moves; only a game of endless swaps is that long
_NOISE = CERTAIN // 50  # anybody may push anything, so no push rules a color out

Odds = dict[Color, list[int]]
"""For each color that a rival may have, the odds of that color with each style."""
Counts = tuple[int, ...]
"""A number for each color."""


class Style(IntEnum):
    """A kind of player that hard expects to meet. Each value is an index into `COMMONNESS`."""

    FINISHER = 0  # pushes the color that is closest to gone
    SPARER = 1  # pushes any color but its own
    CARELESS = 2  # pushes any color
    HUNTER = 3  # pushes the color that hard has pushed least
    BLUFFER = 4  # a finisher that also pushes its own color while it can afford to


COMMONNESS = (4, 2, 1, 3, 2)
PASSING = 20
"""The weight of pushing nothing, where that is legal. Only pushing one's own color has less."""

_OWN, _OTHER = 1, 100


@lru_cache(maxsize=1 << 11)
def push_weights(style: Style, own: Color, left: Counts, pushed: Counts) -> Counts:
    """A weight for each color: how likely this player is to push it, if its cards can.

    `left` counts the balls in play, and `pushed` those that hard has pushed.
    """
    others = [color for color in COLORS if color != own and left[color]]
    weight = [_OTHER] * len(COLORS)
    for color in others:
        for other in others:
            scarcer = left[color] < left[other]
            if style in (Style.FINISHER, Style.BLUFFER) and scarcer:
                weight[color] *= 16
            elif style is Style.HUNTER and pushed[color] < pushed[other]:
                weight[color] *= 8
            elif style is Style.HUNTER and pushed[color] == pushed[other] and scarcer:
                weight[color] *= 2
    if style is Style.BLUFFER and left[own] > 2:
        weight[own] = sum(weight[color] for color in others) // 4
    elif style is not Style.CARELESS:
        weight[own] = _OWN
    return tuple(weight)


@dataclass(frozen=True, slots=True)
class Beliefs:
    """What one seat believes of its rivals. `pushed` counts that seat's own pushes by color.

    `odds` has the rivals that are still in. `deals` has the odds of each way to give them their
    colors, in seat order.
    """

    odds: dict[int, Odds]
    deals: dict[tuple[Color, ...], int]
    pushed: Counts

    def suspicion(self, seat: int, color: Color) -> int:
        """The chance, out of `CERTAIN`, that a rival has this color."""
        index = list(self.odds).index(seat)
        having = sum(odds for deal, odds in self.deals.items() if deal[index] == color)
        return CERTAIN * having // sum(self.deals.values())

    def owned(self, color: Color) -> int:
        """The chance, out of `CERTAIN`, that any rival has this color."""
        return sum(self.suspicion(seat, color) for seat in self.odds)

    def is_owned(self, color: Color, by: int | None = None) -> bool:
        """Whether it is beyond doubt that a rival, or the rival `by`, has this color."""
        if by is None:
            return all(color in deal for deal in self.deals)
        index = list(self.odds).index(by)
        return all(deal[index] == color for deal in self.deals)

    def hunted(self) -> int:
        """The share of the rivals, out of `CERTAIN`, that seem to be working out our color."""
        shares = 0
        for odds in self.odds.values():
            hunting = sum(styles[Style.HUNTER] for styles in odds.values())
            shares += CERTAIN * hunting // sum(map(sum, odds.values()))
        return shares // len(self.odds)


def infer(view: View) -> Beliefs:
    """The beliefs of the view's own seat."""
    unclaimed = [color for color in COLORS if view.balls_left(color) and color not in view.colors]
    odds = {
        seat: {color: list(COMMONNESS) for color in ([shown] if shown else unclaimed)}
        for seat, shown in enumerate(view.colors)
        if seat != view.seat and not view.is_out(seat)
    }
    pushed = [0] * len(COLORS)
    for step in view.history.latest(_MEMORY):
        color = step.pushed
        if color and step.seat == view.seat:
            pushed[color] += 1
        elif color and step.seat in odds:
            _learn(odds[step.seat], step, color, tuple(pushed), view.rules)
    deals = {
        deal: prod(sum(odds[seat][color]) for seat, color in zip(odds, deal, strict=True))
        for deal in product(*odds.values())
        if len(set(deal)) == len(deal)
    }
    return Beliefs(odds, deals, tuple(pushed))


def _learn(odds: Odds, step: Step, color: Color, pushed: Counts, rules: Rules) -> None:
    """Update a rival's odds by Bayes's rule, after its push of `color`."""
    left = put_back(step.board, step.bounce).counts()
    choices = _choices(step, color, rules).items()
    passing = PASSING if step.bounce or rules.free_swap else 0
    for own, styles in odds.items():
        for style in Style:
            weight = push_weights(style, own, left, pushed)
            likelihood = 0
            for choice, ways in choices:
                total = passing + sum([weight[other] for other in choice])
                likelihood += ways * (CERTAIN * weight[color] // total + _NOISE)
            styles[style] *= likelihood


def _choices(step: Step, color: Color, rules: Rules) -> Counter[tuple[Color, ...]]:
    """The sets of colors that the mover may have been choosing from, and the odds of each."""
    board = step.board
    if not isinstance(step.move, Play):
        assert step.bounce is not None
        assert step.bounce.at is not None
        # The throw was aimed with every color to choose from, but it may have strayed.
        near = reach(board, step.bounce.at, rules)
        return Counter([board.colors_in(board.occupied), board.colors_in(near)])
    played = targets(step.move.card, board, rules)
    choices: Counter[tuple[Color, ...]] = Counter()
    others = Counter(hand_without(step.hand, step.move.card)) if step.hand else COPIES
    for held, copies in others.items():
        by_held = targets(held, board, rules)
        # If the other card could push that color too, it is as likely to have been played.
        ways = copies if by_held & board.balls[color] else 2 * copies
        choices[board.colors_in(played | by_held)] += ways
    return choices
