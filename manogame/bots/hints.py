"""The move that hard would make, and a fact that tells it from the other sensible moves.

A sensible move is one that does not push a ball of the player's own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never

from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hard import exposure, ratings
from manogame.bots.levels import create
from manogame.bots.lookahead import BALL
from manogame.bots.luck import Luck
from manogame.bots.worth import SURE
from manogame.engine.board import Color, holes_in
from manogame.engine.bounce import chance_beside
from manogame.engine.cards import BOUNCE, Card, Kind
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View

_ENOUGH_PUSHES = 3  # fewer say too little about a player's color
_POSSIBLE = CERTAIN // 5
_LIKELY = CERTAIN * 3 // 5
_CLEAR_LEAD = SURE * BALL // 2


class Why(Enum):
    """The kinds of reason. Each comment is the fact that it stands for."""

    PUTS_OUT = auto()  # the ball is the last of `color`, which a rival is known to have
    HAS_COLOR = auto()  # `seat` is known to have `color`
    NEVER_PUSHED = auto()  # `seat` has pushed enough balls to judge by, and none of `color`
    LIKELY_COLOR = auto()  # after enough pushes, hard thinks that `seat` has `color`
    LAST_BALL = auto()  # the ball is the last of `color`
    FEWEST = auto()  # `color` has fewer balls left than the other colors on offer
    KEEPS_PUSHING = auto()  # `seat` has pushed `color` far more than the color of this ball
    KEEPS_JOKER = auto()  # the card kept is a joker, and the card played is not
    SHIELDS = auto()  # no other push leaves as few cards that reach our color
    EXPOSES = auto()  # no other push leaves as many cards that reach `color`
    ONLY_BALL = auto()  # no other ball can be pushed, except perhaps ours
    BLUFF = auto()  # the ball is ours, by choice
    FORCED = auto()  # every legal move pushes a ball of ours
    NOTHING_PLAYABLE = auto()  # the swap is the only move
    ONLY_OWN = auto()  # every push on offer would take a ball of ours
    FRESH_CARDS = auto()  # hard rates new cards above any card in hand
    ONLY_BOUNCE = auto()  # no other card can push a ball that is not ours
    BOUNCE_REACHES = auto()  # no other card can push `color`, which a rival likeliest has
    AIM = auto()  # no throw is likelier than this one's `percent` to land beside `color`
    NOTHING_NEAR = auto()  # the landed ball reaches no ball
    NO_GAIN = auto()  # hard rates no push in reach above staying
    LOOKS_AHEAD = auto()  # no plain fact stands out, but hard rates it well above the rest
    ANY_OF_COLOR = auto()  # every sensible move pushes `color`, and none stands out
    EQUAL = auto()  # no fact stands out, and hard rates another move about as high


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and its reason, with whatever that reason names."""

    move: Move
    why: Why
    color: Color | None = None
    seat: int | None = None
    percent: int | None = None


def hint(view: View, seed: int = 0) -> Hint:
    """What hard plays from this view with this seed, and why."""
    return reason(view, create("hard", seed).choose(view), seed)


def reason(view: View, move: Move, seed: int = 0) -> Hint:
    """What speaks for a legal move."""
    return next(_Reasons(view).find(move), None) or _by_rating(view, move, seed)


def _by_rating(view: View, move: Move, seed: int) -> Hint:
    # In the very worlds that made hard choose the move, mere luck would pass for a lead.
    rated = ratings(view, Luck.at(view, f"{seed}/second look"), also=move)
    rating = rated.pop(move)
    if all(rating - other >= _CLEAR_LEAD for other in rated.values()):
        return Hint(move, Why.LOOKS_AHEAD)
    return Hint(move, Why.EQUAL)


