import pytest

from manogame import Color
from manogame.engine.board import HOLE_BY_NAME, hole_name
from manogame.engine.moves import Aim, Push, Stay, Swap, read_move
from manogame.showing.gnome import Mood
from manogame.showing.offers import caution, choices, opening, refusal, rival_colors
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, after, prepared, seed_rolling


def warned(picture, move, cards="joker joker", color_shows=False, **rules):
    return caution(prepared(picture, cards, **rules).view(0), read_move(move), color_shows)


def test_each_card_offers_its_holes_or_says_why_it_has_none():
    dull, lonely = choices(prepared(WORKED, "side:RY lonely").view(0))
    assert (dull.is_dull, dull.words) == (True, "No red ball lies beside a yellow one.")
    assert [hole_name(hole) for hole in lonely.holes] == ["e1", "a3", "a5", "c5"]
    assert str(lonely.move_at(HOLE_BY_NAME["b1"])) == "lonely b1"


def test_out_of_turn_the_cards_are_shown_and_offer_nothing():
    game = prepared(WORKED, "bounce joker joker lonely").play("bounce a5")
    assert [(str(each.card), each.moves) for each in choices(game.view(1))] == [
        ("joker", ()),
        ("lonely", ()),
    ]
    assert opening(game.view(1)) is None


def test_a_forced_swap_is_selected_and_a_free_one_is_not():
    forced = prepared(LAST_BALLS, "side:RY diagonal:GB").view(0)
    free = prepared(WORKED, "joker joker", free_swap=True).view(0)
    assert choices(forced)[2].moves == choices(free)[2].moves == (Swap(),)
    assert (opening(forced), opening(free)) == ((2, None), None)


def test_a_last_landing_with_no_neighbor_leaves_only_staying():
    game = prepared(WORKED, "bounce", seed=seed_rolling(WILD, WILD, HIT))
    view = after(game, "bounce a5", "aim b4", "aim b4", "aim b4").view(0)
    assert [(each.kind, each.is_dull) for each in choices(view)] == [
        (Push, True),
        (Aim, True),
        (Stay, False),
    ]


def test_a_refusal_says_why():
    view = prepared(WORKED, "joker").view(0)
    assert [refusal(view, read_move(move)) for move in ("joker a1", "joker c1")] == [
        None,
        "c1 is empty.",
    ]


@pytest.mark.parametrize("colors", ["RB", "BR", "YG"])
def test_a_hidden_color_gets_the_same_warnings_whoever_has_it(colors):
    warning = warned(LAST_BALLS, "joker a1", colors=colors)
    assert warning == ("That is the last red ball! Whoever is red is out.", True, False, None)
    assert warned(WORKED, "joker a1", colors=colors) is None


def test_a_color_that_is_on_show_is_called_ones_own():
    assert warned(LAST_BALLS, "joker a1", color_shows=True).words == "That is your own last ball!"


def test_a_childs_own_last_ball_takes_a_different_act_unless_there_is_no_other_move():
    assert warned(WORKED, "joker a1", face_up=True)[1:] == (False, False, Mood.WORRIED)
    assert warned(LAST_BALLS, "joker a1", face_up=True)[1:] == (True, True, Mood.HIDING)
    only_red = LAST_BALLS.replace("G", ".")
    assert not warned(only_red, "either:RG a1", "either:RG side:RB", face_up=True).is_guarded


def test_lifting_a_last_ball_needs_no_warning():
    assert warned(LAST_BALLS, "bounce a1", "bounce", face_up=True) is None


def test_only_a_face_up_game_marks_the_rivals_colors():
    assert not rival_colors(prepared(WORKED, colors="RBG").view(0))
    view = prepared(WORKED, colors="RBG", face_up=True).view(None)
    assert rival_colors(view) == {Color.BLUE, Color.GREEN}
