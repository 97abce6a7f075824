"""What a face-up game shows to a child who cannot read."""

import pytest

from manogame import Color
from manogame.tui.art.palette import LETTERS, WOOD
from manogame.tui.art.scene import Pile
from manogame.tui.table.stage import Request
from tests.pictures import HIT, LAST_BALLS, WORKED, seed_rolling
from tests.tui.sitting import sit


def test_there_is_no_tally_no_percentage_and_the_log_is_behind_l():
    turn = sit(WORKED, "joker joker bounce", face_up=True, seed=seed_rolling(HIT, turn=2))
    for key in "b1", "a1", "c2", "d2":
        turn.press(key)
        shown = turn.words + "".join(turn.lines(turn.layout.board))
        assert "pushed" not in shown
        assert "%" not in shown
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
    assert turn.scene.prompt == "Anna pushes the last green ball!"
    assert turn.scene.display.beside.caption == "Cili"
