from itertools import product
from random import Random

import pytest

from manogame import Color, Game, Rules, bots
from manogame.bots import hints
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hints import Hint, Reason, hint, reason_against, reason_for
from manogame.engine.board import holes_in
from manogame.engine.bounce import chance_beside
from manogame.engine.cards import BOUNCE, DECK, read_card, targets
from manogame.engine.moves import Aim, Stay, Swap, read_move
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
        board, _ = view.visible_board.take(hole)
        return sum(bool(targets(card, board, game.rules) & board.balls[prey]) for card in DECK)

    def leads(prey):
        others = holes - {move.hole}
        return [cards_reaching(prey, move.hole) - cards_reaching(prey, hole) for hole in others]

    def chances():
        board, aims = view.board, holes_in(view.board.empty)
        return {aim: chance_beside(board, aim, board.balls[color], game.rules) for aim in aims}

    def odds():
        return {other: infer(view).suspicion(advice.seat, other) for other in Color}

    if advice.card and advice.card not in view.hand and not (view.bounce and advice.card == BOUNCE):
        return False
    if advice.seat is not None and (advice.seat == view.seat or view.is_out(advice.seat)):
        return False
    if color == own and advice.reason != Reason.NOTHING_NEAR:
        return False
    if color and pushed and color != pushed and advice.reason != Reason.KEEPS_PUSHING:
        return False
    return {
        Reason.PUTS_OUT: lambda: game.play(move).history.last.loser is not None,
        Reason.HAS_COLOR: lambda: game.colors[advice.seat] == color,
        Reason.NEVER_PUSHED: lambda: len(theirs) >= 3 and color not in theirs,
        Reason.LIKELY_COLOR: lambda: len(theirs) >= 3 and infer(view).owned(color) > CERTAIN / 2,
        Reason.LAST_BALL: lambda: (
            left[color] == 1 and all(left[other] > 1 for other in passed_over)
        ),
        Reason.FEWEST: lambda: all(left[color] < left[other] for other in passed_over),
        Reason.KEEPS_PUSHING: lambda: theirs.count(color) >= theirs.count(pushed) + 2,
        Reason.BEST_GUESS: lambda: odds()[color] > max((odds() | {color: 0}).values()),
        Reason.MAY_HAVE: lambda: odds()[color] > 0,
        Reason.NOT_OURS: lambda: infer(view).owned(color) < CERTAIN / 5,
        Reason.KEEPS_CARD: lambda: advice.card == JOKER != move.card,
        Reason.SHIELDS: lambda: max(leads(own)) < 0,
        Reason.EXPOSES: lambda: min(leads(color)) > 0,
        Reason.ONLY_BALL: lambda: holes == {move.hole},
        Reason.BLUFF: lambda: pushed == own and on_offer != {own} and not game.rules.face_up,
        Reason.FORCED: lambda: on_offer == {own},
        Reason.NOTHING_PLAYABLE: lambda: game.legal_moves() == [Swap()],
        Reason.ONLY_OWN: lambda: on_offer == {own, None} and not pushed,
        Reason.FRESH_CARDS: lambda: move == Swap() and len(game.legal_moves()) > 1,
        Reason.ONLY_BOUNCE: lambda: move.card == BOUNCE and not sensible,
        Reason.BOUNCE_REACHES: lambda: move.card == BOUNCE and color not in on_offer,
        Reason.AIM: lambda: chances()[move.hole] == max(chances().values()) > 0,
        Reason.NO_AIM: lambda: not any(chances().values()),
        Reason.NOTHING_NEAR: lambda: on_offer == {None} and color == view.bounce.color,
        Reason.NO_GAIN: lambda: move == Stay() and color in on_offer,
        Reason.ANY_OF_COLOR: lambda: len(holes) > 1 and not passed_over,
        Reason.EQUAL: lambda: len(game.legal_moves()) > 1,
    }[advice.reason]()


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
        advice = hint(view)
        assert view.bounce or advice.move == bots.create("hard").choose(view)
        assert is_true(advice, game), (advice, game.snapshot())
        reasons.add(advice.reason)
    assert len(reasons) >= 17


def bounces_by_hints(games):
    """Each bounce of players who follow every hint, as its views with their hints."""
    for seed in range(games):
        game, bounce = Game.new(2 + seed % 3, seed, Rules(corner_push=seed % 4 == 0)), []
        while game.winner is None:
            view = game.view(game.current)
            advice = hint(view) if view.bounce or BOUNCE in view.hand else None
            game = game.play(advice.move if advice else bots.create("normal").choose(view))
            if view.bounce or game.bounce:
                bounce.append((view, advice))
            if bounce and not game.bounce:
                yield bounce
                bounce = []


