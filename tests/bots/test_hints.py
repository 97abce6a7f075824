from itertools import product
from random import Random

import pytest

from manogame import Color, Game, Rules, bots
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hints import Why, hint
from manogame.engine.bounce import reach
from manogame.engine.events import Pushed
from manogame.engine.moves import Aim, Stay, Swap
from tests.pictures import HIT, WILD, after, prepared, seed_rolling


def is_true(advice, game):
    """Whether the reason holds, judged with the whole game in sight."""
    view, move, color = game.view(game.current), advice.move, advice.color
    own, pushed = view.color, view.would_push(move)
    on_offer = {view.would_push(other) for other in game.legal_moves()}
    left = {other: view.balls_left(other) for other in Color if view.balls_left(other)}
    events = [event for step in game.history if step.seat == advice.seat for event in step.events]
    their_pushes = [event.color for event in events if isinstance(event, Pushed)]
    if advice.seat is not None and (advice.seat == view.seat or view.is_out(advice.seat)):
        return False
    if color and (color == own or pushed not in (color, None)):
        return False
    return {
        Why.HAS_COLOR: lambda: game.colors[advice.seat] == color,
        Why.NEVER_PUSHED: lambda: their_pushes and color not in their_pushes,
        Why.LIKELY_COLOR: lambda: infer(view).suspicion(advice.seat, color) > CERTAIN / 2,
        Why.LAST_BALL: lambda: left[color] == 1,
        Why.FEWEST: lambda: all(left[color] < left[c] for c in left if c not in (color, own)),
        Why.SPARES: lambda: pushed == color,
        Why.BLUFF: lambda: pushed == own and on_offer != {own} and not game.rules.face_up,
        Why.FORCED: lambda: on_offer == {own},
        Why.NOTHING_PLAYABLE: lambda: game.legal_moves() == [Swap()],
        Why.ONLY_OWN: lambda: on_offer == {own, None} and not pushed,
        Why.FRESH_CARDS: lambda: move == Swap() and len(game.legal_moves()) > 1,
        Why.BOUNCE: lambda: str(move).startswith("bounce"),
        Why.AIM: lambda: reach(game.board, move.hole, game.rules) & game.board.balls[color],
        Why.LANDING: lambda: isinstance(move, Aim) and advice.percent == view.would_land(move),
        Why.NOTHING_NEAR: lambda: move == Stay() and on_offer == {None},
        Why.NO_GAIN: lambda: move == Stay() and on_offer - {own, None},
    }[advice.why]()


def positions():
    for seed, (players, face_up, free_swap) in enumerate(product((2, 3, 4), *[(False, True)] * 2)):
        rules = Rules(face_up=face_up, free_swap=free_swap, corner_push=seed % 5 == 0)
        game, luck = Game.new(players, seed, rules), Random(seed)
        while moves := game.legal_moves():
            yield game
            game = game.play(moves[int(luck.random() * len(moves))])


@pytest.mark.usefixtures("hasty")
def test_a_hint_is_the_move_of_hard_and_its_reason_is_true():
    reasons = set()
    for game in positions():
        view = game.view(game.current)
        advice = hint(view, seed=7)
        assert advice.move == bots.create("hard", 7).choose(view)
        assert is_true(advice, game), (advice, game.snapshot())
        reasons.add(advice.why)
    assert len(reasons) >= 12


@pytest.mark.parametrize(("aim", "why"), [("c1", Why.ONLY_OWN), ("c3", Why.NOTHING_NEAR)])
def test_the_reason_to_stay_after_the_last_try(aim, why):
    picture = "R R . . .\n" + ". . . . .\n" * 3 + ". . . . B"
    game = prepared(picture, "bounce", seed=seed_rolling(WILD, WILD, HIT))
    game = after(game, "bounce a1", *[f"aim {aim}"] * 3)
    advice = hint(game.view(0), seed=1)
    assert (advice.move, advice.why) == (Stay(), why)


@pytest.mark.usefixtures("keen_to_bluff")
def test_a_bluff_is_called_a_bluff():
    game = prepared("R Y G B .\n" * 5, "joker joker")
    advice = hint(game.view(0), seed=1)
    assert advice.why is Why.BLUFF
    assert is_true(advice, game)
