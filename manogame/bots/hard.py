"""Hard works out who is who, then tries each choice in many worlds that fit what it knows."""

from collections import Counter
from functools import cache

from manogame.bots.beliefs import CERTAIN, COPIES, infer
from manogame.bots.lookahead import BALL, Outset, imagine, look_ahead, one_more
from manogame.bots.luck import SeededRandom
from manogame.bots.worth import SURE, rate_moves
from manogame.engine.board import COLORS, Board, Color, Hole, holes_in
from manogame.engine.bounce import put_back
from manogame.engine.cards import BOUNCE, Card, targets
from manogame.engine.moves import Move, Play, Push, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View

_EFFORT = 480  # playouts in one decision
_PATIENCE = 12  # moves in a row without a push, after which hard stops waiting
_BLUFF_PRIZE = 3 * BALL
_BLUFF_TOLL = BALL // 6


def choose(view: View, luck: SeededRandom) -> Move:
    rated = ratings(view, luck)
    return max(rated, key=rated.__getitem__)


def ratings(view: View, luck: SeededRandom, also: Move | None = None) -> dict[Move, int]:
    """The moves that hard considers, each with the score that it expects, times `SURE`.

    The legal move `also` is rated too. A move that is considered alone gets 0.
    """
    return _Thinker(view, luck).ratings(also)


def exposure(board: Board, rules: Rules) -> Counter[Color]:
    """For each color, how many of the game's cards could act on one of its balls."""
    cards: Counter[Color] = Counter()
    for card, copies in COPIES.items():
        for color in board.colors_in(targets(card, board, rules)):
            cards[color] += copies
    return cards


class _Thinker:
    """One decision of hard, with the beliefs that it rests on."""

    def __init__(self, view: View, luck: SeededRandom) -> None:
        assert view.color is not None
        self.view, self.luck, self.own = view, luck, view.color
        self.beliefs = infer(view)
        self.suspicion = [self.beliefs.owned(color) for color in COLORS]
        # Without this, two players who both gain by waiting would never finish.
        recent = view.history.latest(_PATIENCE)
        self.stalled = len(recent) == _PATIENCE and not any(step.pushed for step in recent)

    def ratings(self, also: Move | None) -> dict[Move, int]:
        view, moves = self.view, self.shortlist()
        if also and also not in moves and self.needs_playouts(also):
            moves.append(also)
        bounces = self.bounce_outsets() if view.bounce or BOUNCE in view.hand else {}
        if len(moves) == 1 and not bounces:
            return {moves[0]: 0}
        outsets = {move: self.outset(move) for move in moves}
        scores = self.scores([*outsets.values(), *bounces.values()])
        rated = {move: SURE * (scores[outsets[move]] + self.bluff_worth(move)) for move in moves}
        if bounces:
            endings = {color: scores[outset] for color, outset in bounces.items()}
            rated |= {
                move: rating
                for move, rating in self.rate_bounce(endings).items()
                if move not in rated
            }
        return rated

    def needs_playouts(self, move: Move) -> bool:
        """False for the moves of a bounce, which are rated by how the bounce may end."""
        color = self.view.would_push(move)
        if self.view.bounce:
            return color == self.own
        return color is not None or move == Swap()

    def shortlist(self) -> list[Move]:
        """Leaving bounces aside: the best hole for each card and color, and the swap."""
        view, legal = self.view, self.view.legal_moves()
        plays: dict[tuple[Card, Color], list[Play]] = {}
        for move in self.luck.shuffled(legal):
            if isinstance(move, Play) and (color := view.would_push(move)):
                plays.setdefault((move.card, color), []).append(move)
        rate_hole = cache(self.rate_hole)
        best: list[Move] = [
            max(same, key=lambda play: rate_hole(play.hole)) for same in plays.values()
        ]
        moves = [move for move in best if view.would_push(move) != self.own]
        can_spare_own = bool(moves) or BOUNCE in view.hand
        if Swap() in legal and not (self.stalled and can_spare_own):
            moves.append(Swap())
        if self.may_bluff() or not (can_spare_own or Swap() in moves):
            moves += [move for move in best if view.would_push(move) == self.own]
        return moves

    def rate_hole(self, hole: Hole) -> int:
        """How many cards would reach rivals' colors once this ball is gone, minus ours."""
        board, _ = self.view.board.take(hole)
        cards = exposure(board, self.view.rules)
        theirs = sum(cards[color] * self.suspicion[color] for color in COLORS)
        return theirs - cards[self.own] * CERTAIN

    def may_bluff(self) -> bool:
        """Once a game, with balls to spare, and never when one push might put a rival out."""
        view = self.view
        return (
            not view.rules.face_up
            and not self.beliefs.pushed[self.own]
            and view.balls_left(self.own) >= view.rules.size - 1
            and all(view.balls_left(color) > 1 for color in COLORS if self.suspicion[color])
        )

    def bluff_worth(self, move: Move) -> int:
        """A bonus for a bluff, which pays later than playouts look, and only against hunters."""
        if self.view.would_push(move) != self.own or not self.may_bluff():
            return 0
        return _BLUFF_PRIZE * self.beliefs.hunted() ** 3 // CERTAIN**3 - _BLUFF_TOLL

    def outset(self, move: Move) -> Outset:
        view, pushed = self.view, self.beliefs.pushed
        if not isinstance(move, Play | Push):
            return Outset(view.board, (), pushed)
        board, color = view.in_sight.take(move.hole)
        kept = view.kept(move.card) if isinstance(move, Play) else view.hand
        return Outset(board, kept, one_more(pushed, color))

    def bounce_outsets(self) -> dict[Color | None, Outset]:
        """How a bounce may end: with a push of each color but ours, or (None) with no push."""
        board, bounce, pushed = self.view.board, self.view.bounce, self.beliefs.pushed
        whole = put_back(board, bounce)
        kept = self.view.hand if bounce else self.view.kept(BOUNCE)
        outsets: dict[Color | None, Outset] = {None: Outset(whole, kept, pushed)}
        for color in COLORS:
            if color != self.own and board.balls[color]:
                hole = self.luck.pick(holes_in(board.balls[color]))
                after, _ = whole.take(hole)
                outsets[color] = Outset(after, kept, one_more(pushed, color))
        return outsets

    def rate_bounce(self, scores: dict[Color | None, int]) -> dict[Move, int]:
        """The moves of a bounce, from the scores of its endings and their exact odds."""
        view, nothing = self.view, scores[None]
        worth = [scores[color] - nothing if color in scores else -1 for color in COLORS]
        if self.stalled:
            worth = [-1 if color == self.own else max(worth[color], 1) for color in COLORS]
        return {
            move: SURE * nothing + rating
            for move, rating in rate_moves(view, worth).items()
            if view.bounce or (isinstance(move, Play) and move.card == BOUNCE)
        }

    def scores(self, outsets: list[Outset]) -> dict[Outset, int]:
        """Each outset's average over the same worlds, so that luck cancels out between them."""
        worlds = list(imagine(self.view, self.beliefs, self.luck, _EFFORT // len(outsets)))
        scores = {}
        for outset in outsets:
            total = sum(look_ahead(outset, world, self.own, self.view.rules) for world in worlds)
            scores[outset] = total // len(worlds)
        return scores
