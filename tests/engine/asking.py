"""Two questions that the test of every rule asks."""

import pytest

from manogame import IllegalMove
from manogame.words.problems import explain
from tests.pictures import holes, prepared, rows


def targets(picture, card, **rules):
    """The balls that a card may act on, as `"a1 b2"`."""
    colors = [color for color in "RYGB" if color in "".join(rows(picture))][:2]
    return holes(prepared(picture, card, colors=colors, **rules), card)


def refusal(game, move):
    """What a player is told about an illegal move."""
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    return explain(refused.value)
