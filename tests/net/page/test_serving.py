"""The page's files, as a browser asks for them."""

import pytest

from tests.benchmarks.page import fetch, page_size


def test_the_page_is_under_60_kb_as_sent(room):
    assert page_size(room.host().link) < 60_000


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(room):
    link = room.host().link
    response = fetch(link)
    rules = [rule.split() for rule in response.headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'none'"] in rules
    sources = {source for _name, *sources in rules for source in sources}
    assert sources == {"'none'", "'self'", "'script'", "ws://" + link.split("/")[2]}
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
    page = fetch(room.host().link, Accept_Language=wishes).body.decode()
    assert f'<html lang="{language}">' in page
    assert ("A manók játszótere" in page) == (language == "hu")


@pytest.mark.parametrize("name", ["missing.js", "index.html", "types.d.ts", "..%2Fchoices.py"])
def test_only_the_files_of_the_page_are_served(room, name):
    response = fetch(f"{room.host().link}/page/{name}")
    assert (response.status, response.body) == (404, b"")
