"""Plays the next few turns in an imagined world, and scores where they lead."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from manogame.bots.luck import BYTE, weighted
from manogame.bots.styles import PASSING, Counts, leanings
from manogame.bots.worlds import Rival, World
from manogame.engine.board import COLORS, Board, Color, Holes, holes_in
from manogame.engine.cards import BOUNCE, Card, targets
from manogame.engine.rules import Rules

WIN = 1500
BALL = 200
_TURNS = 3  # at least; play goes on until it is hard's turn again
_BOUNCE_PUSHES = BYTE * 85 // 100
_TEMPO = 30  # hundredths of a ball, for being next to move
_DECOY = 4  # balls of one color, beyond which more are no further shelter


class Outset(NamedTuple):
    """How a turn of hard's would end: the board, the cards it keeps, and its pushes by color."""

    board: Board
    kept: tuple[Card, ...]
    pushed: Counts


def look_ahead(outset: Outset, world: World, own: Color, rules: Rules) -> int:
    """How well things go for the player of `own`: about `WIN` for a win, and `BALL` a ball."""
    return _Table(outset, world, own, rules).play()


class _Table:
    """A rough, quick game, in which a bounce is a push that sometimes fails."""

    def __init__(self, outset: Outset, world: World, own: Color, rules: Rules) -> None:
        self.own, self.rules, self.rivals = own, rules, world.rivals
        self.board, self.pushed = outset.board, outset.pushed
        self.left = [balls.bit_count() for balls in self.board.balls]
        self.deck: Iterator[Card] = iter(world.deck)
        self.rolls = iter(world.rolls)
        self.hands = {rival.color: rival.hand for rival in world.rivals}
        self.hands[own] = outset.kept[0] if outset.kept else next(self.deck), next(self.deck)

    def play(self) -> int:
        left, own, turns = self.left, self.own, 0
        for rival in cycle([*self.rivals, None]):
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
        return self.outlook() + margin

    def take_turn(self, rival: Rival | None) -> None:
        mover = rival.color if rival else self.own
        board, (first, second) = self.board, self.hands[mover]
        # Every turn takes the same rolls, so that all outsets meet the same luck.
        color_roll, hole_roll, bounce_roll = next(self.rolls), next(self.rolls), next(self.rolls)
        by_first, by_second = targets(first, board, self.rules), targets(second, board, self.rules)
        holes = by_first | by_second
        color = holes and (self.guess(rival, holes, color_roll) if rival else self.choose(holes))
        if not color:
            self.hands[mover] = next(self.deck), next(self.deck)
            return
        balls = board.balls[color]
        if not by_first & balls or (first == BOUNCE and by_second & balls):
            first, second, by_first = second, first, by_second
        self.hands[mover] = second, next(self.deck)
        if first == BOUNCE and (color == mover or bounce_roll >= _BOUNCE_PUSHES):
            return
        choice = holes_in(by_first & balls)
        self.board = board.take(choice[hole_roll % len(choice)])[0]
        self.left[color] -= 1
        if not rival:
            self.pushed = one_more(self.pushed, color)

    def guess(self, rival: Rival, holes: Holes, roll: int) -> Color | None:
        """The color that a rival pushes, or None for a swap."""
        leaning = leanings(rival.style, rival.color, tuple(self.left), self.pushed)
        weights = [leaning[color] if self.board.balls[color] & holes else 0 for color in COLORS]
        weights.append(PASSING if self.rules.free_swap else 0)
        return (*COLORS, None)[weighted(weights, roll)]

    def choose(self, holes: Holes) -> Color | None:
        """Hard's later pushes: a rival's color before any other, and the scarcest first."""
        options = [
            (color not in self.hands, self.left[color], color)
            for color in COLORS
            if color != self.own and self.board.balls[color] & holes
        ]
        if options:
            return min(options)[-1]
        return None if self.rules.free_swap else self.own

    def outlook(self) -> int:
        """Between `-WIN` and `WIN`, by the lead over the strongest rival.

        A ball that the rivals would push before ours shelters ours, and counts as half of one.
        """
        left, own = tuple(self.left), self.own
        rivals = [rival for rival in self.rivals if left[rival.color]]
        shelter = 0
        for rival in rivals:
            leaning = leanings(rival.style, rival.color, left, self.pushed)
            for color in COLORS:
                if color != own:
                    decoys = min(left[color], _DECOY)
                    shelter += 50 * decoys * leaning[color] // (leaning[color] + leaning[own])
        strongest = max([left[rival.color] for rival in rivals])
        lead = 100 * (left[own] - strongest) + shelter // len(rivals) + _TEMPO
        return WIN * lead // (abs(lead) + 300)


def one_more(counts: Counts, color: Color) -> Counts:
    return (*counts[:color], counts[color] + 1, *counts[color + 1 :])
