"""`manogame simulate`: a series of computer games, its progress bar and its report."""

import json
import os
import signal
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
from manogame.arena import Series, Totals, interval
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
    rules: Rules,
    as_json: bool,
) -> None:
    """Play a series and print its report. After Ctrl+C the report covers the games so far."""
    seed = invent_seed() if seed is None else read_seed(seed)
    cores = os.cpu_count() or 1
    jobs = min(jobs or cores, cores * _JOBS_PER_CORE)
    series = Series(_read_entries(bots), games, seed, rules)
    totals = _play(series, jobs, save)
    if as_json:
        print(json.dumps(_figures(series, totals)))
    elif totals.games:
        block = "█" if str(sys.stdout.encoding).lower().startswith("utf") else "#"
        parts = _heading(series, totals), _wins(series, totals), histogram(totals, block)
        print(*map("\n".join, (*parts, _swaps_and_bounces(totals))), sep="\n\n")
    if totals.games < series.games:
        so_far = _("Interrupted. Games played: {played} of {planned}.")
        raise Interrupted(so_far.format(played=totals.games, planned=series.games))


def _read_entries(bots: str) -> tuple[str, ...]:
    """The levels and classes of `--bots`. Raises a `Problem` for a wrong one, or a wrong count."""
    entries = tuple(
        entry if arena.names_a_file(entry) else entry.lower().removeprefix(BOT_PREFIX)
        for entry in map(str.strip, bots.split(","))
    )
    read_players([BOT_PREFIX + ("easy" if arena.names_a_file(it) else it) for it in entries])
    for entry in filter(arena.names_a_file, entries):
        arena.load_class(entry)
    return entries


def _play(series: Series, jobs: int, save: Path | None) -> Totals:
    """Play behind a progress bar, until the end, Ctrl+C or SIGTERM."""
    totals = Totals()
    as_ctrl_c = arena.on_signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), as_ctrl_c, _progress_bar() as bar:
        task = bar.add_task("", total=series.games)
        with closing(arena.play(series, jobs, save)) as progress:
            for totals in progress:
                bar.update(task, completed=totals.games)
    return totals


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    is_unseen = console.is_dumb_terminal or not sys.stderr.isatty()
    return Progress(*columns, console=console, transient=True, disable=is_unseen)


def _figures(series: Series, totals: Totals) -> dict[str, Any]:
    indexes = range(len(series.entries))
    return {
        "games": totals.games,
        "seed": series.seed,
        "rules": rules_as_json(series.rules),
        "bots": series.entries,
        "wins": [totals.wins[entry] for entry in indexes],
        "intervals": [interval(totals.wins[entry], totals.games) for entry in indexes],
        "seat_wins": [totals.seat_wins[seat] for seat in indexes],
        "seat_intervals": [interval(totals.seat_wins[seat], totals.games) for seat in indexes],
        "lengths": dict(sorted(totals.lengths.items())),
        "turns": totals.turns,
        "swaps": totals.swaps,
        "bounces": totals.bounces,
        "bounces_landed": totals.bounces_landed,
        "bounces_pushed": totals.bounces_pushed,
    }


def _heading(series: Series, totals: Totals) -> list[str]:
    played = ngettext(
        "{count} game on {size}x{size}, from the seed {seed}",
        "{count} games on {size}x{size}, from the seed {seed}",
        totals.games,
    ).format(count=totals.games, size=series.rules.size, seed=series.seed)
    return [played, *map(switch_name, switches_on(series.rules))]


def _wins(series: Series, totals: Totals) -> list[str]:
    """One table for the entries and the seats, so that their columns line up."""

    def row(name: str, won: int) -> tuple[str, ...]:
        low, high = interval(won, totals.games)
        return name, str(won), f"{won / totals.games:.1%}", f"{low:.1%} - {high:.1%}"

    columns = _("Wins"), _("Share"), _("95% interval")
    bots = (row(name, totals.wins[entry]) for entry, name in enumerate(series.entries))
    seats = (row(str(seat + 1), totals.seat_wins[seat]) for seat in range(len(series.entries)))
    return _lines([(_("Bot"), *columns), *bots, (), (_("Seat"), *columns), *seats], figures=3)


def histogram(totals: Totals, block: str) -> list[str]:
    """The games by their number of turns, as bars made of `block`."""
    shortest, longest = min(totals.lengths), max(totals.lengths)
    span = (longest - shortest) // _BARS + 1
    groups = [range(start, start + span) for start in range(shortest, longest + 1, span)]
    counts = [sum(totals.lengths[length] for length in group) for group in groups]
    rows: list[Sequence[str]] = [(_("Turns"), _("Games"))]
    for group, games in zip(groups, counts, strict=True):
        label = f"{group[0]}-{group[-1]}" if span > 1 else str(group[0])
        rows.append((label, str(games), block * ceil(_BAR_WIDTH * games / max(counts))))
    return _lines(rows, figures=1)


def _swaps_and_bounces(totals: Totals) -> list[str]:
    swaps = _("Turns that were swaps: {share}").format(share=f"{totals.swaps / totals.turns:.1%}")
    if not totals.bounces:
        return [swaps, _("Nobody bounced a ball.")]
    bounces = _("Bounces: {count}, of which {landed} landed and {pushed} pushed a ball").format(
        count=totals.bounces,
        landed=f"{totals.bounces_landed / totals.bounces:.1%}",
        pushed=f"{totals.bounces_pushed / totals.bounces:.1%}",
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
