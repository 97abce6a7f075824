"""The phone's page: the files in `static`, and their fixed labels in the browser's language."""

import gzip
import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from manogame.words.language import LANGUAGES, _, speaking

STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; connect-src 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def add_routes(app: web.Application, prefix: str) -> None:
    """Serve the page at `prefix`, which may be a pattern, and its files below that."""
    app.router.add_get(prefix, _page)
    app.router.add_get(prefix + "/page/{file}", _file)


def not_found() -> web.Response:
    """The answer to every wrong path. It has all our languages, and is the same for everyone."""
    lines = []
    for language in LANGUAGES:
        with speaking(language):
            advice = _("There is no game here. Check the link, or scan the code again.")
        lines.append(f'<h2 lang="{language}">{escape(advice)}</h2>')
    page = Template((STATIC / "missing.html").read_text("utf-8")).substitute(lines="".join(lines))
    return web.Response(status=404, text=page, content_type="text/html", headers=_HEADERS)


async def _page(request: web.Request) -> web.Response:
    language = browser_language(request.headers.get("Accept-Language", ""))
    with speaking(language):
        words = {**_labels(), "language": language, "link": request.rel_url.raw_path}
    template = Template((STATIC / "index.html").read_text("utf-8"))
    art = (STATIC / "art.svg").read_text("utf-8")
    page = template.substitute({name: escape(text) for name, text in words.items()}, art=art)
    return _response(request, page.encode(), "text/html")


async def _file(request: web.Request) -> web.Response:
    path = _files().get(request.match_info["file"])
    if path is None:
        return not_found()
    return _response(request, path.read_bytes(), _TYPES[path.suffix])


@cache
def _files() -> dict[str, Path]:
    return {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}


def _response(request: web.Request, body: bytes, content_type: str) -> web.Response:
    # Safari before 15.4 does not count the page's own WebSocket as 'self'.
    socket = f" ws://{request.host}" if re.fullmatch(r"[\w.:-]+", request.host, re.ASCII) else ""
    headers = _HEADERS | {"Content-Security-Policy": _POLICY + socket}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = gzip.compress(body), "gzip"
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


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
        "lost": _("No connection. Is the game still open, and are you on the same Wi-Fi?"),
        "gone": _("The host has opened a new table. Scan its code to join."),
        "replaced": _("You are playing in another tab or on another device."),
        "come_back": _("Play here instead"),
        "lobby": _("Waiting for the game to start..."),
        "sit": _("Ask for a seat"),
        "take_over": _("Take over"),
        "rename": _("Change name"),
        "leave": _("Leave"),
        "in_next": _("You are in the next game."),
        "in_line": _("You are waiting for a free seat."),
        "stood_in": _("A gnome is playing for you."),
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
        "my_color": _("My color"),
        "hint": _("Hint"),
        "hold_bulb": _("Hold the bulb to see why."),
        "mute": _("Mute the chime"),
        "help": _("Help"),
        "close": _("Back to the game"),
        "pushed": _("Balls pushed"),
        "turns_so_far": _("The turns so far"),
        "log_tab": _("Turns"),
        "rules_tab": _("Rules"),
        "rules": _("How to play"),
        "last_card": _("Last card"),
        "score": _("Score"),
        "go_on": _("On to the next game"),
        "code": _("The last game's code"),
        "copy": _("Copy the code"),
        "copied": _("Copied!"),
        "code_advice": _('To see this game again, type "manogame replay" and the code.'),
    }
