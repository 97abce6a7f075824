"""Every page fits the two smallest windows at its fullest, and survives any other width."""

from dataclasses import replace

import pytest
from textual.content import Content
from textual.widgets import Static

from manogame import Rules
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile
from manogame.tui.screens.form import Form, Row
from manogame.tui.screens.page import MIN_TALL, MIN_WIDE, PlayClient
from manogame.tui.widgets import Actions
from manogame.words.language import LANGUAGES, _, speak
from tests.evening.tables import NoServer, at_keyboard, finish, play_for_anyone
from tests.tui.driving import Driven, cases, in_a_loop

NAMES = [letter * 16 for letter in "WXYZ"]
RULES = Rules(size=7, face_up=True, free_swap=True, easy_lonely=True, corner_push=True)
SETUP = Setup(read_players(NAMES), RULES, "acorn")

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")


def assert_nothing_is_cut(game):
    body = game.app.screen.query_one("#body")
    for widget in body.query("*"):
        if widget.region.area and not is_scrolled_away(widget):
            assert body.region.contains_region(widget.region), game.text
            assert widget.parent.region.contains_region(widget.region), game.text
    for actions in body.query(Actions):
        assert actions.max_scroll_y == 0, game.text
    for text in body.query(Static):
        is_name = text.has_class("label")  # it may end in an ellipsis
        if text.region.area and not (is_name or is_scrolled_away(text)):
            assert "".join(str(text.content).split()) in letters_in(game, text.region), game.text


def is_scrolled_away(widget):
    """A form may scroll, but never its last row or its note."""
    forms = [it for it in widget.ancestors if isinstance(it, Form) and it.max_scroll_y]
    if not forms or any(it.has_class("foot") for it in widget.ancestors_with_self):
        return False
    return (
        widget.region.y < forms[0].region.y
        or widget.region.bottom > forms[0].query_one(".foot").region.y
    )


def assert_every_note_fits(game):
    for row in game.app.screen.query(Row):
        width, height = game.app.screen.query_one(".foot > .note").size
        assert not row.about or Content(row.about).get_height({}, width) <= height, row.about


def letters_in(game, region):
    strips = game.strips[region.y : region.bottom]
    return "".join("".join(strip.crop(region.x, region.right).text for strip in strips).split())


def lobby():
    client = LocalClient(Evening(SETUP))
    client.host = NoServer()
    client.host.links.insert(0, "http://192.168.100.200:62666/k3x9t2m7qa")
    return client


def waiting_guest():
    evening = Evening(SETUP)
    client = LocalClient(evening, evening.add("V" * 16, key="key"))
    client.link = NoServer().links[0]
    return client


async def open_page(game, client):
    await game.post(PlayClient(client))


@pytest.mark.parametrize("language", LANGUAGES)
@in_a_loop
async def test_the_menu_its_forms_and_the_lobbies_fit(language):
    async def check():
        for size in MIN_TALL, MIN_WIDE:
            await game.resize(*size)
            assert_nothing_is_cut(game)
            assert_every_note_fits(game)

    speak(language)
    client = at_keyboard(replace(SETUP.record(), score=(10,) * 4), SaveFile.in_folder())
    async with Driven(client, size=MIN_WIDE) as game:
        for key in "q", "m", "0":
            await game.press(key)
            await check()
        for entry in "Settings", "Join a game":
            await game.press("escape")
            await game.click(_(entry))
            await check()
        await open_page(game, lobby())
        await check()
        await open_page(game, waiting_guest())
        await check()
        for key in "o", "escape", "n":
            await game.press(key)
            await check()


@in_a_loop
async def test_no_width_crashes_a_page():
    """With `MANOGAME_EVERY_CASE=1` it tries every width."""

    async def drag():
        footer = game.lines[-1] if game.app.screen.query("Actions") else ""
        for width in cases(range(100, 0, -1), 47, 20, 14, 1):
            await game.resize(width, 36)
            assert width >= MIN_TALL.width or width < 14 or "This window" in game.words
        await game.resize(80, 24)
        assert "Manó" in game.lines[0]
        assert footer in game.lines[-1]  # a list has its keys back

    client = at_keyboard(SETUP.record(), SaveFile.in_folder())
    play_for_anyone(client.evening)
    async with Driven(client) as game:
        await drag()
        for key in "question_mark", "l", "q":
            await game.press(key)
            await drag()
            await game.press("escape")
        await open_page(game, finish(client))
        await drag()
        for key in "f", "r", "n":
            await game.press(key)
            await drag()
            await game.press("escape")
        await game.press("escape")
        await drag()
        for entry in "Replays", "Settings", "Join a game":
            await game.click(entry)
            await drag()
            await game.press("escape")
        for waiting in lobby(), waiting_guest():
            await open_page(game, waiting)
            await drag()
