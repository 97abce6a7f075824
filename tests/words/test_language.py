from types import SimpleNamespace

import pytest

from manogame.words.language import choose_language


@pytest.mark.parametrize(
    ("wishes", "locale", "language"),
    [
        (("hu", "en"), {"LANG": "en_US.UTF-8"}, "hu"),
        ((None, "en"), {"LANG": "hu_HU.UTF-8"}, "en"),
        ((None, "klingon"), {"LANG": "hu_HU.UTF-8"}, "hu"),
        ((), {"LC_ALL": "C", "LANG": "hu_HU"}, "en"),
        ((), {"LANGUAGE": "de:hu:en", "LANG": "en_US"}, "hu"),
        ((), {"LC_ALL": "", "LC_MESSAGES": "hu"}, "hu"),
        ((), {"LANG": "de_DE"}, "en"),
        ((), {}, "en"),
    ],
)
def test_the_flag_comes_first_then_the_setting_the_locale_and_english(
    monkeypatch, wishes, locale, language
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("manogame.words.language._windows_locale", lambda: "")
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert choose_language(*wishes) == language


@pytest.mark.parametrize(("windows", "language"), [(0x040E, "hu"), (0x0407, "en"), (0, "en")])
def test_windows_is_asked_for_its_language(monkeypatch, windows, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows)
    monkeypatch.setattr("ctypes.WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setattr("sys.platform", "win32")
    assert choose_language() == language
