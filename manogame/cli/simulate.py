"""`manogame simulate`: a series of computer games, its progress bar and its report."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from manogame import arena
from manogame.arena import Series, Tally, interval
from manogame.cli.status import Refusal, Status
from manogame.engine.chance import read_seed
from manogame.engine.rules import Rules
from manogame.evening.setup import invent_seed
from manogame.plain.signals import leaving_on_signals
from manogame.storage.players import BOT_PREFIX, read_players
from manogame.storage.record import rules_as_json
from manogame.words import statistics

_JOBS_PER_CORE = 4  # more would only fill the memory


def read_series(bots: str, games: int, seed: str | None, rules: Rules) -> Series:
    """Raises a `Problem` for an unknown level, too few or too many bots, or a wrong seed."""
    levels = tuple(entry.strip().lower().removeprefix(BOT_PREFIX) for entry in bots.split(","))
    read_players([BOT_PREFIX + level for level in levels])
    return Series(levels, games, invent_seed() if seed is None else read_seed(seed), rules)


def simulate(series: Series, jobs: int | None, save: Path | None, as_json: bool) -> None:
    """Play and report. When interrupted, it reports the games so far."""
    jobs = min(jobs or _cores(), _cores() * _JOBS_PER_CORE)
    tally = Tally.empty(len(series.entries))
    with suppress(KeyboardInterrupt), leaving_on_signals(), _progress_bar() as bar:
        task = bar.add_task("", total=series.games)
        with closing(arena.play(series, jobs, save)) as tallies:
            for tally in tallies:
                bar.update(task, completed=tally.games)
    if as_json:
        print(json.dumps(_figures(series, tally)))
    elif tally.games:
        print(*_report(series, tally), sep="\n")
    if tally.games < series.games:
        raise Refusal(statistics.interrupted(tally.games, series.games), Status.INTERRUPTED)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    is_unseen = console.is_dumb_terminal or not sys.stderr.isatty()
    return Progress(*columns, console=console, transient=True, disable=is_unseen)


def _figures(series: Series, tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "seed": series.seed,
        "rules": rules_as_json(series.rules),
        "bots": series.entries,
        "wins": tally.wins,
        "intervals": [interval(wins, tally.games) for wins in tally.wins],
        "seat_wins": tally.seat_wins,
        "seat_intervals": [interval(wins, tally.games) for wins in tally.seat_wins],
        "lengths": dict(sorted(tally.lengths.items())),
        "turns": tally.turns,
        "swaps": tally.swaps,
        "bounces": tally.bounces,
        "bounces_landed": tally.bounces_landed,
        "bounces_pushed": tally.bounces_pushed,
    }


def _report(series: Series, tally: Tally) -> Iterator[str]:
    block = "█" if str(sys.stdout.encoding).lower().startswith("utf") else "#"
    for part in (
        statistics.heading(series, tally),
        statistics.wins(series, tally),
        statistics.histogram(tally, block),
    ):
        yield from (*part, "")
    yield from statistics.habits(tally)
