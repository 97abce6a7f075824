"""The move that hard would make, and a fact that tells it from the other sensible moves.

A sensible move is one that does not push a ball of the player's own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import assert_never

from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hard import exposure, ratings
from manogame.bots.levels import create
from manogame.bots.lookahead import BALL
from manogame.bots.luck import SeededRandom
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
_JOKER = Card(Kind.JOKER)


class Why(Enum):
    """The kinds of reason. Each comment is the fact that it stands for."""

    PUTS_OUT = auto()  # the ball is the last of `color`, which a rival is known to have
    HAS_COLOR = auto()  # `seat` is known to have `color`
    NEVER_PUSHED = auto()  # `seat` has pushed enough balls to judge by, and none of `color`
    LIKELY_COLOR = auto()  # after enough pushes, hard thinks that `seat` has `color`
    BEST_GUESS = auto()  # hard thinks `color` likelier for `seat` than any other
    MAY_HAVE = auto()  # `color` may well be a rival's, and of them likeliest `seat`'s
    NOT_OURS = auto()  # `color` is not ours, though it is probably nobody's
    LAST_BALL = auto()  # the ball is the last of `color`
    FEWEST = auto()  # `color` has fewer balls left than the other colors on offer
    KEEPS_PUSHING = auto()  # `seat` has pushed `color` far more than the color of this ball
    KEEPS_CARD = auto()  # it keeps `card`: a joker, or one that the other move uses up
    SPARES = auto()  # the other move pushes a ball of `color`, which is ours
    SHIELDS = auto()  # no push but this of `color` leaves as few cards that reach our color
    EXPOSES = auto()  # no other push leaves as many cards that reach `color`
    ONLY_BALL = auto()  # no ball but this of `color` can be pushed, except perhaps ours
    BLUFF = auto()  # the ball is ours, by choice, and `seat` is a rival
    FORCED = auto()  # every legal move pushes a ball of ours, as this one with `card` does
    NOTHING_PLAYABLE = auto()  # the swap is the only move, and `card` is in the hand
    ONLY_OWN = auto()  # every push on offer, such as with `card`, would take a ball of ours
    FRESH_CARDS = auto()  # hard rates new cards above any in hand, and suspects `color` most
    ONLY_BOUNCE = auto()  # no other card can push a ball that is not ours
    BOUNCE_REACHES = auto()  # no other card can push `color`, which a rival likeliest has
    AIM = auto()  # no throw is likelier than this one to land beside `color`
    NOTHING_NEAR = auto()  # the landed ball, of `color`, reaches no ball
    NO_GAIN = auto()  # hard rates no push in reach, such as of `color`, above staying
    ANY_OF_COLOR = auto()  # every sensible move pushes `color`, and none stands out
    EQUAL = auto()  # it goes for `color`, but hard rates another move about as high


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and its reason, with whatever that reason names."""

    move: Move
    why: Why
    color: Color | None = None
    seat: int | None = None
    card: Card | None = None


def hint(view: View, seed: int = 0) -> Hint:
    """What hard plays from this view with this seed, and why."""
    return reason(view, create("hard", seed).choose(view), seed)


def reason(view: View, move: Move, seed: int = 0) -> Hint:
    """What speaks for a legal move."""
    reasons = _Reasons(view)
    if found := next(reasons.find(move), None):
        return found
    # In the very worlds that made hard choose the move, mere luck would pass for a lead.
    rated = ratings(view, SeededRandom.at(view, f"{seed}/second look"), also=move)
    rating = rated.pop(move)
    if all(rating - other >= _CLEAR_LEAD for other in rated.values()):
        return reasons.belief(move)
    return Hint(move, Why.EQUAL, reasons.prey(move))


def reason_against(view: View, made: Move, better: Move) -> Hint:
    """What speaks for a move that hard rates clearly above the one that was made."""
    reasons, color = _Reasons(view), view.would_push(made)
    if color == view.color != view.would_push(better):
        return Hint(better, Why.SPARES, color)
    match made, better:
        case Play(used), Play(card) if used != card and color == view.would_push(better):
            return Hint(better, Why.KEEPS_CARD, card=used)
    found = (hint for hint in reasons.find(better) if hint.why is not Why.ANY_OF_COLOR)
    return next(found, None) or reasons.belief(better)


