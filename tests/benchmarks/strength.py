"""How often each level wins, with seats rotated. A missed target gives exit status 1.

Tune with a `--seed` of your own, and keep the default for the published table.
"""

import argparse
import os
import sys
from collections import deque
from typing import NamedTuple

from manogame import Rules
from manogame.arena import Series, interval, play
from tests.benchmarks.opponents import seat_opponent
from tests.benchmarks.rivals import HABITS


class Line(NamedTuple):
    """The first entry should win at least `target` percent of the games."""

    entries: tuple[str, ...]
    size: int
    games: int
    target: int


LINES = {
    "duel": Line(("hard", "normal"), 5, 2000, 80),
    "long": Line(("hard", "normal"), 7, 1000, 92),
    "four": Line(("hard", "normal", "normal", "normal"), 5, 2000, 33),
    "deducer": Line(("hard", "deducer"), 5, 2000, 50),
    "bluffer": Line(("hard", "bluffer"), 5, 2000, 50),
    "easy": Line(("normal", "easy"), 5, 2000, 88),
    **{rival: Line(("hard", rival), 5, 700, 50) for rival in HABITS},
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--line", action="append", choices=LINES, help="default: all of them")
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--games", type=int, help="default: as many as in docs/bots.md")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--face-up", action="store_true", help="show every color and hand")
    options, met = parser.parse_args(), True
    for name in options.line or LINES:
        entries, size, games, target = LINES[name]
        rules, games = Rules(size, face_up=options.face_up), options.games or games
        series = Series(entries, games, f"{options.seed}/{name}", rules, seat_opponent)
        wins = deque(play(series, options.jobs), maxlen=1)[0].wins[0]
        low, high = interval(wins, games)
        print(
            f"{' v '.join(entries)}, {size}×{size}: {wins} of {games}, {wins / games:.1%}"
            f" ({low:.1%} to {high:.1%}), target {target}%",
            flush=True,
        )
        met &= 100 * wins >= target * games
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
