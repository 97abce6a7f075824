from itertools import product

import pytest

from manogame.tui import keys
from tests.evening.tables import at_keyboard
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.tui.sitting import Sitting, sit


@pytest.fixture
def covered():
    return sit(WORKED, "joker joker").press("escape")


def test_the_first_hand_over_tells_the_goal(covered):
    assert "The last player left wins." in covered.words


def test_space_counts_only_once_the_prompt_has_lit_up(covered):
    assert not covered.scene.buttons[0].lit
    assert covered.press("space").is_covered
    assert covered.wait().scene.buttons[0].lit
    assert not covered.press("space").is_covered


@pytest.mark.parametrize("key", ["enter", "c", "h", "1", "c3", "", "u", "escape"])
def test_any_other_input_opens_nothing_and_starts_the_wait_anew(covered, key):
    assert covered.wait().press(key, "space").is_covered


def test_a_space_that_may_be_held_opens_only_if_no_repeat_follows(covered):
    covered.wait().table.state.guard.may_be_held = True
    assert covered.press("space", "space").wait().is_covered
    assert not covered.press("space").wait().is_covered


def test_the_reveal_button_never_lies_where_a_card_was(covered):
    button = covered.tabletop()
    cards = covered.uncover().tabletop()
    cells = [(x, row) for x in range(button.width) for row in range(button.height)]
    under = {cards.target_at(*cell) for cell in cells if button.target_at(*cell) == "space"}
    assert under <= {"", "l"}
    assert under


@pytest.mark.parametrize("size", [(80, 20), (48, 36), (80, 24), (120, 30), (200, 50)])
@pytest.mark.parametrize("open_hands", [False, True], ids=["a swap", "hiding a color"])
def test_nor_does_it_lie_where_the_button_that_led_to_it_was(size, open_hands):
    record = prepared_record(LAST_BALLS, "side:RY diagonal:GB", open_hands=open_hands)
    table = Sitting(at_keyboard(record), size=size).uncover()
    before, key = table.tabletop(), table.scene.buttons[0].key
    assert table.press(key).is_covered
    after = table.tabletop()
    cells = product(range(before.width), range(before.height))
    clicked = [cell for cell in cells if before.target_at(*cell) == key]
    assert clicked
    assert "space" not in {after.target_at(*cell) for cell in clicked}


def test_a_double_click_on_the_reveal_button_does_not_run_on_into_the_turn(covered, monkeypatch):
    monkeypatch.setattr(keys, "FIRST_REPEAT", 1)
    guard = covered.table.state.guard
    guard.admits("click", 0)
    covered.uncover()
    assert not guard.admits("click", 0.1)
