import pytest

from manogame.engine.moves import read_move
from tests.engine.asking import targets
from tests.pictures import HIT, WORKED, after, holes, prepared, seed_rolling


@pytest.mark.parametrize(
    ("card", "balls"),
    [
        ("either:YB", "e1 b2 a3 d4 a5 c5"),
        ("side:RG", "a1 b1 d2 d3 e4 e5"),
        ("side:RY", ""),
        ("diagonal:RG", "d2 c3 d3 e4"),
        ("diagonal:YB", "b2 a3 d4 c5"),
        ("lonely", "e1 a3 a5 c5"),
    ],
)
def test_each_card_may_push_the_listed_balls(card, balls):
    assert targets(WORKED, card) == balls


def test_easy_lonely_finds_nine_balls():
    assert targets(WORKED, "lonely", easy_lonely=True) == "a1 e1 b2 d2 a3 c3 a5 c5 e5"


def test_aiming_at_c2_lands_ten_times_in_twenty():
    lifted = [prepared(WORKED, "bounce", seed=seed_rolling(n)).play("bounce a5") for n in range(20)]
    landings = [game.play("aim c2").snapshot()["bounce"]["at"] for game in lifted]
    assert list(filter(None, landings)) == ["c1", "c1", "d1", *["c2"] * 6, "b3"]
    assert lifted[0].view(0).would_land(read_move("aim c2")) == 50


def test_from_c2_three_balls_are_in_reach():
    game = after(prepared(WORKED, "bounce", seed=seed_rolling(HIT)), "bounce a5", "aim c2")
    assert holes(game, "push") == "b2 d2 c3"
