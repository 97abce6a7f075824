"""Signals at the worst moments: during a save, and while the output is stalled."""

import os
import signal

import pytest

from manogame.evening.setup import Setup
from manogame.storage.players import Player, read_players
from manogame.storage.saves import SaveFile
from tests.cli.running import saved
from tests.evening.tables import started
from tests.net.clients import LOOPBACK, play, settled, until
from tests.terminal import Terminal, manogame


@pytest.fixture
def send_in_first_save(monkeypatch):
    def arm(number):
        write, unsent = SaveFile.write, [number]

        def signal_and_write(file, record):
            if record.moves and unsent:
                assert callable(signal.getsignal(number)), "it would stop the tests"
                os.kill(os.getpid(), unsent.pop())
            write(file, record)

        monkeypatch.setattr(SaveFile, "write", signal_and_write)

    return arm


def test_ctrl_c_during_a_save_loses_no_move(converse, send_in_first_save, home):
    place = started(Setup(read_players(["Anna", "bot:easy"]), seed="acorn"))
    send_in_first_save(signal.SIGINT)
    out = converse(place, "joker a1", "1", "1")
    assert out.index("Anna plays Joker.") < out.index("manogame resume")
    assert out.count("your move:") == 1
    assert saved(home)["moves"][0] == "joker a1"


def test_ctrl_c_during_a_hosts_save_loses_no_move(converse, room, send_in_first_save, home):
    host = room.host("Anna", seats=2)
    bea = room.join(host.links[0], name="Bea")
    send_in_first_save(signal.SIGINT)
    out = converse(settled(host), "a", "joker a1", lambda: settled(host), "log")
    assert "1. Anna" not in out
    assert saved(home)["moves"] == ["joker a1"]
    assert bea.expect("paused")
    assert [step["move"] for step in bea.state["steps"]] == ["joker a1"]


def test_ctrl_z_during_a_hosts_save_covers_the_hand_and_leaves_no_gnome_waiting(
    converse, room, send_in_first_save, monkeypatch
):
    stops = []
    monkeypatch.setattr(signal, "raise_signal", stops.append)
    host = room.host("Anna", Player("Pip", "easy"), seats=2)
    send_in_first_save(signal.SIGTSTP)
    out = converse(
        settled(host), "a", "joker a1", lambda: until(lambda: settled(host).mover is not None)
    )
    assert stops == [signal.SIGTSTP]
    assert "Pip plays" in out
    assert "Pass to Anna" in out.partition("\n" * 24)[2]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP], ids=repr)
def test_guests_play_on_at_a_stalled_host_and_a_signal_still_ends_it(number, room, home):
    command = manogame("host", "--bind", LOOPBACK, "--port", 0, "--seats", 2, "--plain")
    with Terminal(command) as terminal:
        link = terminal.wait_for(r"http://\S+")[0]
        guests = [room.join(link, name=name) for name in ("Anna", "Bea")]
        terminal.wait_for("Waiting for Anna")
        terminal.stall()
        play(guests, 3)
        terminal.signal(number)
        assert terminal.wait_for_exit() == 0
        assert "plays" not in terminal.text
    assert all(guest.expect("paused") for guest in guests)
    assert len(saved(home)["moves"]) == 3
