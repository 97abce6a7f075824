"""`manogame simulate`: a series of computer games, its progress bar and its report."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from math import ceil
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Column, Table

from manogame import arena
from manogame.arena import Series, Tally, interval
from manogame.engine.chance import read_seed
from manogame.engine.rules import Rules
from manogame.evening.setup import invent_seed
from manogame.storage.players import BOT_PREFIX, read_players
from manogame.storage.record import rules_as_json
from manogame.words.language import _, ngettext
from manogame.words.rulebook import switch_name, switches_on

_JOBS_PER_CORE = 4  # more would only fill the memory
_BARS, _BAR_WIDTH = 12, 40


class Interrupted(click.ClickException):
    exit_code = 130


def simulate(
    bots: str,
    games: int,
    jobs: int | None,
    save: Path | None,
    seed: str | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Play and report. When interrupted, it reports the games so far."""
    levels = tuple(entry.strip().lower().removeprefix(BOT_PREFIX) for entry in bots.split(","))
    read_players([BOT_PREFIX + level for level in levels])  # which refuses wrong levels
    seed = invent_seed() if seed is None else read_seed(seed)
    series = Series(levels, games, seed, rules)
    jobs = min(jobs or _cores(), _cores() * _JOBS_PER_CORE)
    tally = Tally.empty(len(series.entries))
    with suppress(KeyboardInterrupt), _progress_bar() as bar:
        task = bar.add_task("", total=series.games)
        with closing(arena.play(series, jobs, save)) as tallies:
            for tally in tallies:
                bar.update(task, completed=tally.games)
    if as_json:
        print(json.dumps(_figures(series, tally)))
    elif tally.games:
        block = "█" if str(sys.stdout.encoding).lower().startswith("utf") else "#"
        parts = _heading(series, tally), _wins(series, tally), histogram(tally, block)
        print(*map("\n".join, (*parts, _habits(tally))), sep="\n\n")
    if tally.games < series.games:
        so_far = _("Interrupted. Games played: {played} of {planned}.")
        raise Interrupted(so_far.format(played=tally.games, planned=series.games))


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


def _heading(series: Series, tally: Tally) -> list[str]:
    played = ngettext(
        "{count} game on {size}x{size}, from the seed {seed}",
        "{count} games on {size}x{size}, from the seed {seed}",
        tally.games,
    ).format(count=tally.games, size=series.rules.size, seed=series.seed)
    return [played, *map(switch_name, switches_on(series.rules))]


def _wins(series: Series, tally: Tally) -> list[str]:
    """One table for the entries and the seats, so that their columns line up."""

    def row(name: str, won: int) -> tuple[str, ...]:
        low, high = interval(won, tally.games)
        return name, str(won), f"{won / tally.games:.1%}", f"{low:.1%} - {high:.1%}"

    columns = _("Wins"), _("Share"), _("95% interval")
    bots = map(row, series.entries, tally.wins)
    seats = (row(str(seat), won) for seat, won in enumerate(tally.seat_wins, 1))
    return _lines([(_("Bot"), *columns), *bots, (), (_("Seat"), *columns), *seats], figures=3)


def histogram(tally: Tally, block: str) -> list[str]:
    """The games by their number of turns, as bars made of `block`."""
    shortest, longest = min(tally.lengths), max(tally.lengths)
    span = (longest - shortest) // _BARS + 1
    groups = [range(start, start + span) for start in range(shortest, longest + 1, span)]
    counts = [sum(tally.lengths[length] for length in group) for group in groups]
    rows: list[Sequence[str]] = [(_("Turns"), _("Games"))]
    for group, games in zip(groups, counts, strict=True):
        label = f"{group[0]}-{group[-1]}" if span > 1 else str(group[0])
        rows.append((label, str(games), block * ceil(_BAR_WIDTH * games / max(counts))))
    return _lines(rows, figures=1)


def _habits(tally: Tally) -> list[str]:
    swaps = _("Turns that were swaps: {share}").format(share=f"{tally.swaps / tally.turns:.1%}")
    if not tally.bounces:
        return [swaps, _("Nobody bounced a ball.")]
    bounces = _("Bounces: {count}, of which {landed} landed and {pushed} pushed a ball").format(
        count=tally.bounces,
        landed=f"{tally.bounces_landed / tally.bounces:.1%}",
        pushed=f"{tally.bounces_pushed / tally.bounces:.1%}",
    )
    return [swaps, bounces]


def _lines(rows: Iterable[Sequence[str]], figures: int) -> list[str]:
    """A table in which the `figures` columns after the first are aligned to the right."""
    right = (Column(justify="right") for _figure in range(figures))
    table = Table.grid(Column(), *right, padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    lines = Console(width=200, markup=False).render_lines(table)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]
