import pytest

from manogame import Color
from tests.evening.tables import at_keyboard
from tests.pictures import WORKED, prepared_record
from tests.tui.sitting import Sitting


def dealt():
    record = prepared_record(WORKED, "joker lonely side:RG either:YB", open_hands=True)
    return Sitting(at_keyboard(record))


def begun():
    return dealt().uncover().press("enter").uncover().press("enter")


def test_each_player_looks_at_their_color_once_and_then_nothing_is_covered():
    table = dealt()
    for name, color in ("Anna", "red ♥"), ("Bea", "blue ♦"):
        assert f"Pass to {name}" in table.words
        assert f"You are {color}" in table.uncover().words
        table.press("enter")
    assert "Anna · · · · joker lonely 0 ? Bea · · · · ♥↔♣ ★/♦" in table.words
    assert not table.press("b1").is_covered
    assert "Bea, it is your turn!" in table.words
    assert table.scene.display.color is None


@pytest.mark.parametrize("key", "ch")
def test_the_color_and_a_hint_first_ask_the_others_to_look_away(key):
    table = begun().press(key)
    assert "Look away, everyone! Anna," in table.words
    assert "red" in table.uncover().words
    table.press("escape")
    assert (table.is_covered, table.scene.display.color, table.cursor) == (False, None, None)


def test_space_never_leads_from_one_players_color_to_the_next():
    table = dealt()
    for _ in range(4):
        table.wait().press("space")
    assert "You are red" in table.words


def test_escape_takes_back_a_look_that_was_asked_for_by_mistake():
    table = begun().press("tab", "c", "escape")
    assert (table.is_covered, table.cursor) == (False, "a1")


def test_after_a_hint_the_next_turn_is_public_again():
    table = begun().press("h").uncover()
    assert table.scene.display.color is Color.RED
    assert table.press("enter").scene.display.color is None


def test_there_is_no_take_back_between_people():
    assert begun().press("b1", "u").moves == ["joker b1"]


def test_at_the_first_looks_the_heading_and_the_arrow_follow_whoever_looks():
    table = dealt().uncover().press("enter")
    for _stage in "hand-over", "look":
        assert (table.scene.heading, "▶ 0 ? Bea" in table.words) == ("Bea's secret", True)
        table.uncover()
    assert (table.press("enter").scene.heading, "▶ 0 ? Anna" in table.words) == ("", True)
