"""What a face-up game shows to a child who cannot read."""

from collections import Counter
from dataclasses import replace

import pytest

from manogame import Color
from manogame.showing.gnome import QUESTIONS, Mood
from manogame.storage.settings import Settings
from manogame.tui.art.palette import LETTERS, WOOD
from manogame.tui.art.scene import Pile
from manogame.tui.table.stage import Request
from tests.pictures import HIT, LAST_BALLS, WORKED, seed_rolling
from tests.tui.sitting import ONLY_RED_IS_LONELY, STILL, sit


def test_there_is_no_tally_and_the_log_is_behind_l():
    turn = sit(WORKED, "joker joker bounce", face_up=True, seed=seed_rolling(HIT, turn=2))
    for key in "b1", "a1", "c2", "d2":
        turn.press(key)
        assert "pushed" not in turn.words
    assert turn.moves == ["joker b1", "bounce a1", "aim c2", "push d2"]
    assert turn.press("l").table.requests == [Request.LOG]


@pytest.mark.parametrize("palette", [WOOD, LETTERS], ids=["wood", "letters"])
def test_an_arrow_points_at_each_of_the_rivals_balls(palette):
    def arrows(turn):
        return "".join(turn.lines(turn.layout.board, palette)).count("↓")

    turn = sit(WORKED, "joker joker", colors="RBG", face_up=True)
    assert (turn.scene.board.rivals, arrows(turn)) == ({Color.BLUE, Color.GREEN}, 6)
    assert arrows(sit(WORKED, "joker joker", colors="RBG")) == 0


def test_a_swap_is_a_picture_to_click():
    turn = sit(LAST_BALLS, "side:RY diagonal:GB", face_up=True)
    assert turn.scene.display.shows_swap
    assert "s" in sit(WORKED, "joker joker", face_up=True, free_swap=True).targets()
    assert "s" not in sit(WORKED, "joker joker", face_up=True).targets()


def test_a_swap_that_was_made_lies_beside_the_gnome():
    turn = sit(LAST_BALLS, "side:RY diagonal:GB").press("enter")
    assert turn.scene.display.beside == Pile(None)
    assert "Swap" in turn.words


def test_a_last_ball_shows_its_owner_at_once_and_nobody_is_asked_whose_it_is():
    turn = sit(LAST_BALLS, "joker joker", colors="RBG", face_up=True).press("a5", "a5")
    assert turn.scene.display.beside.caption == "Cili"
    shown = turn.watch()
    assert "Anna pushes the last green ball!" in [scene.prompt for scene in shown]
    assert [scene.banner for scene in shown if scene.banner] == ["Everyone, look!", "Cili is out!"]


@pytest.mark.parametrize("size", [(80, 24), (80, 20), (48, 36), (200, 50)])
def test_a_gnome_in_the_movers_color_shows_whose_turn_it_is(size):
    def coat(turn):
        box = turn.layout.notes(seats=4)
        rows = turn.tabletop().cells()[box.row :]
        inks = Counter(cell[1] for row in rows for cell in row[box.x : box.x + 26])
        return max(Color, key=lambda color: inks[WOOD.balls[color]])

    turn = sit(WORKED, "joker joker", colors="YBGR", face_up=True, size=size)
    assert (coat(turn), coat(turn.press("b1"))) == (Color.YELLOW, Color.BLUE)


@pytest.mark.parametrize("stories", [False, True])
def test_the_gnomes_question_stands_alone_and_goes_with_the_first_key(stories):
    settings = replace(STILL, stories=stories)
    turn = sit(WORKED, "joker lonely joker lonely", settings, face_up=True).press("b1", "e1")
    assert (turn.scene.advice in QUESTIONS, not turn.scene.prompt) == (stories, stories)
    assert (Request.MUTE_GNOME in turn.press("x").table.requests) == stories
    assert turn.press("tab").scene.advice == "Anna, it is your turn!"


def test_the_movers_balls_wear_hats_only_in_a_face_up_game():
    assert sit(WORKED, "joker joker", face_up=True).scene.board.hats is Color.RED
    assert sit(WORKED, "joker joker").scene.board.hats is None


def test_the_gnome_worries_at_a_childs_own_ball_and_it_takes_a_second_click():
    turn = sit(WORKED, "joker joker", face_up=True)
    assert turn.press("tab").scene.mood is Mood.CALM
    assert (turn.press("c3").scene.mood, turn.moves) == (Mood.WORRIED, [])
    assert turn.press("c3").moves == ["joker c3"]


def test_at_her_last_ball_he_covers_his_eyes_and_no_click_pushes_it():
    turn = sit(LAST_BALLS, "joker joker", face_up=True).press("a1", "a1", "a1")
    assert (turn.scene.mood, turn.moves) == (Mood.HIDING, [])
    assert turn.press("enter", "enter").moves == ["joker a1"]


def test_with_no_other_move_the_mouse_can_still_push_it():
    turn = sit(ONLY_RED_IS_LONELY, "lonely side:RB", face_up=True)
    assert turn.press("a1", "a1").moves == ["lonely a1"]


def test_a_childs_click_on_a_ball_for_the_other_card_selects_that_card():
    turn = sit(WORKED, "lonely joker", face_up=True).press("b1")
    assert (turn.scene.display.selected, turn.cursor, turn.moves) == (1, "b1", [])
    assert turn.press("b1").moves == ["joker b1"]


def test_a_refusal_shakes_the_ball():
    turn = sit(WORKED, "lonely joker", Settings()).press("b1")
    columns = [scene.board.loose.column for scene in turn.watch()]
    assert min(columns) < 0.9 < 1.1 < max(columns)
    assert turn.scene.board.loose is None
