"""A wrong command line is told the right one, and what is printed works in a real shell."""

import json
import shlex
import subprocess
from pathlib import Path

import pytest

from manogame.review.replay import Replay
from tests.cli.running import first_moves, run, run_process, saved, write_record
from tests.pictures import ODD_NAMES


@pytest.fixture(autouse=True)
def _two_games():
    write_record(Path("game.json"), first_moves(2))
    write_record(Path("won.json"), first_moves())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Anna Bea", "play Anna Bea"),
        ("anna bot:hard --size 7", "play anna bot:hard --size 7"),
        ("--lang en Anna Bea", "play Anna Bea --lang en"),
        ("Jules", "play Jules bot:normal"),
        ("play Anna,Bea", "play Anna Bea"),
        ("game.json", "resume game.json"),
        ("won.json", "replay won.json"),
        ("play game.json --plain", "resume game.json --plain"),
        ("won.json --plain", "replay won.json"),
        ("resume game", "resume game.json"),
        ("replay villa-panda-419", "replay --seed villa-panda-419"),
        ("replay acorn --text", "replay --seed acorn --text"),
        ("villa-panda-419", "play --seed villa-panda-419"),
        ("resume 42", "play --seed 42"),
        ("replay old oak", "replay --seed 'old oak'"),
        ("Play Anna Bea --size 7", "play Anna Bea --size 7"),
        ("help", "--help"),
        ("help play", "play --help"),
        ("version", "--version"),
        ("simulate easy easy --games 1", "simulate --bots easy,easy --games 1"),
        ("simulate 1 --bots easy,easy", "simulate --games 1 --bots easy,easy"),
    ],
)
def test_the_command_that_was_meant_is_named_and_works(typed, meant):
    status, out, err = run(*typed.split())
    assert (status > 0, out) == (True, "")
    (advice,) = err.splitlines()[1:]
    assert shlex.split(advice) == shlex.split(f"Perhaps you meant: manogame {meant}")
    assert run(*shlex.split(meant)).status == 0


@pytest.mark.parametrize("flag", ["—seed", "–seed", "—seed=7"])
def test_two_hyphens_that_a_phone_made_a_dash_seat_no_players(flag, home):
    status, _, err = run("play", "Anna", "Bea", flag, "7", piped=["1"])
    assert (status, home.exists()) == (2, False)
    assert err.startswith('"' + flag[:5] + '" has a long dash. Type two hyphens: --seed')


def test_a_code_is_for_replay():
    code = Replay.of_file(Path("won.json")).code
    assert run(code).err.endswith(f"manogame replay {code}\n")


@pytest.mark.parametrize(
    "typed",
    [
        "resum game.json",
        "xyzzy",
        "resume lost.json",
        "replay lost.json",
        "replay \x1b[2J",
        "play A A",
        "play --sed 1",
        "rules 7",
        "simulate fast",
    ],
)
def test_nothing_is_guessed_without_a_reason(typed):
    status, _, err = run(*typed.split())
    assert status > 0
    assert "Perhaps" not in err


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize(
    "names", [["Kis Bea", 'Ke$ha "K" 5%', "O'Neil & -x", "=a\\"], ODD_NAMES[:4]]
)
def test_the_same_deal_again_pasted_into_the_systems_shell(names, encoding, home):
    players, seed = [{"name": name} for name in names], "tündér (1)"
    write_record(Path("odd.json"), first_moves(None, seed, len(names)), seed, players)
    story = run_process("replay", "odd.json", env={"PYTHONIOENCODING": encoding}).out
    line = story.partition("The same deal again: ")[2].splitlines()[0]
    subprocess.run(line, shell=True, input=b"1\n", capture_output=True, check=True)
    assert (saved(home)["seed"], saved(home)["players"]) == (seed, players)


def test_the_seed_of_a_simulation_in_ascii_can_be_typed_again():
    briefly = ["simulate", "--games", "1", "--bots", "easy,easy", "--seed"]
    heading = run_process(*briefly, "tündér", env={"PYTHONIOENCODING": "ascii"}).out.splitlines()[0]
    seed, flag = heading.split()[-2:]
    assert json.loads(run(*briefly, seed, flag.strip("()"), "--json").out)["seed"] == "tündér"
