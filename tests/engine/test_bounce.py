import pytest

from manogame import Color
from manogame.engine.moves import read_move
from tests.engine.asking import refusal
from tests.pictures import (
    HIT,
    LAST_BALLS,
    WILD,
    WORKED,
    after,
    holes,
    legal,
    prepared,
    rows,
    seed_rolling,
)

UP, LEFT = 1, 4  # rolls that stray by one hole


def lifted(*rolls, board=WORKED, ball="a5", **rules):
    game = prepared(board, "bounce joker", seed=seed_rolling(*rolls), **rules)
    return game.play(f"bounce {ball}")


def bounce(game):
    return game.snapshot()["bounce"]


def test_a_lifted_ball_is_off_the_board_with_three_tries():
    position = lifted().snapshot()
    assert position["bounce"] == {"from": "a5", "color": "B", "tries": 3, "at": None}
    assert position["board"][4] == "..Y.R"
    assert (position["hands"][0], position["discard"]) == (["joker"], ["bounce"])
    assert (position["turn"], position["seat"]) == (1, 0)


def test_lifting_a_last_ball_puts_nobody_out():
    game = lifted(board=LAST_BALLS, ball="e5")
    assert game.winner is None
    assert game.view(None).balls_left(Color.BLUE) == 1
    assert game.view(None).snapshot()["colors"] == [None, None]


def test_any_empty_hole_may_be_aimed_at_even_the_one_it_came_from():
    assert holes(lifted(), "aim") == "c1 d1 a2 c2 e2 b3 e3 a4 b4 c4 a5 b5 d5"
    assert bounce(lifted(HIT).play("aim a5"))["at"] == "a5"


def test_the_twenty_rolls_cover_the_grid_in_reading_order():
    games = [lifted(roll, board=LAST_BALLS).play("aim c3") for roll in range(20)]
    landings = " ".join(bounce(game)["at"] or "-" for game in games)
    assert landings == "b2 c2 c2 d2 b3 b3 c3 c3 c3 c3 c3 c3 d3 d3 b4 c4 c4 d4 - -"


@pytest.mark.parametrize(
    ("roll", "aim"),
    [(LEFT, "c2"), (UP, "c1"), (LEFT, "a2"), (12, "e2"), (15, "b5"), (WILD, "c2")],
    ids=["on a ball", "off the top", "off the left", "off the right", "off the bottom", "wild"],
)
def test_after_a_miss_you_must_aim_again(roll, aim):
    game = lifted(roll).play(f"aim {aim}")
    assert bounce(game) == {"from": "a5", "color": "B", "tries": 2, "at": None}
    assert legal(game) == legal(lifted())


def test_a_landing_offers_pushes_then_stay_then_aims():
    game = lifted(HIT).play("aim c2")
    assert legal(game) == ["push b2", "push d2", "push c3", "stay", *legal(lifted())]
    assert game.snapshot()["board"] == lifted().snapshot()["board"]


def test_a_push_ends_the_turn_and_the_ball_keeps_its_new_hole():
    position = after(lifted(HIT), "aim c2", "push d2").snapshot()
    assert position["board"] == rows("""
        R G . . Y
        . B B . .
        Y . R R .
        . . . B G
        . . Y . R
    """)
    assert (position["turn"], position["seat"], position["bounce"]) == (2, 1, None)
    assert len(position["hands"][0]) == 2


def test_staying_pushes_nothing():
    position = after(lifted(HIT), "aim c2", "stay").snapshot()
    assert position["board"] == ["RG..Y", ".BBG.", "Y.RR.", "...BG", "..Y.R"]
    assert position["seat"] == 1


def test_trying_again_may_land_in_the_same_hole():
    game = after(lifted(HIT, HIT), "aim c2", "aim c2")
    assert bounce(game) == {"from": "a5", "color": "B", "tries": 1, "at": "c2"}


def test_a_landing_that_is_given_up_is_lost_for_good():
    game = after(lifted(HIT, WILD, WILD), "aim c2", "aim c2")
    assert refusal(game, "stay") == "The ball has not landed. Aim at an empty hole."
    position = game.play("aim c2").snapshot()
    assert position["board"] == rows(WORKED)
    assert (position["turn"], position["seat"], position["bounce"]) == (2, 1, None)


def test_a_landing_waits_even_when_staying_is_the_only_choice():
    game = after(lifted(WILD, WILD, HIT, board=LAST_BALLS), "aim c3", "aim c3", "aim c3")
    assert legal(game) == ["stay"]
    assert refusal(game, "aim c3") == "No tries are left. Push a ball, or stay."


def test_only_corner_push_reaches_the_corners():
    assert holes(lifted(HIT, corner_push=True).play("aim c2"), "push") == "b1 b2 d2 c3 d3"
    game = lifted(HIT).play("aim c2")
    assert refusal(game, "push b1") == "b1 is not next to the ball that landed at c2."


def test_the_bounced_ball_keeps_its_player_in_when_the_other_is_pushed():
    board = """
        R . . . .
        . . . . .
        . . B . .
        . . . . .
        B . . . .
    """
    game = after(lifted(HIT, board=board), "aim c2", "push c3")
    assert (game.winner, game.current) == (None, 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("joker a1", "Finish the bounce first."),
        ("swap", "Finish the bounce first."),
        ("aim a1", "a1 has a ball in it. Aim at an empty hole."),
        ("aim g7", "g7 is not on the board."),
        ("push c1", "c1 is empty."),
        ("push f2", "f2 is not on the board."),
    ],
)
def test_a_wrong_step_is_explained(move, reason):
    assert refusal(lifted(HIT, free_swap=True).play("aim c2"), move) == reason


@pytest.mark.parametrize("move", ["aim c1", "push a1", "stay"])
def test_the_steps_need_a_lifted_ball(move):
    assert refusal(prepared(WORKED, "bounce"), move) == "No ball is being bounced."


def test_the_chance_shown_is_the_true_one_for_every_aim():
    games = [lifted(roll) for roll in range(20)]
    planned = prepared(WORKED, "bounce").view(0).after_lift(read_move("bounce a5").hole)
    for aim in games[0].legal_moves():
        landed = sum(bounce(game.play(aim))["at"] is not None for game in games)
        assert planned.would_land(aim) == 5 * landed
