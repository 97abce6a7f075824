from manogame import Color
from manogame.engine.board import HOLE_BY_NAME
from manogame.tui.art.scene import Gnome, Hand
from tests.pictures import HIT, WILD, WORKED, seed_rolling
from tests.tui.sitting import sit


def lifted(*rolls, **choices):
    return sit(WORKED, "bounce joker", seed=seed_rolling(*rolls), **choices).press("a5")


def test_a_lift_is_only_a_choice_until_the_first_throw():
    turn = lifted(HIT)
    assert isinstance(turn.scene.display, Hand)
    assert "You hold the blue ♦ ball. Try 1 of 3." in turn.words
    assert turn.moves == []
    assert turn.press("escape", "2", "b1").moves == ["joker b1"]


def test_the_cursor_starts_on_the_best_aim_and_every_hole_shows_its_true_chance():
    turn = lifted(HIT)
    chances = dict(turn.scene.board.chances)
    assert chances[HOLE_BY_NAME["c2"]] == 50
    assert (turn.cursor, max(chances.values())) == ("b4", 75)
    assert "b4: 75% to land" in turn.words


def test_from_the_first_throw_on_a_bounce_is_public():
    turn = lifted(WILD).press("c2")
    assert turn.moves == ["bounce a5", "aim c2"]
    assert "It flies wild! Try 2 of 3." in turn.words
    for key in "ch":
        assert "Everyone is watching" in turn.press(key).words
        assert isinstance(turn.scene.display, Gnome)


def test_a_private_look_in_a_bounce_goes_through_a_hand_over():
    turn = lifted(WILD, WILD).press("c2", "escape")
    assert turn.is_covered
    assert turn.uncover().press("h").scene.display.color
    assert isinstance(turn.press("enter").scene.display, Gnome)


def test_after_a_landing_enter_pushes_the_first_neighbor():
    turn = lifted(HIT).press("c2")
    assert turn.lit == "b2 c2 d2 c3"
    assert turn.press("enter").moves[-1] == "push b2"


def test_trying_again_warns_that_the_landing_is_lost():
    turn = lifted(HIT, WILD).press("c2", "2")
    assert "lost for good" in turn.words
    assert turn.press("escape").cursor == "b2"
    assert turn.press("2", "enter").moves[-1] == "aim b4"


def test_a_landing_with_no_neighbor_is_shown_before_enter_aims_again():
    turn = lifted(HIT).press("b4")
    assert turn.scene.board.board.at(HOLE_BY_NAME["b4"]) is Color.BLUE
    assert "It lands at b4! No ball is near enough" in turn.words
    assert "lost for good" in turn.press("enter").words
    assert turn.moves == ["bounce a5", "aim b4"]


def test_the_news_tells_which_ball_was_bounced_as_well_as_which_was_pushed():
    turn = lifted(HIT).press("c2", "c3")
    assert turn.scene.news == ("Anna bounced ♦ to c2.", "Anna pushed ♥ at c3.")


def test_3_stays():
    assert lifted(HIT).press("c2", "3").moves[-1] == "stay"


def test_a_last_landing_with_no_neighbor_still_waits_and_enter_stays():
    turn = lifted(WILD, WILD, HIT).press("b4", "b4", "b4")
    assert "No tries are left." in turn.press("2").words
    assert "No ball is near enough" in turn.press("1").words
    assert turn.press("enter").moves[-1] == "stay"


def test_a_hint_for_a_lifted_ball_is_an_aim():
    turn = lifted(HIT).press("h")
    assert HOLE_BY_NAME[turn.cursor] in dict(turn.scene.board.chances)
    assert turn.moves == []
