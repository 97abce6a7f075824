"""The page's files, as a browser asks for them."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from manogame.phone.page import STATIC, not_found
from tests.net.clients import link


def fetch(url, **headers):
    """The response to a GET, with its `body` as it was sent."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", parts.path, headers=named)
        response = connection.getresponse()
        response.body = response.read()
    return response


def test_the_page_is_under_60_kb_as_sent(room):
    table = link(room.host())
    files = (path.name for path in STATIC.iterdir() if path.suffix in (".js", ".css", ".svg"))
    urls = [table, *(f"{table}/page/{name}" for name in files)]
    responses = [fetch(url, Accept_Encoding="gzip") for url in urls]
    assert {response.status for response in responses} == {200}
    assert sum(len(each.body) + len(bytes(each.headers)) for each in responses) < 60_000


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(room):
    table = link(room.host())
    response = fetch(table)
    rules = [rule.split() for rule in response.headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in rules
    sources = {source for _name, *sources in rules for source in sources}
    assert sources == {"'none'", "'self'", "'script'"}
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("hu-HU,hu;q=0.9,en;q=0.8", "hu"),
        ("en-GB,en;q=0.9,hu;q=0.8", "en"),
        ("de-DE, HU;q=0.5", "hu"),
        ("de", "en"),
        ("", "en"),
    ],
)
def test_the_page_is_in_the_first_language_of_ours_that_the_browser_wants(room, wishes, language):
    page = fetch(link(room.host()), Accept_Language=wishes).body.decode()
    assert f'<html lang="{language}">' in page
    assert ("A manók játszótere" in page) == (language == "hu")
    assert ("The gnomes&#x27; playground" in page) == (language == "en")
    assert "{{" not in page


@pytest.mark.parametrize("name", ["missing.js", "index.html", "types.d.ts", "..%2Fchoices.py"])
def test_only_the_files_of_the_page_are_served(room, name):
    response = fetch(f"{link(room.host())}/page/{name}")
    assert (response.status, response.body) == (404, not_found().body)
    assert "Check the link, or scan the code again." in response.body.decode()
