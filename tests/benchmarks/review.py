"""How honest and how quick the review is, on 5×5. A missed target gives exit status 1.

Tune with a `--seed` of your own, and keep the default for the published tables.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from manogame import Rules
from manogame.bots.levels import seat_bot
from manogame.engine.board import COLORS
from manogame.engine.game import Game, revealed
from manogame.review.chances import chances
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review, better_move
from manogame.storage.players import read_players
from manogame.storage.record import Record

FITTING_GAMES = 2000
SAMPLED, PLAYOUTS = 1 / 24, 12  # the share of positions that are played on, and how often


def played(seed, levels, coached=None, decisions=None):
    """A game. The `coached` seat takes each better move, and hard's times go in `decisions`."""
    record = Record(seed, Rules(), read_players([f"bot:{level}" for level in levels]))
    game = record.game()
    while (seat := game.current) is not None:
        view, start = game.view(seat), process_time()
        move = seat_bot(levels[seat], seed, seat).choose(view)
        if levels[seat] == "hard" and len(view.legal_moves()) > 1:
            decisions.append(process_time() - start)
        if seat == coached:
            move = better_move(view, move) or move
        game = game.play(move)
    return Replay(replace(record, moves=game.history.notation()))


def seated(level, number, seats=2):
    """The seat of this level in a game among normal players, and everyone's levels."""
    seat = number % seats
    return seat, [level if other == seat else "normal" for other in range(seats)]


def winner(replay):
    return replay.view(len(replay.steps), None).winner


def positions(replay):
    """Every position but the last, and whether its mover won."""
    for at, step in enumerate(replay.steps):
        yield replay.view(at, Everyone.FACE_UP), step.seat == winner(replay)


def guess_from_counts(seed):
    """The mover's wins from the same counts in other games, steadied by the two owned counts."""

    def keys(view):
        own, rival = view.color, view.colors[1 - view.seat]
        owned = view.balls_left(own), view.balls_left(rival)
        spare = sorted(view.balls_left(color) for color in COLORS if color not in view.colors)
        return owned, (*owned, *spare)

    seen, wins = Counter(), Counter()
    for number in range(FITTING_GAMES):
        for view, won in positions(played(f"{seed}/fitting/{number}", ["normal"] * 2)):
            seen.update(keys(view))
            wins.update(keys(view) * won)

    def guess(view):
        share = 0.5
        for key in keys(view):
            share = (wins[key] + 10 * share) / (seen[key] + 10)
        return share

    return guess


def measure_chances(seed, games):
    guess, errors, guess_errors = guess_from_counts(seed), [], []
    fifths = [[] for _ in range(5)]
    for number in range(games):
        errors.append([])
        for view, won in positions(played(f"{seed}/{number}", ["normal"] * 2)):
            shares = chances(view)
            errors[-1].append((shares[view.seat] - won) ** 2)
            guess_errors.append((guess(view) - won) ** 2)
            for seat, share in enumerate(shares):
                fifths[min(int(share * 5), 4)].append((share, won == (seat == view.seat)))
    total, count = sum(map(sum, errors)), len(guess_errors)
    brier = total / count
    spread = stdev(sum(game) - brier * len(game) for game in errors) * games**0.5 / count
    print(f"Brier score: {brier:.4f} ± {1.96 * spread:.4f} over {count} positions, target 0.155")
    print(f"  with each game's last position too: {total / (count + games):.4f}")
    print(f"  guessing from the counts: {fmean(guess_errors):.4f}")
    gaps = []
    for fifth in fifths:
        predicted, real = map(fmean, zip(*fifth, strict=True))
        print(f"  predicted {predicted:.1%}, won {real:.1%} of {len(fifth)}, target within 7")
        gaps.append(abs(predicted - real))
    return brier <= 0.155 and brier < fmean(guess_errors) and max(gaps) <= 0.07


