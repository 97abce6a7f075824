"""A last ball, and what a child who cannot read is shown."""

from manogame import Color
from manogame.showing.gnome import Mood
from manogame.storage.settings import Settings
from manogame.tui.art.palette import WOOD
from tests.evening.tables import at_keyboard
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.tui.sitting import Sitting, sit

ONLY_RED_IS_LONELY = """
    R . . Y G
    . . . . .
    . . . . .
    . . . . .
    . . . B Y
"""


def verdict(turn):
    return turn.press("enter").watch()[-1]


def test_a_last_ball_waits_for_enter_where_the_others_looked_away():
    turn = sit(LAST_BALLS, "joker joker", Settings(), colors="RBG").press("a5", "a5")
    assert turn.settle().press("space", "a5").scene.banner == "Everyone, look!"
    assert turn.scene.board.board.balls[Color.GREEN]
    scene = verdict(turn)
    assert (scene.banner, scene.display.beside.caption) == ("Cili is out!", "Cili")


def test_in_a_large_window_the_call_is_in_large_letters_too():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker"))
    turn = Sitting(match, size=(200, 50)).uncover().press("e1", "e1")
    cells = [cell for row in turn.tabletop().cells() for cell in row]
    assert cells.count(("▀", WOOD.accent, WOOD.felt, False, False)) > 20
    assert "Everyone, look!" in "".join(turn.lines(turn.layout.board))


def test_a_last_ball_may_be_nobodys():
    assert verdict(sit(LAST_BALLS, "joker joker").press("e1", "e1")).banner == "Nobody's!"


def test_where_everyone_is_watching_a_last_ball_needs_no_key():
    turn = sit(LAST_BALLS, "joker joker", colors="RBG", face_up=True).press("a5", "a5")
    assert [scene.banner for scene in turn.watch() + turn.watch()] == [
        "Everyone, look!",
        "Cili is out!",
    ]


def test_only_a_forced_push_of_ones_own_last_ball_has_no_way_out():
    forced = verdict(sit(ONLY_RED_IS_LONELY, "lonely side:RB").press("a1", "a1"))
    assert (forced.banner, forced.display.mood) == ("No way out!", Mood.HIDING)
    assert forced.prompt.startswith("Anna had no other ball to push!")
    chosen = verdict(sit(ONLY_RED_IS_LONELY, "lonely joker").press("a1", "a1"))
    assert (chosen.banner, chosen.display.mood) == ("Anna is out!", Mood.SORRY)


def test_the_movers_balls_wear_hats_only_in_a_face_up_game():
    assert sit(WORKED, "joker joker", face_up=True).scene.board.hats is Color.RED
    assert sit(WORKED, "joker joker").scene.board.hats is None


def test_the_gnome_worries_at_a_childs_own_ball_and_it_takes_a_second_click():
    turn = sit(WORKED, "joker joker", face_up=True)
    assert turn.press("tab").scene.display.mood is None
    assert (turn.press("c3").scene.display.mood, turn.moves) == (Mood.WORRIED, [])
    assert turn.press("c3").moves == ["joker c3"]


def test_at_her_last_ball_he_covers_his_eyes_and_no_click_pushes_it():
    turn = sit(LAST_BALLS, "joker joker", face_up=True).press("a1", "a1", "a1")
    assert (turn.scene.display.mood, turn.moves) == (Mood.HIDING, [])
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
