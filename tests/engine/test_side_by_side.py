from tests.engine.asking import refusal, targets
from tests.pictures import WORKED, prepared


def test_either_ball_of_a_pair_may_be_pushed_whichever_way_it_lies():
    board = """
        R G . G R
        . . . . .
        R . . . G
        G . . . R
        . . . . .
    """
    assert targets(board, "side:RG") == "a1 b1 d1 e1 a3 e3 a4 e4"


def test_corners_gaps_and_twins_make_no_pair():
    board = """
        R . . R R
        . G . . .
        . . . . .
        R . G . .
        . . G . .
    """
    assert targets(board, "side:RG") == ""


def test_a_pair_does_not_wrap_round_the_edge():
    board = """
        . . . G . . R
        G . . . . . .
        . . . . . . .
        R . . . . . G
        . . . . . . .
        . . . . . . R
        . . . R . . G
    """
    assert targets(board, "side:RG") == "g6 g7"


def test_the_refusal_names_the_missing_partner():
    game = prepared(WORKED, "side:RG")
    assert refusal(game, "side:RG c3") == "No green ball lies beside c3."
    assert refusal(game, "side:RG b2") == "The ball at b2 is neither red nor green."
