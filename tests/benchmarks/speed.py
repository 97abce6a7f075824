"""How fast the engine and hard are, in python-chess moves timed in the same run.

Times are the process's own CPU time, and the contestants take turns in short rounds, so a busy
machine slows them alike.
"""

import sys
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import median
from time import process_time

import chess

from manogame import Game, Rules, bots

ROUNDS = 15
CHESS_GAMES = 10
HARD_GAMES = 10
PLAYOUT_TARGET = 1.4
MEDIAN_LIMIT, WORST_LIMIT = 1_500, 15_000


@cache
def chess_game_length(seed: int) -> int:
    """Found beforehand, since asking for the end at every move would slow the yardstick down."""
    board, luck = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(luck.choice(list(board.legal_moves)))
    return board.ply()


def chess_move_seconds() -> float:
    lengths = [chess_game_length(seed) for seed in range(CHESS_GAMES)]
    start = process_time()
    for seed, length in enumerate(lengths):
        board, luck = chess.Board(), Random(seed)
        for _ in range(length):
            board.push(luck.choice(list(board.legal_moves)))
    return (process_time() - start) / sum(lengths)


def playout_move_seconds(luck: Random, rules: Rules, games: int = 150) -> float:
    moves, start = 0, process_time()
    for _ in range(games):
        game = Game.new(2, luck.getrandbits(32), rules)
        while game.winner is None:
            game = game.play(luck.choice(game.legal_moves()))
            moves += 1
    return (process_time() - start) / moves


def decision_seconds(players: int, rules: Rules, seed: int) -> Iterator[float]:
    """Each decision of a game among hard bots, except where there is only one move."""
    game, bot = Game.new(players, seed, rules), bots.create("hard", seed)
    while game.winner is None:
        view = game.view(game.current)
        start = process_time()
        move = bot.choose(view)
        if len(view.legal_moves()) > 1:
            yield process_time() - start
        game = game.play(move)


def main() -> int:
    luck, met = Random(0), True
    for size in (5, 7):
        rounds = [
            (chess_move_seconds(), playout_move_seconds(luck, Rules(size))) for _ in range(ROUNDS)
        ]
        ratio = median(theirs / ours for theirs, ours in rounds)
        theirs, ours = (1 / median(times) for times in zip(*rounds, strict=True))
        print(f"playouts {size}×{size}: {ours:,.0f} moves/s, chess {theirs:,.0f}: {ratio:.2f}×")
        met &= ratio >= PLAYOUT_TARGET
    for size, players in ((5, 2), (5, 4), (7, 2), (7, 4)):
        costs = []
        for seed in range(HARD_GAMES):
            unit = chess_move_seconds()
            costs += [time / unit for time in decision_seconds(players, Rules(size), seed)]
        print(
            f"hard {size}×{size}, {players} players, in chess moves:"
            f" median {median(costs):,.0f}, worst {max(costs):,.0f} of {len(costs)} decisions"
        )
        met &= median(costs) <= MEDIAN_LIMIT and max(costs) <= WORST_LIMIT
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
