"""Hints: the move that hard would make, and a reason that holds for it and not for the others.

A "sensible" move is one that pushes a ball of another color than the player's own.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache, partial
from typing import assert_never

from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hard import exposure, push_values, ratings
from manogame.bots.levels import create
from manogame.bots.lookahead import BALL
from manogame.bots.move_values import SURE, rate_moves
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.board import COLORS, Color, holes_in
from manogame.engine.bounce import Bounce, chance_beside
from manogame.engine.cards import BOUNCE, Card, Kind
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.problems import N_
from manogame.engine.view import View

_ENOUGH_PUSHES = 3  # fewer say too little about a player's color
_POSSIBLE = CERTAIN // 5
_LIKELY = CERTAIN * 3 // 5
_CLEAR_LEAD = SURE * BALL // 2
_JOKER = Card(Kind.JOKER)


class Reason(Enum):
    """The kinds of reason. Each value is its sentence."""

    PUTS_OUT = N_("This is the last {color} ball, so it puts a player out.")
    HAS_COLOR = N_("{name} is playing {color}.")
    NEVER_PUSHED = N_("{name} has never pushed {color}, and may be protecting it.")
    LIKELY_COLOR = N_("{name} seems to be playing {color}.")
    BEST_GUESS = N_("I take {color} for {name}'s color.")
    MAY_HAVE = N_("{name} may have {color}, so it is worth a try.")
    NOT_OURS = N_("Probably nobody has {color}, but at least it is not yours.")
    LAST_BALL = N_("This is the last {color} ball, and it may be somebody's.")
    FEWEST = N_("Of the colors that you could go for, {color} is closest to gone.")
    KEEPS_PUSHING = N_("{name} keeps pushing {color}, so go for another color.")
    KEEPS_CARD = N_("This saves your {card} for later.")
    SPARES = N_("This spares {color}, your own color.")
    SHIELDS = N_("With this {color} ball gone, fewer cards can reach your color.")
    EXPOSES = N_("This leaves the other {color} balls easiest to push next.")
    ONLY_BALL = N_("This {color} ball is the only one in reach that is not yours.")
    BLUFF = N_("Pushing your own color helps to hide it from {name}.")
    FORCED = N_("You must play, and {kind} can push only your own color.")
    NOTHING_PLAYABLE = N_("Neither {kind} nor your other card can be played.")
    ONLY_OWN = N_("A push with {kind} would cost you a ball of your own.")
    FRESH_CARDS = N_("Two new cards may do more against {color} than these.")
    ONLY_BOUNCE = N_("Only a bounce can push a ball that is not yours.")
    BOUNCE_REACHES = N_("Only a bounce can reach {color}, the color to go after.")
    AIM = N_("This throw has the best chance to land beside {color}.")
    NO_AIM = N_("No throw can land beside {color}, so aim anywhere.")
    NOTHING_NEAR = N_("The {color} ball has landed with nothing in reach.")
    NO_GAIN = N_("Pushing {color} from here looks no better than staying.")
    ANY_OF_COLOR = N_("The {color} balls in reach are about equal: push any of them.")
    EQUAL = N_("The best moves are about equal, and this one goes for {color}.")


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and its reason, with whatever that reason names."""

    move: Move
    reason: Reason
    color: Color | None = None
    seat: int | None = None
    card: Card | None = None


@lru_cache(maxsize=1)  # a guest may ask many times in one turn
def hint(view: View) -> Hint:
    """The move to suggest, and why. It is hard's, except that a bounce keeps to one color."""
    return reason_for(view, _bounce_move(view) if view.bounce else create("hard").choose(view))


def _bounce_move(view: View) -> Move:
    """Push the planned color if it is in reach. Otherwise aim for it, unless stopping is better."""
    target, values = _bounce_plan(view)
    moves, aims = view.legal_moves(), _best_aims(view, target)
    pushes = [move for move in moves if view.would_push(move) == target]
    others = [move for move in moves if move in aims or not isinstance(move, Aim)]
    return max(pushes or others, key=rate_moves(view, values).__getitem__)


