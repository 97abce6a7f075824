from itertools import product
from random import Random

import pytest

from manogame import Color, Game, Rules, bots
from manogame.bots import hints
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hints import Hint, Why, hint, reason, reason_against
from manogame.engine.board import holes_in
from manogame.engine.bounce import chance_beside
from manogame.engine.cards import BOUNCE, DECK, read_card, targets
from manogame.engine.moves import Stay, Swap, read_move
from tests.pictures import HIT, WILD, after, prepared, seed_rolling

JOKER = read_card("joker")
STRIPES = """
    R R R R R
    Y Y Y Y Y
    G G G G G
    B B B B B
    . . . . .
"""


def is_true(advice, game):
    """Whether the reason holds, judged with the whole game in sight."""
    view, move, color = game.view(game.current), advice.move, advice.color
    own, pushed = view.color, view.would_push(move)
    on_offer = {view.would_push(other) for other in game.legal_moves()}
    passed_over = on_offer - {own, pushed, None}
    sensible = [other for other in game.legal_moves() if view.would_push(other) not in (own, None)]
    holes = {other.hole for other in sensible}
    left = {other: view.balls_left(other) for other in Color}
    theirs = [step.pushed for step in game.history if step.seat == advice.seat and step.pushed]

    def cards_reaching(prey, hole):
        board, _ = view.in_sight.take(hole)
        return sum(bool(targets(card, board, game.rules) & board.balls[prey]) for card in DECK)

    def leads(prey):
        others = holes - {move.hole}
        return [cards_reaching(prey, move.hole) - cards_reaching(prey, hole) for hole in others]

    def chances():
        balls, aims = view.board.balls[color], holes_in(game.board.empty)
        return {aim: chance_beside(view.board, aim, balls, view.rules) for aim in aims}

    def odds():
        return {other: infer(view).suspicion(advice.seat, other) for other in Color}

    if advice.card and advice.card not in view.hand and not (view.bounce and advice.card == BOUNCE):
        return False
    if advice.seat is not None and (advice.seat == view.seat or view.is_out(advice.seat)):
        return False
    if color == own and advice.why != Why.NOTHING_NEAR:
        return False
    if color and pushed and color != pushed and advice.why != Why.KEEPS_PUSHING:
        return False
    return {
        Why.PUTS_OUT: lambda: game.play(move).history.last.loser is not None,
        Why.HAS_COLOR: lambda: game.colors[advice.seat] == color,
        Why.NEVER_PUSHED: lambda: len(theirs) >= 3 and color not in theirs,
        Why.LIKELY_COLOR: lambda: len(theirs) >= 3 and infer(view).owned(color) > CERTAIN / 2,
        Why.LAST_BALL: lambda: left[color] == 1 and all(left[other] > 1 for other in passed_over),
        Why.FEWEST: lambda: all(left[color] < left[other] for other in passed_over),
        Why.KEEPS_PUSHING: lambda: theirs.count(color) >= theirs.count(pushed) + 2,
        Why.BEST_GUESS: lambda: odds()[color] > max((odds() | {color: 0}).values()),
        Why.MAY_HAVE: lambda: odds()[color] > 0,
        Why.NOT_OURS: lambda: infer(view).owned(color) < CERTAIN / 5,
        Why.KEEPS_CARD: lambda: advice.card == JOKER != move.card,
        Why.SHIELDS: lambda: max(leads(own)) < 0,
        Why.EXPOSES: lambda: min(leads(color)) > 0,
        Why.ONLY_BALL: lambda: holes == {move.hole},
        Why.BLUFF: lambda: pushed == own and on_offer != {own} and not game.rules.face_up,
        Why.FORCED: lambda: on_offer == {own},
        Why.NOTHING_PLAYABLE: lambda: game.legal_moves() == [Swap()],
        Why.ONLY_OWN: lambda: on_offer == {own, None} and not pushed,
        Why.FRESH_CARDS: lambda: move == Swap() and len(game.legal_moves()) > 1,
        Why.ONLY_BOUNCE: lambda: move.card == BOUNCE and not sensible,
        Why.BOUNCE_REACHES: lambda: move.card == BOUNCE and color not in on_offer,
        Why.AIM: lambda: chances()[move.hole] == max(chances().values()),
        Why.NOTHING_NEAR: lambda: on_offer == {None} and color == view.bounce.color,
        Why.NO_GAIN: lambda: move == Stay() and color in on_offer,
        Why.ANY_OF_COLOR: lambda: len(holes) > 1 and not passed_over,
        Why.EQUAL: lambda: len(game.legal_moves()) > 1,
    }[advice.why]()


