"""Commands on a real terminal."""

import os
import re

import pytest

from tests.cli.running import ACORN
from tests.terminal import Terminal, manogame


def test_ctrl_c_stops_a_simulation_and_reports_the_games_so_far():
    command = manogame("simulate", "--bots", "easy,easy", "--games", 10**9, "--jobs", 2)
    with Terminal(command) as terminal:
        terminal.wait_for(r" [1-9]\d*/1000000000")
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 130
        shown = terminal.scrollback + "\n" + terminal.text
        played = re.search(r"Games played: (\d+) of 1000000000", shown)[1]
        assert re.search(rf"{played} games? on 5x5", shown)
        assert b"Traceback" not in terminal.raw
        assert terminal.is_restored


@pytest.mark.parametrize(
    ("script", "term"),
    [('"$@"', "dumb"), ('"$@" | cat', "xterm"), (f'"$@" 2>{os.devnull}', "xterm")],
)
def test_where_the_app_cannot_draw_the_game_is_plain(script, term):
    with Terminal(["sh", "-c", script, "sh", *manogame(*ACORN)], env={"TERM": term}) as terminal:
        terminal.wait_for("Type A when only you can see")
        assert b"\x1b" not in terminal.raw
