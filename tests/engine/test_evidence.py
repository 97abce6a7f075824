from manogame import Color
from manogame.engine.board import HOLE_BY_NAME, hole_name, holes_in
from manogame.engine.evidence import first_aim, push_chance, tally, turns, within_reach
from manogame.words.narration import log_line
from tests.pictures import HIT, NAMES, WILD, WORKED, after, prepared, seed_rolling

GAME = prepared(WORKED, "joker bounce bounce lonely", seed=seed_rolling(HIT, turn=2))


def log(*moves):
    return [log_line(turn, NAMES) for turn in turns(after(GAME, *moves).view(None))]


def test_the_tally_counts_pushes_by_seat_and_color_also_after_a_bounce():
    view = after(GAME, "joker a1", "bounce a5", "aim c2", "push d2").view(None)
    assert tally(view) == [{Color.RED: 1}, {Color.GREEN: 1}]


def test_a_bounce_is_one_line_of_the_log_once_it_is_over():
    assert log("joker a1", "bounce a5", "aim c2") == ["1. Anna: Joker, pushed red."]
    assert log("joker a1", "bounce a5", "aim c2", "stay")[1:] == ["2. Bea: Bounce, no push."]


def test_the_chance_of_a_push_leaves_out_landings_with_no_ball_near():
    view = GAME.view(0).after_lift(HOLE_BY_NAME["a5"])
    assert push_chance(view, HOLE_BY_NAME["b4"]) == 40  # of 75% that land, 30 on b4 and 5 on a5
    assert list(map(hole_name, holes_in(within_reach(view, HOLE_BY_NAME["b4"])))) == [
        "b2",
        "a3",
        "c3",
        "d4",
        "c5",
    ]


def test_the_aim_starts_on_the_best_chance_of_a_push_and_stays_where_it_missed():
    lifted = after(prepared(WORKED, "bounce", seed=seed_rolling(WILD)), "bounce a5")
    view = lifted.view(0)
    chances = [push_chance(view, aim.hole) for aim in view.legal_moves()]
    assert push_chance(view, first_aim(view)) == max(chances)
    assert first_aim(lifted.play("aim a2").view(0)) == HOLE_BY_NAME["a2"] != first_aim(view)
