import errno
import json
import os
from dataclasses import replace

import pytest

from manogame import Rules
from manogame.storage.disk import FileFault, FileProblem
from manogame.storage.players import Player
from manogame.storage.settings import Animation, Look, Settings, load_settings, save_settings
from manogame.words.problems import explain
from tests.storage.files import FIXTURES, failing, written
from tests.tools import needs_links

FIRST_VERSION = (FIXTURES / "settings-v1.json").read_text("utf-8")
CHOSEN = Settings(
    language="hu",
    look=Look.CONTRAST,
    animation=Animation.FAST,
    stories=False,
    bell=True,
    players=(Player("Győző"), Player("Pip", "easy")),
    rules=Rules(size=7, face_up=True, free_swap=True, easy_lonely=True),
)


def test_no_file_means_defaults_no_note_and_no_bell():
    assert load_settings() == (Settings(bell=False), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_first_version_settings_are_read(home, encoding):
    written(home / "settings.json", FIRST_VERSION.encode(encoding))
    assert load_settings() == (CHOSEN, None)


def test_words_typed_into_the_file_may_have_any_case_and_spacing(home):
    written(home / "settings.json", '{"language": " HU", "look": "ASCII", "animation": "Off "}')
    assert load_settings() == (Settings("hu", Look.ASCII, Animation.OFF), None)


@pytest.mark.parametrize("chosen", [CHOSEN, Settings()])
def test_settings_are_kept_between_runs(chosen):
    save_settings(chosen)
    assert load_settings() == (chosen, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (FIRST_VERSION[:50], "cut short"),
        (b"\x80\x81", "not JSON"),
        ("[1]", "not a manogame file"),
        ("[" * 500_000, "too deep"),
        ('{"look": ["wood"]}', '"look"'),
        ('{"language": 7}', '"language"'),
        ('{"language": "magyar"}', '"language"'),
        ('{"stories": "no"}', '"stories"'),
        ('{"players": [{"name": "\\u001b"}, {"name": "Bea"}]}', "control"),
        ('{"players": [{"name": "Bea"}, {"name": "bea"}]}', "same name"),
        ('{"rules": {"size": 6}}', "5 or 7"),
    ],
    ids=range(12),
)
def test_a_damaged_file_means_defaults_and_a_note(home, content, cause):
    written(home / "settings.json", content)
    settings, note = load_settings()
    assert settings == Settings()
    assert cause in explain(note).partition("settings.json: ")[2]


def test_no_depth_of_an_unknown_key_crashes_a_save(home):
    for depth in range(700, 1300, 100):
        written(home / "settings.json", '{"x": ' + "[" * depth + "]" * depth + "}")
        try:
            save_settings(CHOSEN)
        except FileProblem as problem:
            outcome = problem.cause.why
        else:
            outcome = load_settings()[0]
        assert outcome in (CHOSEN, FileFault.TOO_DEEP, FileFault.TOO_BIG)


def test_one_wrong_or_unknown_value_costs_no_other(home):
    written(home / "settings.json", '{"look": "marble", "bell": true, "volume": 11}')
    assert load_settings()[0] == Settings(bell=True)


def test_a_damaged_file_is_set_aside_rather_than_lost(home):
    written(home / "settings.json", "{oops")
    save_settings(CHOSEN)
    assert (home / "settings.damaged").read_text() == "{oops"
    assert load_settings() == (CHOSEN, None)


def test_settings_that_are_a_link_stay_a_link(home, tmp_path):
    needs_links(tmp_path)
    kept = written(tmp_path / "dotfiles" / "manogame.json", "{}")
    home.mkdir()
    (home / "settings.json").symlink_to(kept)
    save_settings(CHOSEN)
    assert "Győző" in kept.read_text("utf-8")


def test_a_full_disk_keeps_the_old_settings(monkeypatch):
    save_settings(CHOSEN)
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(FileProblem, match="disk is full"):
        save_settings(Settings())
    assert load_settings() == (CHOSEN, None)


LATER = {
    "version": 2,
    "look": "marble",
    "volume": {"music": 3, "note": "\ud83d"},
    "players": [{"name": "Anna", "hat": "red"}, {"name": "Bea"}],
    "rules": {"size": 7, "teams": True},
}


def changed(home, keys, **changes):
    path = written(home / "settings.json", json.dumps(keys))
    save_settings(replace(load_settings()[0], **changes))
    return json.loads(path.read_bytes())


def test_a_later_version_is_read_as_far_as_it_can_be_with_no_note(home):
    written(home / "settings.json", json.dumps(LATER))
    players = (Player("Anna"), Player("Bea"))
    assert load_settings() == (Settings(players=players, rules=Rules(size=7)), None)


def test_a_later_version_keeps_all_but_what_was_changed(home):
    assert changed(home, LATER, bell=True).items() >= (LATER | {"bell": True}).items()
    assert changed(home, LATER, look=Look.ASCII)["look"] == "ascii"
    rules = changed(home, LATER, rules=Rules())["rules"]
    assert (rules["size"], rules["teams"]) == (5, True)


def test_a_wrong_value_is_put_right_and_unknown_keys_stay(home):
    keys = changed(home, {"look": "marble", "volume": 11}, bell=True)
    assert (keys["look"], keys["volume"]) == ("wood", 11)


def test_open_hands_are_kept_and_written_only_while_on(home):
    assert changed(home, {}, rules=Rules(open_hands=True))["rules"]["open_hands"] is True
    assert load_settings()[0].rules.open_hands
    save_settings(Settings())
    assert "open_hands" not in (home / "settings.json").read_text()


@pytest.mark.parametrize("language", ["hu_HU.UTF-8", "hu-HU", "hu."])
def test_a_locale_is_read_as_its_language(home, language):
    written(home / "settings.json", json.dumps({"language": language}))
    assert load_settings() == (Settings("hu"), None)
