"""However the game is left, the terminal comes back and the game is kept."""

import os
import re
import shlex
import signal
import sys
from itertools import product
from pathlib import Path

import pytest

from tests.tools import needs

pyte = needs("pyte")

from manogame.storage.saves import open_game
from tests.cli.running import ACORN
from tests.terminal import Terminal, manogame
from tests.tui.driving import cases
from tests.tui.real import (
    LEAVE,
    SCREENS,
    SECRETS,
    annas_turn,
    answer,
    is_awake,
    moves_in,
    on_screen,
    save_game,
    secrets_after,
)

WAYS = ("ctrl+c", "q", "SIGTERM", "ctrl+q", "SIGHUP")
SOME_LEAVINGS = ("end", "ctrl+c"), ("mid-throw", "SIGTERM"), ("turn", "SIGHUP")
OPENING_HELP = (("2", "2◀"), ("?", "What to do now"))
ASKING_FIRST = ("lesson", "hand-over", "turn", "help", "mid-throw")
SHIELD = ("sh", "-c", "trap '' HUP; \"$@\"; exit $?", "sh")  # no signal gets past it to the game


@pytest.mark.parametrize(("screen", "way"), cases(product(SCREENS, WAYS), *SOME_LEAVINGS))
def test_leaving_restores_the_terminal_and_says_how_to_carry_on(screen, way):
    with on_screen(screen) as (terminal, path):
        moves = moves_in(path)
        if way.startswith("SIG"):
            terminal.signal(getattr(signal, way))
        else:
            if way == "q" and screen in ASKING_FIRST:
                answer(terminal, "q", LEAVE)
            terminal.press(way)
        assert terminal.wait_for_exit() == 0
        assert terminal.left_over == []
        assert re.search("^(Goodbye|The game is saved|To watch)", terminal.text, re.M)
    *commands, farewell = terminal.raw.rpartition(b"\x1b[?1049l")[2].decode().splitlines()
    assert re.search(r"To [a-z ]+: manogame", farewell)
    assert len(commands) == (2 if screen == "end" else 0)  # the same deal, and the code
    assert not terminal.scrollback
    assert list(open_game(path).record.moves) == moves


def test_a_terminal_with_no_shell_and_no_second_screen_neither_freezes_nor_keeps_a_hand():
    with annas_turn() as terminal:
        answer(terminal, "ctrl+z", "Pass to Anna")
        answer(terminal, "reveal", "Keep it secret")
        terminal.press("ctrl+c")
        terminal.wait_for_exit()
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(terminal.raw)
    assert "Goodbye" in "".join(screen.display)
    assert not SECRETS.search("".join(screen.display))


@pytest.mark.parametrize(
    ("screen", "launcher"), cases(product(SCREENS, [(), SHIELD]), ("replay", SHIELD))
)
def test_a_dropped_connection_ends_it(screen, launcher):
    with on_screen(screen, launcher) as (terminal, path):
        played = moves_in(path)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    assert moves_in(path) == played


def test_input_from_nowhere_ends_it_without_drawing():
    with Terminal(["sh", "-c", f'"$@" <{os.devnull}', "sh", *manogame(*ACORN)]) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.raw


def start_and_suspend(terminal, command, *keys):
    terminal.send(shlex.join(command) + "\r")
    answer(terminal, "reveal", "Enter push")
    for key, pattern in keys:
        answer(terminal, key, pattern)
    terminal.press("ctrl+z")
    terminal.wait_for("Stopped")
    assert terminal.left_over == []
    assert not SECRETS.search(terminal.text)


@pytest.mark.parametrize(
    ("launcher", "keys", "back"),
    cases(
        product([(), SHIELD], [(), OPENING_HELP], ["fg", "bg; sleep 0.3; fg"]),
        (SHIELD, OPENING_HELP, "bg; sleep 0.3; fg"),
    ),
)
def test_ctrl_z_and_fg_come_back_to_a_covered_hand(launcher, keys, back):
    save_game("acorn", 0)
    with Terminal.shell() as terminal:
        start_and_suspend(terminal, [*launcher, *manogame("resume")], *keys)
        since = len(terminal.raw)
        terminal.resize(100, 30)
        terminal.send(back + "\r")
        terminal.wait_until(lambda: is_awake(terminal) and "q leave" in terminal.lines[29])
        assert secrets_after(terminal, "\x1b[?1049h", since) == []
        answer(terminal, "reveal", "Joker")
        answer(terminal, "ctrl+c", "To carry on(.|\n)*shell>")
        assert terminal.left_over == []


def test_a_suspended_game_can_be_killed():
    save_game("acorn", 0)
    with Terminal.shell() as terminal:
        start_and_suspend(terminal, manogame("resume"))
        terminal.send("kill %1; fg; echo status $?\r")
        terminal.wait_for(r"status \d")
        assert terminal.left_over == []


CRASHES = {
    "in a handler": "manogame.tui.table.table.Table.catch_up",
    "in a worker": "manogame.tui.table.table.Table.tick",
}
CRASHING = """if True:
    import sys
    from pkgutil import resolve_name
    from unittest.mock import patch
    from manogame.cli import main
    from manogame.storage.saves import saved_games

    def crash(*arguments, **options):
        if saved := next(saved_games(), None):
            raise KeyError(saved.game.snapshot(), saved.record.seed)
        return real(*arguments, **options)

    real = resolve_name(sys.argv[1])
    with patch(sys.argv[1], crash):
        sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.parametrize("place", cases(CRASHES, "in a worker"))
def test_a_crash_tells_no_secret_and_keeps_the_game(place, home):
    with Terminal([sys.executable, "-c", CRASHING, CRASHES[place], *ACORN]) as terminal:
        answer(terminal, "reveal", "Enter push")
        answer(terminal, "tab", "Enter pushes")
        terminal.press("enter")
        assert terminal.wait_for_exit() == 1
        assert terminal.left_over == []
        last_words = terminal.raw.rpartition(b"\x1b[?1049l")[2].decode()
    assert "Sorry, manogame crashed" in last_words
    assert last_words.count("\n") == 3
    report = Path(last_words.split()[-1]).read_text()
    assert "in crash\n" in report
    assert not re.search("acorn|joker|blue", report + last_words, re.I)
    (path,) = (home / "saves").iterdir()
    assert open_game(path).record.moves == ("either:RB a1",)
    assert f"manogame resume {path}" in last_words


def test_bytes_that_are_not_utf8_end_it_with_their_cause_and_no_hand():
    save_game("acorn", 2)
    with Terminal(manogame("resume")) as terminal:
        answer(terminal, "reveal", "Joker")
        terminal.send(b"\xff\xfe")
        assert terminal.wait_for_exit() == 1
        assert terminal.left_over == []
        assert re.search("The game is saved.*not UTF-8", terminal.text, re.S)
        assert not SECRETS.search(terminal.text)
