"""Plain mode on a real terminal."""

import re
import shlex
import signal
import time
from pathlib import Path

import pytest

from manogame.storage.folders import saves_folder
from manogame.storage.saves import open_game
from manogame.storage.settings import Settings, save_settings
from tests.cli.running import ACORN, first_moves, run, saved, write_record
from tests.terminal import Terminal, manogame

PLAIN = manogame(*ACORN, "--plain")
PROMPT = (
    r"(?:(Player \d.*:)|Type ([A-D]) when only you can see:|your move:|Enter:|(or quit:)) ?\s*\Z"
)


def shows_a_hand(terminal):
    return re.search(r"Your color|\d\) [a-g]\d [a-z]", terminal.scrollback + terminal.text)


def open_hand(terminal, name):
    terminal.wait_for(f"Pass to {name}.*:$")
    terminal.send(f"{name[0]}\r")  # Anna and Bea are also A and B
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
        terminal.send("quit\r")
        assert terminal.wait_for_exit() == 0
        assert b" wins!" in terminal.raw
        assert terminal.raw.count(b"\a") == 2
        assert hand_overs > 5


@pytest.mark.parametrize(
    "way_out", ["quit\r", "\x03", "\x04", "\x1c", signal.SIGTERM, signal.SIGHUP], ids=repr
)
def test_leaving_covers_the_hand_and_says_how_to_resume(way_out, home):
    with Terminal(PLAIN, size=(80, 5)) as terminal:
        open_hand(terminal, "Anna")
        terminal.send("joker a1\r")
        open_hand(terminal, "Bea")
        (terminal.send if isinstance(way_out, str) else terminal.signal)(way_out)
        assert terminal.wait_for_exit() == 0
        assert not shows_a_hand(terminal)
        assert "manogame resume" in terminal.text
        assert terminal.is_restored
    assert saved(home)["moves"] == ["joker a1"]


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


def test_what_was_typed_ahead_cannot_open_the_next_hand(home):
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna")
        terminal.send("joker a1\r" + "b\r1\r" * 500 + "b")
        terminal.wait_for("Pass to Bea")
        terminal.send(b"\r\xff\rhand\r")
        terminal.wait_for("That is secret")
        assert not shows_a_hand(terminal)
    assert saved(home)["moves"] == ["joker a1"]


def type_twice(terminal, line):
    terminal.send(f"{line}\r")
    time.sleep(0.2)
    terminal.send(f"{line}\r")


def test_a_move_typed_twice_opens_no_hand_and_neither_does_a_later_number(home):
    with Terminal(PLAIN) as terminal:
        open_hand(terminal, "Anna")
        type_twice(terminal, 2)
        terminal.wait_for("Pass to Bea")
        terminal.send("2\r")
        terminal.wait_for("Type B, or help")
        assert not shows_a_hand(terminal)
    assert len(saved(home)["moves"]) == 1


def test_a_move_typed_twice_plays_one_turn_of_a_face_up_game(home):
    with Terminal([*PLAIN, "--face-up"]) as terminal:
        terminal.wait_for("Anna, your move:")
        terminal.send("2\r2\r")
        terminal.wait_for("Bea, your move:")
        terminal.send("quit\r")
        terminal.wait_for_exit()
    assert len(saved(home)["moves"]) == 1


def test_a_game_whose_file_was_deleted_is_saved_again_on_leaving(tmp_path):
    path = write_record(tmp_path / "game.json", first_moves(2))
    with Terminal(manogame("resume", path, "--plain"), size=(200, 24)) as terminal:
        terminal.wait_for("Pass to Anna")
        path.unlink()
        terminal.send("quit\r")
        terminal.wait_for_exit()
        command = terminal.wait_for("To carry on: (.*)")[1]
    assert open_game(Path(shlex.split(command)[-1])).record.moves == tuple(first_moves(2))


def test_a_rematch_moves_everyone_up_and_keeps_the_score_until_it_is_reset(tmp_path):
    path = write_record(tmp_path / "game.json", first_moves())
    with Terminal(manogame("resume", path, "--plain")) as terminal:
        terminal.wait_for("Score: Anna 1, Bea 0\nNext game: Bea, Anna.\n.*rematch")
        terminal.send("1\rrematch\r")
        terminal.wait_for("Pass to Bea. Type A")
        terminal.send("a\r")
        terminal.wait_for("Bea, your move:")
        terminal.send("1\r")
        terminal.wait_for("Bea (plays|swaps)")
        terminal.send("\x03")
        terminal.wait_for_exit()
    (rematch,) = saves_folder().glob("*.json")
    assert open_game(rematch).record.score == (0, 1)
    assert "Players: Bea, Anna." in run("resume", path).out  # the file leads on to the rematch
    path = write_record(tmp_path / "another.json", first_moves())
    with Terminal(manogame("resume", path, "--plain")) as terminal:
        terminal.wait_for("or quit:")
        terminal.send("reset\r")
        terminal.wait_for("Score: Anna 0, Bea 0")


def test_the_end_has_the_turning_point_the_code_and_the_review_of_replay(tmp_path):
    path = write_record(tmp_path / "game.json", first_moves())
    with Terminal(manogame("resume", path, "--plain"), size=(200, 24)) as terminal:
        terminal.wait_for("or quit:")
        assert "The turning point was turn " in terminal.text
        assert f"replay {run('replay', path, '--code').out}" in terminal.text
        since = len(terminal.raw)
        terminal.send("review\r")
        review = terminal.wait_for_output("(?s)review\r\n(.*)Type rematch", since)[1]
    assert "The gnome would have" in review
    story = run("replay", path, "--text", "--review").out
    assert set(review.splitlines()) <= set(story.splitlines())
