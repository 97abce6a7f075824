"""The phone's page: the files in `static`, and their fixed labels in the browser's language."""

import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from manogame.words.language import LANGUAGES, _, speaking

STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FILES = {path.name for path in STATIC.iterdir() if path.suffix in _TYPES}
_POLICY = "Content-Security-Policy"
_HEADERS = {
    _POLICY: (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; connect-src 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def add_routes(app: web.Application, prefix: str) -> None:
    """Serve the page at `prefix`, which may be a pattern, and its files below that."""
    app.router.add_get(prefix, _page)
    app.router.add_get(prefix + "/page/{file}", _file)


@cache
def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def not_found() -> web.Response:
    """The answer to every wrong path. It has all our languages, and is the same for everyone."""
    lines = ""
    for language in LANGUAGES:
        with speaking(language):
            advice = _("There is no game here. Check the link, or scan the code again.")
        lines += f'<h2 lang="{language}">{escape(advice)}</h2>'
    parts = {"lines": lines, "style": _read("page.css"), "art": _read("art.svg")}
    page = Template(_read("missing.html")).substitute(parts)
    # Without the right link it can load no file, so its style is in the page.
    headers = _HEADERS | {_POLICY: "default-src 'none'; style-src 'unsafe-inline'"}
    return web.Response(status=404, text=page, content_type="text/html", headers=headers)


async def _page(request: web.Request) -> web.Response:
    language = browser_language(request.headers.get("Accept-Language", ""))
    with speaking(language):
        words = {**_labels(), "language": language, "link": request.rel_url.raw_path}
    parts = {name: escape(text) for name, text in words.items()} | {"art": _read("art.svg")}
    return _response(Template(_read("index.html")).substitute(parts), "text/html")


async def _file(request: web.Request) -> web.Response:
    name = request.match_info["file"]
    return _response(_read(name), _TYPES[Path(name).suffix]) if name in _FILES else not_found()


def _response(text: str, content_type: str) -> web.Response:
    response = web.Response(text=text, content_type=content_type, headers=_HEADERS)
    response.enable_compression()
    return response


def browser_language(accepted: str) -> str:
    """The first of our languages in an Accept-Language header, which lists the best first."""
    codes = (re.split("[-;]", wish.strip().lower())[0] for wish in accepted.split(","))
    return next((code for code in codes if code in LANGUAGES), "en")


def _labels() -> dict[str, str]:
    return {
        "motto": _("The gnomes' playground"),
        "too_old": _(
            "This browser is too old for the game, or its JavaScript is off. "
            "The game needs iOS 15.4, Chrome 108 or Firefox 121."
        ),
        "ask_name": _("What is your name?"),
        "join": _("Join the game"),
        "watch": _("Only watch"),
        "that_is_me": _("That is me"),
        "is_that_you": _("This name is taken. Is that you?"),
        "not_me": _("No, I need another name"),
        "connecting": _("Looking for the game..."),
        "back": _("Back"),
        "lost": _("No connection. Trying again. Stay on this page."),
        "blocked": _("This browser cannot connect to the game. Open the link in another browser."),
        "after_closing": _("You can close this page. To play again, scan the host's new code."),
        "sending": _("Your move is on its way..."),
        "gone": _("The host has opened a new table. Scan its code to join."),
        "replaced": _("You are playing in another tab or on another device."),
        "come_back": _("Play here instead"),
        "lobby": _("Waiting for the game to start..."),
        "rename": _("Change name"),
        "cancel": _("Cancel"),
        "leave": _("Leave the game"),
        "ask_to_leave": _("Do you want to leave the game?"),
        "after_leaving": _("If you are playing, a gnome plays on for you. You can come back."),
        "waiting": _("(waiting)"),
        "resting": _("(resting)"),
        "you": _("you"),
        "gnome": _("gnome"),
        "away": _("(away)"),
        "out": _("(out)"),
        "board": _("Board"),
        "cards": _("Your cards"),
        "insist": _("Push it, and be out"),
        "hold": _("Hold to see your color"),
        "nobodys": _("Nobody's"),
        "no_guess": _("No guess"),
        "hint": _("Hint"),
        "hold_bulb": _("Hold the bulb to see why."),
        "mute": _("Mute the chime"),
        "help": _("Help"),
        "close": _("Back to the game"),
        "pushed": _("Balls pushed"),
        "wins": _("Wins:"),
        "three_wins": _("3 wins make a champion"),
        "turns_so_far": _("The turns so far"),
        "log_tab": _("Turns"),
        "rules_tab": _("Rules"),
        "rules": _("How to play"),
        "last_card": _("Last card"),
        "score": _("Score"),
        "to_table": _("On to the next game"),
        "to_finale": _("On to the champion"),
        "code": _("The last game's code"),
        "copy": _("Copy the code"),
        "copied": _("Copied!"),
        "code_advice": _('To see this game again, type "manogame replay" and the code.'),
    }
