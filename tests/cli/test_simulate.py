"""`manogame simulate`."""

import json
import re
from collections import Counter
from pathlib import Path

from manogame.arena import Tally
from manogame.cli.simulate import histogram
from tests.cli.running import run, run_process

SERIES = "simulate", "--bots", "easy, Normal", "--seed", "1", "--games", "12"


def test_the_result_is_the_same_for_any_number_of_jobs():
    alone = run(*SERIES, "--json", "--jobs", "1")
    assert run_process(*SERIES, "--json", "--jobs", "2") == alone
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
    tally = Tally((), (), Counter({10: 1, 11: 1, 14: 400, 22: 200}))
    assert histogram(tally, "#")[:5] == [
        "Turns  Games",
        "10-11      2  #",
        "12-13      0",
        "14-15    400  " + "#" * 40,
        "16-17      0",
    ]
    assert histogram(tally, "#")[-1] == "22-23    200  " + "#" * 20


def test_saved_games_can_be_replayed():
    run(*SERIES, "--games", "2", "--jobs", "1", "--save", "games")
    stories = [run("replay", path).out for path in Path("games").iterdir()]
    assert [" wins!" in story for story in stories] == [True, True]


def test_a_folder_that_cannot_be_made_gets_status_1():
    Path("taken").touch()
    status, out, err = run(*SERIES, "--save", "taken")
    assert (status, out) == (1, "")
    assert err.startswith("Cannot save taken")
