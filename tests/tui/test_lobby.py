"""Hosting and joining in the app, with the real server on loopback."""

import asyncio
import errno
import socket
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest
from textual.events import Paste

from manogame import Color, Rules
from manogame.evening.autosave import Autosave
from manogame.evening.setup import Setup
from manogame.net.guest.guest import Guest
from manogame.net.host.host import Host
from manogame.net.links import Link, qr_modules
from manogame.net.problems import NetFault
from manogame.storage.players import Player
from manogame.storage.settings import Look, load_settings
from manogame.tui.widgets.qr import QrCode
from tests.net.clients import now, settled
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import STILL

pytestmark = pytest.mark.usefixtures("no_waiting")


@pytest.fixture
def host():
    with closing(Host.open(Setup(()), bind="127.0.0.1", port=0)) as host:
        yield host


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


def seat(host, *names):
    for name in names:
        host.change(lambda roster, name=name: roster.adding(Player(name)))
    settled(host)


async def ask_about(game, name):
    await game.until(name)
    await game.click((game.find("...")[0], game.find(name)[1]))


def test_hot_seat_loads_no_network_library():
    check = (
        "import sys, manogame.tui.launch;"
        "sys.exit(bool({'aiohttp', 'segno', 'psutil'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("look", Look)
@pytest.mark.parametrize("size", [(80, 20), (48, 36)])
@in_a_loop
async def test_the_whole_code_is_dark_on_light_in_every_look(host, look, size):
    host.links[0] = "http://192.168.100.200:62666/k3x9t2m7qa"  # only shown
    async with Driven(host.place, replace(STILL, look=look), size) as game:
        x, y, width, height = game.app.screen.query_one(QrCode).region
        strips = [strip.crop(x, x + width) for strip in game.strips[y : y + height]]
        assert host.links[0] in game.text
    assert height == 18
    cells = [
        [
            (it.style.bgcolor, it.style.color if c == "▄" else it.style.bgcolor)
            for it in strip
            for c in it.text
        ]
        for strip in strips
    ]
    is_dark = {"#000000": True, "#ffffff": False}
    drawn = [[is_dark[cell[half].name] for cell in row] for row in cells for half in (0, 1)]
    assert [line[3:-3] for line in drawn[3:-4]] == qr_modules(host.links[0])


@in_a_loop
async def test_the_host_seats_reorders_removes_chooses_the_rules_and_starts(host):
    async with Driven(host.place) as game:
        await game.click("Start the game")
        assert "2 to 4 players, not 0" in game.words
        with closing(Guest(host.links[0], "[/")):
            await game.until("[/ (guest)")
            for _gnome in range(2):
                await game.click("free seat")
                await game.press("tab", "left", "down")
            await game.click("free seat")
            await game.press(*"pip", "enter")
            assert 'the same name, "pip"' in game.words
            await game.click("pip ")
            await game.press("ctrl+k", *"Anna", "enter")
            for name, answer in ("Pip", "Remove"), ("Anna", "Move up"):
                await ask_about(game, name)
                await game.click(answer)
            await game.click("colors and cards")
            await game.click("Start the game")
            await until(lambda: game.app.place.has_begun)
            assert game.app.place.names == ("[/", "Anna", "Moha")
            assert (game.app.place.seats, game.app.place.rules) == ((1,), Rules(open_hands=True))
    assert load_settings()[0].players == ()


@in_a_loop
async def test_the_menu_hosts_and_going_back_stops_listening():
    async with Driven() as game:
        await game.click("Play with phones")
        assert "No home network was found" in game.words
        link = Link.read(next(word for word in game.words.split() if "://" in word))
        socket.create_connection(("127.0.0.1", link.port)).close()
        await game.press("escape")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", link.port))


@in_a_loop
async def test_a_link_pasted_on_the_menu_leads_through_a_taken_name_to_the_game(host):
    seat(host, "Anna")
    async with Driven() as game:
        await game.post(Paste(f"\n{host.links[0]} "))
        await game.press(*"Anna", "enter")
        await game.until("Anna is here already. Is that you?")
        await game.press("enter")
        await game.until('The name "Anna" is taken')
        await game.press(*"Bea", "enter")
        await game.until("Bea (you)")
        host.deal()
        await game.until("Anna's turn")
        assert game.app.place.seats == (1,)
        await game.press("q", "m")
        await until(lambda: now(host).absent == {1})
        await game.post(Paste(host.links[0]))
        await game.press("enter")
        await game.until("Anna's turn")
        assert game.app.place.seats == (1,)


@in_a_loop
async def test_what_is_no_link_gets_a_note_and_the_form_stays():
    async with Driven() as game:
        await game.click("Join a game")
        await game.press(*"acorn", "enter", *"Bea", "enter")
        assert "That is not a game's link" in game.words
        assert "acorn" in game.words


@pytest.mark.parametrize(("key", "is_let_in"), [("enter", False), ("y", True)])
@in_a_loop
async def test_the_host_is_asked_during_a_game_about_a_guest_with_no_key(
    host, key, is_let_in, monkeypatch
):
    monkeypatch.setattr("manogame.net.guest.guest.keep_own_key", lambda *_: None)
    seat(host, "Anna")
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest")
            await game.press("enter")
            await game.until("Anna's turn")
        await until(lambda: host.place.absent)
        with closing(Guest(host.links[0], "Bea")):
            await game.until("come back as Bea")
            assert "Bea is not connected now." in game.words
        await game.until("Anna's turn")
        with closing(Guest(host.links[0], "Bea")) as guest:
            await game.until("come back as Bea")
            await until(lambda: game.app.focused)
            await game.press(key)
            await until(lambda: now(guest).has_begun or guest.place.is_cut_off)
            assert guest.place.has_begun == is_let_in
            assert "Anna's turn" in game.text


@in_a_loop
async def test_continue_opens_a_hosted_games_link_again(host):
    seat(host, "Anna")
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest")
            await game.press("enter")
            await game.until("Anna's turn")
            await game.press("q", "m")
        await game.click("Continue")
        await game.until("Anna's turn")
        with closing(Guest(host.links[0], "Bea")) as guest:
            await until(lambda: now(guest).has_begun)
            assert guest.place.seats == (1,)


@in_a_loop
async def test_a_hosted_game_that_cannot_be_saved_stays_open_behind_the_menu(host, monkeypatch):
    seat(host, "Anna", "Bea")
    host.deal()
    settled(host)
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    while settled(host).view(None).turn < 3:
        host.place.play(host.place.private_view().legal_moves()[0])
    async with Driven(host.place) as game:
        await game.until("Pass to")
        await game.press("q", "m")
        await game.click("Continue (turn 3)")
        assert game.app.place is host.place
        with closing(Guest(host.links[0], None)) as watcher:
            await until(lambda: now(watcher).has_begun)
            assert watcher.place.view(None).turn == 3


@pytest.mark.parametrize("is_guest", [False, True])
@in_a_loop
async def test_the_link_shows_during_the_game_and_the_hand_is_covered_afterwards(host, is_guest):
    seat(host, "Anna")
    if is_guest:
        host._post(lambda: host._evening.admit("Bea"))
    else:
        seat(host, "Bea")
    host.deal()
    host.links.append(other := "http://10.0.0.2:6266/k3x9t2m7qa")  # only shown
    async with Driven(host.place) as game:
        await game.until("Pass to Anna")
        await game.press("space")
        assert "Pass to" not in game.text
        await game.press("p")
        assert host.links[0] in game.text
        await game.click("Try another address")
        assert other in game.text
        await game.press("escape")
        assert "Pass to Anna" in game.text


@pytest.mark.parametrize("key", ["escape", "q"])
@in_a_loop
async def test_the_lobby_asks_before_it_sends_guests_away(host, key):
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest")
            await game.press(key)
            assert "Close the table?" in game.text
            await game.press("escape")
            assert "Bea (guest" in game.text


@in_a_loop
async def test_keys_meant_for_the_game_give_no_seat_away(host, monkeypatch):
    monkeypatch.setattr("manogame.net.guest.guest.keep_own_key", lambda *_: None)
    monkeypatch.setattr("manogame.tui.screens.hosting.TIME_TO_NOTICE", 1000)
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest")
        await game.until("Bea (away)")
        with closing(Guest(host.links[0], "Bea")):
            await game.until("come back as Bea")
            await game.press("down", "enter")
            await game.click("Yes, let them in")
            assert [claim.name for claim in host.place.claims] == ["Bea"]


@in_a_loop
async def test_a_taken_port_is_told_on_the_menu_and_then_forgotten(host):
    seat(host, "Anna", "Bea")
    host.deal()
    settled(host)
    async with Driven() as game:
        await game.click("Continue (turn 1)")
        await game.until(str(Link.read(host.links[0]).port))
        await game.click("Play now")
        assert "settings" not in game.words


@pytest.mark.parametrize(
    ("keys", "fault"), [("ctrl+q", NetFault.PAUSED), ("q y", NetFault.CLOSED)], ids=["ctrl+q", "q"]
)
@in_a_loop
async def test_only_a_table_that_was_paused_at_a_games_end_can_be_continued(
    host, keys, fault, monkeypatch
):
    monkeypatch.setattr(Autosave, "once", lambda record: Autosave(None))  # we share one home
    seat(host, "Anna", "Bea")
    host.deal()
    while not (place := settled(host)).is_over:
        place.play(place.private_view().legal_moves()[0])
    with closing(Guest(host.links[0], None)) as watcher:
        await until(lambda: now(watcher).is_over)
        async with Driven(place) as game:
            await game.press("p")
            assert host.links[0] in game.text
            await game.press("escape", *keys.split())
        await until(lambda: now(watcher).notice == fault.value)
        async with Driven() as game:
            assert ("Continue the evening" in game.words) == (fault is NetFault.PAUSED)
            if fault is NetFault.PAUSED:
                await game.click("Continue the evening")
                await until(lambda: now(watcher).state.is_connected)
                assert "1 win" in game.words


@in_a_loop
async def test_a_guest_who_joins_does_not_disturb_the_name_that_the_host_is_typing(host):
    async with Driven(host.place) as game:
        await game.click("free seat")
        await game.press(*"An")
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest)")
            await game.press(*"na", "enter")
            assert settled(host).names == ("Anna", "Bea")


