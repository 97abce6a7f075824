import pytest

from manogame import Game, Rules
from manogame.engine.chance import number, read_seed
from tests.engine import naive


@pytest.mark.parametrize("new", [Game.new, naive.Table], ids=["engine", "naive"])
def test_the_known_deal_of_acorn(new):
    position = new(4, "acorn", Rules()).snapshot()
    assert position["board"] == ["B.YYR", "GYRRR", "GRYBB", "BBGG.", "GY..."]
    assert position["colors"] == ["B", "R", "Y", "G"]
    assert position["hands"][:2] == [["either:RB", "joker"], ["side:RY", "either:YG"]]
    assert position["hands"][2][0] == "either:YB"


@pytest.mark.parametrize("chance", [number, naive.number], ids=["engine", "naive"])
def test_the_known_rolls_of_acorn(chance):
    assert [chance(f"try/1/{n}", "acorn") % 20 for n in (1, 2, 3)] == [3, 7, 10]


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        (42, "42"),
        (-7, "-7"),
        ("042", "042"),
        ("  Old \t OAK\n", "old oak"),
        ("old\N{NO-BREAK SPACE}oak", "old oak"),
        ("ERDO\N{COMBINING DOUBLE ACUTE ACCENT}", "erdő"),
        ("Straße", "strasse"),
        ("ΟΔΟΣ", "οδοσ"),
        ("U\N{COMBINING DOUBLE ACUTE ACCENT}" * 100, "ű" * 100),
    ],
)
def test_every_spelling_of_a_seed_deals_the_same(typed, seed):
    assert read_seed(typed) == seed
    assert Game.new(2, typed).snapshot() == naive.Table(2, seed, Rules()).snapshot()
