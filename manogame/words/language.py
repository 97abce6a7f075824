"""The language of whoever is reading, and gettext's functions for it."""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from manogame.engine.problems import N_ as N_

DOMAIN = "manogame"
LOCALE_FOLDER = Path(__file__).parent / "locale"
LANGUAGES = {"en": "English", "hu": "Magyar"}

_program_language = "en"
_block_language: ContextVar[str | None] = ContextVar("language", default=None)


def choose_language(*wishes: str | None) -> str:
    """The first of `wishes` that we have, or else the locale's language, or else English."""
    locales = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, locales), None) or _windows_locale()
    from_locale = [locale[:2].lower() for locale in wanted.split(":")]
    return next((code for code in (*wishes, *from_locale) if code in LANGUAGES), None) or "en"


def _windows_locale() -> str:
    """The language of Windows' own menus, such as `hu_HU`. It sets no variable for that."""
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.WinDLL("kernel32").GetUserDefaultUILanguage(), "")


def speak(language: str) -> None:
    """Set the program's language."""
    global _program_language
    _program_language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language within this block, and in the tasks that it starts."""
    token = _block_language.set(language)
    try:
        yield
    finally:
        _block_language.reset(token)


def spoken() -> str:
    return _block_language.get() or _program_language


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE_FOLDER, [language], fallback=True)


def _(message: str) -> str:
    return _catalog(spoken()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog(spoken()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalog(spoken()).pgettext(context, message)
