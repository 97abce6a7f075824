"""Plain mode on a real terminal."""

import re
import shlex
import signal
import sys

import pytest

from manogame.storage.settings import Settings, save_settings
from tests.cli.running import ACORN, saved, write_record
from tests.terminal import Terminal, manogame

PLAIN = manogame(*ACORN, "--plain")
PROMPT = (
    r"(?:(Player \d.*:)|Type ([A-D]) when only you can see:|your move:|Enter:|(or quit:)) ?\s*\Z"
)


def shows_a_hand(terminal):
    return re.search(
        r"Your color|Joker:|\((either|side|diagonal):", terminal.scrollback + terminal.text
    )


def open_hand(terminal, name):
    terminal.wait_for(f"Pass to {name}.*:$")
    terminal.send(f"{name[0]}\r")  # Anna and Bea are also A and B
    terminal.wait_for(f"{name}, your move:")
    assert shows_a_hand(terminal)


def test_a_whole_game_from_its_own_prompts():
    save_settings(Settings(bell=True))
    hasty = "import manogame.plain.console as c, manogame.cli; c._QUIET = 0; manogame.cli.main()"
    names, hand_overs, seen = iter(["Anna", "Zsófi", "bot:easy", ""]), 0, 0
    with Terminal([sys.executable, "-c", hasty, "--plain", "--seed", "acorn"]) as terminal:
        while not (prompt := terminal.wait_for_output(PROMPT, seen))[3]:
            if prompt[2]:
                hand_overs += 1
                assert not shows_a_hand(terminal)
            seen = len(terminal.raw)
            terminal.send((next(names) if prompt[1] else prompt[2] or "1") + "\r")
            terminal.wait_for_output("\n", seen)
        terminal.send("quit\r")
        assert terminal.wait_for_exit() == 0
        assert b" wins!" in terminal.raw
        assert terminal.raw.count(b"\a") == 2
        assert hand_overs > 3


@pytest.mark.parametrize(
    "way_out", ["\x03", "\x04", "\x1c", signal.SIGTERM, signal.SIGHUP], ids=repr
)
def test_leaving_covers_the_hand_and_says_how_to_resume(way_out, tmp_path):
    path = write_record(tmp_path / "game.json", ["joker a1"])
    with Terminal(manogame("resume", path, "--plain"), size=(80, 5)) as terminal:
        open_hand(terminal, "Bea")
        (terminal.send if isinstance(way_out, str) else terminal.signal)(way_out)
        assert terminal.wait_for_exit() == 0
        assert not shows_a_hand(terminal)
        assert "manogame resume" in terminal.text
        assert terminal.is_restored


def test_a_dropped_connection_ends_the_process():
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0


def test_ctrl_z_covers_the_hand_and_fg_comes_back_to_a_hand_over():
    with Terminal.shell() as terminal:
        terminal.send(shlex.join(PLAIN) + "\r")
        open_hand(terminal, "Anna")
        terminal.press("ctrl+z")
        terminal.wait_for(r"Stopped(.|\n)*shell>")
        terminal.send("fg\r")
        terminal.wait_for("Pass to Anna")
        assert not shows_a_hand(terminal)
        open_hand(terminal, "Anna")


def test_a_move_typed_twice_plays_one_turn_of_a_face_up_game(home):
    with Terminal([*PLAIN, "--face-up"]) as terminal:
        terminal.wait_for("Anna, your move:")
        terminal.send("2\r2\r")
        terminal.wait_for("Bea, your move:")
        terminal.send("quit\r")
        terminal.wait_for_exit()
    assert len(saved(home)["moves"]) == 1


def test_what_was_typed_twice_or_ahead_cannot_open_the_next_hand(home):
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna")
        terminal.send("joker a1\r" + "b\r1\r" * 50 + "b")
        terminal.wait_for("Pass to Bea")
        terminal.send("\r2\rhand\r")
        terminal.wait_for("does not work here(.|\n)*That is secret")
        assert not shows_a_hand(terminal)
    assert saved(home)["moves"] == ["joker a1"]
