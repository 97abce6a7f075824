from tests.engine.asking import refusal, targets
from tests.pictures import LAST_BALLS, prepared


def test_a_joker_pushes_any_ball():
    assert targets(LAST_BALLS, "joker") == "a1 e1 a5 e5"


def test_even_a_joker_needs_a_ball():
    game = prepared(LAST_BALLS, "joker")
    assert refusal(game, "joker c3") == "c3 is empty."
    assert refusal(game, "joker f1") == "f1 is not on the board."
    assert refusal(game, "joker a9") == "a9 is not on the board."
