"""How honest and how quick the review is. A missed target gives exit status 1.

Tune with a `--seed` of your own, and keep the default for the published tables.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from manogame import Rules
from manogame.bots import LEVELS
from manogame.bots.levels import gnomes_guess
from manogame.engine.board import COLORS
from manogame.engine.guesses import is_right
from manogame.review.chances import chances
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review, better_move
from manogame.review.story import Story
from manogame.storage.players import read_players
from manogame.storage.record import Record
from tests.benchmarks.opponents import seat_opponent
from tests.benchmarks.rivals import HABITS

FITTING_GAMES = 2000
EARLY = 9  # turns


def played(seed, entries, coached=None, decisions=None, size=5):
    """A game. The `coached` seat takes each better move, and hard's times go in `decisions`."""
    record = Record(seed, Rules(size), read_players(["bot:normal"] * len(entries)))
    game = record.game()
    while (seat := game.current) is not None:
        view, start = game.view(seat), process_time()
        move = seat_opponent(entries[seat], seed, seat).choose(view)
        if decisions is not None and entries[seat] == "hard" and len(view.legal_moves()) > 1:
            decisions.append(process_time() - start)
        if seat == coached:
            move = better_move(view, move) or move
        game = game.play(move)
    return Replay(replace(record, moves=game.history.notation()))


def tables(seed, games, entries):
    """Games of two, three and four in turn, with each seat's entry drawn by lot."""
    for number in range(games):
        own_seed = f"{seed}/{number}"
        yield played(own_seed, Random(own_seed).choices(entries, k=2 + number % 3))


def seated(level, number, seats=2):
    """The seat of this level in a game among normal players, and everyone's levels."""
    seat = number % seats
    return seat, [level if other == seat else "normal" for other in range(seats)]


def winner(replay):
    return replay.view(len(replay.steps), None).winner


def positions(replay):
    """Every position but the last, each with the seats that are still in."""
    for at in range(len(replay.steps)):
        view = replay.view(at, Everyone.FACE_UP)
        yield view, [seat for seat in range(len(view.colors)) if not view.is_out(seat)]


def guess_from_counts(replays):
    """Each seat's wins from the same counts in these games, steadied by rougher likenesses."""

    def keys(view, seats, seat):
        own = view.balls_left(view.colors[seat])
        rivals = sorted(view.balls_left(view.colors[other]) for other in seats if other != seat)
        spare = sorted(view.balls_left(color) for color in COLORS if color not in view.colors)
        owned = own, tuple(rivals), seat == view.current
        return (len(seats), own - max(rivals)), owned, (*owned, *spare)

    seen, wins = Counter(), Counter()
    for replay in replays:
        for view, seats in positions(replay):
            for seat in seats:
                seen.update(keys(view, seats, seat))
            wins.update(keys(view, seats, winner(replay)))

    def guess(view, seats):
        shares = dict.fromkeys(seats, 1 / len(seats))
        for seat in seats:
            for key in keys(view, seats, seat):
                shares[seat] = (wins[key] + 30 * shares[seat]) / (seen[key] + 30)
        return {seat: share / sum(shares.values()) for seat, share in shares.items()}

    return guess


def widest_gap(title, forecasts):
    """Print each fifth of the range: what was predicted there, and how often it came true."""
    gaps = []
    for fifth in range(5):
        found = [(share, won) for share, won in forecasts if min(int(share * 5), 4) == fifth]
        predicted, real = map(fmean, zip(*found, strict=True))
        print(f"  {title}: predicted {predicted:.1%}, won {real:.1%} of {len(found)}")
        gaps.append(abs(predicted - real))
    return max(gaps)


def measure_chances(entries, points, seed, games):
    guess = guess_from_counts(tables(f"{seed}/fitting", FITTING_GAMES, entries))
    forecasts, early, errors, gains = [], [], [], []
    for replay in tables(seed, games, entries):
        won = winner(replay)
        gains.append([])
        for view, seats in positions(replay):
            ours = chances(view)
            error, guessed = (
                sum((shares[seat] - (seat == won)) ** 2 for seat in seats) / 2
                for shares in (ours, guess(view, seats))
            )
            errors.append(error)
            gains[-1].append(guessed - error)
            made = [(ours[seat], seat == won) for seat in seats]
            forecasts += made
            early += made if view.turn <= EARLY else []
    brier, gain = fmean(errors), sum(map(sum, gains)) / len(errors)
    spread = stdev(sum(game) - gain * len(game) for game in gains) * games**0.5 / len(errors)
    print(f"{', '.join(entries)}: {len(errors)} positions, each fifth within {points} points")
    print(f"  Brier score {brier:.4f}, {gain:.4f} ± {1.96 * spread:.4f} better than the counts")
    widest_gap("early", early)
    return 100 * widest_gap("all", forecasts) <= points and gain > 0


def measure_closing(seed, games):
    kinds = Counter(
        Story(replay).closing_fact().kind.name for replay in tables(seed, games, LEVELS)
    )
    print(f"closing lines of {games} games, none in over a third: {kinds.most_common()}")
    return 3 * max(kinds.values()) <= games


def measure_guesses(seed, games):
    """Every level guesses at the same last balls, in games between gnomes of all levels."""
    right = {level: [] for level in LEVELS}
    for replay in tables(seed, games, LEVELS):
        for at, step in enumerate(replay.steps):
            for level in LEVELS:
                guess = gnomes_guess(level, replay.view(at, step.seat), step.move)
                right[level] += [] if guess is None else [is_right(guess, step)]
    easy, normal, hard = (fmean(right[level]) for level in LEVELS)
    print(f"right in {len(right['easy'])} guesses: {easy=:.1%}, {normal=:.1%}, {hard=:.1%}")
    return easy < normal < hard


def marked_turns(replay, seat, is_marked):
    """For each of a seat's turns, whether any of its moves has a better one."""
    turns = {}
    for at, step in enumerate(replay.steps):
        if step.seat == seat:
            turns[step.turn] = turns.get(step.turn) or bool(is_marked(at))
    return turns.values()


def measure_hard(seed, games, seats=2, size=5):
    marked, reviews, decisions = [], [], []
    for number in range(games):
        seat, levels = seated("hard", number, seats)
        replay = played(f"{seed}/{number}", levels, decisions=decisions, size=size)
        start = process_time()
        review = Review.whole(replay)
        reviews.append(process_time() - start)
        marked += marked_turns(replay, seat, review.better.__getitem__)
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
    "rivals": (partial(measure_chances, [*HABITS, "hard"], 7), 600),
    "normal": (partial(measure_chances, ["normal"], 12), 600),
    "closing": (measure_closing, 300),
    "guesses": (measure_guesses, 300),
    "four": (partial(measure_hard, seats=4), 30),
    "large": (partial(measure_hard, seats=4, size=7), 10),
    "hard": (measure_hard, 300),
    "easy": (measure_easy, 300),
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
