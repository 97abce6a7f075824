"""Plain mode on a real terminal."""

import re
import shlex
import signal

import pytest

from manogame.storage.settings import Settings, save_settings
from tests.cli.running import ACORN, saved
from tests.terminal import Terminal, manogame

PLAIN = manogame(*ACORN, "--plain")
PROMPT = r"(?:(Player \d.*:)|Type (\d) when only you can see:|your move:|(game again: .*)) ?\s*\Z"


def shows_a_hand(terminal):
    return re.search(r"Your color|\d\) [a-g]\d [a-z]", terminal.scrollback + terminal.text)


def open_hand(terminal, name, number):
    terminal.wait_for(f"Pass to {name}.*:$")
    terminal.send(f"{number}\r")
    terminal.wait_for(f"{name}, your move:")
    assert shows_a_hand(terminal)


def test_a_whole_game_from_its_own_prompts():
    save_settings(Settings(bell=True))
    names, hand_overs, seen = iter(["Anna", "Zsófi", "bot:easy", ""]), 0, 0
    with Terminal(manogame("--plain", "--seed", "acorn")) as terminal:
        while not (prompt := terminal.wait_for_output(PROMPT, seen))[3]:
            if prompt[2]:
                hand_overs += 1
                assert not shows_a_hand(terminal)
            seen = len(terminal.raw)
            terminal.send((next(names) if prompt[1] else prompt[2] or "1") + "\r")
            terminal.wait_for_output("\n", seen)
        assert terminal.wait_for_exit() == 0
        assert " wins!" in terminal.text
        assert terminal.raw.count(b"\a") == 2
        assert hand_overs > 5


@pytest.mark.parametrize(
    "way_out", ["quit\r", "\x03", "\x04", "\x1c", signal.SIGTERM, signal.SIGHUP], ids=repr
)
def test_leaving_covers_the_hand_and_says_how_to_resume(way_out, home):
    with Terminal(PLAIN, size=(80, 5)) as terminal:
        open_hand(terminal, "Anna", 1)
        terminal.send("joker a1\r")
        open_hand(terminal, "Bea", 2)
        (terminal.send if isinstance(way_out, str) else terminal.signal)(way_out)
        assert terminal.wait_for_exit() == 0
        assert not shows_a_hand(terminal)
        assert "manogame resume" in terminal.text
        assert terminal.is_restored
    assert saved(home)["moves"] == ["joker a1"]


def test_a_dropped_connection_ends_the_process():
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna", 1)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0


def test_ctrl_z_covers_the_hand_and_fg_comes_back_to_a_hand_over():
    with Terminal.shell() as terminal:
        terminal.send(shlex.join(PLAIN) + "\r")
        open_hand(terminal, "Anna", 1)
        terminal.press("ctrl+z")
        terminal.wait_for(r"Stopped(.|\n)*shell>")
        terminal.send("fg\r")
        terminal.wait_for("Pass to Anna")
        assert not shows_a_hand(terminal)
        open_hand(terminal, "Anna", 1)


def test_what_was_typed_ahead_cannot_open_the_next_hand(home):
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna", 1)
        terminal.send("joker a1\r" + "2\r1\r" * 500 + "2")
        terminal.wait_for("Pass to Bea")
        terminal.send(b"\r\xff\rhand\r")
        terminal.wait_for("That is secret")
        assert not shows_a_hand(terminal)
    assert saved(home)["moves"] == ["joker a1"]
