"""The app as a host and as a guest, with the real server on loopback."""

import asyncio
import errno
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
from textual.events import Paste

from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.links import Link
from manogame.net.wire import NetFault
from manogame.storage.players import read_players
from manogame.storage.settings import load_settings
from tests.evening.tables import finish, play_for_anyone
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")


@pytest.fixture(autouse=True)
def _hasty_guests(monkeypatch):
    monkeypatch.setattr("manogame.net.guest.client.SEND_PAUSE", 0)
    monkeypatch.setattr("manogame.net.guest.client.RETRY_PAUSE", 0.02)
    monkeypatch.setattr("manogame.net.wire.MESSAGES_A_SECOND", 10_000)


@pytest.fixture
def no_keys(monkeypatch):
    """Each guest is on a new device."""
    monkeypatch.setattr("manogame.net.guest.client.keep_own_key", lambda *_: None)


@asynccontextmanager
async def closing(opened):
    client = await opened
    try:
        yield client
    finally:
        await client.close()


def hosting(*names):
    people = read_players([*names, "Spare", "Other"])[: len(names)]
    return closing(opening.host(Evening(Setup(people, seed="acorn")), "127.0.0.1", 0))


def joining(host, name):
    return closing(opening.join(host.host.links[0], name))


def knock(host, name):
    return asyncio.create_task(opening.join(host.host.links[0], name, claim=True))


def test_hot_seat_loads_no_network_library():
    check = (
        "import sys, manogame.tui.launch, manogame.tui.screens.game, manogame.tui.screens.players;"
        "sys.exit(bool({'aiohttp', 'segno', 'psutil'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@in_a_loop
async def test_the_menu_hosts_and_going_back_stops_listening():
    async with Driven() as game:
        await game.click("Play with phones")
        await game.until("No home network was found")
        port = Link.read(next(word for word in game.words.split() if "://" in word)).port
        socket.create_connection(("127.0.0.1", port)).close()
        await game.press("escape")
        await game.until("Learn to play")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))


@in_a_loop
async def test_the_lobby_shows_other_addresses_and_asks_before_it_sends_guests_away():
    async with hosting("Anna") as host, joining(host, "Bea") as bea:
        host.host.links.append(other := "http://10.0.0.2:6266/k3x9t2m7qa")  # only shown
        async with Driven(host) as game:
            await game.click("Try another address")
            assert other in game.text
            for key in "escape", "q":
                await game.press(key)
                assert "Close the table?" in game.text
                await game.press("enter")
                assert bea.is_connected
            await game.press("escape", "y")
            await bea.until(lambda: bea.problem)
            assert bea.problem.why is NetFault.CLOSED
    assert load_settings()[0].players == ()


@in_a_loop
async def test_a_pasted_link_leads_through_a_taken_name_to_the_game_and_back_to_the_same_seat():
    async with hosting("Anna") as host, Driven() as game:
        await game.click("Join a game")
        await game.press(*"acorn", "enter", *"Bea", "enter")
        assert "That is not a game's link" in game.words
        await game.press("escape")
        await game.post(Paste(f"\n{host.host.links[0]} "))
        await game.press(*"Anna", "enter")
        await game.until("Anna is here already. Is that you?")
        await game.press("enter")
        await game.until('The name "Anna" is taken')
        await game.press("ctrl+u", *"Bea", "enter")
        await game.until("Bea (you)")
        host.evening.deal()
        await game.until("Anna's turn")
        await game.press("q", "m")
        await host.until(lambda: host.seats[1].is_absent)
        await game.until("Learn to play")
        await game.post(Paste(host.host.links[0]))
        await game.press("enter")
        await game.until("Anna's turn")
        assert game.client.own_seats == (1,)


@in_a_loop
async def test_a_guest_claims_their_name_from_another_device(no_keys):
    async with hosting() as host, joining(host, "Bea"), Driven() as game:
        await game.post(Paste(host.host.links[0]))
        await game.press(*"bea", "enter")
        await game.until("Yes, that is me")
        await game.pilot.press("y")
        await host.until(lambda: host.host.claims)
        host.host.answer(host.host.claims[0], True)
        await game.until("Bea (you)")


