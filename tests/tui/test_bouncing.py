import re

import pytest

from manogame import Color
from manogame.engine.board import HOLE_BY_NAME
from manogame.engine.cards import BOUNCE
from manogame.showing.gnome import Mood
from manogame.tui.art.scene import Gnome, Hand, Landing, Pile
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, seed_rolling
from tests.tui.sitting import sit


def lifted(*rolls, **choices):
    return sit(WORKED, "bounce joker", seed=seed_rolling(*rolls), **choices).press("a5")


def thrown(aim, *rolls):
    """After the first throw, to which the table had to be called."""
    return lifted(*rolls).press(aim, "enter")


def test_a_lift_is_only_a_choice_until_the_first_throw():
    turn = lifted(HIT)
    assert isinstance(turn.scene.display, Hand)
    assert "Land beside a ball, to push it. Try 1 of 3:" in turn.words
    assert turn.moves == []
    assert turn.press("escape", "2", "b1").moves == ["joker b1"]


def test_an_aim_shows_the_cursor_one_number_and_the_balls_that_it_could_reach():
    turn = lifted(HIT)
    board = " ".join(turn.lines(turn.layout.board))
    assert (turn.cursor, turn.scene.board.ringed) == ("b3", None)
    assert re.findall(r"\d+%", board + turn.words) == ["50%", "50%"]
    assert turn.lit == "a1 b2 d2 a3 c3 d4 c5"


def test_a_late_bounce_does_not_start_where_no_landing_can_push():
    turn = sit(LAST_BALLS, "bounce joker").press("a5")
    start = turn.scene.board.chance
    assert start == max(turn.press("tab").scene.board.chance for _hole in range(22)) > 0


def test_the_cards_are_covered_and_the_table_is_called_before_the_first_throw():
    turn = lifted(WILD, WILD).press("c2", "space", "c2")
    assert (turn.scene.banner, type(turn.scene.display)) == ("Everyone, look!", Gnome)
    assert "Anna is about to throw!" in turn.words
    assert "It flies wild! Try 3" in turn.press("enter", "c2").words


def test_where_everyone_was_looking_nobody_is_called():
    assert isinstance(lifted(HIT, face_up=True).press("c2").scene.display, Landing)


def test_from_the_first_throw_on_a_bounce_is_public_and_the_aim_stays_after_a_miss():
    turn = thrown("c2", WILD)
    assert turn.moves == ["bounce a5", "aim c2"]
    assert ("It flies wild! Try 2 of 3" in turn.words, turn.cursor) == (True, "c2")
    assert isinstance(turn.scene.display, Gnome)


@pytest.mark.parametrize("key", "ch")
def test_a_private_look_in_a_bounce_asks_the_others_to_look_away(key):
    turn = thrown("c2", WILD, WILD).press(key)
    assert turn.is_covered
    assert "red" in turn.uncover().words
    assert turn.press("enter").scene.display.mood is Mood.CALM
    assert "red" not in turn.words


def test_the_three_choices_after_a_landing_are_pictures_to_click():
    turn = thrown("c2", HIT)
    assert isinstance(turn.scene.display, Landing)
    assert turn.targets() >= {"1", "2", "3"}


def test_after_a_landing_enter_pushes_the_first_neighbor():
    turn = thrown("c2", HIT)
    assert turn.lit == "b2 c2 d2 c3"
    assert turn.press("enter").moves[-1] == "push b2"


def test_trying_again_warns_that_the_landing_is_lost():
    turn = thrown("c2", HIT, WILD).press("2")
    assert "lost for good" in turn.words
    assert turn.press("escape").cursor == "b2"
    assert turn.press("2", "enter").moves[-1] == "aim b3"


def test_a_landing_with_no_neighbor_is_shown_before_enter_aims_again():
    turn = thrown("b4", HIT)
    assert turn.scene.board.board.at(HOLE_BY_NAME["b4"]) is Color.BLUE
    assert "It lands at b4! No ball is near enough" in turn.words
    assert "lost for good" in turn.press("enter").words
    assert turn.moves == ["bounce a5", "aim b4"]


def test_a_bounce_is_one_line_of_the_log_and_one_picture():
    turn = thrown("c2", HIT).press("c3")
    assert turn.log == ["1. Anna: bounce, pushed ♥"]
    assert turn.scene.display.beside == Pile(BOUNCE, Color.RED)


def test_3_stays_and_so_does_enter_once_tab_has_gone_round_to_it():
    assert thrown("c2", HIT).press("3").moves[-1] == "stay"
    assert thrown("c2", HIT).press("shift+tab", "enter").moves[-1] == "stay"


def test_a_last_landing_with_no_neighbor_still_waits_and_enter_stays():
    turn = thrown("b4", WILD, WILD, HIT).press("b4", "b4")
    assert "No tries are left." in turn.press("2").words
    assert "No ball is near enough" in turn.press("1").words
    assert turn.press("enter").moves[-1] == "stay"


def test_a_hint_for_a_lifted_ball_is_an_aim():
    turn = lifted(HIT).press("h")
    assert turn.scene.board.chance is not None
    assert turn.moves == []
