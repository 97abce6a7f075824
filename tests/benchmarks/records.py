"""Shows that opening a record takes time in proportion to its moves, up to the size limit.

Run it as `python -m tests.benchmarks.records`. Only free swaps make a game this long.
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from manogame import Rules
from manogame.storage.disk import SIZE_LIMIT
from manogame.storage.players import read_players
from manogame.storage.record import Record, encode
from manogame.storage.saves import open_game

ROUNDS = 5
DEAL = Record("acorn", Rules(free_swap=True), read_players(["Anna", "Bea"]))


def swaps(count):
    return encode(replace(DEAL, moves=("swap",) * count))


def seconds_to_open(path):
    start = process_time()
    open_game(path)
    return process_time() - start


def main():
    most = 1 + (SIZE_LIMIT - len(swaps(1))) // (len(swaps(2)) - len(swaps(1)))
    with TemporaryDirectory() as folder:
        paths = {moves: Path(folder, f"{moves}.json") for moves in (1_000, 10_000, most // 2, most)}
        for moves, path in paths.items():
            path.write_bytes(swaps(moves))
        # The sizes take turns, so that a busy spell of the machine slows them all.
        rounds = [[seconds_to_open(path) for path in paths.values()] for _ in range(ROUNDS)]
        best = dict(zip(paths, map(min, *rounds), strict=True))
        print("  moves      bytes  CPU ms  µs a move  ratio")
        for moves, seconds in best.items():
            each = seconds / moves
            print(
                f"{moves:7,} {paths[moves].stat().st_size:10,} {seconds * 1e3:7.0f}"
                f" {each * 1e6:10.1f} {each / (best[1_000] / 1_000):6.2f}"
            )


if __name__ == "__main__":
    main()
