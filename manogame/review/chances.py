"""Each seat's chance to win, from quick games in which each plays in a random style."""

from collections import Counter
from collections.abc import Callable
from math import inf
from random import Random

from manogame.bots.seeded_random import SeededRandom
from manogame.engine.board import COLORS, Color, Holes, holes_in
from manogame.engine.bounce import TRIES, put_back, reach
from manogame.engine.cards import BOUNCE, DECK, Card, targets
from manogame.engine.view import View

_GAMES = 200
_FREE_WINS = 2  # for everyone who is still in, so that their chance is never 0
# How often one of normal's throws misses a color that has 1, 2, or more balls.
_MISSES = {1: 0.62, 2: 0.55}
_MISSES_MANY = 0.48

# A style ranks a color by its balls left and by whether it has an owner. The lowest is pushed.
# With a single style the chances would be far too close to 0 and 1.
_Style = Callable[[int, bool], float]
_STYLES: tuple[_Style, ...] = (
    lambda left, is_owned: left,  # the scarcest color
    lambda left, is_owned: 0,  # any color
    lambda left, is_owned: -left,  # the most plentiful
    lambda left, is_owned: left if is_owned else inf,  # a rival's, as if the secrets were out
)


def chances(view: View) -> tuple[float, ...]:
    """The chances by seat, adding up to 1. The view must show every color and hand."""
    seats = range(len(view.colors))
    if view.current is None:
        return tuple(float(seat == view.winner) for seat in seats)
    held = [card for hand in view.hands for card in hand if card]
    deck = list((Counter(DECK) - Counter([*view.discard, *held])).elements())
    rng = Random(SeededRandom.at(view, "chances").below(2**64))
    wins = Counter({seat: _FREE_WINS for seat in seats if not view.is_out(seat)})
    for _ in range(_GAMES - wins.total()):
        wins[_QuickGame(view, deck, rng).play(view.current)] += 1
    return tuple(wins[seat] / _GAMES for seat in seats)


class _QuickGame:
    """One playout, with the real cards and board. A bounce is a push that sometimes fails."""

    def __init__(self, view: View, deck: list[Card], rng: Random) -> None:
        self.rules, self.bounce = view.rules, view.bounce
        self.random = rng.random  # the one method whose numbers Python promises to keep
        self.board = put_back(view.board, view.bounce)
        self.left = list(self.board.counts())
        self.colors = [color for color in view.colors if color]
        self.hands = [[card for card in hand if card] for hand in view.hands]
        self.deck, self.discard = list(deck), list(view.discard)
        self.styles = {own: _STYLES[self.below(len(_STYLES))] for own in self.colors}

    def play(self, seat: int) -> int:
        """Play to the end, beginning with this seat, and return the winner."""
        while True:
            still_in = [other for other, color in enumerate(self.colors) if self.left[color]]
            if len(still_in) == 1:
                return still_in[0]
            if seat in still_in:
                hand, own = self.hands[seat], self.colors[seat]
                if self.bounce:
                    self.finish_bounce(own)
                else:
                    self.take_turn(hand, own)
                self.fill(hand)
            seat = (seat + 1) % len(self.colors)

    def take_turn(self, hand: list[Card], own: Color) -> None:
        first, second = [
            0 if card == BOUNCE else targets(card, self.board, self.rules) for card in hand
        ]
        wanted = self.liked(first | second, own)
        if BOUNCE in hand and not wanted & (best := self.liked(self.board.occupied, own)):
            self.discard.append(hand.pop(hand.index(BOUNCE)))
            self.throw(best, TRIES)
            return
        if not (wanted or self.rules.free_swap):
            wanted = first | second
        if not wanted:
            self.discard += hand
            hand.clear()
            return
        by_first, by_second = (first & wanted).bit_count(), (second & wanted).bit_count()
        which = 0 if self.random() * (by_first + by_second) < by_first else 1
        self.discard.append(hand.pop(which))
        self.push((first, second)[which] & wanted)

    def finish_bounce(self, own: Color) -> None:
        assert self.bounce is not None
        origin, _, tries, at = self.bounce
        self.bounce = None
        lifted, _ = self.board.take(origin)
        near = 0 if at is None else reach(lifted, at, self.rules)
        wanted, best = self.liked(near, own), self.liked(lifted.occupied, own)
        if tries and best and not wanted & best:
            self.throw(best, tries)
        elif wanted:
            self.push(wanted)

    def liked(self, holes: Holes, own: Color) -> Holes:
        """Of these balls, those that the player of `own` would most like to push."""
        found, least, style = 0, None, self.styles[own]
        for color in COLORS:
            if color != own and (balls := self.board.balls[color] & holes):
                dislike = style(self.left[color], color in self.colors)
                if least is None or dislike < least:
                    found, least = balls, dislike
                elif dislike == least:
                    found |= balls
        return found

    def throw(self, wanted: Holes, tries: int) -> None:
        misses = _MISSES.get(wanted.bit_count(), _MISSES_MANY)
        if any(self.random() >= misses for _ in range(tries)):
            self.push(wanted)

    def push(self, holes: Holes) -> None:
        choice = holes_in(holes)
        self.board, color = self.board.take(choice[self.below(len(choice))])
        self.left[color] -= 1

    def fill(self, hand: list[Card]) -> None:
        while len(hand) < 2:
            if not self.deck:
                self.deck, self.discard = self.discard, []
            hand.append(self.deck.pop(self.below(len(self.deck))))

    def below(self, limit: int) -> int:
        return int(self.random() * limit)
