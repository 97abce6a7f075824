from tests.engine.asking import refusal
from tests.pictures import HIT, LAST_BALLS, after, prepared, seed_rolling

CARDS = "joker side:RG lonely side:RY joker side:RB bounce"


def test_whoever_loses_the_last_ball_discards_shows_the_color_and_is_skipped():
    game = prepared(LAST_BALLS, CARDS, colors="RYG").play("joker e1")
    assert game.snapshot()["discard"] == ["joker", "lonely", "side:RY"]
    assert game.snapshot()["hands"] == [["side:RG", "bounce"], [], ["joker", "side:RB"]]
    assert game.view(None).snapshot()["colors"] == [None, "Y", None]
    assert (game.turn, game.current) == (2, 2)


def test_pushing_your_own_last_ball_draws_nothing():
    position = prepared(LAST_BALLS, CARDS, colors="RYG").play("joker a1").snapshot()
    assert (position["hands"][0], position["discard"]) == ([], ["joker", "side:RG"])
    assert (position["deck"][0], position["seat"]) == ("bounce", 1)


def test_a_color_that_nobody_drew_puts_nobody_out():
    position = prepared(LAST_BALLS, CARDS).play("joker e1").snapshot()
    assert (position["winner"], position["discard"]) == (None, ["joker"])


def test_the_game_ends_at_once_with_spare_colors_left_and_no_draw():
    position = prepared(LAST_BALLS, CARDS).play("joker e5").snapshot()
    assert (position["winner"], position["seat"], position["turn"]) == (0, None, 1)
    assert (position["hands"], position["legal"]) == ([["side:RG"], []], [])


def test_you_can_hand_the_win_to_the_other_player():
    assert prepared(LAST_BALLS, CARDS).play("joker a1").winner == 1


def test_a_bounce_can_win():
    game = prepared(LAST_BALLS, "bounce", seed=seed_rolling(HIT))
    game = after(game, "bounce a1", "aim d5", "push e5")
    assert (game.winner, game.snapshot()["board"][4]) == (0, "G..R.")


def test_nothing_is_played_after_the_end():
    game = prepared(LAST_BALLS, CARDS).play("joker e5")
    assert refusal(game, "swap") == "The game is already over."
