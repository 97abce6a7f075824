"""What programs rely on. A release may add to these, and may never take away."""

import json
import re

import pytest

import manogame
from tests.cli.running import ACORN, run, saved

RULES = "--size --face-up --free-swap --easy-lonely --corner-push --open-hands"
FLAGS = {
    "": "--version",
    "play": f"--seed {RULES} --colors --save --plain",
    "resume": "--plain",
    "host": f"--seats --seed {RULES} --colors --bind --port --save --plain",
    "join": "--name --watch --plain",
    "replay": f"--text --json --code --review --reveal --seed --players {RULES} --colors",
    "simulate": f"--bots --games --jobs --save --seed {RULES} --json",
    "rules": RULES,
}


def test_the_public_names():
    assert manogame.__all__ == ["Color", "Game", "IllegalMove", "Move", "Rules", "View", "bots"]
    assert manogame.bots.__all__ == ["LEVELS", "Bot", "create"]


def test_the_commands():
    commands = run("--help").out.partition("Commands:")[2]
    assert set(re.findall(r"^  (\w+)", commands, re.M)) == FLAGS.keys() - {""}


@pytest.mark.parametrize(("command", "flags"), FLAGS.items())
def test_the_flags(command, flags):
    status, out, _ = run(*command.split(), "--help")
    assert status == 0
    assert re.findall(r"^  (?:-h, )?(--[\w-]+)", out, re.M) == [*flags.split(), "--lang", "--help"]


def test_the_version():
    assert re.fullmatch(r"manogame \d+\.\d+\.\d+\n", run("--version").out)


def test_the_keys_of_a_replay():
    lines = [json.loads(line) for line in run("replay", "--seed", "42", "--json").out.splitlines()]
    assert {" ".join(line) for line in lines} == {
        "turn seat winner board colors hands deck discard bounce legal move"
    }


def test_the_keys_of_a_bounce():
    run("play", "A", "B", "--seed", "moss", "--save", "moss.json", piped=["bounce b3"])
    last = json.loads(run("replay", "moss.json", "--json").out.splitlines()[-1])
    assert " ".join(last["bounce"]) == "from color tries at"


def test_the_keys_of_a_simulation():
    figures = json.loads(run("simulate", "--bots", "easy,easy", "--games", "1", "--json").out)
    assert " ".join(figures) == (
        "games seed rules bots wins intervals seat_wins seat_intervals lengths turns swaps "
        "bounces bounces_landed bounces_pushed"
    )


def test_the_keys_of_a_record(home):
    run(*ACORN, piped=["1"])
    assert " ".join(saved(home)) == "format version seed rules players moves"
    assert " ".join(saved(home)["rules"]) == "size face_up free_swap easy_lonely corner_push"
