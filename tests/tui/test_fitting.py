"""Everything fits 80×24, in every language, with four long names."""

from random import Random

import pytest

from manogame import Rules
from manogame.engine.cards import SAMPLES
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.storage.players import read_players
from manogame.tui.art.cards import paint_card
from manogame.tui.art.palette import WOOD
from manogame.tui.art.scene import Gnome
from manogame.words.language import LANGUAGES, _, speak
from manogame.words.pieces import kind_name
from manogame.words.stories import QUESTIONS
from tests.tui.sitting import Sitting, lines_of

LONG_NAMES = read_players([letter * 16 for letter in "WXYZ"])


@pytest.fixture(params=LANGUAGES, autouse=True)
def _language(request):
    speak(request.param)


def squeezed(*texts):
    return "".join("".join(texts).split())


@pytest.mark.parametrize("rules", [Rules(size=7), Rules(face_up=True, free_swap=True)])
def test_no_prompt_button_or_key_is_cut_in_a_whole_game(rules):
    game, chance = Sitting(Match(Setup(LONG_NAMES, rules, "34").record(), None)), Random(1)
    while not game.place.is_over:
        scene, footer = game.scene, lines_of(game.canvases()[-1])[0]
        words = squeezed(game.words)
        for text in scene.prompt, scene.aside, scene.warning, *(b.text for b in scene.buttons):
            assert squeezed(text) in words
        assert footer.endswith(game.table.keys()[-1].caption)
        if game.is_covered:
            assert all(squeezed(line) in words for line in scene.news[-1:])
            game.uncover()
        else:
            game.press(chance.choice(["enter"] * 6 + ["1", "2", "tab", "right", "c"]))


def test_every_story_question_fits_its_bubble(monkeypatch):
    game = Sitting(Match(Setup(LONG_NAMES, seed="1").record(), None))
    for question in QUESTIONS:
        monkeypatch.setattr(
            game.table.company, "gnome", lambda text=question: Gnome(beside=_(text))
        )
        assert "╰" in "".join(lines_of(game.panel())[5:14]), question


def test_every_card_has_room_for_its_name():
    for card in SAMPLES:
        assert squeezed(kind_name(card.kind)) in squeezed(*lines_of(paint_card(card, WOOD))[6:8])
