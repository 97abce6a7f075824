import pytest
from rich.cells import cell_len

from manogame import Color, Rules
from manogame.engine.cards import DECK, Kind
from manogame.words.rulebook import SYMBOLS, card_name, card_rule, card_task, goal, why_unplayable


def test_each_color_has_its_own_narrow_symbol():
    assert [cell_len(symbol) for symbol in {SYMBOLS[color] for color in Color}] == [1] * 4


def test_no_two_cards_share_a_name():
    assert len({card_name(card) for card in DECK}) == 21


@pytest.mark.parametrize("words", [card_name, why_unplayable, lambda c: card_task(c, Rules())])
def test_words_about_a_card_name_its_colors_and_no_other(words):
    for card in DECK:
        assert tuple(color for color in Color if str(color) in words(card)) == card.pair


def test_easy_lonely_changes_the_rule_of_that_card_alone():
    easy = Rules(easy_lonely=True)
    changed = [kind for kind in Kind if card_rule(kind, easy) != card_rule(kind, Rules())]
    assert changed == [Kind.LONELY]


def test_the_goal_is_three_lines_and_a_face_up_color_is_no_secret():
    assert ["secret" in line for line in goal(Rules())] == [True, False, False]
    assert "secret" not in " ".join(goal(Rules(face_up=True)))