@lru_cache(maxsize=1)
def _bounce_plan(view: View) -> tuple[Color, list[int]]:
    """The color that a bounce goes for, and the value of pushing each color.

    Hard thinks afresh before every throw, and may change its mind. A player would be lost, so the
    plan depends only on the position just after the lift.
    """
    assert view.bounce is not None
    history = view.history
    while history.earlier and history.last and history.last.bounce:
        history = history.earlier
    lifted = replace(view, bounce=Bounce(view.bounce.origin, view.bounce.color), history=history)
    values = push_values(lifted, SeededRandom.at(lifted, "bounce"))

    def value_alone(target: Color) -> int:
        only = [max(values[color], 1) if color == target else 0 for color in COLORS]
        return max(rate_moves(lifted, only).values())

    others = [color for color in COLORS if color != view.color and view.balls_left(color)]
    return max(others, key=value_alone), values


def _best_aims(view: View, color: Color) -> dict[Move, int]:
    """The aims that are likeliest to land beside a color, each with that chance in percent."""
    board, balls = view.board, view.board.balls[color]
    chances = {aim: chance_beside(board, aim, balls, view.rules) for aim in holes_in(board.empty)}
    best = max(chances.values())
    return {Aim(aim): best for aim, chance in chances.items() if chance == best}


def reason_for(view: View, move: Move) -> Hint:
    """The reason for a legal move."""
    reasons = _ReasonFinder(view)
    if found := next(reasons.find(move), None):
        return found
    # New worlds are imagined, since the move may have led by chance in those that chose it.
    rated = ratings(view, SeededRandom.at(view, "second look"), also=move)
    rating = rated.pop(move)
    if all(rating - other >= _CLEAR_LEAD for other in rated.values()):
        return reasons.belief(move)
    return Hint(move, Reason.EQUAL, reasons.target(move))


def reason_against(view: View, made: Move, better: Move) -> Hint:
    """The reason for a move that hard rates clearly above the one that was made."""
    reasons, color = _ReasonFinder(view), view.would_push(made)
    if color == view.color != view.would_push(better):
        return Hint(better, Reason.SPARES, color)
    match made, better:
        case Play(used), Play(card) if used != card and color == view.would_push(better):
            return Hint(better, Reason.KEEPS_CARD, card=used)
    found = (hint for hint in reasons.find(better) if hint.reason is not Reason.ANY_OF_COLOR)
    return next(found, None) or reasons.belief(better)