class _Reasons:
    """The reasons that one view gives. Each method yields the most telling first."""

    def __init__(self, view: View) -> None:
        assert view.color is not None
        self.view, self.own, self.beliefs = view, view.color, infer(view)
        pushing = [move for move in view.legal_moves() if isinstance(move, Play | Push)]
        self.pushable = {color for move in pushing if (color := view.would_push(move))}
        self.sensible = [move for move in pushing if view.would_push(move) not in (None, self.own)]
        others = [color for color in Color if color != self.own and view.balls_left(color)]
        self.others = sorted(others, key=self.beliefs.owned, reverse=True)

    def find(self, move: Move) -> Iterator[Hint]:
        match move:
            case Play(card) if card == BOUNCE:
                yield from self.for_lift(move)
            case Play() | Push():
                yield from self.for_push(move)
            case Aim():
                yield from self.for_aim(move)
            case Stay() | Swap():
                yield self.for_passing(move)
            case _:
                assert_never(move)

    def for_push(self, move: Play | Push) -> Iterator[Hint]:
        view, color = self.view, self.view.would_push(move)
        assert color is not None
        if color == self.own:
            if isinstance(move, Play) and view.must_push(color):
                yield Hint(move, Why.FORCED, card=move.card)
            else:
                yield Hint(move, Why.BLUFF, seat=next(iter(self.beliefs.odds)))
            return
        if view.balls_left(color) == 1 and self.beliefs.is_owned(color):
            yield Hint(move, Why.PUTS_OUT, color)
        may_bounce = BOUNCE in view.hand and view.bounce is None
        on_offer = self.others if may_bounce else self.pushable - {self.own}
        passed_over = [other for other in on_offer if other != color]
        if passed_over:
            yield from self.for_color(move, color, passed_over)
        if isinstance(move, Play) and move.card != _JOKER and _JOKER in view.hand:
            yield Hint(move, Why.KEEPS_CARD, card=_JOKER)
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
        seat = self.likeliest_owner(color)
        if self.beliefs.is_owned(color, by=seat):
            return Hint(move, Why.HAS_COLOR, color, seat)
        pushes = self.pushes(seat)
        if len(pushes) < _ENOUGH_PUSHES or self.beliefs.suspicion(seat, color) < _LIKELY:
            return None
        return Hint(move, Why.LIKELY_COLOR if color in pushes else Why.NEVER_PUSHED, color, seat)

    def likeliest_owner(self, color: Color) -> int:
        return max(self.beliefs.odds, key=lambda seat: self.beliefs.suspicion(seat, color))

    def prey(self, move: Move) -> Color:
        """The color that a move pushes, or else the likeliest rival's that it could lead to."""
        board, colors = self.view.board, self.others
        if isinstance(move, Aim):
            near = partial(chance_beside, board, move.hole, rules=self.view.rules)
            colors = [color for color in colors if near(board.balls[color])] or colors
        return self.view.would_push(move) or colors[0]

    def belief(self, move: Move) -> Hint:
        """What hard makes of the color that a move goes for. There is always something to say."""
        color = self.prey(move)
        if not self.is_suspect(color):
            return Hint(move, Why.NOT_OURS, color)
        seat = self.likeliest_owner(color)
        odds = partial(self.beliefs.suspicion, seat)
        is_best = all(odds(color) > odds(other) for other in self.others if other != color)
        guess = Hint(move, Why.BEST_GUESS if is_best else Why.MAY_HAVE, color, seat)
        return self.evidence(move, color) or guess

    def for_passing(self, move: Stay | Swap) -> Hint:
        view = self.view
        if self.pushable == {self.own}:
            playable = [card for card in view.hand if card != BOUNCE and view.targets(card)]
            return Hint(move, Why.ONLY_OWN, card=BOUNCE if view.bounce else playable[0])
        if view.must_swap:
            return Hint(move, Why.NOTHING_PLAYABLE, card=view.hand[0])
        if view.bounce is None:
            return Hint(move, Why.FRESH_CARDS, self.prey(move))
        if self.sensible:
            return Hint(move, Why.NO_GAIN, view.would_push(self.sensible[0]))
        return Hint(move, Why.NOTHING_NEAR, view.bounce.color)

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
            yield Hint(move, Why.SHIELDS, color)
        if self.is_suspect(color) and all(this[color] > other[color] for other in boards.values()):
            yield Hint(move, Why.EXPOSES, color)

    def for_lift(self, move: Move) -> Iterator[Hint]:
        if not self.sensible:
            yield Hint(move, Why.ONLY_BOUNCE)
        suspect = self.prey(move)
        if suspect not in self.pushable and self.evidence(move, suspect):
            yield Hint(move, Why.BOUNCE_REACHES, suspect)

    def for_aim(self, move: Aim) -> Iterator[Hint]:
        board, rules = self.view.board, self.view.rules
        aims = holes_in(board.empty)
        for color in self.others:
            chances = {aim: chance_beside(board, aim, board.balls[color], rules) for aim in aims}
            best = max(chances.values())
            if self.is_suspect(color) and chances[move.hole] == best > min(chances.values()):
                yield Hint(move, Why.AIM, color)
