import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

RECORDS = sorted((Path(__file__).parents[1] / "fixtures" / "records-v1").glob("*.json"))
PLAY = """
import json, pathlib, sys
from manogame import Game, Rules

for path in sys.argv[1:]:
    keys = json.loads(pathlib.Path(path).read_bytes())
    rules, deal = Rules(**keys["rules"]), keys.get("deal", {})
    games = [Game.new(len(keys["players"]), keys["seed"], rules, **deal)]
    for move in keys["moves"]:
        games.append(games[-1].play(move))
    print(json.dumps([game.snapshot() for game in games]))
"""


def outline(position):
    hands = (" ".join(hand) or "out" for hand in position["hands"])
    return " | ".join([f"turn {position['turn']}", " ".join(position["board"]), *hands])


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_a_seed_and_moves_give_the_same_positions_in_any_process(hash_seed):
    games = subprocess.check_output(
        [sys.executable, "-c", PLAY, *RECORDS],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
    ).splitlines()
    assert len(games) == 9
    for path, game in zip(RECORDS, games, strict=True):
        expected = json.loads(path.with_suffix(".expected").read_bytes())
        positions = json.loads(game)
        assert list(map(outline, positions)) == expected["trail"], path.name
        assert expected["last"].items() <= positions[-1].items(), path.name