def wins_from(game, luck):
    """Seat 0's wins when real normal players play on from here, with a new deck and new dice."""
    wins = 0
    for _ in range(PLAYOUTS):
        deck = tuple(luck.sample(game.deck, len(game.deck)))
        other = replace(game, seed=str(luck.random()), deck=deck)
        while (seat := other.current) is not None:
            other = other.play(seat_bot("normal", other.seed, seat).choose(other.view(seat)))
        wins += other.winner == 0
    return wins


def measure_floor(seed, games):
    """The Brier score of the true chances, which luck alone sets, and our distance from it."""
    luck, floors, excesses = Random(seed), [], []
    for number in range(games):
        replay = played(f"{seed}/{number}", ["normal"] * 2)
        game = Game.new(2, f"{seed}/{number}")
        for step in replay.steps:
            if luck.random() < SAMPLED:
                share = wins_from(game, luck) / PLAYOUTS
                floors.append(share * (1 - share) * PLAYOUTS / (PLAYOUTS - 1))
                excesses.append((chances(revealed(game))[0] - share) ** 2 - floors[-1] / PLAYOUTS)
            game = game.play(step.move)
    for name, values in ("Brier score of the true chances", floors), ("  ours is above", excesses):
        margin = 1.96 * stdev(values) / len(values) ** 0.5
        print(f"{name}: {fmean(values):.4f} ± {margin:.4f} over {len(values)} positions")
    return True


def marked_turns(replay, seat, is_marked):
    """For each of a seat's turns, whether any of its moves has a better one."""
    turns = {}
    for at, step in enumerate(replay.steps):
        if step.seat == seat:
            turns[step.turn] = turns.get(step.turn) or bool(is_marked(at))
    return turns.values()


def measure_hard(seed, games, seats=2):
    marked, reviews, decisions = [], [], []
    for number in range(games):
        seat, levels = seated("hard", number, seats)
        replay = played(f"{seed}/{number}", levels, decisions=decisions)
        start = process_time()
        review = Review.whole(replay)
        reviews.append(process_time() - start)
        marked += marked_turns(replay, seat, review.better_at)
    usual, worst = (pick(reviews) / median(decisions) for pick in (median, max))
    print(f"{seats} players: {fmean(marked):.1%} of hard's {len(marked)} turns, target under 5%")
    print(f"  a review in hard's decisions: median {usual:.0f}, worst {worst:.0f}, target 200")
    print(f"  median CPU seconds: {median(reviews):.2f} a review, {median(decisions):.3f} a move")
    return fmean(marked) < 0.05 and worst <= 200


def measure_easy(seed, games):
    marked, alone, coached = [], 0, 0
    for number in range(games):
        seat, levels = seated("easy", number)
        replay = played(f"{seed}/{number}", levels)

        def has_better(at, replay=replay, seat=seat):
            return better_move(replay.view(at, seat), replay.steps[at].move)

        marked += marked_turns(replay, seat, has_better)
        alone += winner(replay) == seat
        coached += winner(played(f"{seed}/{number}", levels, coached=seat)) == seat
    print(f"{fmean(marked):.1%} of easy's {len(marked)} turns, target over 20%")
    print(f"  easy wins {alone} of {games}, and {coached} with the better moves, target twice")
    return fmean(marked) > 0.2 and coached >= 2 * alone


LINES = {
    "chances": (measure_chances, 600),
    "floor": (measure_floor, 1500),
    "hard": (measure_hard, 300),
    "easy": (measure_easy, 300),
    "four": (lambda seed, games: measure_hard(seed, games, seats=4), 30),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--line", action="append", choices=LINES, help="default: all of them")
    parser.add_argument("--seed", default="published")
    parser.add_argument("--games", type=int, help="default: as many as in docs/review.md")
    options, met = parser.parse_args(), True
    for name in options.line or LINES:
        measure, games = LINES[name]
        met &= measure(f"{options.seed}/{name}", options.games or games)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