class _ReasonFinder:
    """Finds the reasons for moves from one view. Each `for_` method yields the best first."""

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
                yield Hint(move, Reason.FORCED, card=move.card)
            else:
                yield Hint(move, Reason.BLUFF, seat=next(iter(self.beliefs.odds)))
            return
        if view.balls_left(color) == 1 and self.beliefs.is_owned(color):
            yield Hint(move, Reason.PUTS_OUT, color)
        may_bounce = BOUNCE in view.hand and view.bounce is None
        on_offer = self.others if may_bounce else self.pushable - {self.own}
        passed_over = [other for other in on_offer if other != color]
        if passed_over:
            yield from self.for_color(move, color, passed_over)
        if isinstance(move, Play) and move.card != _JOKER and _JOKER in view.hand:
            yield Hint(move, Reason.KEEPS_CARD, card=_JOKER)
        yield from self.for_hole(move, color)
        if not passed_over:
            is_alone = {other.hole for other in self.sensible} == {move.hole}
            yield Hint(move, Reason.ONLY_BALL if is_alone else Reason.ANY_OF_COLOR, color)

    def for_color(self, move: Move, color: Color, passed_over: list[Color]) -> Iterator[Hint]:
        """Reasons that hold for this color, and for none of those that were passed over."""
        evidence = self.evidence(move, color)
        if evidence and not any(self.evidence(move, other) for other in passed_over):
            yield evidence
        left = self.view.balls_left(color)
        if self.is_suspect(color) and left < min(map(self.view.balls_left, passed_over)):
            yield Hint(move, Reason.LAST_BALL if left == 1 else Reason.FEWEST, color)
        rival, *more_rivals = self.beliefs.odds
        if self.is_suspect(color) and not more_rivals:
            pushes = self.view.pushes(rival)
            for other in passed_over:
                if pushes[other] > pushes[color] + 1 and not self.is_suspect(other):
                    yield Hint(move, Reason.KEEPS_PUSHING, other, rival)

    def is_suspect(self, color: Color) -> bool:
        return self.beliefs.owned(color) >= _POSSIBLE

    def evidence(self, move: Move, color: Color) -> Hint | None:
        """A reason that says who has this color, if that is known or likely enough."""
        seat = self.likeliest_owner(color)
        if self.beliefs.is_owned(color, by=seat):
            return Hint(move, Reason.HAS_COLOR, color, seat)
        pushes = self.view.pushes(seat)
        if sum(pushes.values()) < _ENOUGH_PUSHES or self.beliefs.suspicion(seat, color) < _LIKELY:
            return None
        return Hint(
            move, Reason.LIKELY_COLOR if pushes[color] else Reason.NEVER_PUSHED, color, seat
        )

    def likeliest_owner(self, color: Color) -> int:
        return max(self.beliefs.odds, key=lambda seat: self.beliefs.suspicion(seat, color))

    def target(self, move: Move) -> Color:
        """The color that a move pushes, or that its bounce goes for, or else the top suspect."""
        view = self.view
        if color := view.would_push(move):
            return color
        if isinstance(move, Play):
            view = view.after_lift(move.hole)
        return _bounce_plan(view)[0] if view.bounce else self.others[0]

    def belief(self, move: Move) -> Hint:
        """The fallback reason: hard's guess at who owns the color that the move goes for."""
        color = self.target(move)
        if not self.is_suspect(color):
            return Hint(move, Reason.NOT_OURS, color)
        seat = self.likeliest_owner(color)
        odds = partial(self.beliefs.suspicion, seat)
        is_best = all(odds(color) > odds(other) for other in self.others if other != color)
        guess = Hint(move, Reason.BEST_GUESS if is_best else Reason.MAY_HAVE, color, seat)
        return self.evidence(move, color) or guess

    def for_passing(self, move: Stay | Swap) -> Hint:
        view = self.view
        if self.pushable == {self.own}:
            playable = [card for card in view.hand if card != BOUNCE and view.targets(card)]
            return Hint(move, Reason.ONLY_OWN, card=BOUNCE if view.bounce else playable[0])
        if view.must_swap:
            return Hint(move, Reason.NOTHING_PLAYABLE, card=view.hand[0])
        if view.bounce is None:
            return Hint(move, Reason.FRESH_CARDS, self.target(move))
        if self.sensible:
            return Hint(move, Reason.NO_GAIN, view.would_push(self.sensible[0]))
        return Hint(move, Reason.NOTHING_NEAR, view.bounce.color)

    def for_hole(self, move: Play | Push, color: Color) -> Iterator[Hint]:
        """Reasons to push the ball in this hole, and not in another."""
        view, boards = self.view, {}
        for other in self.sensible:
            board, _ = view.visible_board.take(other.hole)
            boards[other.hole] = exposure(board, view.rules)
        this = boards.pop(move.hole)
        if not boards:
            return
        if all(this[self.own] < other[self.own] for other in boards.values()):
            yield Hint(move, Reason.SHIELDS, color)
        if self.is_suspect(color) and all(this[color] > other[color] for other in boards.values()):
            yield Hint(move, Reason.EXPOSES, color)

    def for_lift(self, move: Move) -> Iterator[Hint]:
        if not self.sensible:
            yield Hint(move, Reason.ONLY_BOUNCE)
        suspect = self.target(move)
        if suspect not in self.pushable and self.evidence(move, suspect):
            yield Hint(move, Reason.BOUNCE_REACHES, suspect)

    def for_aim(self, move: Aim) -> Iterator[Hint]:
        """The color that this aim is the best for. The planned one comes first."""
        for color in self.target(move), *filter(self.is_suspect, self.others):
            if (chance := _best_aims(self.view, color).get(move)) is not None:
                yield Hint(move, Reason.AIM if chance else Reason.NO_AIM, color)
