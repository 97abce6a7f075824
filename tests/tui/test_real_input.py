"""Whatever a terminal sends, the game neither freezes nor plays for the next player."""

import re
import time

import pytest

from tests.tools import needs

needs("pyte")

from manogame.tui.keys import FOCUSING
from tests.cli.running import ACORN
from tests.terminal import KEYS, Terminal, manogame
from tests.tui.driving import cases
from tests.tui.real import (
    LEAVE,
    SECRETS,
    annas_turn,
    answer,
    is_awake,
    moves_in,
    turn_animation_off,
)

PASTE = b"1\r\r \r\rq\r " * 1_000
FOCUS, BLUR = "\x1b[I", "\x1b[O"
NOISES = {
    "unknown escapes": b"\x1b[99;2q\x1b[?1;2c\x1b]11;rgb:12/q/2\x07\x1bP1+r q\r\x1b\\\x1bq\x1bO2",
    "absurd numbers": b"\x1b[99999999999u\x1b[<0;9999;9999M\x1b[<0;9999;9999m\x1b[<0;-1;0M",
    "reports that nobody asked for": b"\x1b[?2048;2$y\x1b[2;2R",
    "a bracketed paste": b"\x1b[200~" + PASTE + b"\x1b[201~",
    "a bracketed paste with escapes": b"\x1b[200~\x1b[1m" + PASTE[:90] + b"\x1b[201~",
}


def insist(terminal, key, text):
    """Press a key until it is heard, since one right after a broken sequence is dropped."""

    def is_heard():
        terminal.press(key)
        terminal.wait_until_quiet(0.25)
        return text in terminal.text

    terminal.wait_until(is_heard, repr(text))


def test_noise_opens_no_hand_and_changes_nothing_in_a_turn(tmp_path):
    with Terminal(manogame(*ACORN, "--save", tmp_path / "game.json")) as terminal:
        terminal.wait_until(lambda: is_awake(terminal))
        terminal.send(b"".join(NOISES.values()))
        insist(terminal, "u", "no take-back")
        assert not SECRETS.search(terminal.raw.decode(errors="replace"))
        answer(terminal, "reveal", "Keep it secret")
        answer(terminal, "tab", "Enter pushes")
        terminal.send(b"".join(NOISES.values()))
        insist(terminal, "2", "2◀")
        terminal.press("c")
        terminal.wait_until(lambda: "Keep it secret" not in terminal.text)
        since = len(terminal.raw)
        for start, end in ("\x1b[", "C"), ("\x1bO", "C"), ("\x1b[1;", "2C"):  # as over a slow link
            terminal.send(start)
            time.sleep(0.3)
            terminal.send(end)
        insist(terminal, "１", "1◀")
        assert b"Keep it secret" not in terminal.raw[since:]
        assert moves_in(tmp_path / "game.json") == []
        assert not re.search(b"Leave this|1016h", terminal.raw)


def test_an_input_methods_text_and_pasted_markup_stay_text_in_a_name():
    with Terminal(manogame("play")) as terminal:
        terminal.wait_for("Who plays")
        terminal.send("やまだ")
        terminal.wait_for("やまだ")
        terminal.send("\x1b[200~[/\x07\x1b[201~")
        terminal.wait_for(r"やまだ\[/")
        kitty_mode, bell = rb"\x1b\[>\d+u", rb"/\x07"
        assert not re.search(kitty_mode + b"|" + bell, terminal.raw)


def test_neither_a_right_click_nor_the_click_that_gives_the_focus_plays_a_move(tmp_path):
    with annas_turn("--save", tmp_path / "game.json") as terminal:
        answer(terminal, "tab", "Enter pushes")
        column, row = terminal.spot_of("◀")
        ball = f"{column - 1};{row + 1}"
        right, left = (f"\x1b[<{button};{ball}M\x1b[<{button};{ball}m" for button in (2, 0))
        terminal.send(right + BLUR + FOCUS + left)
        answer(terminal, "2", "2◀")
        assert moves_in(tmp_path / "game.json") == []
        time.sleep(FOCUSING)
        terminal.send(left)
        terminal.wait_for("Pass to Bea")


def hold(terminal, key, delay):
    """With no delay all repeats arrive at once, as over a slow line."""
    terminal.send(KEYS[key] * (1 if delay else 30))
    time.sleep(delay)
    for _ in range(30 if delay else 0):
        terminal.press(key)
        time.sleep(0.03)


# Repeats that come one by one need a quiet machine.
DELAYS = cases([0, 0.25, 0.5, 0.66], 0)


@pytest.mark.parametrize("delay", DELAYS)
@pytest.mark.parametrize("key", cases(["enter", "space"], "space"))
def test_a_held_key_opens_no_hand(key, delay, tmp_path):
    with annas_turn("--save", tmp_path / "game.json") as terminal:
        answer(terminal, "tab", "Enter pushes")
        if key == "space":
            terminal.press("enter")
        hold(terminal, key, delay)
        terminal.wait_until(lambda: is_awake(terminal))
        assert "Pass to Bea" in terminal.text
        assert b"Side by" not in terminal.raw
        assert len(moves_in(tmp_path / "game.json")) == 1


@pytest.mark.parametrize("delay", DELAYS)
def test_a_held_enter_plays_one_turn_of_a_face_up_game(delay, tmp_path):
    turn_animation_off()
    with Terminal(manogame(*ACORN, "--face-up", "--save", tmp_path / "game.json")) as terminal:
        terminal.wait_for("Enter push")
        answer(terminal, "tab", "Enter pushes")
        hold(terminal, "enter", delay)
        answer(terminal, "q", LEAVE)
        assert len(moves_in(tmp_path / "game.json")) == 1
