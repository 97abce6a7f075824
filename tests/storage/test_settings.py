import errno
import os

import pytest

from manogame import Rules
from manogame.storage.players import Player
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Animation, Look, Settings, load_settings, save_settings
from manogame.words.problems import explain
from tests.storage.files import FIXTURES, failing, written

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
        ("[" * 9999, "too deep"),
        ('{"look": ["wood"]}', '"look"'),
        ('{"language": 7}', '"language"'),
        ('{"stories": "no"}', '"stories"'),
        ('{"players": [{"name": "\\u001b"}, {"name": "Bea"}]}', '"players"'),
    ],
    ids=range(9),
)
def test_a_damaged_file_means_defaults_and_a_note(home, content, cause):
    written(home / "settings.json", content)
    settings, note = load_settings()
    assert settings == Settings()
    assert cause in explain(note).partition("settings.json: ")[2]


def test_one_wrong_or_unknown_value_costs_no_other(home):
    written(home / "settings.json", '{"look": "marble", "bell": true, "volume": 11}')
    assert load_settings()[0] == Settings(bell=True)


def test_a_damaged_file_is_set_aside_rather_than_lost(home):
    written(home / "settings.json", "{oops")
    save_settings(CHOSEN)
    assert (home / "settings.damaged").read_text() == "{oops"
    assert load_settings() == (CHOSEN, None)


def test_settings_that_are_a_link_stay_a_link(home, tmp_path):
    kept = written(tmp_path / "dotfiles" / "manogame.json", "{}")
    home.mkdir()
    (home / "settings.json").symlink_to(kept)
    save_settings(CHOSEN)
    assert "Győző" in kept.read_text("utf-8")


def test_a_full_disk_keeps_the_old_settings(monkeypatch):
    save_settings(CHOSEN)
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(FileProblem, match="disk full"):
        save_settings(Settings())
    assert load_settings() == (CHOSEN, None)
