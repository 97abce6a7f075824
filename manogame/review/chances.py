"""Each seat's chance to win, from quick games that are played on as normal would play them."""

from collections import Counter
from random import Random

from manogame.bots.luck import Luck
from manogame.engine.board import COLORS, Color, Holes, holes_in
from manogame.engine.bounce import TRIES, put_back, reach
from manogame.engine.cards import BOUNCE, DECK, Card, targets
from manogame.engine.view import View

_GAMES = 200
_HOPE = 2  # games given to everyone who is still in, since nobody is lost before they are out
# How often one of normal's throws misses a color that has 1, 2, or more balls.
_MISSES = {1: 0.62, 2: 0.55}
_MISSES_MANY = 0.48


def chances(view: View) -> tuple[float, ...]:
    """By seat, adding up to 1. The view must show every color and hand."""
    seats = range(len(view.colors))
    if view.current is None:
        return tuple(float(seat == view.winner) for seat in seats)
    held = [card for hand in view.hands for card in hand if card]
    deck = list((Counter(DECK) - Counter([*view.discard, *held])).elements())
    luck = Random(Luck.at(view, "chances").below(2**64))
    wins = Counter({seat: _HOPE for seat in seats if not view.is_out(seat)})
    for _ in range(_GAMES - wins.total()):
        wins[_QuickGame(view, deck, luck).play(view.current)] += 1
    return tuple(wins[seat] / _GAMES for seat in seats)


class _QuickGame:
    """The real cards on the real board. Only a bounce is simpler: a push that sometimes fails."""

    def __init__(self, view: View, deck: list[Card], luck: Random) -> None:
        self.rules, self.bounce = view.rules, view.bounce
        self.random = luck.random  # the one method whose numbers Python promises to keep
        self.board = put_back(view.board, view.bounce)
        self.left = list(self.board.counts())
        self.colors = [color for color in view.colors if color]
        self.hands = [[card for card in hand if card] for hand in view.hands]
        self.deck, self.discard = list(deck), list(view.discard)

    def play(self, seat: int) -> int:
        """The winner, if this seat is to move."""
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
        wanted = self.scarcest(first | second, own)
        if BOUNCE in hand and not wanted & (best := self.scarcest(self.board.occupied, own)):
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
        wanted, best = self.scarcest(near, own), self.scarcest(lifted.occupied, own)
        if tries and best and not wanted & best:
            self.throw(best, tries)
        elif wanted:
            self.push(wanted)

    def scarcest(self, holes: Holes, own: Color) -> Holes:
        """Of these balls, those whose color has the fewest left, leaving out `own`."""
        found, fewest = 0, None
        for color in COLORS:
            if color != own and (balls := self.board.balls[color] & holes):
                if fewest is None or self.left[color] < fewest:
                    found, fewest = balls, self.left[color]
                elif self.left[color] == fewest:
                    found |= balls
        return found

    def throw(self, wanted: Holes, tries: int) -> None:
        misses = _MISSES.get(wanted.bit_count(), _MISSES_MANY)
        if any(self.random() >= misses for _ in range(tries)):
            self.push(wanted)

    def push(self, holes: Holes) -> None:
        choice = holes_in(holes)
        self.board, color = self.board.take(choice[int(self.random() * len(choice))])
        self.left[color] -= 1

    def fill(self, hand: list[Card]) -> None:
        while len(hand) < 2:
            if not self.deck:
                self.deck, self.discard = self.discard, []
            hand.append(self.deck.pop(int(self.random() * len(self.deck))))
