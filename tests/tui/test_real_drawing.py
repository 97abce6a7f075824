"""What is written to the terminal: no secret out of turn, and nothing while the game waits."""

import json
import os
import re
import shutil
import signal
import time

import pytest

from tests.tools import needs

needs("pyte")

from manogame.storage.saves import open_game
from manogame.tui.keys import REPEAT
from tests.cli.running import ACORN
from tests.terminal import Terminal, manogame
from tests.tui.driving import cases
from tests.tui.real import (
    BUTTON,
    LEAVE,
    SCREENS,
    annas_turn,
    answer,
    is_awake,
    moves_in,
    on_screen,
    save_game,
    secrets_after,
    turn_animation_off,
)

WAITING = [name for name in SCREENS if name not in ("replay", "mid-throw", "end")]


def shake(terminal, sizes):
    for size in sizes:
        since = len(terminal.raw)
        terminal.resize(*size)
        terminal.wait_for_output(rf"\x1b\[1;1H(.*\n){{{size[1] - 1}}}", since)


def test_no_frame_between_a_turn_and_a_hand_over_or_a_dialog_shows_a_secret():
    with annas_turn() as terminal:
        for keys, cover in [
            ([("escape", "Pass to Anna"), ("?", "look away"), ("escape", "Pass to")], "Pass to"),
            ([("q", LEAVE), ("n", "Pass to Anna")], LEAVE),
            ([("?", "What to do now"), ("q", LEAVE), ("n", "Pass to Anna")], LEAVE),
        ]:
            since = len(terminal.raw)
            for key, pattern in keys:
                answer(terminal, key, pattern)
            terminal.wait_until(lambda: is_awake(terminal))
            assert secrets_after(terminal, cover, since) == []
            answer(terminal, "reveal", "Enter push")
        answer(terminal, "tab", "Enter pushes")
        since = len(terminal.raw)
        answer(terminal, "enter", "Pass to Bea")
        assert secrets_after(terminal, "pushes the", since) == []
        assert b"Side by" not in terminal.raw
        answer(terminal, "reveal", "Side by")


def test_a_window_that_changes_behind_a_dialog_brings_no_hand_back():
    with annas_turn(env={"COLUMNS": 40, "LINES": 10}) as terminal:  # stale, and to be ignored
        answer(terminal, "q", LEAVE)
        shake(terminal, [(100, 30)])
        answer(terminal, "n", "Pass to Anna")
        terminal.wait_until(lambda: terminal.lines[0][90:].endswith("Deck 30"))
        shake(terminal, [(1, 1), (20, 36), (60, 20)])
        terminal.wait_for("This window is 60×20")
        shake(terminal, [(80, 24)])
        terminal.wait_until(lambda: is_awake(terminal))
        assert secrets_after(terminal, LEAVE) == []


@pytest.mark.parametrize("size", cases([(80, 20), (80, 23), (48, 36), (200, 50)], (80, 23)))
def test_a_turn_can_be_played_in_any_window_that_is_large_enough(size, tmp_path):
    """Default tmux in an 80×24 window leaves 80×23."""
    with annas_turn("--size", 7, "--save", tmp_path / "game.json", size=size) as terminal:
        terminal.wait_until(lambda: "q leave" in terminal.lines[-1])
        answer(terminal, "tab", "Enter pushes")
        answer(terminal, "enter", "Pass to Bea")
        assert not terminal.scrollback
    assert len(moves_in(tmp_path / "game.json")) == 1


@pytest.mark.parametrize("screen", cases(WAITING, "set-up"))
def test_nothing_is_written_while_it_waits(screen):
    with on_screen(screen) as (terminal, _):
        terminal.wait_until_quiet(1.1)


