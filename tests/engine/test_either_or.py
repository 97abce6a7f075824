from tests.engine.asking import refusal, targets
from tests.pictures import prepared

NO_GREEN = """
    R . . . Y
    . . . . .
    . . B . .
    . . . . .
    Y . . . R
"""


def test_any_ball_of_either_color_may_be_pushed():
    assert targets(NO_GREEN, "either:RB") == "a1 c3 e5"


def test_one_of_the_two_colors_is_enough():
    assert targets(NO_GREEN, "either:YG") == "e1 a5"


def test_a_third_color_may_not_be_pushed():
    game = prepared(NO_GREEN, "either:RB")
    assert refusal(game, "either:RB e1") == "The ball at e1 is neither red nor blue."
