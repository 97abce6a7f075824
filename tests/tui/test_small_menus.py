"""Menus, forms and the lobby fit the two smallest windows, in every language, at their fullest."""

from contextlib import closing
from dataclasses import replace

import pytest
from textual.content import Content
from textual.widgets import Static

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.net.host.host import Host
from manogame.storage.players import read_players
from manogame.tui.screens.page import LOW, NARROW
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.form import Form, Row
from manogame.tui.widgets.qr import QrCode
from manogame.tui.widgets.seats import PersonRow
from manogame.words.evening import champion_line
from manogame.words.language import LANGUAGES, _, speak
from tests.evening.tables import Hosted, at_keyboard
from tests.pictures import played_out
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import STILL

NAMES = [letter * 16 for letter in "WXYZ"]
RULES = Rules(size=7, face_up=True, free_swap=True, easy_lonely=True, corner_push=True)

pytestmark = [pytest.mark.usefixtures("no_waiting"), pytest.mark.parametrize("size", [LOW, NARROW])]


@pytest.fixture(params=LANGUAGES, autouse=True)
def _language(request):
    speak(request.param)


def assert_nothing_is_cut(game):
    body = game.app.screen.query_one("#body")
    for widget in body.query("*"):
        if widget.region.area and not is_scrolled_away(widget):
            assert body.region.contains_region(widget.region), game.text
            assert widget.parent.region.contains_region(widget.region), game.text
    for actions in body.query(Actions):
        assert actions.max_scroll_y == 0, game.text
    for text in body.query(Static):
        is_name = isinstance(text.parent, PersonRow)  # it may end in an ellipsis
        if text.region.area and not (is_name or is_scrolled_away(text)):
            assert "".join(str(text.content).split()) in letters_in(game, text.region), game.text


def is_scrolled_away(widget):
    """Only a host's form scrolls, and never its last row or its note."""
    forms = [it for it in widget.ancestors if isinstance(it, Form) and it.max_scroll_y]
    if not forms or any(it.has_class("foot") for it in widget.ancestors_with_self):
        return False
    assert widget.screen.query_one(QrCode)
    return (
        widget.region.y < forms[0].region.y
        or widget.region.bottom > forms[0].query_one(".foot").region.y
    )


def assert_every_note_fits(game):
    assert_nothing_is_cut(game)
    width, height = game.app.screen.query_one(".foot > .note").size
    for row in game.app.screen.query(Row):
        assert not row.about or Content(row.about).get_height({}, width) <= height, row.about


def letters_in(game, region):
    strips = game.strips[region.y : region.bottom]
    return "".join("".join(strip.crop(region.x, region.right).text for strip in strips).split())


@in_a_loop
async def test_the_menu_and_its_forms(size):
    match = at_keyboard(replace(Setup(read_players(NAMES), RULES).record(), score=(10,) * 4))
    settings = replace(STILL, players=match.players, rules=RULES)
    async with Driven(match, settings, size) as game:
        for key in "q", "m":
            await game.press(key)
            assert_nothing_is_cut(game)
        for entry in "Settings", "Join a game", "New game":
            await game.click(_(entry))
            assert_every_note_fits(game)
            await game.press("escape")


@in_a_loop
async def test_the_lobby_has_room_for_a_warning(size):
    with closing(Host.open(Setup((), RULES), port=0)) as host:
        async with Driven(host.place, size=size) as game:
            assert host.warning
            assert game.app.screen.query_one(".note").content == host.warning
            assert_every_note_fits(game)


@in_a_loop
async def test_the_lobby_and_its_dialogs(size):
    with closing(Host.open(Setup(read_players(NAMES), RULES), bind="127.0.0.1", port=0)) as host:
        host.links = ["http://192.168.100.200:62666/k3x9t2m7qa", *host.links]  # only shown
        async with Driven(host.place, size=size) as game:
            assert_every_note_fits(game)
            await game.click("...")
            assert_nothing_is_cut(game)
            await game.press("escape")
            await game.click(_("Start the game"))
            await game.until("?")
            await game.press("p")
            assert_every_note_fits(game)


@in_a_loop
async def test_the_end_and_the_players_of_a_crowded_evening(size):
    record = played_out(
        replace(Setup(read_players(NAMES), RULES, "acorn").record(), score=(2,) * 4)
    )
    table = Hosted(record, NAMES)
    for letter in "ABCDEFGHIJKL":
        table.evening.admit(letter * 16)
    async with Driven(table.host, size=size) as game:
        assert "Enter: " in game.text
        assert champion_line(table.host) in game.words
        assert "A" * 16 in game.text
        assert "n " + _("players") in game.lines[-1]
        await game.press("q")
        assert_nothing_is_cut(game)
        await game.press("escape", "n")
        assert_nothing_is_cut(game)
        game.app.screen.query(".bench Submit").last().focus()
        await game.until("L" * 10)
