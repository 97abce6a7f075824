from dataclasses import replace

from manogame import Color
from manogame.tui.table.stage import Request
from tests.pictures import LAST_BALLS, WORKED
from tests.tui.sitting import STILL, sit


def test_the_first_playable_card_is_selected_and_no_ball_is():
    turn = sit(WORKED, "side:RY lonely")
    assert (turn.scene.display.selected, turn.lit, turn.cursor) == (1, "e1 a3 a5 c5", None)


def test_an_arrow_tab_or_enter_brings_the_cursor_to_the_first_ball():
    for key in "left", "down", "tab", "enter":
        turn = sit(WORKED, "lonely joker").press(key)
        assert (turn.cursor, turn.moves) == ("e1", [])


def test_arrows_go_hole_by_hole_and_stop_at_the_edge():
    turn = sit(WORKED, "lonely joker").press("tab", "right", "up", "left", "down")
    assert turn.cursor == "d2"


def test_tab_runs_on_from_one_cards_last_ball_to_the_others_first_and_both_ways():
    turn = sit(WORKED, "lonely side:RG")

    def tab(key):
        return f"{turn.press(key).scene.display.selected + 1}:{turn.cursor}"

    assert " ".join(map(tab, ["tab"] * 5)) == "1:e1 1:a3 1:a5 1:c5 2:a1"
    assert tab("shift+tab") == "1:c5"
    assert " ".join(map(tab, ["tab"] * 7)) == "2:a1 2:b1 2:d2 2:d3 2:e4 2:e5 1:e1"


def test_tab_also_reaches_a_free_swap():
    turn = sit(WORKED, "lonely joker", free_swap=True)
    assert turn.press("tab", "shift+tab", "enter").moves == ["swap"]


def test_the_table_tells_its_page_when_a_key_means_nothing():
    table = sit(WORKED, "lonely joker").table
    assert [table.press(key) for key in ("ж", "space", "2")] == [False, False, True]


def test_enter_pushes_and_the_hand_is_covered_at_once():
    turn = sit(WORKED, "side:RG joker").press("2", "tab", "tab", "enter")
    assert turn.moves == ["joker b1"]
    assert turn.is_covered
    assert "Pass to Bea" in turn.words
    assert "1. Anna: joker, pushed ♣" in turn.words


def test_space_never_plays():
    assert sit(WORKED, "joker joker").press("tab", "space", "space").moves == []


def test_a_hole_that_the_card_cannot_use_says_why():
    turn = sit(WORKED, "side:RG joker")
    assert "c1 is empty." in turn.press("c1").words
    assert "No green ball lies beside c3." in turn.press("c3").words
    assert turn.moves == []


def test_a_card_that_cannot_be_played_says_why():
    turn = sit(WORKED, "side:RY joker").press("c")
    assert "Card 1: No red ball lies beside a yellow one." in turn.words
    assert turn.press("1", "enter", "enter").moves == []


def test_with_no_playable_card_enter_swaps_and_a_click_on_the_board_does_not():
    turn = sit(LAST_BALLS, "side:RY diagonal:GB")
    assert turn.press("a1").moves == []
    assert turn.press("enter").moves == ["swap"]


def test_s_swaps_only_where_the_rules_allow_it():
    assert "only when neither card" in sit(WORKED, "joker lonely").press("s").words
    assert sit(WORKED, "joker lonely", free_swap=True).press("s").moves == ["swap"]


def test_the_color_card_is_face_up_on_the_first_turn_only():
    turn = sit(WORKED, "joker lonely joker lonely")
    assert turn.scene.display.color is Color.RED
    turn.press("b1").uncover().press("e1").uncover()
    assert turn.scene.display.color is None
    assert turn.press("c").scene.display.color is Color.RED
    assert turn.press("c").scene.display.color is None


def test_escape_covers_the_cards_again():
    assert sit(WORKED, "joker joker").press("tab", "escape").is_covered


def test_a_face_up_game_has_no_hand_over_and_the_cursor_starts_away_from_ones_own():
    turn = sit(WORKED, "joker lonely side:RG either:YB", face_up=True)
    assert "Bea ♥↔♣ ★/♦" in turn.words
    assert turn.press("enter").cursor == "b1"
    assert turn.press("enter").scene.display.color is Color.BLUE
    assert "Bea, it is your turn!" in turn.words


def test_a_hint_selects_the_winning_move_turns_the_color_up_and_plays_nothing():
    turn = sit(LAST_BALLS, "side:RY joker", face_up=True).press("1", "h")
    assert (turn.scene.display.selected, turn.cursor, turn.moves) == (1, "e5", [])
    secret = sit(WORKED, "joker lonely").press("c", "h")
    assert secret.scene.display.color is Color.RED


def test_u_takes_back_in_an_open_game_and_says_why_not_in_a_secret_one():
    assert sit(WORKED, "joker joker", face_up=True).press("b1", "u").moves == []
    secret = sit(WORKED, "joker joker").press("b1").uncover().press("u")
    assert secret.moves == ["joker b1"]
    assert "A secret game has no take-back" in secret.words


def test_going_out_is_told_with_kind_words_and_a_bell_only_if_wanted():
    for bell in False, True:
        turn = sit(LAST_BALLS, "joker joker", replace(STILL, bell=bell), colors="RBG")
        turn.press("a5", "enter").wait()
        assert "Cili was green ♣, and is out." in turn.words
        assert "Well played, Cili!" in turn.words
        assert (Request.BELL in turn.table.requests) == bell


def test_the_gnome_remarks_on_the_game_unless_stories_are_off():
    for stories in False, True:
        turn = sit(WORKED, "", replace(STILL, stories=stories), free_swap=True)
        assert ("Gnome: " in turn.press("s").uncover().press("s").words) == stories


def test_a_lone_player_hears_a_remark_during_a_gnomes_move_and_is_asked_nothing():
    cards = "joker joker either:RG either:YG"
    turn = sit(WORKED.replace(".", "G"), cards, players=["Anna", "bot:easy"])
    assert turn.press("b1").settle().scene.aside == ""
    turn = sit(LAST_BALLS.replace(". Y", "Y Y"), "joker joker", players=["Anna", "bot:easy"])
    assert {scene.aside[:7] for scene in turn.press("e1").wait().watch()} == {"Gnome: "}


def test_everyone_is_told_the_goal_once_before_their_first_turn():
    turn = sit(WORKED, "joker lonely joker lonely").press("escape")
    for hole in "b1", "e1":
        assert "The last player left wins." in turn.words
        assert "The last player left wins." not in turn.uncover().words
        turn.press(hole)
    assert "The last player left wins." not in turn.words
    assert "The last player left wins." in sit(WORKED, face_up=True).words
