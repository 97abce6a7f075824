from tests.engine import naive
from tests.pictures import WORKED, after, prepared


def swapping(turns, cards=""):
    return after(prepared(WORKED, cards, free_swap=True), *["swap"] * turns)


def test_an_empty_deck_waits_until_a_card_is_needed():
    position = swapping(15).snapshot()
    assert (len(position["deck"]), len(position["discard"])) == (0, 30)


def test_the_new_deck_includes_the_cards_of_this_turn():
    before, position = swapping(15).snapshot(), swapping(16).snapshot()
    deck = naive.shuffle(sorted(before["discard"] + before["hands"][1]), "reshuffle/1", "acorn")
    assert (position["hands"][1], position["deck"], position["discard"]) == (deck[:2], deck[2:], [])


def test_it_can_come_between_the_two_draws_of_a_swap():
    game = after(swapping(0, "joker").play("joker c3"), *["swap"] * 14)
    before, position = game.snapshot(), game.play("swap").snapshot()
    (last_card,) = before["deck"]
    deck = naive.shuffle(sorted(before["discard"] + before["hands"][1]), "reshuffle/1", "acorn")
    assert (position["hands"][1], position["deck"]) == ([last_card, deck[0]], deck[1:])


def test_each_reshuffle_has_its_own_label():
    position = swapping(32).snapshot()
    deck = position["hands"][1] + position["deck"]
    assert deck == naive.shuffle(sorted(deck), "reshuffle/2", "acorn")