@in_a_loop
async def test_a_hosts_guests_play_in_the_colors_that_were_chosen(host):
    host.change(lambda roster: roster.with_rules(Rules(face_up=True)))
    seat(host, "Anna")
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.click("yellow ★")
            await game.click("Start the game")
            await until(lambda: host.place.has_begun)
            assert host.place.view(None).colors == (Color.RED, Color.GREEN)


@in_a_loop
async def test_the_host_is_told_that_a_claimed_name_is_in_use(host, monkeypatch):
    monkeypatch.setattr("manogame.net.guest.guest.keep_own_key", lambda *_: None)
    async with Driven(host.place) as game:
        with closing(Guest(host.links[0], "Bea")):
            await game.until("Bea (guest")
            with closing(Guest(host.links[0], "Bea", claim=True)):
                await game.until("Bea is connected right now")


@in_a_loop
async def test_a_guest_claims_their_name_from_another_device(host, monkeypatch):
    monkeypatch.setattr("manogame.net.guest.guest.keep_own_key", lambda *_: None)
    with closing(Guest(host.links[0], "Bea")):
        await until(lambda: now(host).names)
        async with Driven() as game:
            await game.post(Paste(host.links[0]))
            await game.press(*"bea", "enter")
            await game.click("Yes, that is me")
            await until(lambda: now(host).claims)
            host.answer(host.place.claims[0], True)
            await game.until("Bea (you)")


