"""`manogame simulate`."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from manogame.arena import Totals, load_class
from manogame.cli.simulate import histogram
from manogame.storage.saves import open_game
from tests.cli.running import run

SERIES = "simulate", "--bots", "easy, Normal", "--seed", "1", "--games", "12"


def test_the_result_is_the_same_for_any_number_of_jobs():
    alone = run(*SERIES, "--json", "--jobs", "1")
    assert run(*SERIES, "--json", "--jobs", "2") == alone
    figures = json.loads(alone.out)
    assert figures["bots"] == ["easy", "normal"]
    assert figures["games"] == sum(figures["wins"]) == sum(figures["lengths"].values()) == 12


def test_the_report_tells_the_same_figures():
    figures = json.loads(run(*SERIES, "--json", "--jobs", "1").out)
    status, report, err = run(*SERIES, "--jobs", "1")
    assert (status, err) == (0, "")
    assert report.startswith("12 games on 5x5, from the seed 1\n")
    wins, (low, high) = figures["wins"][1], figures["intervals"][1]
    assert re.search(rf"^normal +{wins} +{wins / 12:.1%} +{low:.1%} - {high:.1%}$", report, re.M)
    assert re.search(rf"^2 +{figures['seat_wins'][1]} ", report, re.M)
    assert f"swaps: {figures['swaps'] / figures['turns']:.1%}" in report
    assert f"{figures['bounces_landed'] / figures['bounces']:.1%} landed" in report


def test_the_histogram_groups_lengths_and_loses_no_game():
    totals = Totals(lengths=Counter({10: 1, 11: 1, 14: 400, 22: 200}))
    assert histogram(totals, "#")[:5] == [
        "Turns  Games",
        "10-11      2  #",
        "12-13      0",
        "14-15    400  " + "#" * 40,
        "16-17      0",
    ]
    assert histogram(totals, "#")[-1] == "22-23    200  " + "#" * 20


def test_saved_games_can_be_replayed():
    run(*SERIES, "--games", "2", "--jobs", "1", "--save", "games")
    stories = [run("replay", path).out for path in Path("games").iterdir()]
    assert [" wins!" in story for story in stories] == [True, True]


def test_a_folder_that_cannot_be_made_gets_status_1():
    Path("taken").touch()
    status, out, err = run(*SERIES, "--save", "taken")
    assert (status, out) == (1, "")
    assert err.startswith("Cannot save taken")


BOTS = """
import sys
from beside import first

print("loaded")


class First:
    def __init__(self):
        self.turn = 0

    def choose(self, view):
        assert view.turn >= self.turn, "one object has played two games"
        self.turn = view.turn
        print("thinking")
        return first(view)


class Divider:
    def choose(self, view):
        return first(view) if view.turn < 3 else 1 / 0


class Quitter:
    def __init__(self):
        sys.exit()


class Cheat:
    def choose(self, view):
        return "stay"


class Forgetful:
    def choose(self, view):
        first(view)


class Swapper:
    def choose(self, view):
        return "swap"
"""


@pytest.fixture
def mine(monkeypatch):
    """A file of bots, whose path has a colon in it as a path on Windows has."""
    folder = Path("Bots").absolute() if sys.platform == "win32" else Path("C:Bots")
    folder.mkdir()
    (folder / "beside.py").write_text("def first(view): return str(view.legal_moves()[0])")
    (folder / "Mine.py").write_text(BOTS)
    (folder / "broken.py").write_text("class (")
    monkeypatch.setattr(sys, "path", list(sys.path))
    load_class.cache_clear()
    return folder / "Mine.py"


def against(entries, *flags):
    return run("simulate", "--bots", entries, "--seed", "1", "--games", "4", "--jobs", "1", *flags)


def test_a_bot_in_a_file_plays_in_any_number_of_jobs_and_its_records_name_no_file(mine):
    entries = f"{mine}:First, easy, {mine}:First"
    status, out, err = against(entries, "--json", "--jobs", "2", "--save", "new/games")
    assert (status, out) == against(entries, "--json")[:2]
    assert json.loads(out)["bots"] == [f"{mine}:First", "easy", f"{mine}:First"]
    assert (status, err) == (0, "loaded\n")
    first, *_ = paths = sorted(Path("new/games").iterdir())
    assert [it.name for it in open_game(first).record.players] == ["First 1", "Moha", "First 3"]
    assert [".py" in path.read_text() for path in paths] == [False] * 4
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o077 for path in (first, *first.parents[:2])} == {0}


@pytest.mark.parametrize(
    ("entry", "status", "cause"),
    [
        ("absent.py:First", 2, 'There is no file "absent.py".'),
        ("{mine}:Second", 2, 'has no class "Second"'),
        ("{mine}", 2, "Write the bot as FILE.py:Class."),
        ("{mine.parent}/broken.py:First", 1, "could not be loaded: SyntaxError"),
        ("clever", 2, '"clever" is not a level'),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(mine, entry, status, cause):
    outcome = against(f"easy,{entry.format(mine=mine)}")
    assert (outcome.status, outcome.out) == (status, "")
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("name", "jobs", "turn", "cause"),
    [
        ("Divider", "1", 3, "Mine.py:21)"),
        ("Quitter", "1", 1, "SystemExit"),
        ("Forgetful", "1", 1, '"None" is not a move'),
        ("Cheat", "2", 1, "No ball is being bounced."),
    ],
)
def test_a_bot_that_fails_is_named_with_the_seed_and_the_turn(mine, name, jobs, turn, cause):
    status, out, err = against(f"{mine}:{name},easy", "--jobs", jobs)
    assert (status, out) == (1, "")
    assert re.search(rf"Mine.py:{name} .* on turn {turn} of the deal with the seed \d+", err)
    assert cause in err


def test_bots_that_swap_for_ever_are_stopped(mine, monkeypatch):
    monkeypatch.setattr("manogame.arena._TURN_LIMIT", 50)
    status, _, err = against(f"{mine}:Swapper,{mine}:Swapper", "--free-swap")
    assert status == 1
    assert "has not ended after 50 turns" in err
