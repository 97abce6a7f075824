from hashlib import sha256

import pytest

from manogame import Game, Rules, bots
from manogame.bots.levels import seat_bot
from tests.pictures import HIT, after, prepared, seed_rolling

THREE_TWO_ONE = """
    R . Y Y Y
    . . . . .
    . . . . .
    . . . . .
    G G . . B
"""
ONE_WAY_IN = """
    R R . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . B
"""


def choices(game):
    view = game.view(game.current)
    return {str(bots.create("normal", seed).choose(view)) for seed in range(20)}


def test_normal_pushes_the_color_closest_to_gone_but_not_its_own():
    assert choices(prepared(THREE_TWO_ONE, "joker joker", colors="RY")) == {"joker e5"}
    assert choices(prepared(THREE_TWO_ONE, "either:YG either:RY")) == {
        "either:YG a5",
        "either:YG b5",
    }


def test_normal_pushes_its_own_color_only_when_it_must():
    assert choices(prepared(ONE_WAY_IN, "either:RY side:GB")) == {"either:RY a1", "either:RY b1"}
    assert choices(prepared(ONE_WAY_IN, "either:RY side:GB", free_swap=True)) == {"swap"}


def test_normal_aims_beside_its_prey_and_pushes_it():
    game = after(prepared(ONE_WAY_IN, "bounce side:GB", seed=seed_rolling(HIT)), "bounce a1")
    assert choices(game) == {"aim e4", "aim d5"}
    assert choices(after(game, "aim e4")) == {"push e5"}


def test_normal_gives_up_a_landing_that_reaches_only_its_own_color():
    game = prepared(ONE_WAY_IN, "bounce side:GB", seed=seed_rolling(HIT))
    assert choices(after(game, "bounce a1", "aim c1")) == {"aim e4", "aim d5"}


@pytest.mark.parametrize(
    ("players", "rules", "digest"),
    [
        (2, Rules(), "043cba0d7d47"),
        (3, Rules(free_swap=True, easy_lonely=True), "838d7c482b95"),
        (4, Rules(size=7, corner_push=True), "5780866f4a37"),
    ],
)
def test_normal_plays_as_in_the_first_release_so_that_a_seed_replays_the_same(
    players, rules, digest
):
    moves = []
    for seed in map(str, range(20)):
        game = Game.new(players, seed, rules)
        while (seat := game.current) is not None:
            game = game.play(seat_bot("normal", seed, seat).choose(game.view(seat)))
        moves += game.history.notation()
    assert sha256(" ".join(moves).encode()).hexdigest().startswith(digest)
