from dataclasses import replace
from functools import cache

import pytest

from manogame import Game, bots
from manogame.bots.levels import gnomes_guess
from manogame.engine.guesses import guess_options, is_right
from manogame.engine.moves import read_move
from tests.pictures import LAST_BALLS, prepared


@cache
def last_balls():
    """Each game and move with which a normal gnome pushed the last ball of another color."""
    found = []
    for seed in range(90):
        game = Game.new(2 + seed % 3, seed)
        while game.winner is None:
            view = game.view(game.current)
            move = bots.create("normal", seed).choose(view)
            if guess_options(view, move) and view.would_push(move) != view.color:
                found.append((game, move))
            game = game.play(move)
    return found


def guess(level, game, move):
    return gnomes_guess(level, game.view(game.current), move)


def with_other_secrets(game):
    """The same game for the mover, with the colors that they cannot see passed round."""
    seen = game.view(game.current).colors
    spare = [it for it in game.board.colors_in(game.board.occupied) if it not in seen]
    swapped = dict(zip(spare, spare[1:] + spare[:1], strict=True))
    colors = tuple(swapped.get(color, color) for color in game.colors)
    return replace(game, colors=colors, seed="other", deck=game.deck[::-1])


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_guess_is_allowed_and_owes_nothing_to_what_the_gnome_may_not_know(level):
    assert sum(with_other_secrets(game).colors != game.colors for game, _ in last_balls()) > 100
    for game, move in last_balls():
        assert guess(level, game, move) in guess_options(game.view(game.current), move)
        assert guess(level, game, move) == guess(level, with_other_secrets(game), move)


def test_a_higher_level_guesses_right_more_often():
    easy, normal, hard = (
        sum(is_right(guess(level, *it), it[0].play(it[1]).history.last) for it in last_balls())
        for level in bots.LEVELS
    )
    assert easy + 10 < normal < hard - 10


def test_not_even_easy_says_nobody_where_every_color_has_an_owner():
    four = [(game, move) for game, move in last_balls() if len(game.colors) == 4]
    assert {guess("easy", *it) for it in four} == {0, 1, 2, 3}


@pytest.mark.parametrize(("hole", "face_up"), [("a1", False), ("e5", True)])
def test_there_is_no_guess_at_his_own_ball_or_face_up(hole, face_up):
    game = prepared(LAST_BALLS, "joker", face_up=face_up)
    assert guess("hard", game, read_move(f"joker {hole}")) is None
