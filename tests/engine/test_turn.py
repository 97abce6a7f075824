from tests.engine.asking import refusal
from tests.pictures import LAST_BALLS, WORKED, after, legal, prepared


def test_a_turn_is_a_card_a_push_and_a_draw():
    game = prepared(WORKED, "joker lonely bounce bounce side:RG")
    position = game.play("joker c3").snapshot()
    assert position["board"][2] == "Y..R."
    assert position["discard"] == ["joker"]
    assert position["hands"] == [["lonely", "side:RG"], ["bounce", "bounce"]]
    assert (position["turn"], position["seat"], len(position["deck"])) == (2, 1, 29)


def test_the_drawn_card_joins_the_end_when_the_second_is_played():
    game = prepared(WORKED, "joker lonely bounce bounce side:RG").play("lonely e1")
    assert game.snapshot()["hands"][0] == ["joker", "side:RG"]


def test_play_goes_round_in_seat_order():
    game = prepared(WORKED, colors="RYGB", free_swap=True)
    assert [after(game, *["swap"] * turns).current for turns in range(6)] == [0, 1, 2, 3, 0, 1]


def test_moves_are_listed_by_card_then_hole_with_swap_last():
    game = prepared(LAST_BALLS, "either:YG either:RB", free_swap=True)
    assert legal(game) == ["either:YG e1", "either:YG a5", "either:RB a1", "either:RB e5", "swap"]


def test_two_equal_cards_are_listed_once_and_one_is_kept():
    game = prepared(LAST_BALLS, "either:YG either:YG joker joker lonely")
    assert legal(game) == ["either:YG e1", "either:YG a5"]
    assert game.play("either:YG e1").snapshot()["hands"][0] == ["either:YG", "lonely"]


def test_only_a_card_in_your_own_hand_can_be_played():
    game = prepared(WORKED, "lonely bounce joker")
    assert refusal(game, "joker a1") == "That card is not in the hand: Joker."
