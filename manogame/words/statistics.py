"""The report on a series of computer games."""

from collections import Counter
from collections.abc import Sequence

from manogame.arena import Series, Tally, interval
from manogame.words.language import _, ngettext
from manogame.words.rulebook import switch_name, switches_on

_BARS = 12
_BAR_WIDTH = 40


def heading(series: Series, tally: Tally) -> list[str]:
    played = ngettext(
        "{count} game on {size}x{size}, from the seed {seed}",
        "{count} games on {size}x{size}, from the seed {seed}",
        tally.games,
    ).format(count=tally.games, size=series.rules.size, seed=series.seed)
    return [played, *map(switch_name, switches_on(series.rules))]


def wins(series: Series, tally: Tally) -> list[str]:
    """One table for the entries and the seats, so that their columns line up."""

    def row(name: str, won: int) -> tuple[str, ...]:
        low, high = interval(won, tally.games)
        return name, str(won), f"{won / tally.games:.1%}", f"{low:.1%} - {high:.1%}"

    columns = _("Wins"), _("Share"), _("95% interval")
    return _aligned(
        [
            (_("Bot"), *columns),
            *map(row, series.entries, tally.wins),
            ("",) * 4,
            (_("Seat"), *columns),
            *(row(str(seat), won) for seat, won in enumerate(tally.seat_wins, 1)),
        ]
    )


def histogram(tally: Tally, block: str) -> list[str]:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    span = (longest - shortest) // _BARS + 1
    games = Counter[int]()
    for length, count in tally.lengths.items():
        games[length - (length - shortest) % span] += count
    starts = range(shortest, longest + 1, span)
    rows = [(f"{n}-{n + span - 1}" if span > 1 else str(n), str(games[n])) for n in starts]
    head, *lines = _aligned([(_("Turns"), _("Games")), *rows])
    bars = (block * -(-games[n] * _BAR_WIDTH // max(games.values())) for n in starts)
    return [head, *(f"{line}  {bar}".rstrip() for line, bar in zip(lines, bars, strict=True))]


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


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the figures to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]).rstrip()
        for name, *figures in rows
    ]
