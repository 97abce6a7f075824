import os
import subprocess
import sys
from itertools import product

import pytest

from manogame import Game, Rules, bots
from manogame.bots.levels import seat_seed
from tests.pictures import WORKED, prepared

VARIANTS = [Rules(5, *switches) for switches in product((False, True), repeat=4)]
VARIANTS += [Rules(7), Rules(7, free_swap=True), Rules(7, True, True, True, True)]

PLAY_A_GAME = """
from manogame import Game, bots
game, seats = Game.new(3, "acorn"), [bots.create(level, 1) for level in bots.LEVELS]
while game.winner is None:
    game = game.play(seats[game.current].choose(game.view(game.current)))
print(game.history)
"""


def test_the_package_exports_little():
    assert sorted(bots.__all__) == ["Bot", "LEVELS", "create"]
    assert bots.LEVELS == ("easy", "normal", "hard")


@pytest.mark.parametrize(("level", "seed"), [("expert", 1), (None, 1), ("easy", ""), ("easy", 1.5)])
def test_a_wrong_level_or_seed_is_refused(level, seed):
    with pytest.raises(ValueError, match=r"level|seed"):
        bots.create(level, seed)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_refuses_to_move_out_of_turn(level, seat):
    with pytest.raises(ValueError, match="turn"):
        bots.create(level).choose(Game.new(2, "acorn").view(seat))


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.usefixtures("hasty")
def test_every_move_is_legal_and_games_end_under_every_variant(level):
    bot = bots.create(level)
    for number, rules in enumerate(VARIANTS):
        game = Game.new(2 + number % 3, number, rules)
        while game.winner is None:
            move = bot.choose(game.view(game.current))
            assert move in game.legal_moves()
            game = game.play(move)
            assert game.turn < 200


def test_easy_plays_every_legal_move_with_some_seed():
    view = prepared(WORKED, "side:RG lonely").view(0)
    chosen = {bots.create("easy", seed).choose(view) for seed in range(100)}
    assert chosen == set(view.legal_moves())


def test_a_game_is_the_same_in_any_process():
    def played(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PLAY_A_GAME], env=environment)

    assert played("1") == played("2")


def test_each_seat_of_each_game_has_a_seed_of_its_own():
    seeds = {seat_seed(game, seat) for game in ("1", "2") for seat in range(4)}
    assert len(seeds - {1, 2}) == 8
