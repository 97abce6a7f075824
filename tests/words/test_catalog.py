"""After a change to any message, run `python -m tests.catalog` and translate what it lists."""

from tests.tools import needs

needs("babel")

import gettext
import re
from io import BytesIO
from string import Formatter

import pytest
from rich.cells import cell_len

from manogame.cli.commands import program
from manogame.engine.bounce import TRIES
from manogame.engine.cards import SAMPLES
from manogame.engine.rules import Rules
from manogame.tui.art.canvas import wrapped
from manogame.words.language import LANGUAGES, _, speak
from manogame.words.rulebook import card_in_brief, default_name, goal, kind_name, tries_left
from tests import catalog
from tests.catalog import forms, messages
from tests.cli.running import run

TRANSLATED = sorted(set(LANGUAGES) - {"en"})

# A Hungarian suffix follows the vowels of its word, and the article its first sound. Only a color
# may have an article, because all four take "a".
SUFFIX = re.compile(r"\}[\"”)]?(?!x\{)\.?-?[^\W\d]")
ARTICLE = re.compile(r"\baz? [\"„]?\{(?!color\})|\ba ?\(z\)|\ba/az\b", re.IGNORECASE)
# Each term, and the other words for it that a translator reaches for, in any inflection.
SYNONYMS = {
    "kártya": r"\b(kártya|akció|szín)?lap(?!oz)",
    "nem szomszédos": r"magányos",
    "labda": r"golyó",
    "pattint": r"\bdob(ás|ok|sz|j|ott|hat)",
    "manó": r"\brobot|\bgnóm",
}

TYPED = {"manogame", *program.commands, "bot", "easy", "normal", "hard", "rb", "rygb"}
IN_EXAMPLES = {"anna", "bea", "game", "py"}
HUNGARIAN_TOO = {"add", "be", "is", "link", "port", "program"}
UNTRANSLATED = TYPED | IN_EXAMPLES | HUNGARIAN_TOO | {"json", "ctrl"}
MISTAKES = [
    "dance",
    "resum",
    "rsule",
    "play --zzz",
    "play --sed 1",
    "play --plai",
    "play --seed",
    "play --plain=1",
    "play --size 6",
    "play Anna",
    "play Anna bot:x",
    "rules x",
    "rules x y",
    "replay --text --json",
    "replay --size 7",
    "replay x --seed 1",
    "simulate --games 0",
]


@pytest.fixture(scope="module")
def source():
    return catalog.extract()


@pytest.fixture(scope="module", params=TRANSLATED)
def written(request):
    return catalog.read(request.param)


@pytest.fixture(scope="module")
def english_words(source):
    texts = (text for message in messages(source) for text in forms(message.id))
    return words(" ".join(texts)) - UNTRANSLATED


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """A source file for the tool to read, which keeps it away from the real catalogs."""
    monkeypatch.setattr(catalog, "PACKAGE", tmp_path)
    monkeypatch.setattr(catalog, "LOCALE_FOLDER", tmp_path / "locale")
    return tmp_path / "game.py"


@pytest.fixture(scope="module")
def hungarian_texts():
    return [text for message in messages(catalog.read("hu")) for text in forms(message.string)]


def ids(any_catalog):
    return {(message.context, forms(message.id)) for message in messages(any_catalog)}


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def loaded(compiled):
    return gettext.GNUTranslations(BytesIO(compiled))._catalog


def words(text):
    """Those of two letters or more, flags aside."""
    return set(re.findall(r"[^\W\d]{2,}", re.sub(r"--[\w-]+", "", text.lower())))


def test_the_languages_on_offer_are_those_with_a_catalog():
    assert catalog.languages() == TRANSLATED


def test_no_message_is_missing(source, written):
    assert ids(source) - ids(written) == set()


def test_no_message_is_stale(source, written):
    assert ids(written) - ids(source) == set()


def test_no_message_is_untranslated_or_fuzzy(written):
    assert catalog.unfinished(written) == []


def test_a_translation_has_the_placeholders_of_its_message(written):
    mismatched = [
        text
        for message in messages(written)
        for text in forms(message.string)
        if text and placeholders(text) not in map(placeholders, forms(message.id))
    ]
    assert mismatched == []


def test_the_compiled_catalog_is_fresh(written):
    on_disk = catalog.po_file(str(written.locale)).with_suffix(".mo").read_bytes()
    assert loaded(on_disk) == loaded(catalog.compiled(written))


def test_hungarian_puts_no_suffix_or_article_on_a_placeholder(hungarian_texts):
    assert [text for text in hungarian_texts if SUFFIX.search(text) or ARTICLE.search(text)] == []