def positions():
    for seed, (players, face_up, free_swap) in enumerate(product((2, 3, 4), *[(False, True)] * 2)):
        rules = Rules(
            face_up=face_up,
            free_swap=free_swap,
            corner_push=seed % 5 == 0,
            open_hands=seed % 3 == 0,
        )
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
    assert len(reasons) >= 17


@pytest.mark.parametrize(("aim", "expected"), [("c1", Why.ONLY_OWN), ("c3", Why.NOTHING_NEAR)])
def test_the_reason_to_stay_after_the_last_try(aim, expected):
    picture = "R R . . .\n" + ". . . . .\n" * 3 + ". . . . B"
    game = prepared(picture, "bounce", seed=seed_rolling(WILD, WILD, HIT))
    game = after(game, "bounce a1", *[f"aim {aim}"] * 3)
    advice = hint(game.view(0), seed=1)
    assert (advice.move, advice.why) == (Stay(), expected)


@pytest.mark.usefixtures("keen_to_bluff")
def test_a_bluff_is_called_a_bluff():
    game = prepared("R Y G B .\n" * 5, "joker joker")
    advice = hint(game.view(0), seed=1)
    assert advice.why is Why.BLUFF
    assert is_true(advice, game)


def why(game, move):
    return reason(game.view(0), read_move(move)).why


def test_where_nothing_tells_the_moves_apart_they_are_called_about_equal():
    assert why(prepared(STRIPES, "either:YG either:YG"), "either:YG c2") is Why.EQUAL
    assert why(prepared(STRIPES, "either:RY either:RY"), "either:RY c2") is Why.ANY_OF_COLOR


def test_a_move_far_ahead_of_the_rest_gets_what_the_gnome_believes(monkeypatch):
    game, move = prepared(STRIPES, "either:YG either:YG"), read_move("either:YG c2")
    monkeypatch.setattr(hints, "ratings", lambda view, luck, also: {move: 10**9, Swap(): 0})
    assert reason(game.view(0), move) == Hint(move, Why.MAY_HAVE, Color.YELLOW, seat=1)


@pytest.mark.parametrize(
    ("made", "better", "expected"),
    [
        ("joker a1", "joker a2", (Why.SPARES, Color.RED, None)),
        ("joker a2", "either:YG b2", (Why.KEEPS_CARD, None, JOKER)),
        ("joker a3", "joker c2", (Why.MAY_HAVE, Color.YELLOW, None)),
    ],
)
def test_a_better_move_is_told_by_how_it_differs_from_the_move_made(made, better, expected):
    view = prepared(STRIPES, "joker either:YG").view(0)
    found = reason_against(view, read_move(made), read_move(better))
    assert (found.why, found.color, found.card) == expected


def test_any_move_that_is_called_better_has_a_true_reason():
    reasons, luck = set(), Random(1)
    for game in positions():
        view = game.view(game.current)
        moves = [move for move in view.legal_moves() if view.would_push(move) != view.color]
        if moves:
            advice = reason_against(view, Swap(), luck.choice(moves))
            assert is_true(advice, game), (advice, game.snapshot())
            reasons.add(advice.why)
    assert {Why.BEST_GUESS, Why.MAY_HAVE, Why.NOT_OURS} <= reasons


def test_a_lead_that_is_mere_luck_is_called_about_equal():
    assert hint(Game.new(3, 13).view(0)).why is Why.EQUAL


def test_never_pushed_waits_for_a_third_push():
    cards = "joker either:RY either:YB either:GB either:RY either:YB either:RB either:GB"
    game, reasons = prepared(STRIPES, cards), []
    for moves in (
        ("either:RY a1", "either:YB a2"),
        ("either:RY b2", "either:GB a3"),
        ("either:RB b1", "either:YB c2"),
    ):
        game = after(game, *moves)
        reasons.append(why(game, "joker e4"))
    assert [found is Why.NEVER_PUSHED for found in reasons] == [False, False, True]


def test_a_fact_that_holds_for_every_color_on_offer_is_no_reason():
    assert why(prepared(STRIPES, "joker joker", face_up=True), "joker c4") is Why.HAS_COLOR
    four = prepared(STRIPES, "joker joker", colors="RYGB", face_up=True)
    assert why(four, "joker c4") is not Why.HAS_COLOR
