import pytest

from manogame import Color, Rules
from manogame.bots.beliefs import Style
from manogame.bots.lookahead import WIN, Rival, StartPosition, World, look_ahead
from manogame.engine.cards import BOUNCE, read_card
from tests.pictures import prepared

ONE_EACH = """
    R . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . B
"""
USELESS = read_card("side:YG")


@pytest.mark.parametrize(("roll", "lost"), [(128, True), (250, False)])
def test_an_imagined_bounce_pushes_unless_its_roll_is_bad(roll, lost):
    rival = Rival(Color.BLUE, Style.SPARER, (BOUNCE, USELESS))
    world = World([rival], deck=[USELESS] * 20, rolls=bytes([128, 0, roll] * 5))
    start = StartPosition(prepared(ONE_EACH).board, (USELESS,), pushed=(0, 0, 0, 0))
    assert (look_ahead(start, world, Color.RED, Rules()) < -WIN) == lost
