"""Everything fits the smallest windows, in every language, with four long names."""

from itertools import product
from random import Random

import pytest

from manogame import Rules
from manogame.engine.cards import SAMPLES
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.tui.art.bars import paint_key_bar
from manogame.tui.art.cards import paint_card
from manogame.tui.art.layout import lay_out
from manogame.tui.art.palette import WOOD
from manogame.tui.keys import find_key
from manogame.tui.table.state import TableState
from manogame.words.language import LANGUAGES, _, speak
from manogame.words.pieces import kind_name
from manogame.words.stories import QUESTIONS
from tests.evening.tables import at_keyboard
from tests.tui.sitting import Sitting, lines_of

LONG_NAMES = read_players([letter * 16 for letter in "WXYZ"])


@pytest.fixture(params=LANGUAGES, autouse=True)
def _language(request):
    speak(request.param)


def squeezed(*texts):
    return "".join("".join(texts).split())


SMALLEST = (80, 20), (48, 36), (80, 23), (80, 24)


def test_the_board_and_the_panel_lie_apart_and_inside_any_window():
    sizes = [
        *product(range(80, 260, 7), range(20, 80, 3)),
        *product(range(48, 80), range(36, 99, 5)),
    ]
    for holes, (width, height) in product((5, 7), sizes):
        layout = lay_out(holes, width, height - 2)
        board, panel = layout.board._replace(height=layout.grid.least_height), layout.panel
        for box in board, panel:
            assert 0 <= box.x <= width - box.width, (holes, width, height)
            assert 0 <= box.row <= height - 2 - box.height, (holes, width, height)
        assert panel.x >= board.x + board.width or panel.row >= board.row + board.height
        assert layout.notes(seats=4).height >= 4
        assert panel.width >= layout.card_rows * 4


def test_the_board_and_the_cards_grow_with_the_window_and_the_table_is_centered():
    small, large = lay_out(5, 80, 22), lay_out(5, 200, 48)
    assert large.grid.step >= 2 * small.grid.step
    assert large.card_rows >= 2 * small.card_rows
    assert abs(large.board.x - (200 - large.panel.x - large.panel.width)) <= 1


@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize(
    "rules", [Rules(size=7), Rules(open_hands=True), Rules(face_up=True, free_swap=True)]
)
def test_no_prompt_button_or_key_is_cut_in_a_whole_game(rules, size):
    match = at_keyboard(Setup(LONG_NAMES, rules, "34").record())
    game, chance = Sitting(match, size=size), Random(1)
    while not game.table.is_finished:
        scene, words = game.scene, squeezed(game.words)
        footer = lines_of(paint_key_bar(game.table.keys(), size[0], WOOD))[0]
        assert squeezed(scene.prompt) in words
        enter = find_key(game.table.keys(), "enter")
        assert enter is None or enter.caption in footer
        assert footer.endswith(game.table.keys()[-1].caption)
        if size == (80, 24):
            assert all(squeezed(button.text) in words for button in scene.buttons)
        if game.is_covered:
            assert size != (80, 24) or all(squeezed(line) in words for line in scene.log[-1:])
            game.uncover()
        else:
            game.press(chance.choice(["enter"] * 12 + ["1", "2", "tab", "right", "c"]))


def test_every_story_question_fits_a_hand_over(monkeypatch):
    game = Sitting(at_keyboard(Setup(LONG_NAMES, seed="1").record()))
    for question in map(_, QUESTIONS):
        monkeypatch.setattr(TableState, "story", question)
        assert squeezed(question) in squeezed(game.words)


def test_every_card_has_room_for_its_name():
    for card in SAMPLES:
        assert squeezed(kind_name(card.kind)) in squeezed(*lines_of(paint_card(card, WOOD))[6:8])