@pytest.mark.parametrize(
    "text", ["{name}nak", "{hole}-ra", "„{name}”-t", "A {name}", "az „{hole}”", "a(z) lyuk"]
)
def test_a_suffix_or_an_article_would_be_noticed(text):
    assert SUFFIX.search(text) or ARTICLE.search(text)


@pytest.mark.parametrize("term", SYNONYMS)
def test_hungarian_has_one_term_for_one_thing(term, hungarian_texts):
    assert [text for text in hungarian_texts if re.search(SYNONYMS[term], text.lower())] == []


def test_in_hungarian_a_player_has_a_color_and_is_not_one():
    is_a_color = re.compile(r"\{(name|other)\} (is|was) \{color\}")
    about_a_player = [
        forms(message.string)[0]
        for message in messages(catalog.read("hu"))
        if is_a_color.search(forms(message.id)[0])
    ]
    assert about_a_player
    assert [text for text in about_a_player if not re.search("szín|övé|labd|gazdá", text)] == []


def test_hungarian_counts_players_and_tries_as_people_do():
    speak("hu")
    assert default_name(0) == "1. játékos"
    assert [tries_left(1), tries_left(0)] == ["Még 1 pattintás", "Nincs több"]


def test_words_fit_the_cards_and_the_panel(written):
    speak(str(written.locale))
    for card in SAMPLES:
        assert len(wrapped(kind_name(card.kind), 11)) <= 2
        assert cell_len(card_in_brief(card)) <= 7
    assert len(set(map(card_in_brief, SAMPLES))) == len(SAMPLES)
    for choice in _("Push a neighbor"), _("Stay here"), *map(tries_left, range(TRIES)):
        assert len(wrapped(choice, 9)) <= 2
    for line in *goal(Rules()), *goal(Rules(face_up=True)):
        assert cell_len(line) <= 34


@pytest.mark.parametrize("command", ["", *program.commands])
def test_help_is_wholly_hungarian(command, english_words):
    status, out, _ = run("--lang", "hu", *command.split(), "--help")
    assert (status, out.split()[0]) == (0, "Használat:")
    assert words(out) & english_words == set()
    assert max(map(cell_len, out.splitlines())) <= 80


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_usage_error_is_wholly_hungarian(mistake):
    english, hungarian = (run("--lang", code, *mistake.split()) for code in ("en", "hu"))
    assert english.status == hungarian.status == 2
    assert words(hungarian.err) & words(english.err) - words(mistake) - UNTRANSLATED == set()


def test_the_tool_starts_a_language_and_lists_what_is_left(elsewhere, capsys):
    elsewhere.write_text('_("ball"); N_("hole"); pgettext("key", "ball"); ngettext("a", "b", 2)')
    catalog.main(["pl"])
    assert "4 of 4 messages left to translate\n  ball\n  hole\n" in capsys.readouterr().out
    assert len(catalog.read("pl")["a"].string) == 3  # Polish has three plural forms


def test_the_tool_keeps_translations_and_marks_a_changed_message_as_fuzzy(elsewhere):
    elsewhere.write_text('_("red"); _("Push a ball."); _("gone")')
    catalog.main(["hu"])
    po = catalog.po_file("hu")
    text = po.read_text("utf-8").replace('"red"\nmsgstr ""', '"red"\nmsgstr "piros"')
    po.write_text(text.replace('ball."\nmsgstr ""', 'ball."\nmsgstr "Nyomd le!"'), "utf-8")
    elsewhere.write_text('_("red"); _("Push any ball.")')
    catalog.main([])
    assert catalog.read("hu")["Push any ball."].fuzzy
    assert catalog.unfinished(catalog.read("hu")) == ["Push any ball."]
    assert "gone" not in po.read_text("utf-8")
    compiled = loaded(po.with_suffix(".mo").read_bytes())
    assert (set(compiled), compiled["red"]) == ({"", "red"}, "piros")


def test_the_tool_writes_no_date_or_line_number_and_the_same_bytes_again(elsewhere):
    elsewhere.write_text('_("5% chance")')
    catalog.main(["hu"])
    files = catalog.po_file("hu"), catalog.po_file("hu").with_suffix(".mo")
    before = [file.read_bytes() for file in files]
    elsewhere.write_text('\n\n_("5% chance")')
    catalog.main(["hu"])
    assert [file.read_bytes() for file in files] == before
    assert not re.search(rb"Date|Translator|Babel|python-format", b"".join(before))
