"""Names and seeds as people type and paste them."""

import pytest

from manogame.engine import chance
from manogame.engine.chance import read_seed
from manogame.engine.moves import read_move
from manogame.engine.problems import Problem
from manogame.storage import players
from manogame.storage.players import read_name, read_players
from manogame.words.problems import strip_controls

ASTRONAUT = "👩\u200d🚀"
PINK_HEART = "\U0001fa77"  # newer than Python 3.11
PERSIAN = "علی\u200cرضا"
WELSH_FLAG = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
READERS = pytest.mark.parametrize("read", [read_name, read_seed])


@pytest.mark.parametrize("read", [read_name, read_seed, strip_controls])
@pytest.mark.parametrize("text", [ASTRONAUT, PINK_HEART, PERSIAN, WELSH_FLAG, "❤\ufe0f"])
def test_emoji_and_joined_letters_stay_as_typed(read, text):
    assert read(text) == text


@READERS
@pytest.mark.parametrize("space", "\u3000\u00a0\u202f\u2009")
def test_an_odd_space_becomes_a_plain_one(read, space):
    assert read(f"山田{space}花子") == "山田 花子"


@READERS
@pytest.mark.parametrize("extra", [*"\t\n\u00a0\u200b\u200d\u200e\u2060\ufeff", "\r\n", " \u200b "])
def test_what_comes_along_with_a_paste_is_dropped(read, extra):
    assert read(f"acorn{extra}") == read(f"{extra}acorn") == "acorn"


@READERS
@pytest.mark.parametrize("character", "\x00\x1b\x7f\x9b\u202a\u202e\u2066\udcff")
def test_controls_and_direction_overrides_are_refused(read, character):
    with pytest.raises(Problem, match="control or invisible"):
        read(f"a{character}b")


@READERS
def test_invisible_text_is_empty(read):
    with pytest.raises(Problem, match="empty"):
        read("\u200b\u200d\u3000")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("ｊｏｋｅｒ ｃ３", "joker c3"),
        ("ＳＩＤＥ：ＧＲ\u3000ｃ３", "side:RG c3"),
        ("ｓｗａｐ", "swap"),
    ],
)
def test_a_move_in_full_width_letters_is_the_same_move(typed, move):
    assert str(read_move(typed)) == move


@pytest.mark.parametrize("seed", ["４２", "ａｃｏｒｎ", "\u3164", "\u0301"])
def test_a_seed_that_is_full_width_or_invisible_stays_the_seed_that_it_was(seed):
    assert read_seed(seed) == seed


def test_the_limits_count_characters_however_they_are_spelled():
    spelled_out = "α\u0313\u0300\u0345"
    assert read_name(spelled_out * 16) == "ᾂ" * 16
    assert read_seed("e\u0323\u0302" * 100) == "ệ" * 100


@pytest.mark.parametrize(("module", "read"), [(chance, read_seed), (players, read_name)])
def test_a_heap_of_accents_is_refused_before_it_is_normalized(monkeypatch, module, read):
    monkeypatch.delattr(module, "normalize")
    with pytest.raises(Problem, match="characters"):
        read("a" + "\u0301\u0323" * 80_000)


def test_a_crowd_is_refused_before_anyone_is_named(monkeypatch):
    monkeypatch.delattr(players, "gnome_name")
    with pytest.raises(Problem, match="not 5000"):
        read_players(["bot:easy"] * 5000)
