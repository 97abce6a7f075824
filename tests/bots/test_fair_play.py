from tests.tools import needs

needs("hypothesis")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manogame import bots
from tests.strategies import unfinished_records, with_other_secrets

pytestmark = [pytest.mark.parametrize("level", bots.LEVELS), pytest.mark.usefixtures("hasty")]


@given(record=unfinished_records(face_up=False), seed=st.integers(0, 999))
def test_what_a_bot_may_not_know_changes_nothing(level, record, seed):
    game, bot = record.game(), bots.create(level, seed)
    other = with_other_secrets(game, game.current, seed)
    assert bot.choose(game.view(game.current)) == bot.choose(other.view(other.current))


@given(record=unfinished_records(), seed=st.integers(0, 999))
def test_what_a_bot_was_asked_before_changes_nothing(level, record, seed):
    first, *_, last = [game.view(game.current) for game in record.positions()] * 2
    fresh, used = bots.create(level, seed), bots.create(level, str(seed))
    used.choose(first)
    assert used.choose(last) == fresh.choose(last)