@pytest.mark.usefixtures("hasty")
def test_the_hints_of_a_bounce_aim_at_and_push_the_color_that_they_first_named():
    bounces = list(bounces_by_hints(40))
    for (_, lift), *rest in bounces:
        color = lift.color or rest[0][1].color
        for view, advice in rest:
            if color in map(view.would_push, view.legal_moves()):
                assert view.would_push(advice.move) == color
            elif isinstance(advice.move, Aim):
                assert (advice.reason, advice.color) == (Reason.AIM, color)
    assert sum(bool(bounce[0][1].color) for bounce in bounces) > 25


def test_with_no_other_color_in_reach_any_aim_will_do():
    game = prepared("B R . . .\nR . . . .\n. . . . .\n. . . . .\n. . . . R", "bounce")
    advice = hint(game.play("bounce e5").view(0))
    assert (advice.reason, advice.color) == (Reason.NO_AIM, Color.BLUE)


@pytest.mark.parametrize(
    ("aim", "expected"), [("c1", Reason.ONLY_OWN), ("c3", Reason.NOTHING_NEAR)]
)
def test_the_reason_to_stay_after_the_last_try(aim, expected):
    picture = "R R . . .\n" + ". . . . .\n" * 3 + ". . . . B"
    game = prepared(picture, "bounce", seed=seed_rolling(WILD, WILD, HIT))
    game = after(game, "bounce a1", *[f"aim {aim}"] * 3)
    advice = hint(game.view(0))
    assert (advice.move, advice.reason) == (Stay(), expected)


@pytest.mark.usefixtures("keen_to_bluff")
def test_a_bluff_is_called_a_bluff():
    game = prepared("R Y G B .\n" * 5, "joker joker")
    advice = hint(game.view(0))
    assert advice.reason is Reason.BLUFF
    assert is_true(advice, game)


def why(game, move):
    return reason_for(game.view(0), read_move(move)).reason


def test_where_nothing_tells_the_moves_apart_they_are_called_about_equal():
    assert why(prepared(STRIPES, "either:YG either:YG"), "either:YG c2") is Reason.EQUAL
    assert why(prepared(STRIPES, "either:RY either:RY"), "either:RY c2") is Reason.ANY_OF_COLOR


def test_a_move_far_ahead_of_the_rest_gets_what_the_gnome_believes(monkeypatch):
    game, move = prepared(STRIPES, "either:YG either:YG"), read_move("either:YG c2")
    monkeypatch.setattr(hints, "ratings", lambda view, rng, also: {move: 10**9, Swap(): 0})
    assert reason_for(game.view(0), move) == Hint(move, Reason.MAY_HAVE, Color.YELLOW, seat=1)


@pytest.mark.parametrize(
    ("made", "better", "expected"),
    [
        ("joker a1", "joker a2", (Reason.SPARES, Color.RED, None)),
        ("joker a2", "either:YG b2", (Reason.KEEPS_CARD, None, JOKER)),
        ("joker a3", "joker c2", (Reason.MAY_HAVE, Color.YELLOW, None)),
    ],
)
def test_a_better_move_is_told_by_how_it_differs_from_the_move_made(made, better, expected):
    view = prepared(STRIPES, "joker either:YG").view(0)
    found = reason_against(view, read_move(made), read_move(better))
    assert (found.reason, found.color, found.card) == expected


@pytest.mark.usefixtures("hasty")
def test_any_move_that_is_called_better_has_a_true_reason():
    reasons, luck = set(), Random(1)
    for game in positions():
        view = game.view(game.current)
        moves = [move for move in view.legal_moves() if view.would_push(move) != view.color]
        if moves:
            advice = reason_against(view, Swap(), luck.choice(moves))
            assert is_true(advice, game), (advice, game.snapshot())
            reasons.add(advice.reason)
    assert {Reason.BEST_GUESS, Reason.MAY_HAVE, Reason.NOT_OURS} <= reasons


def test_a_lead_that_is_mere_luck_is_called_about_equal():
    assert hint(Game.new(3, 13).view(0)).reason is Reason.EQUAL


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
    assert [found is Reason.NEVER_PUSHED for found in reasons] == [False, False, True]


def test_a_fact_that_holds_for_every_color_on_offer_is_no_reason():
    assert why(prepared(STRIPES, "joker joker", face_up=True), "joker c4") is Reason.HAS_COLOR
    four = prepared(STRIPES, "joker joker", colors="RYGB", face_up=True)
    assert why(four, "joker c4") is not Reason.HAS_COLOR
