from tests.engine.asking import refusal, targets
from tests.pictures import LAST_BALLS, prepared

CROSS = """
    . . . . .
    . . R . .
    . G B G .
    . . R . .
    . . . . .
"""


def test_the_edge_counts_as_empty():
    assert targets(LAST_BALLS, "lonely") == "a1 e1 a5 e5"


def test_balls_at_the_corners_do_not_matter():
    board = """
        . . . . .
        . R . G .
        . . B . .
        . Y . R .
        . . . . .
    """
    assert targets(board, "lonely") == "b2 d2 c3 b4 d4"


def test_one_neighbor_on_any_side_is_company():
    assert targets(CROSS, "lonely") == ""
    assert refusal(prepared(CROSS, "lonely"), "lonely c2") == "The ball at c2 is not lonely."


def test_easy_lonely_needs_room_along_one_line():
    assert targets(CROSS, "lonely", easy_lonely=True) == "c2 b3 d3 c4"


def test_easy_lonely_needs_room_at_both_ends_of_that_line():
    board = """
        . . . . .
        . R B . .
        . B R . .
        . . . . .
        . . . . .
    """
    assert targets(board, "lonely", easy_lonely=True) == ""
