from manogame import Color
from manogame.review.recap import recap
from manogame.words.afterword import tell_recap
from manogame.review.replay import Replay
from tests.evening.tables import table
from tests.pictures import HIT, LAST_BALLS, seed_rolling

LONELY_REDS = """
    R . R . R
    . . . . .
    . . B B .
    . . . . .
    . . . . .
"""


def told(place):
    return tell_recap(recap(Replay(place.record)), place.names)


def test_it_tells_who_put_whom_out_and_skips_spare_colors():
    moves = ["joker e1", "joker e5", "lonely a5"]
    assert told(table(LAST_BALLS, "joker lonely joker", *moves, colors="RGY")) == [
        "Turn 1: Anna put Cili out.",
        "Turn 3: Anna put Bea out.",
        "Nobody pushed a ball of their own.",
    ]


def test_a_push_is_forced_only_when_no_move_would_spare_the_color():
    cards = "lonely side:YG joker either:YG lonely diagonal:YG joker side:RG lonely"
    moves = ["lonely a1", "joker d3", "lonely c1", "swap", "joker e1"]
    assert told(table(LONELY_REDS, cards, *moves)) == [
        "Turn 5: Anna pushed their own last ball.",
        "Anna pushed own balls: 2 by choice, 1 forced.",
        "Bea chose to push 1 ball of their own.",
    ]


def test_with_free_swap_nobody_is_forced():
    board = LONELY_REDS.replace("R . R . R", "R . . . .")
    forced, free = (
        table(board, "lonely side:YG", "lonely a1", free_swap=swap) for swap in (False, True)
    )
    assert told(forced)[1:] == ["Anna was forced to push 1 ball of their own."]
    assert told(free)[1:] == ["Anna chose to push 1 ball of their own."]


def test_the_chart_has_one_point_a_turn_and_lifting_is_no_push():
    moves = ["bounce a1", "aim b3", "push c3", "joker d3"]
    found = recap(
        Replay(table(LONELY_REDS, "bounce lonely joker", *moves, seed=seed_rolling(HIT)).record)
    )
    assert (found.balls[Color.RED], found.balls[Color.BLUE]) == ([3, 3, 3], [2, 1, 0])
    assert (found.chosen, found.forced) == ({1: 1}, {})
