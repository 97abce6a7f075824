"""Two ways to run a command: quickly in this process, or for real in another."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from manogame import Game, Rules
from manogame.cli import main
from manogame.plain.console import Console

PROGRAM = [sys.executable, "-m", "manogame"]
ACORN = ("play", "Anna", "Bea", "--seed", "acorn")
ANNAS_SECRETS = ("Your color is blue", "Either-or", "Joker")  # as the seed acorn deals them


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class _Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


def run(*arguments, piped=b"", typed=None):
    """Input is `piped`, or `typed` at a keyboard that no screen answers."""
    lines = piped if typed is None else typed
    data = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    kind = io.TextIOWrapper if typed is None else _Keyboard
    stdin = kind(io.BufferedReader(io.BytesIO(data)), "utf-8")
    out, err = io.StringIO(), io.StringIO()
    with (
        patch("sys.stdin", stdin),
        patch.dict(os.environ),
        patch.object(Console, "drop_pending"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def run_process(*arguments, piped=b"", env=None, command=PROGRAM):
    """`env` is laid over the tests' own, and a value of None unsets a variable."""
    variables = {**os.environ, **(env or {})}
    ended = subprocess.run(
        [*command, *map(str, arguments)],
        input=piped,
        capture_output=True,
        env={name: value for name, value in variables.items() if value is not None},
        timeout=120,
    )
    out, err = (data.decode().replace(os.linesep, "\n") for data in (ended.stdout, ended.stderr))
    return Outcome(ended.returncode, out, err)


def first_moves(count=None, seed="acorn", players=2, **rules):
    """The game in which everyone makes the first legal move: all of it, or `count` moves."""
    game, moves = Game.new(players, seed, Rules(**rules)), []
    while game.winner is None and len(moves) != count:
        moves.append(str(game.legal_moves()[0]))
        game = game.play(moves[-1])
    return moves


def write_record(path, moves, seed="acorn", players=({"name": "Anna"}, {"name": "Bea"})):
    keys = {"format": "manogame", "version": 1, "seed": seed, "players": players, "moves": moves}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(keys))
    return path


def saved(home):
    """The one record in the folder of saves."""
    (path,) = (home / "saves").glob("*.json")
    return json.loads(path.read_bytes())
