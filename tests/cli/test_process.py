"""The real process, in unkind surroundings."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from tests.cli.running import ACORN, PROGRAM, first_moves, run, run_process
from tests.tools import posix_only


def in_shell(script, *arguments):
    """`"$@"` in the script is the game."""
    return run_process(*arguments, command=["sh", "-c", script, "sh", *PROGRAM])


def test_a_process_killed_at_any_moment_resumes():
    moves, chance = first_moves(), Random(3)
    for kill in range(3):
        path, told = Path(f"{kill}.json"), chance.randrange(1, 12)
        command = [*PROGRAM, *ACORN, "--save", path]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write("\n".join([*moves, ""]).encode())
            game.stdin.flush()
            heard = 0
            while heard < told:
                line = game.stdout.readline()
                assert line
                heard += b" pushes the " in line
            time.sleep(chance.random() / 300)
            game.kill()
        kept = json.loads(path.read_bytes())["moves"]
        assert len(kept) >= told
        assert run("resume", path, piped=moves[len(kept) :][:1]).status == 0
        assert json.loads(path.read_bytes())["moves"] == moves[: len(kept) + 1]


@pytest.mark.parametrize("command", ["replay --seed 42", "play bot:easy bot:easy"])
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*PROGRAM, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")


@posix_only("no shell can close a stream")
def test_closed_streams_neither_hang_it_nor_spoil_the_save():
    assert in_shell('"$@" <&- >&- 2>&-', *ACORN, "--save", "game.json") == (0, "", "")
    assert json.loads(Path("game.json").read_bytes())["seed"] == "acorn"


@posix_only("there is no /dev/zero")
def test_input_that_never_ends_its_line_is_refused():
    status, _, err = in_shell('"$@" </dev/zero')
    assert status == 1
    assert err.startswith('Line 1, "???')


def test_an_ascii_stream_gets_a_question_mark_for_what_it_lacks():
    ascii_only = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    status, out, err = run_process("play", "Győző", "小明♥", piped="ű\n".encode(), env=ascii_only)
    assert status == 1
    assert out.startswith("Players: Gy?z?, ???.\n")
    assert err.startswith('Line 1, "?"')


@posix_only("the system names the home folder, whatever the variables say")
def test_the_game_plays_with_no_home_to_save_in():
    homeless = {"MANOGAME_HOME": None, "HOME": os.devnull, "LC_ALL": "C"}
    homeless |= dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"])
    status, out, err = run_process(*ACORN, piped="\n".join(first_moves()).encode(), env=homeless)
    assert (status, err) == (0, "")
    assert out.count("Not saved!") == 1
    assert " wins!" in out


def modules_after(script, *arguments):
    command = [sys.executable, "-c", f"import sys\n{script}\nprint(*sys.modules, file=sys.stderr)"]
    status, _, modules = run_process(*arguments, command=command)
    assert status == 0, modules
    return set(modules.split())


def test_text_commands_load_neither_textual_nor_a_network_library():
    script = """if True:
        from manogame.cli import main
        for command in sys.argv[1:]:
            assert main(command.split()) == 0, command"""
    commands = ["--version", "play A B --save g.json", "resume g.json", "replay g.json", "rules"]
    modules = modules_after(script, *commands, "simulate --bots easy,easy --games 1")
    assert modules & {"textual", "aiohttp", "segno", "psutil"} == set()


def test_the_way_to_the_menu_loads_only_what_it_needs():
    modules = modules_after("import manogame.cli, manogame.tui.launch")
    ours = {f"manogame.{name}" for name in ("plain", "review.review", "arena", "net.host", "phone")}
    assert modules & {*ours, "aiohttp", "segno", "psutil"} == set()