@in_a_loop
async def test_a_watcher_takes_a_seat_mends_a_typo_goes_and_comes_back(host):
    seat(host, "Anna")
    async with Driven(Guest(host.links[0], None).place) as game:
        await game.click("j ask for a seat")
        await game.press(*"Baa", "enter")
        await game.until("Baa (you)")
        await game.press("n", *"Bea", "enter")
        await game.until("Bea (you)")
        assert [person.name for person in settled(host).state.people] == ["Anna", "Bea"]
        host.deal()
        await game.until("Anna's turn")
        await game.press("q", "g")
        await until(lambda: now(host).state.stand_ins == {1})
        await game.click("j take over")
        await until(lambda: game.app.place.seats == (1,))


@in_a_loop
async def test_a_game_that_starts_by_itself_has_the_colors_that_the_lobby_showed():
    setup = Setup((), Rules(face_up=True), "acorn")
    with closing(Host.open(setup, seats=2, bind="127.0.0.1", port=0)) as host:
        async with Driven(host.place) as game:
            with closing(Guest(host.links[0], "Bea")):
                await game.until("Bea (guest) ◀ red ♥ ▶")
                seat(host, "Anna")
                assert now(host).view(None).colors == (Color.RED, Color.YELLOW)


@in_a_loop
async def test_a_claim_is_asked_again_after_the_screen_was_covered(host, monkeypatch):
    monkeypatch.setattr("manogame.net.guest.guest.keep_own_key", lambda *_: None)
    seat(host, "Anna")
    host._post(lambda: host._evening.admit("Bea"))
    host.deal()
    async with Driven(settled(host)) as game:
        with closing(Guest(host.links[0], "Bea", claim=True)):
            await game.until("come back as Bea")
            for _time in range(2):  # the second takes off a question that is not built yet
                game.app.cover()
                game.app.on_place_changed()
            game.app.cover()
            await game.settle()
            await game.until("come back as Bea")
