import re

import pytest

from manogame import Color
from manogame.bots.hints import Hint, Reason
from manogame.engine.cards import read_card
from manogame.engine.moves import Swap
from manogame.words.narration import explain_hint
from tests.pictures import ODD_NAMES


@pytest.mark.parametrize("name", ["Bea", *ODD_NAMES])
def test_a_reason_names_the_player_and_the_color(name):
    hint = Hint(Swap(), Reason.NEVER_PUSHED, Color.RED, seat=0)
    assert explain_hint(hint, [name, "Anna"]) == (
        f"{name} has never pushed red, and may be protecting it."
    )


def test_every_reason_has_one_short_sentence_of_its_own():
    hints = [Hint(Swap(), why, Color.YELLOW, 1, read_card("lonely")) for why in Reason]
    sentences = {explain_hint(hint, ["Anna", "Boglárka"]) for hint in hints}
    assert len(sentences) == len(Reason)
    assert all(len(text) <= 65 and text.index(".") == len(text) - 1 for text in sentences)


@pytest.mark.parametrize("why", Reason)
def test_every_reason_names_a_color_a_card_or_a_player(why):
    hint = Hint(Swap(), why, Color.YELLOW, 1, read_card("lonely"))
    assert re.search("yellow|Lonely ball|bounce|Bea", explain_hint(hint, ["Anna", "Bea"]))