def test_there_is_no_command_palette_and_no_selecting_of_text():
    with Terminal(manogame()) as terminal:
        terminal.wait_for("q leave")
        column, row = terminal.spot_of("playground")
        start, end = f"{column + 1};{row + 1}", f"{column + 6};{row + 1}"
        terminal.send(f"\x1b[<0;{start}M\x1b[<32;{end}M\x1b[<0;{end}m")
        terminal.press("ctrl+p", "down")
        line, chosen = terminal.spot_of("New game")[::-1]
        terminal.wait_until(lambda: terminal.cells[line][chosen].bold)
        assert terminal.cells[row][column + 2].bg == terminal.cells[row][0].bg


HOMELESS = dict.fromkeys(["MANOGAME_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"])
# Not even root can write below a file that is no folder.
SURROUNDINGS = {
    "LANG=C": ({"LC_ALL": None, "LC_CTYPE": None, "LANG": "C"}, "(G)", "manogame resume"),
    "ASCII and no home to write in": (
        {"PYTHONIOENCODING": "ascii", "HOME": os.devnull, **HOMELESS},
        "(G)",
        "not saved",
    ),
    "NO_COLOR and no HOME": ({"NO_COLOR": 1, "HOME": None}, "(♣)", "manogame resume"),
}


@pytest.mark.parametrize("name", cases(SURROUNDINGS, *list(SURROUNDINGS)[1:]))
def test_it_plays_in_poor_surroundings(name):
    env, ball, farewell = SURROUNDINGS[name]
    with Terminal(manogame("play", "Győző", *ACORN[2:], "--face-up"), env=env) as terminal:
        terminal.wait_for("Enter push")
        assert ball in terminal.text
        answer(terminal, "tab", "Enter pushes")
        answer(terminal, "enter", "Bea's turn")
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 0
        assert farewell in terminal.text
        assert terminal.raw.isascii() == ball.isascii()
        assert bool(re.search(rb"[34]8;[25];", terminal.raw)) != ("NO_COLOR" in env)


def test_gnu_screen_gets_256_colors_although_it_passes_on_the_promise_of_more():
    with annas_turn(env={"STY": "1.pts-0.home", "TERM": "screen"}) as terminal:
        assert b"48;5;" in terminal.raw
        assert b"48;2;" not in terminal.raw


def test_a_game_killed_mid_bounce_resumes_ends_and_replays_elsewhere(tmp_path):
    turn_animation_off()
    path = save_game("1362", 17)  # Bea bounces, lands, and has a last ball beside her
    with Terminal(manogame("resume")) as terminal:
        answer(terminal, "reveal", "Enter lift")
        answer(terminal, "tab", "▶.{3,7}◀")
        answer(terminal, "enter", "Enter throw")
        time.sleep(REPEAT)
        terminal.press("enter")
        terminal.wait_until(lambda: len(moves_in(path)) == 19)
        terminal.signal(signal.SIGKILL)
        terminal.wait_for_exit()
    killed = open_game(path)
    assert killed.game.bounce

    def play_on():
        terminal.wait_until_quiet(REPEAT)
        if BUTTON not in terminal.text:
            terminal.press("enter")
        elif is_awake(terminal):
            terminal.press("space")
        return open_game(path).is_finished

    with Terminal(manogame("resume")) as terminal:
        terminal.wait_for("Pass to Bea")
        terminal.wait_until(play_on, "the game to end")
        terminal.wait_for_output("wins!")
    record = open_game(path).record
    assert record.moves[:19] == killed.record.moves

    copy, elsewhere = shutil.copy(path, tmp_path), {"MANOGAME_HOME": tmp_path / "elsewhere"}
    with Terminal(manogame("replay", copy, "--json"), env=elsewhere) as terminal:
        assert terminal.wait_for_exit() == 0
    assert [json.loads(line) for line in terminal.raw.splitlines()] == [
        {**game.snapshot(), "move": move}
        for game, move in zip(record.positions(), [*record.moves, None], strict=True)
    ]
    with Terminal(manogame("replay", copy), env=elsewhere) as terminal:
        terminal.wait_for("The deal")
        answer(terminal, "end", "wins!")
