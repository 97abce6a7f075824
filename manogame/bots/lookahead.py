"""Hard's playouts: it imagines worlds that fit its view, and plays a few turns in each."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from manogame.bots.beliefs import COPIES, PASSING, Beliefs, Counts, Style, push_weights
from manogame.bots.seeded_random import BYTE, SeededRandom, weighted
from manogame.engine.board import COLORS, Board, Color, Holes, holes_in
from manogame.engine.cards import BOUNCE, Card, targets
from manogame.engine.rules import Rules
from manogame.engine.view import View

WIN = 1500
BALL = 200
_TURNS = 3  # at least; play goes on until it is hard's turn again
_BOUNCE_PUSHES = BYTE * 85 // 100
_TEMPO = 30  # hundredths of a ball, for being next to move
_HALF_WON = 300  # hundredths of a ball: the lead that is worth half of a win
_DECOY = 4  # balls of one color, beyond which more are no further shelter
_COLORS_OR_SWAP = (*COLORS, None)
_ENOUGH_CARDS = 18  # three hidden hands, and six turns of swaps


class Rival(NamedTuple):
    color: Color
    style: Style
    hand: tuple[Card, ...]


class World(NamedTuple):
    """One possibility for all that a view hides. `rivals` are in the order of play."""

    rivals: list[Rival]
    deck: list[Card]
    rolls: bytes


def imagine(view: View, beliefs: Beliefs, rng: SeededRandom, count: int) -> Iterator[World]:
    """Worlds that fit the view, each as often as the beliefs expect it."""
    seen = [*view.discard, *(card for hand in view.hands for card in hand if card)]
    unseen = list((COPIES - Counter(seen)).elements())
    deals, odds = list(beliefs.deals), list(beliefs.deals.values())
    assert view.seat is not None
    earlier = sum(seat < view.seat for seat in beliefs.odds)
    for number in range(count):
        deck, rolls = rng.shuffled(unseen), rng.rolls()
        # Going evenly through the deals leaves less to chance than drawing them would.
        deal = deals[weighted(odds, number, count)]
        rivals = []
        for seat, color in zip(beliefs.odds, deal, strict=True):
            style = Style(weighted(beliefs.odds[seat][color], rolls[seat]))
            hand = tuple([card or deck.pop() for card in view.hands[seat]])
            rivals.append(Rival(color, style, hand))
        if len(deck) < _ENOUGH_CARDS:
            deck += rng.shuffled(view.discard)
        yield World(rivals[earlier:] + rivals[:earlier], deck, rolls[len(view.hands) :])


class StartPosition(NamedTuple):
    """Where a playout starts: the board after hard's move, its cards, and its pushes by color."""

    board: Board
    kept: tuple[Card, ...]
    pushed: Counts


def look_ahead(start: StartPosition, world: World, own: Color, rules: Rules) -> int:
    """How well things go for the player of `own`: about `WIN` for a win, and `BALL` a ball."""
    return _Playout(start, world, own, rules).play()


class _Playout:
    """A rough, quick game, in which a bounce is a push that sometimes fails."""

    def __init__(self, start: StartPosition, world: World, own: Color, rules: Rules) -> None:
        self.own, self.rules, self.rivals = own, rules, world.rivals
        self.board, self.pushed = start.board, start.pushed
        self.left = list(self.board.counts())
        self.deck, self.rolls = iter(world.deck), iter(world.rolls)
        self.hands = {rival.color: rival.hand for rival in world.rivals}
        first = start.kept[0] if start.kept else next(self.deck)
        self.hands[own] = first, next(self.deck)

    def play(self) -> int:
        left, own, turns = self.left, self.own, 0
        for rival in cycle([*self.rivals, None]):  # None is hard itself
            theirs = sum([left[other.color] for other in self.rivals])
            margin = BALL * (left[own] - theirs)
            if not theirs:
                return WIN + margin - turns
            if not left[own]:
                return -WIN + margin + turns
            if rival is None and turns >= _TURNS:
                break
            if rival is None or left[rival.color]:
                self.take_turn(rival)
                turns += 1
        return self.score_unfinished() + margin

    def take_turn(self, rival: Rival | None) -> None:
        mover = rival.color if rival else self.own
        # Every turn takes the same rolls, so that all starts meet the same dice.
        color_roll, hole_roll, bounce_roll = islice(self.rolls, 3)
        first, second = self.hands[mover]
        by_first = targets(first, self.board, self.rules)
        by_second = targets(second, self.board, self.rules)
        holes = by_first | by_second
        color = self.rival_color(rival, holes, color_roll) if rival else self.own_color(holes)
        if color is None:
            self.hands[mover] = next(self.deck), next(self.deck)
            return
        balls = self.board.balls[color]
        saves_a_bounce = first == BOUNCE and by_second & balls
        if by_first & balls and not saves_a_bounce:
            played, kept, reached = first, second, by_first
        else:
            played, kept, reached = second, first, by_second
        self.hands[mover] = kept, next(self.deck)
        if played == BOUNCE and (color == mover or bounce_roll >= _BOUNCE_PUSHES):
            return
        choice = holes_in(reached & balls)
        self.board, _ = self.board.take(choice[hole_roll % len(choice)])
        self.left[color] -= 1
        if rival is None:
            self.pushed = one_more(self.pushed, color)

    def rival_color(self, rival: Rival, holes: Holes, roll: int) -> Color | None:
        """The color that a rival pushes when its cards reach `holes`, or None for a swap."""
        if not holes:
            return None
        weight = push_weights(rival.style, rival.color, tuple(self.left), self.pushed)
        weights = [weight[color] if self.board.balls[color] & holes else 0 for color in COLORS]
        weights.append(PASSING if self.rules.free_swap else 0)
        return _COLORS_OR_SWAP[weighted(weights, roll)]

    def own_color(self, holes: Holes) -> Color | None:
        """The color that hard pushes: a rival's before any other, and the scarcest first."""
        others = [color for color in self.board.colors_in(holes) if color != self.own]
        if others:
            prey = [color for color in others if color in self.hands]
            return min(prey or others, key=self.left.__getitem__)
        return self.own if holes and not self.rules.free_swap else None

    def score_unfinished(self) -> int:
        """Score an unfinished game between `-WIN` and `WIN`, by the lead over the best rival.

        Rivals waste turns on balls that they would push before ours. Each counts as half a ball.
        """
        left, own = tuple(self.left), self.own
        rivals = [rival for rival in self.rivals if left[rival.color]]
        shelter = 0
        for rival in rivals:
            weight = push_weights(rival.style, rival.color, left, self.pushed)
            for color in COLORS:
                if color != own:
                    decoys = min(left[color], _DECOY)
                    shelter += 50 * decoys * weight[color] // (weight[color] + weight[own])
        strongest = max([left[rival.color] for rival in rivals])
        lead = 100 * (left[own] - strongest) + shelter // len(rivals) + _TEMPO
        return WIN * lead // (abs(lead) + _HALF_WON)


def one_more(counts: Counts, color: Color) -> Counts:
    return (*counts[:color], counts[color] + 1, *counts[color + 1 :])