class _Reasons:
    """Each method yields the reasons that it finds, the most telling first."""

    def __init__(self, view: View) -> None:
        assert view.color is not None
        self.view, self.own, self.beliefs = view, view.color, infer(view)
        pushing = [move for move in view.legal_moves() if isinstance(move, Play | Push)]
        self.pushable = {color for move in pushing if (color := view.would_push(move))}
        self.sensible = [move for move in pushing if view.would_push(move) not in (None, self.own)]
        self.others = [color for color in Color if color != self.own and view.balls_left(color)]

    def find(self, move: Move) -> Iterator[Hint]:
        match move:
            case Play(card) if card == BOUNCE:
                yield from self.for_lift(move)
            case Play() | Push():
                yield from self.for_push(move)
            case Aim():
                yield from self.for_aim(move)
            case Stay() | Swap() if self.pushable == {self.own}:
                yield Hint(move, Why.ONLY_OWN)
            case Stay():
                yield Hint(move, Why.NO_GAIN if self.pushable else Why.NOTHING_NEAR)
            case Swap():
                yield Hint(move, Why.NOTHING_PLAYABLE if self.view.must_swap else Why.FRESH_CARDS)
            case _:
                assert_never(move)

    def for_push(self, move: Play | Push) -> Iterator[Hint]:
        view, color = self.view, self.view.would_push(move)
        assert color is not None
        if color == self.own:
            yield Hint(move, Why.FORCED if view.must_push(color) else Why.BLUFF)
            return
        if view.balls_left(color) == 1 and self.beliefs.is_owned(color):
            yield Hint(move, Why.PUTS_OUT, color)
        may_bounce = BOUNCE in view.hand and view.bounce is None
        on_offer = self.others if may_bounce else self.pushable - {self.own}
        passed_over = [other for other in on_offer if other != color]
        if passed_over:
            yield from self.for_color(move, color, passed_over)
        if isinstance(move, Play) and self.keeps_joker(move.card):
            yield Hint(move, Why.KEEPS_JOKER)
        yield from self.for_hole(move, color)
        if not passed_over:
            is_alone = {other.hole for other in self.sensible} == {move.hole}
            yield Hint(move, Why.ONLY_BALL if is_alone else Why.ANY_OF_COLOR, color)

    def for_color(self, move: Move, color: Color, passed_over: list[Color]) -> Iterator[Hint]:
        """What holds for this color, and for none of those that were passed over."""
        evidence = self.evidence(move, color)
        if evidence and not any(self.evidence(move, other) for other in passed_over):
            yield evidence
        left = self.view.balls_left(color)
        if self.is_suspect(color) and left < min(map(self.view.balls_left, passed_over)):
            yield Hint(move, Why.LAST_BALL if left == 1 else Why.FEWEST, color)
        rival, *more_rivals = self.beliefs.odds
        if self.is_suspect(color) and not more_rivals:
            pushes = self.pushes(rival)
            for other in passed_over:
                if pushes.count(other) > pushes.count(color) + 1 and not self.is_suspect(other):
                    yield Hint(move, Why.KEEPS_PUSHING, other, rival)

    def is_suspect(self, color: Color) -> bool:
        return self.beliefs.owned(color) >= _POSSIBLE

    def pushes(self, seat: int) -> list[Color]:
        return [step.pushed for step in self.view.history if step.seat == seat and step.pushed]

    def evidence(self, move: Move, color: Color) -> Hint | None:
        """Who has this color, if that is known or there is enough to go on."""
        odds = {seat: self.beliefs.suspicion(seat, color) for seat in self.beliefs.odds}
        seat = max(odds, key=odds.__getitem__)
        if self.beliefs.is_owned(color, by=seat):
            return Hint(move, Why.HAS_COLOR, color, seat)
        pushes = self.pushes(seat)
        if len(pushes) < _ENOUGH_PUSHES or odds[seat] < _LIKELY:
            return None
        return Hint(move, Why.LIKELY_COLOR if color in pushes else Why.NEVER_PUSHED, color, seat)

    def keeps_joker(self, played: Card) -> bool:
        (kept,) = self.view.kept(played)
        return kept.kind is Kind.JOKER and played != kept

    def for_hole(self, move: Play | Push, color: Color) -> Iterator[Hint]:
        """How the board that this push leaves differs from those that the other pushes leave."""
        view, boards = self.view, {}
        for other in self.sensible:
            board, _ = view.in_sight.take(other.hole)
            boards[other.hole] = exposure(board, view.rules)
        this = boards.pop(move.hole)
        if not boards:
            return
        if all(this[self.own] < other[self.own] for other in boards.values()):
            yield Hint(move, Why.SHIELDS)
        if self.is_suspect(color) and all(this[color] > other[color] for other in boards.values()):
            yield Hint(move, Why.EXPOSES, color)

    def for_lift(self, move: Move) -> Iterator[Hint]:
        if not self.sensible:
            yield Hint(move, Why.ONLY_BOUNCE)
        suspect = max(self.others, key=self.beliefs.owned)
        if suspect not in self.pushable and self.evidence(move, suspect):
            yield Hint(move, Why.BOUNCE_REACHES, suspect)

    def for_aim(self, move: Aim) -> Iterator[Hint]:
        board, rules = self.view.board, self.view.rules
        aims = holes_in(board.empty)
        for color in sorted(self.others, key=self.beliefs.owned, reverse=True):
            chances = {aim: chance_beside(board, aim, board.balls[color], rules) for aim in aims}
            best = max(chances.values())
            if self.is_suspect(color) and chances[move.hole] == best > min(chances.values()):
                yield Hint(move, Why.AIM, color, percent=best)
