from dataclasses import replace

import pytest

from manogame import Color, Game, Rules, bots
from manogame.bots import hard
from manogame.bots.lookahead import WIN
from manogame.bots.move_values import SURE
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.events import History
from tests.benchmarks.opponents import Deducer
from tests.pictures import HIT, LAST_BALLS, after, prepared, seed_rolling

ONE_BLUE = """
    R R . . Y
    . . . . .
    . . . . .
    . . . . .
    G . . . B
"""


def choices(game, seeds=3):
    view = game.view(game.current)
    return {str(bots.create("hard", seed).choose(view)) for seed in range(seeds)}


@pytest.mark.parametrize(("colors", "hole"), [("RB", "e5"), ("RG", "a5"), ("RY", "e1")])
def test_face_up_hard_takes_the_winning_push(colors, hole):
    game = prepared(ONE_BLUE, "joker side:YG", colors=colors, face_up=True)
    assert choices(game) == {f"joker {hole}"}


def test_hard_works_out_which_push_wins():
    picture = """
        R R R R .
        . . . . .
        Y Y . . .
        G G . . .
        . . . . B
    """
    game = prepared(picture, "either:RY either:RY either:YB either:GB joker lonely side:RB")
    game = after(game, "either:RY a1", "either:YB a3", "either:RY b1", "either:GB a4")
    assert choices(game) == {"joker e5"}


def test_hard_never_pushes_its_own_last_ball_by_choice():
    assert choices(prepared(LAST_BALLS, "either:RY side:GB")) == {"either:RY e1"}
    only_two = LAST_BALLS.replace("Y", ".").replace("G", ".")
    assert choices(prepared(only_two, "either:RY side:GB", free_swap=True)) == {"swap"}


def test_hard_does_not_leave_its_last_ball_lonely_for_the_card_it_can_see():
    picture = """
        R Y . . .
        . . . . .
        . . . . .
        . . . . .
        G G . B B
    """
    game = prepared(picture, "either:RY either:RG lonely side:GB", face_up=True)
    assert choices(game) <= {"either:RG a5", "either:RG b5"}


def test_with_open_hands_hard_guards_against_the_very_cards_that_it_sees():
    picture = """
        R Y . . .
        . . . . .
        . . . . .
        . . . . .
        G G . B B
    """

    def against(cards):
        return choices(prepared(picture, f"either:RY either:RG {cards}", open_hands=True))

    assert against("lonely side:GB") <= {"either:RG a5", "either:RG b5"}
    assert against("side:RY side:GB") == {"either:RY b1"}


def test_of_two_equal_balls_hard_pushes_the_one_that_exposes_its_own():
    picture = """
        R R Y . .
        . . . . .
        . . . . Y
        . . . . .
        B B . . Y
    """
    assert choices(prepared(picture, "either:YG side:GB")) == {"either:YG c1"}


def test_hard_bounces_for_the_win():
    game = prepared(ONE_BLUE, "bounce side:YG", face_up=True, seed=seed_rolling(HIT))
    game = after(game, "bounce a1")
    assert choices(game) <= {"aim e4", "aim d5"}
    assert choices(after(game, "aim e4")) == {"push e5"}


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("moves", [[], ["bounce a5", "aim b1"]])
def test_any_legal_move_can_be_rated_and_pushing_the_own_last_ball_rates_as_a_loss(moves):
    game = prepared(LAST_BALLS, "bounce joker", free_swap=True, seed=seed_rolling(HIT))
    view = after(game, *moves).view(0)
    for move in view.legal_moves():
        rating = hard.ratings(view, SeededRandom("acorn"), also=move)[move]
        assert (rating < -WIN * SURE) == (view.would_push(move) == Color.RED)


def own_pushes_by_choice(seed, rules):
    """In the first turns of a game against a player who watches."""
    game, seats = Game.new(2, seed, rules), [bots.create("hard", seed), Deducer("acorn")]
    while game.turn < 12 and game.winner is None:
        view = game.view(game.current)
        move = seats[game.current].choose(view)
        pushes = {view.would_push(other) for other in view.legal_moves()}
        if game.current == 0 and len(pushes) > 1 and view.would_push(move) == view.color:
            yield move
        game = game.play(move)


def test_hard_sometimes_pushes_its_own_color_on_purpose():
    assert any(any(own_pushes_by_choice(seed, Rules(size=7))) for seed in range(6))


@pytest.mark.usefixtures("hasty", "keen_to_bluff")
def test_hard_bluffs_once_a_game():
    assert len(list(own_pushes_by_choice(0, Rules(size=7)))) == 1


@pytest.mark.usefixtures("hasty", "keen_to_bluff")
def test_hard_never_bluffs_with_the_colors_face_up():
    assert not any(own_pushes_by_choice(0, Rules(size=7, face_up=True)))


@pytest.mark.usefixtures("hasty", "keen_to_bluff")
@pytest.mark.parametrize(("blue", "bluffs"), [("B B . . .", True), ("B . . . .", False)])
def test_hard_does_not_bluff_while_a_rival_may_be_on_the_last_ball(blue, bluffs):
    view = prepared(f"R R R R R\nY Y Y . .\nG G G . .\n{blue}\n. . . . .", "joker joker").view(0)
    assert (view.would_push(bots.create("hard").choose(view)) == Color.RED) == bluffs


@pytest.mark.usefixtures("hasty")
def test_hard_stops_waiting_when_nobody_has_pushed_for_a_while(monkeypatch):
    monkeypatch.setattr(hard, "look_ahead", lambda start, *_: start.board.occupied.bit_count())
    game, bot = Game.new(2, "acorn", Rules(free_swap=True)), bots.create("hard")
    while game.board.occupied.bit_count() == 20 and game.turn < 30:
        game = game.play(bot.choose(game.view(game.current)))
    assert 5 < game.turn < 30


def test_hard_reads_only_the_end_of_an_endless_history():
    game = after(prepared(ONE_BLUE, "joker", free_swap=True), "swap", "swap")
    history = History(last="not a step, so hard must stop short of it")
    for _ in range(5000):
        history = History(game.history.last, history)
    view = replace(game, history=history).view(0)
    assert view.would_push(bots.create("hard").choose(view)) != Color.RED
