from tests.engine.asking import refusal, targets
from tests.pictures import WORKED, prepared


def test_all_four_corners_count_and_no_side_does():
    board = """
        . . . . .
        . B B B .
        . B Y B .
        . B B B .
        . . . . .
    """
    assert targets(board, "diagonal:YB") == "b2 d2 c3 b4 d4"


def test_a_diagonal_neither_wraps_nor_jumps_a_hole():
    board = """
        . . Y . . . Y
        B . . . . . .
        B . . . B . .
        . . . . . . .
        . . . . . . B
        Y . . . . . .
        Y . . B . . .
    """
    assert targets(board, "diagonal:YB") == ""


def test_the_refusal_names_the_missing_partner():
    game = prepared(WORKED, "diagonal:RG")
    assert refusal(game, "diagonal:RG b1") == "No red ball touches b1 at a corner."
