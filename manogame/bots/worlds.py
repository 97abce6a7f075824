"""Guesses at all that a view hides: colors, styles, hands, the deck and the dice to come."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from manogame.bots.beliefs import COPIES, Beliefs
from manogame.bots.luck import Luck, weighted
from manogame.bots.styles import Style
from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.view import View

_ENOUGH_CARDS = 18  # three hidden hands, and six turns of swaps


class Rival(NamedTuple):
    color: Color
    style: Style
    hand: tuple[Card, ...]


class World(NamedTuple):
    """One way that things may stand. `rivals` are in the order in which they will move."""

    rivals: list[Rival]
    deck: list[Card]
    rolls: bytes


def imagine(view: View, beliefs: Beliefs, luck: Luck, count: int) -> Iterator[World]:
    """Worlds that fit the view, each as often as the beliefs expect it."""
    seen = [*view.discard, *(card for hand in view.hands for card in hand if card)]
    unseen = list((COPIES - Counter(seen)).elements())
    deals, odds = list(beliefs.deals), list(beliefs.deals.values())
    assert view.seat is not None
    earlier = sum(seat < view.seat for seat in beliefs.odds)
    for number in range(count):
        deck, rolls = luck.shuffled(unseen), luck.rolls()
        # Going evenly through the deals leaves less to luck than drawing them would.
        deal = deals[weighted(odds, number, count)]
        rivals = []
        for seat, color in zip(beliefs.odds, deal, strict=True):
            style = Style(weighted(beliefs.odds[seat][color], rolls[seat]))
            hand = tuple([card or deck.pop() for card in view.hands[seat]])
            rivals.append(Rival(color, style, hand))
        if len(deck) < _ENOUGH_CARDS:
            deck += luck.shuffled(view.discard)
        yield World(rivals[earlier:] + rivals[:earlier], deck, rolls[len(view.hands) :])
