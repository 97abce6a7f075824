import multiprocessing
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from manogame import Rules
from manogame.arena import Series, interval, play
from manogame.bots import levels
from manogame.engine.problems import Problem
from manogame.storage.saves import SaveFile, open_game
from tests.tools import posix_only

SERIES = Series(("normal", "easy", "easy"), games=12, seed="acorn")

UNTIL_CTRL_C = """
from contextlib import closing
from manogame.arena import Series, play
try:
    with closing(play(Series(("easy", "easy"), 10**12, "acorn"), jobs=2)) as progress:
        for totals in progress:
            if totals.games == 1:
                print("playing", flush=True)
except KeyboardInterrupt:
    print(totals.games)
"""


def total(series, **options):
    return list(play(series, **options))[-1]


def saved(folder):
    return [open_game(path) for path in sorted(folder.iterdir())]


def broken_make_bot(entry, game_seed, seat):
    os._exit(3)


def test_each_totals_covers_one_more_game():
    assert [totals.games for totals in play(SERIES)] == list(range(1, 13))


def test_the_result_and_the_records_are_the_same_for_any_number_of_jobs(tmp_path):
    alone, shared = tmp_path / "alone", tmp_path / "shared"
    assert list(play(SERIES, save=alone)) == list(play(SERIES, jobs=2, save=shared))
    assert [game.record for game in saved(alone)] == [game.record for game in saved(shared)]


def test_entries_rotate_through_the_seats_and_every_game_has_its_own_deal(tmp_path):
    total(SERIES, save=tmp_path)
    records = [game.record for game in saved(tmp_path)]
    assert [[p.bot for p in record.players].index("normal") for record in records] == [0, 1, 2] * 4
    assert len({record.seed for record in records}) == 12


def test_no_bot_gets_the_seed_of_its_game(tmp_path, monkeypatch):
    given, create = [], levels.create
    monkeypatch.setattr(
        levels, "create", lambda level, seed: given.append(str(seed)) or create(level, seed)
    )
    total(SERIES, save=tmp_path)
    assert len(set(given) - {game.record.seed for game in saved(tmp_path)}) == 3 * 12


def test_the_totals_is_what_the_records_show(tmp_path):
    totals = total(Series(("normal", "easy"), 20, "moss", Rules(free_swap=True)), save=tmp_path)
    games = saved(tmp_path)
    winners = [(game.game.winner, game.record.players[game.game.winner].bot) for game in games]
    verbs = Counter(move.split()[0] for game in games for move in game.record.moves)
    assert totals.seat_wins == Counter(seat for seat, _ in winners)
    assert totals.wins == Counter(("normal", "easy").index(bot) for _, bot in winners)
    assert totals.lengths == Counter(game.game.turn for game in games)
    assert totals.turns == verbs.total() - verbs["aim"] - verbs["push"] - verbs["stay"]
    assert (totals.swaps, totals.bounces) == (verbs["swap"], verbs["bounce"])
    assert totals.bounces_pushed == verbs["push"]
    assert verbs["push"] + verbs["stay"] <= totals.bounces_landed < totals.bounces


def test_a_second_series_numbers_on_and_overwrites_nothing(tmp_path):
    (tmp_path / "game-00002.json").write_text("mine")
    total(Series(("easy", "easy"), 2, "acorn"), save=tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == [f"game-0000{n}" for n in (2, 3, 4)]
    assert (tmp_path / "game-00002.json").read_text() == "mine"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(Problem, match="taken"):
        total(SERIES, save=tmp_path / "taken")


def test_ctrl_c_while_saving_leaves_as_many_files_as_games(tmp_path, monkeypatch):
    write, progress = SaveFile.write, []

    def interrupted(file, record):
        signal.raise_signal(signal.SIGINT)
        write(file, record)

    monkeypatch.setattr(SaveFile, "write", interrupted)
    with pytest.raises(KeyboardInterrupt):
        progress.extend(play(SERIES, save=tmp_path))
    assert len(progress) == len(saved(tmp_path)) == 1


def test_closing_an_endless_series_stops_the_workers():
    with closing(play(Series(("easy", "easy"), 10**12, "acorn"), jobs=2)) as progress:
        next(progress)
        assert len(multiprocessing.active_children()) == 2
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_not_taken_for_finished():
    with pytest.raises(EOFError):
        total(Series(("easy", "easy"), 2, "acorn", make_bot=broken_make_bot), jobs=2)


@posix_only("no signal can be sent to a group of processes")
def test_ctrl_c_to_the_whole_group_is_quiet_and_keeps_the_games_so_far():
    command, pipe = [sys.executable, "-c", UNTIL_CTRL_C], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        try:
            process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)
            games, complaints = process.communicate(timeout=60)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    assert int(games) >= 1
    assert complaints == b""


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (0, 0, 0, 1)],
)
def test_wilson_intervals(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)
