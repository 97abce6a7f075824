"""The report on a series of computer games."""

from collections.abc import Iterable, Sequence
from math import ceil

from rich.console import Console
from rich.table import Column, Table

from manogame.arena import Series, Tally, interval
from manogame.words.language import _, ngettext
from manogame.words.program import shown_seed
from manogame.words.rulebook import switch_name, switches_on

_BARS = 12
_BAR_WIDTH = 40


def heading(series: Series, tally: Tally) -> list[str]:
    played = ngettext(
        "{count} game on {size}x{size}, from the seed {seed}",
        "{count} games on {size}x{size}, from the seed {seed}",
        tally.games,
    ).format(count=tally.games, size=series.rules.size, seed=shown_seed(series.seed))
    return [played, *map(switch_name, switches_on(series.rules))]


def wins(series: Series, tally: Tally) -> list[str]:
    """One table for the entries and the seats, so that their columns line up."""

    def row(name: str, won: int) -> tuple[str, ...]:
        low, high = interval(won, tally.games)
        return name, str(won), f"{won / tally.games:.1%}", f"{low:.1%} - {high:.1%}"

    columns = _("Wins"), _("Share"), _("95% interval")
    bots = map(row, series.entries, tally.wins)
    seats = (row(str(seat), won) for seat, won in enumerate(tally.seat_wins, 1))
    return _lines([(_("Bot"), *columns), *bots, (), (_("Seat"), *columns), *seats], figures=3)


def histogram(tally: Tally, block: str) -> list[str]:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    span = (longest - shortest) // _BARS + 1
    groups = [range(start, start + span) for start in range(shortest, longest + 1, span)]
    counts = [sum(tally.lengths[length] for length in group) for group in groups]
    rows: list[Sequence[str]] = [(_("Turns"), _("Games"))]
    for group, games in zip(groups, counts, strict=True):
        label = f"{group[0]}-{group[-1]}" if span > 1 else str(group[0])
        rows.append((label, str(games), block * ceil(_BAR_WIDTH * games / max(counts))))
    return _lines(rows, figures=1)


def habits(tally: Tally) -> list[str]:
    swaps = _("Turns that were swaps: {share}").format(share=f"{tally.swaps / tally.turns:.1%}")
    if not tally.bounces:
        return [swaps, _("Nobody bounced a ball.")]
    bounces = _("Bounces: {count}, of which {landed} landed and {pushed} pushed a ball").format(
        count=tally.bounces,
        landed=f"{tally.bounces_landed / tally.bounces:.1%}",
        pushed=f"{tally.bounces_pushed / tally.bounces:.1%}",
    )
    return [swaps, bounces]


def interrupted(played: int, planned: int) -> str:
    return _("Interrupted. Games played: {played} of {planned}.").format(
        played=played, planned=planned
    )


def _lines(rows: Iterable[Sequence[str]], figures: int) -> list[str]:
    """A table in which the `figures` columns after the first are aligned to the right."""
    right = (Column(justify="right") for _figure in range(figures))
    table = Table.grid(Column(), *right, padding=(0, 2))
    for row in rows:
        table.add_row(*row)
    lines = Console(width=200, markup=False).render_lines(table)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]
