import pytest

from manogame import IllegalMove
from manogame.engine.moves import read_move
from manogame.engine.problems import NotAMove
from tests.pictures import WORKED, prepared


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("EITHER:rg C3", "either:RG c3"),
        ("side:GR c3", "side:RG c3"),
        ("  diagonal : b y\tg 7\r\n", "diagonal:YB g7"),
        ("Joker\N{NO-BREAK SPACE}a1", "joker a1"),
        ("lonelye5", "lonely e5"),
        ("Bounce  B2", "bounce b2"),
        ("AIM d4", "aim d4"),
        ("push D3 ", "push d3"),
        (" Stay", "stay"),
        ("SWAP\n", "swap"),
    ],
)
def test_a_move_is_read_in_any_case_spacing_and_order_of_colors(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize(
    "typed",
    ["", "joker", "c3", "joker c3 d3", "swap c3", "side c3", "side:RR c3", "joker:RG c3", None, 3],
)
def test_anything_else_is_not_a_move(typed):
    with pytest.raises(NotAMove, match="is not a move"):
        prepared(WORKED, "joker side:RG").play(typed)


def test_an_illegal_move_is_a_value_error_in_english():
    with pytest.raises(ValueError, match=r"^c1 is empty\.$") as refused:
        prepared(WORKED, "joker").play("joker c1")
    assert type(refused.value) is IllegalMove
