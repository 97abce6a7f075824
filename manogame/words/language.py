"""The language in use, and gettext's functions for it."""

import gettext
import os
from pathlib import Path

DOMAIN = "manogame"
LOCALE_FOLDER = Path(__file__).parent / "locale"
LANGUAGES = {"en": "English", "hu": "Magyar"}

_language = "en"
_catalog = gettext.NullTranslations()


def choose_language(*wishes: str | None) -> str:
    """The first wish that we can meet, or else the locale's language, or else English."""
    locales = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    from_locale = [locale[:2].lower() for locale in next(filter(None, locales), "").split(":")]
    return next((code for code in (*wishes, *from_locale) if code in LANGUAGES), None) or "en"


def speak(language: str) -> None:
    global _language, _catalog
    _language = language
    _catalog = gettext.translation(DOMAIN, LOCALE_FOLDER, [language], fallback=True)


def spoken() -> str:
    return _language


def _(message: str) -> str:
    return _catalog.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalog.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalog. It is translated later, where it is shown."""
    return message
