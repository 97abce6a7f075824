from tests.engine.asking import refusal
from tests.pictures import LAST_BALLS, legal, prepared, rows


def test_with_no_playable_card_the_only_move_is_a_swap():
    game = prepared(LAST_BALLS, "side:RG diagonal:RB joker joker lonely bounce")
    assert legal(game) == ["swap"]
    position = game.play("swap").snapshot()
    assert position["discard"] == ["side:RG", "diagonal:RB"]
    assert position["hands"][0] == ["lonely", "bounce"]
    assert (position["turn"], position["seat"], position["board"]) == (2, 1, rows(LAST_BALLS))


def test_a_playable_card_must_be_played_even_on_your_own_last_ball():
    board = """
        R . . . .
        . . . . .
        . . B B .
        . . . . .
        . . . . .
    """
    game = prepared(board, "side:RB lonely")
    assert legal(game) == ["lonely a1"]
    assert refusal(game, "swap") == "You may swap only when neither card can be played."


def test_free_swap_lets_you_swap_whatever_you_hold():
    game = prepared(LAST_BALLS, "joker lonely", free_swap=True)
    assert game.play("swap").snapshot()["discard"] == ["joker", "lonely"]
