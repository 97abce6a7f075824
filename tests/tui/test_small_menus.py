"""Menus, forms and the lobby fit the two smallest windows, in every language, at their fullest."""

from contextlib import closing
from dataclasses import replace

import pytest
from textual.widgets import Static

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.net.host.host import Host
from manogame.storage.players import Player, read_players
from manogame.tui import messages
from manogame.tui.screens.hosting import PersonPage, RulesPage
from manogame.tui.screens.page import LOW, NARROW
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.form import Form, Row
from manogame.words.language import LANGUAGES, speak
from tests.evening.tables import started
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
        if widget.region.area:
            assert body.region.contains_region(widget.region), game.text
            assert widget.parent.region.contains_region(widget.region), game.text
    for actions in body.query(Actions):
        assert actions.max_scroll_y == 0, game.text
    for text in body.query(Static):
        assert "".join(str(text.content).split()) in letters_in(game, text.region), game.text


def letters_in(game, region):
    strips = game.strips[region.y : region.bottom]
    return "".join("".join(strip.crop(region.x, region.right).text for strip in strips).split())


@in_a_loop
async def test_the_menu_and_its_forms(size):
    match = started(Setup(read_players(NAMES), RULES, score=(10, 10, 10, 10)))
    settings = replace(STILL, players=match.players, rules=RULES)
    async with Driven(match, settings, size) as game:
        await game.press("q")
        assert_nothing_is_cut(game)
        for change in messages.ShowMenu, messages.ShowSettings, messages.ShowJoin:
            await game.post(change())
            assert_nothing_is_cut(game)
        await game.post(messages.ShowSetup())
        for row in game.app.screen.query(Row):
            game.app.screen.query_one(Form).refuse(row.about)
            await game.pilot.pause()
            assert_nothing_is_cut(game)


@pytest.mark.parametrize("bind", ["127.0.0.1", None], ids=["advice", "no network"])
@in_a_loop
async def test_the_lobby_and_its_dialogs(size, bind):
    with closing(Host.open(Setup((), RULES), bind=bind, port=0)) as host:
        host.links += ["http://192.168.100.200:62666/k3x9t2m7qa"]  # only shown
        host.link = host.links[-1]
        for name in NAMES:
            host.party.add(Player(name))
        async with Driven(host, size=size) as game:
            assert_nothing_is_cut(game)
            app_state = game.app.app_state
            dialogs = [PersonPage(app_state, host.party), RulesPage(app_state, host.party)]
            for dialog in dialogs:
                await game.post(messages.ShowDialog(dialog))
                assert_nothing_is_cut(game)
                await game.press("escape")
            await game.post(messages.ShowLink())
            assert_nothing_is_cut(game)
