"""Hypothesis strategies for boards and whole games. Import it after `needs("hypothesis")`."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from manogame import Color, Rules
from manogame.engine.rules import SWITCHES
from manogame.storage.players import read_players
from manogame.storage.record import Record
from tests.pictures import NAMES, played_out

seeds = st.integers(0, 10**6).map(str) | st.sampled_from(["acorn", "őszi erdő", "小明"])


def rules(**fixed):
    """Any rules, but for those given as keywords."""
    switches = dict.fromkeys(SWITCHES, st.booleans())
    chosen = {rule: st.just(value) for rule, value in fixed.items()}
    return st.builds(Rules, **{"size": st.sampled_from([5, 7]), **switches, **chosen})


@st.composite
def boards(draw):
    """Rows of any balls at all, from crowded to nearly bare."""
    size = draw(st.sampled_from([5, 7]))
    pieces = st.sampled_from("RYGB" + "." * draw(st.integers(0, 12)))
    return ["".join(draw(st.lists(pieces, min_size=size, max_size=size))) for _ in range(size)]


@st.composite
def finished_records(draw, **fixed):
    """A whole game of random moves between two to four people. Keywords fix rules."""
    players = read_players(NAMES[: draw(st.integers(2, 4))])
    record = Record(draw(seeds), draw(rules(**fixed)), players)
    return played_out(record, luck=draw(st.integers(0, 10**6)))


@st.composite
def unfinished_records(draw, **fixed):
    """A game stopped anywhere before its last move, perhaps in a bounce."""
    record = draw(finished_records(**fixed))
    return replace(record, moves=record.moves[: draw(st.integers(0, len(record.moves) - 1))])


def with_other_secrets(game, seat, luck):
    """The game with a new seed, and all that `seat` (or None, an onlooker) may not know redealt.

    The game must be secret and unfinished.
    """
    chance = Random(luck)
    hidden = [other for other, hand in enumerate(game.hands) if hand and other != seat]
    known = [color for other, color in enumerate(game.colors) if other not in hidden]
    onlooker = game.view(None)
    colors = [color for color in Color if color not in known and onlooker.balls_left(color)]
    covered = [] if game.rules.open_hands else hidden
    cards = [*game.deck, *(card for other in covered for card in game.hands[other])]
    chance.shuffle(colors)
    chance.shuffle(cards)
    owners, hands = list(game.colors), list(game.hands)
    for other in hidden:
        owners[other] = colors.pop()
    for other in covered:
        hands[other] = tuple(cards.pop() for _ in game.hands[other])
    return replace(
        game, seed=f"other {luck}", colors=tuple(owners), hands=tuple(hands), deck=tuple(cards)
    )