@in_a_loop
async def test_a_watcher_sits_renames_rests_and_takes_the_seat_back_from_anyone():
    async with hosting("Anna") as host, joining(host, None) as watcher, Driven(watcher) as game:
        await game.click("j ask for a seat")
        await game.press(*"Baa", "enter")
        await game.until("Baa (you)")
        await game.press("n", *"anna", "enter")
        await game.until('"anna" is taken')
        await game.press("ctrl+u", *"Bea", "enter")
        await game.until("Bea (you)")
        await game.press("o", "enter")
        assert host.evening.next == ["Anna", "Bea"]
        await game.press("o", "y")
        await game.until("You are only watching.")
        await game.press("j", "ctrl+u", *"Bea", "enter")
        await game.until("Bea (you)")
        host.evening.deal()
        await game.until("Anna's turn")
        await game.press("n", *"Réka", "enter")
        assert host.names == ("Anna", "Réka")
        for give_away, told in [
            (host.evening.take_to_keyboard, "keyboard"),
            (host.evening.leave, "gnome"),
        ]:
            give_away("Réka")
            await game.until("j take over")
            assert told in game.words
            await game.press("j")
            assert game.client.own_seats == (1,)


@in_a_loop
async def test_a_guest_sees_the_end_although_the_host_deals_at_once():
    async with hosting("Anna") as host, joining(host, "Bea") as bea:
        host.evening.deal()
        await bea.until(lambda: bea.game_number)
        async with Driven(bea) as game:
            finish(host).evening.deal()
            await game.until(f"{host.games[0].winner} wins!")
            await bea.until(lambda: bea.game_number == 2)
            await game.press("enter")
            await game.until("Bea's turn")


@in_a_loop
async def test_the_host_is_asked_about_a_guest_with_no_key(no_keys, monkeypatch):
    notice = "manogame.tui.screens.question.TIME_TO_NOTICE"
    async with hosting("Anna") as host, joining(host, "Bea") as bea:
        host.evening.deal()
        async with Driven(host) as game:
            monkeypatch.setattr(notice, 1000)
            claim = knock(host, "Bea")
            await game.until("Bea is connected right now")
            await game.press("down", "enter")  # meant for the game
            await game.click("Yes, let them in")
            assert len(host.host.claims) == 1
            await game.press("ctrl+z")
            await bea.close()
            await game.until("Bea is not connected now.")
            claim.cancel()
            await game.until("Anna's turn")

            monkeypatch.setattr(notice, 0.01)
            for key, is_let_in in ("enter", False), ("y", True):
                claim = knock(host, "Bea")
                await game.until("come back as Bea")
                await game.until("Enter choose")
                await game.press(key)
                await asyncio.wait([claim])
                assert (claim.exception() is None) == is_let_in
                assert "Anna's turn" in game.text
            await claim.result().close()


@in_a_loop
async def test_continue_opens_a_link_again_and_a_taken_port_is_told():
    async with hosting("Anna") as host, joining(host, "Bea") as bea:
        host.evening.deal()
        async with Driven() as game:
            await game.click("Continue (turn 1)")
            await game.until(str(Link.read(bea.link).port))
            await host.close()
            await bea.until(lambda: not bea.is_connected)
            await game.click("Continue (turn 1)")
            await bea.until(lambda: bea.is_connected)
            assert bea.own_seats == (1,)


@in_a_loop
async def test_a_hosted_game_that_cannot_be_saved_stays_open_behind_the_menu(monkeypatch):
    async with hosting("Anna", "Bea") as host:
        host.evening.deal()
        monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
        while host.view(None).turn < 3:
            play_for_anyone(host.evening)
        async with Driven(host) as game:
            await game.press("q", "m")
            await game.click("Continue (turn 3)")
            assert game.client is host
            async with joining(host, None) as watcher:
                assert watcher.view(None).turn == 3


@pytest.mark.parametrize(("keys", "goes_on"), [("ctrl+q", True), ("q y", False)])
@in_a_loop
async def test_only_a_table_that_was_paused_at_a_games_end_can_be_continued(keys, goes_on):
    async with hosting("Anna", "Bea") as host:
        host.evening.deal()
        async with Driven(finish(host)) as game:
            await game.press(*keys.split())
    async with Driven() as game:
        assert ("Continue the evening" in game.words) == goes_on
