"""Serves the phone's page: the files in `static`, with labels in the browser's language."""

import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from manogame.words.language import LANGUAGES, _, speaking

STATIC = Path(__file__).parent / "static"
LABEL = re.compile(r"\{\{(.+?)\}\}")  # a message to translate, in index.html: {{Join the game}}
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
    link, art = escape(request.rel_url.raw_path), _read("art.svg")
    page = Template(_read("index.html")).substitute(language=language, link=link, art=art)
    with speaking(language):
        return _response(LABEL.sub(lambda label: escape(_(label[1])), page), "text/html")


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
