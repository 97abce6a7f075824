"""The hard bot. It infers who has which color, then tries each move in many possible worlds."""

from collections import Counter
from functools import cache

from manogame.bots.beliefs import CERTAIN, COPIES, infer
from manogame.bots.lookahead import BALL, StartPosition, imagine, look_ahead, one_more
from manogame.bots.move_values import SURE, rate_moves
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.board import COLORS, Board, Color, Hole, holes_in
from manogame.engine.bounce import put_back
from manogame.engine.cards import BOUNCE, Card, targets
from manogame.engine.moves import Move, Play, Push, Swap
from manogame.engine.rules import Rules
from manogame.engine.view import View

_PLAYOUTS = 480  # in one decision
_PATIENCE = 12  # moves in a row without a push, after which hard stops waiting
_BLUFF_PRIZE = 3 * BALL
_BLUFF_COST = BALL // 6


def choose(view: View, rng: SeededRandom) -> Move:
    rated = ratings(view, rng)
    return max(rated, key=rated.__getitem__)


def ratings(view: View, rng: SeededRandom, also: Move | None = None) -> dict[Move, int]:
    """The moves that hard considers, each with the score that it expects, times `SURE`.

    The legal move `also` is rated too. A move that is considered alone gets 0.
    """
    return _Decision(view, rng).ratings(also)


def push_values(view: View, rng: SeededRandom) -> list[int]:
    """During a bounce: for each color, how much hard expects to gain by pushing it."""
    decision = _Decision(view, rng)
    endings = decision.bounce_endings()
    scores = decision.scores(list(endings.values()))
    return decision.push_values({color: scores[start] for color, start in endings.items()})


def exposure(board: Board, rules: Rules) -> Counter[Color]:
    """For each color, how many of the game's cards could act on one of its balls."""
    cards: Counter[Color] = Counter()
    for card, copies in COPIES.items():
        for color in board.colors_in(targets(card, board, rules)):
            cards[color] += copies
    return cards


class _Decision:
    """One decision of hard, with the beliefs that it rests on."""

    def __init__(self, view: View, rng: SeededRandom) -> None:
        assert view.color is not None
        self.view, self.rng, self.own = view, rng, view.color
        self.beliefs = infer(view)
        self.suspicion = [self.beliefs.owned(color) for color in COLORS]
        # Without this, two players who both gain by waiting would never finish.
        recent = view.history.latest(_PATIENCE)
        self.stalled = len(recent) == _PATIENCE and not any(step.pushed for step in recent)

    def ratings(self, also: Move | None) -> dict[Move, int]:
        view, moves = self.view, self.shortlist()
        if also and also not in moves and self.needs_playouts(also):
            moves.append(also)
        bounces = self.bounce_endings() if view.bounce or BOUNCE in view.hand else {}
        if len(moves) == 1 and not bounces:
            return {moves[0]: 0}
        starts = {move: self.start_after(move) for move in moves}
        scores = self.scores([*starts.values(), *bounces.values()])
        rated = {move: SURE * (scores[starts[move]] + self.bluff_bonus(move)) for move in moves}
        if bounces:
            endings = {color: scores[start] for color, start in bounces.items()}
            rated |= {
                move: rating
                for move, rating in self.rate_bounce(endings).items()
                if move not in rated
            }
        return rated

    def needs_playouts(self, move: Move) -> bool:
        """Whether a move is rated by playouts of its own, and not by how a bounce may end."""
        color = self.view.would_push(move)
        if self.view.bounce:
            return color == self.own
        return color is not None or move == Swap()

    def shortlist(self) -> list[Move]:
        """The moves to try, bounces aside: the best hole for each card and color, and the swap."""
        view, legal = self.view, self.view.legal_moves()
        plays: dict[tuple[Card, Color], list[Play]] = {}
        for move in self.rng.shuffled(legal):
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
        """Whether to consider a bluff: once a game, with balls to spare and no rival nearly out."""
        view = self.view
        return (
            not view.rules.face_up
            and not self.beliefs.pushed[self.own]
            and view.balls_left(self.own) >= view.rules.size - 1
            and all(view.balls_left(color) > 1 for color in COLORS if self.suspicion[color])
        )

    def bluff_bonus(self, move: Move) -> int:
        """The bonus for a bluff. It misleads only hunters, and pays off after a playout ends."""
        if self.view.would_push(move) != self.own or not self.may_bluff():
            return 0
        return _BLUFF_PRIZE * self.beliefs.hunted() ** 3 // CERTAIN**3 - _BLUFF_COST

    def start_after(self, move: Move) -> StartPosition:
        """The position from which a move's playouts start."""
        view, pushed = self.view, self.beliefs.pushed
        if not isinstance(move, Play | Push):
            return StartPosition(view.board, (), pushed)
        board, color = view.visible_board.take(move.hole)
        kept = view.hand_without(move.card) if isinstance(move, Play) else view.hand
        return StartPosition(board, kept, one_more(pushed, color))

    def bounce_endings(self) -> dict[Color | None, StartPosition]:
        """How a bounce may end: with a push of each color but ours, or (None) with no push."""
        board, bounce, pushed = self.view.board, self.view.bounce, self.beliefs.pushed
        whole = put_back(board, bounce)
        kept = self.view.hand if bounce else self.view.hand_without(BOUNCE)
        starts: dict[Color | None, StartPosition] = {None: StartPosition(whole, kept, pushed)}
        for color in COLORS:
            if color != self.own and board.balls[color]:
                hole = self.rng.pick(holes_in(board.balls[color]))
                after, _ = whole.take(hole)
                starts[color] = StartPosition(after, kept, one_more(pushed, color))
        return starts

    def push_values(self, scores: dict[Color | None, int]) -> list[int]:
        """For each color, how far a bounce that pushes it scores above one that pushes nothing."""
        values = [scores[color] - scores[None] if color in scores else -1 for color in COLORS]
        if self.stalled:
            return [-1 if color == self.own else max(values[color], 1) for color in COLORS]
        return values

    def rate_bounce(self, scores: dict[Color | None, int]) -> dict[Move, int]:
        """Rate the moves of a bounce, from the scores of its endings and their exact odds."""
        view = self.view
        return {
            move: SURE * scores[None] + rating
            for move, rating in rate_moves(view, self.push_values(scores)).items()
            if view.bounce or (isinstance(move, Play) and move.card == BOUNCE)
        }

    def scores(self, starts: list[StartPosition]) -> dict[StartPosition, int]:
        """Each position's average score. All meet the same worlds, so that chance cancels out."""
        worlds = list(imagine(self.view, self.beliefs, self.rng, _PLAYOUTS // len(starts)))
        scores = {}
        for start in starts:
            total = sum(look_ahead(start, world, self.own, self.view.rules) for world in worlds)
            scores[start] = total // len(worlds)
        return scores
