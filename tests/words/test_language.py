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
    for name, value in locale.items():
        monkeypatch.setenv(name, value)
    assert choose_language(*wishes) == language
