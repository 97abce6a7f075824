"""Everything fits the smallest windows, in every language, with four long names."""

import re
from itertools import chain, product
from random import Random
from unittest.mock import Mock

import pytest

from manogame import Color, Rules
from manogame.engine.cards import SAMPLES
from manogame.evening.client import LocalClient
from manogame.evening.lesson import lesson
from manogame.evening.setup import Setup
from manogame.showing.gnome import QUESTIONS, REMARKS, Talk
from manogame.storage.players import read_players
from manogame.tui.art import tabletop
from manogame.tui.art.bars import paint_key_bar
from manogame.tui.art.canvas import Canvas
from manogame.tui.art.cards import paint_card
from manogame.tui.art.layout import lay_out
from manogame.tui.art.palette import WOOD
from manogame.tui.keys import find_key
from manogame.tui.table.stage import TableState
from manogame.words.language import LANGUAGES, _, speak
from manogame.words.lesson import learner_name
from manogame.words.rulebook import color_name, kind_name
from tests.evening.tables import at_keyboard
from tests.tui.sitting import Sitting, lines_of

LONG_NAMES = read_players([letter * 16 for letter in "WXYZ"])


@pytest.fixture(params=LANGUAGES, autouse=True)
def _language(request):
    speak(request.param)


def squeezed(*texts):
    """Without spaces, and with a long name as its letter, wherever it was cut."""
    return re.sub(r"([WXYZ])\1+…?", r"\1", "".join("".join(texts).split()))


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


def fits(game, size):
    """Check the present scene in a window of this size."""
    game.layout = lay_out(game.client.rules.size, size[0], size[1] - 2)
    scene, keys = game.scene, game.table.keys()
    words, footer = squeezed(game.words), lines_of(paint_key_bar(keys, size[0], WOOD))[0]
    assert squeezed(scene.warning, scene.advice, scene.prompt) in words
    enter = find_key(keys, "enter")
    assert enter is None or enter.caption in footer
    assert footer.endswith(keys[-1].caption)
    if size == (80, 24):
        assert all(squeezed(button.text) in words for button in scene.buttons)
        has_log = game.is_covered and scene.view.turn > 4
        assert not has_log or all(squeezed(line) in words for line in game.log[-1:])


@pytest.fixture
def no_pictures(monkeypatch):
    """For speed. The words lie where they always do."""
    monkeypatch.setattr(tabletop, "paint_board", lambda *_: Canvas(1, 1, WOOD))
    monkeypatch.setattr(tabletop, "draw_gnome", lambda *_: None)
    monkeypatch.setattr(tabletop, "_pictures", lambda *_: Canvas(1, 1, WOOD))


@pytest.mark.usefixtures("no_pictures")
@pytest.mark.parametrize(
    "rules", [Rules(size=7), Rules(open_hands=True), Rules(face_up=True, free_swap=True)]
)
def test_no_prompt_button_or_key_is_cut_in_a_whole_game(rules):
    game = Sitting(at_keyboard(Setup(LONG_NAMES, rules, "34").record()))
    chance, seen = Random(1), set()
    while not game.table.is_finished:
        scene = game.scene
        wording = re.sub(r"[WXYZ]+|[a-g]?\d+", "", scene.advice + scene.prompt + scene.aside)
        for size in () if wording in seen else SMALLEST:
            fits(game, size)
        seen.add(wording)
        if game.is_covered:
            game.uncover()
        elif game.table.stage.is_behind and game.table.stage.pause:
            game.table.tick(game.table.stage.pause + 1e-9)
        else:
            game.press(chance.choice(["enter"] * 12 + ["1", "2", "tab", "right", "c"]))


@pytest.mark.usefixtures("no_pictures")
def test_all_that_the_gnome_says_fits(monkeypatch):
    hand_over = Sitting(at_keyboard(Setup(LONG_NAMES, seed="1").record()))
    child = Sitting(at_keyboard(Setup(LONG_NAMES, Rules(face_up=True), "1").record()))
    facts = {"name": "W" * 16, "color": color_name(Color.YELLOW)}
    remarks = [Talk(_(remark).format(**facts)) for remark in chain(*REMARKS.values())]
    for said in *remarks, *(Talk(_(question), is_question=True) for question in QUESTIONS):
        monkeypatch.setattr(TableState, "talk", Mock(return_value=said))
        assert squeezed(said.words) in squeezed((child if said.is_question else hand_over).words)


@pytest.mark.usefixtures("no_pictures")
def test_all_that_the_lesson_says_fits():
    game = Sitting(LocalClient(lesson(learner_name())))
    while not game.settle().table.is_finished:
        for size in SMALLEST:
            fits(game, size)
            assert squeezed(game.scene.aside) in squeezed(game.words)
        is_riddle = game.scene.marked and game.cursor is None
        game.press("h" if is_riddle else "enter")


def test_a_long_name_is_cut_only_where_room_is_short_and_stays_unlike_the_others():
    players = read_players(["Szentgyörgyi Éva", "Szentgyörgyi Pál", "Nagymama-Piroska", "Bea"])
    client = at_keyboard(Setup(players, Rules(open_hands=True), "1").record())
    small, large = (Sitting(client, size=size) for size in ((80, 24), (200, 50)))
    assert large.words.count("Szentgyörgyi Éva") >= 2
    assert re.search(r"Sze\w*…Éva .* Sze\w*…Pál .* Nagy\S*… ", small.words)


@pytest.mark.parametrize("rules", [Rules(), Rules(face_up=True), Rules(open_hands=True)])
def test_a_first_turn_has_little_to_read(rules, no_pictures):
    for seed in "12345678":
        game = Sitting(at_keyboard(Setup(read_players(["Anna", "Bea"]), rules, seed).record()))
        while game.is_covered:
            game.uncover().press("enter" if rules.open_hands else "")
        assert 1 <= len(" ".join(game.lines(game.layout.notes(2))).split()) <= 32


def test_every_card_has_room_for_its_name():
    for card in SAMPLES:
        assert squeezed(kind_name(card.kind)) in squeezed(*lines_of(paint_card(card, WOOD))[6:8])
