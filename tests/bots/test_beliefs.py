from manogame import Color
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.lookahead import imagine
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.cards import DECK
from tests.pictures import LAST_BALLS, after, prepared

ROWS = """
    R R R R R
    Y Y Y Y Y
    G G G G G
    B B B B B
    . . . . .
"""


def suspicion(game, seat=1):
    """What the first seat thinks of another, in percent by color letter."""
    beliefs = infer(game.view(0))
    return {color.letter: 100 * beliefs.suspicion(seat, color) // CERTAIN for color in Color}


def test_at_first_a_rival_may_have_any_color_but_ours():
    assert suspicion(prepared(ROWS)) == {"R": 0, "Y": 33, "G": 33, "B": 33}


def test_face_up_there_is_nothing_to_guess():
    assert suspicion(prepared(ROWS, face_up=True))["B"] == 100


def test_a_color_that_is_gone_is_ruled_out():
    game = after(prepared(LAST_BALLS, "joker"), "joker e1")
    assert suspicion(game) == {"R": 0, "Y": 0, "G": 50, "B": 50}


def test_the_color_that_a_rival_spares_is_the_suspect():
    game = prepared(ROWS, "either:RY either:RY either:YB either:GB")
    game = after(game, "either:RY a1", "either:YB a2", "either:RY b2", "either:GB a3")
    assert suspicion(game)["B"] > 70


def test_a_push_that_may_have_been_forced_says_less_than_a_free_one():
    no_green = ROWS.replace("G", ".")
    game = after(prepared(no_green, "either:RY lonely joker either:YG"), "either:RY a1")
    assert suspicion(after(game, "either:YG a2"))["Y"] > suspicion(after(game, "joker a2"))["Y"]


def test_one_bluff_does_not_fool_hard_for_long():
    cards = "either:RY either:RY joker either:YB either:RG either:GB either:RG either:YB joker"
    game = after(prepared(ROWS, cards + " either:GB"), "either:RY a1", "joker a4")
    assert suspicion(game)["B"] < 33
    game = after(game, "either:RY b1", "either:YB a2", "either:RG c1", "either:GB a3")
    game = after(game, "either:RG d1", "either:YB b2", "joker c2", "either:GB b3")
    assert suspicion(game)["B"] > 60


def test_what_one_rival_has_the_other_has_not():
    game = prepared(ROWS, "either:RY either:RY either:YB either:GB joker joker", colors="RBG")
    game = after(game, "either:RY a1", "either:YB a2")
    assert suspicion(game, seat=2)["Y"] > 40


def test_imagined_worlds_hold_only_the_cards_not_yet_seen():
    game = prepared(ROWS, "joker joker joker lonely")
    view = after(game, "joker a2", "joker a3").view(0)
    for world in imagine(view, infer(view), SeededRandom("acorn"), 5):
        hidden = [*world.deck, *world.rivals[0].hand]
        assert sorted([*hidden, *view.hand, *view.discard], key=str) == list(DECK)


def test_with_open_hands_a_push_says_more_when_the_other_card_gave_a_choice():
    def yellow_after_pushing_it(other_card):
        picture = "R R . . .\nY . . . .\n. . . . Y\nG G B B .\n. . . . ."
        game = prepared(picture, f"either:RG joker lonely {other_card}", open_hands=True)
        return suspicion(after(game, "either:RG b1", "lonely e3"))["Y"]

    assert yellow_after_pushing_it("side:YB") == 33
    assert yellow_after_pushing_it("either:GB") < 20
