import pytest

from manogame.engine.evidence import turns
from manogame.words.narration import in_brief, since_last_turn, tell_event, tell_turn, whose_turn
from tests.pictures import (
    HIT,
    LAST_BALLS,
    NAMES,
    ODD_NAMES,
    WILD,
    WORKED,
    after,
    prepared,
    seed_rolling,
)


def story(game, names=NAMES):
    return [tell_event(event, step.seat, names) for step in game.history for event in step.events]


def log(game, names=NAMES):
    return [line for turn in turns(game.view(None)) for line in in_brief(turn, names)]


def test_a_push_names_the_card_the_color_and_the_hole():
    game = prepared(WORKED, "side:RG").play("side:RG b1")
    assert story(game) == [
        "Anna plays Side by side (red, green).",
        "Anna pushes the green ball at b1.",
    ]
    assert log(game) == ["1. Anna: ♥↔♣, pushed ♣"]


def test_every_way_to_miss_is_told_and_the_tries_are_counted():
    game = prepared(WORKED, "bounce", seed=seed_rolling(4, 1, WILD))
    game = after(game, "bounce a5", "aim c2", "aim c1", "aim c2")
    assert story(game)[1:] == [
        "Anna lifts the blue ball at a5.",
        "Try 1 of 3: Anna aims at c2. It bumps into the ball at b2.",
        "Try 2 of 3: Anna aims at c1. It rolls off the board.",
        "Try 3 of 3: Anna aims at c2. It flies wild!",
        "The blue ball goes back to a5.",
    ]
    assert log(game) == ["1. Anna: bounce, no push"]


def test_a_landing_is_told_where_the_ball_really_went():
    game = after(prepared(WORKED, "bounce", seed=seed_rolling(3)), "bounce a5", "aim c2", "stay")
    assert story(game)[2:] == [
        "Try 1 of 3: Anna aims at c2. It lands at d1!",
        "Anna leaves the blue ball at d1, and pushes nothing.",
    ]
    assert log(game) == ["1. Anna: bounce, no push"]


def test_a_swap_shows_the_old_cards_and_a_reshuffle_is_told():
    lines = story(after(prepared(WORKED, "joker lonely", free_swap=True), *["swap"] * 16))
    assert lines[0] == "Anna swaps Joker and Lonely ball for two new cards."
    assert lines[16:] == ["The cards are shuffled into a new deck."]


def test_the_table_learns_whose_color_is_gone():
    game = after(prepared(LAST_BALLS, "joker lonely joker"), "joker e1", "joker a1")
    assert story(game)[2] == "No yellow ball is left, and nobody was yellow."
    assert story(game)[-2:] == ["Anna was red, and is out.", "Bea wins!"]
    assert log(game)[1::2] == ["Nobody was yellow ★.", "Anna was red ♥, and is out."]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_told_as_typed(name):
    game = prepared(LAST_BALLS, "bounce", seed=seed_rolling(HIT))
    game = after(game, "bounce a1", "aim d5", "push e5")
    lines = [*story(game, [name] * 2), *log(game, [name] * 2), whose_turn(name)]
    assert all(name in line for line in lines)


def test_a_player_catches_up_on_what_the_others_did():
    game = after(prepared(WORKED, colors="RYB", free_swap=True), *["swap"] * 4)
    missed = [[step.turn for step in since_last_turn(game.history, seat)] for seat in range(3)]
    assert missed == [[], [3, 4], [4]]


def test_the_log_has_each_guess_in_its_turn():
    game = after(prepared(LAST_BALLS, "joker lonely joker"), "joker e1", "joker a5")
    first, second = turns(game.view(None), {1: "nobody"})
    assert len(tell_turn(first, NAMES)) == 2
    assert tell_turn(second, NAMES) == [
        "2. Bea: Joker, pushed green.",
        "Bea guesses that nobody is green.",
        "No green ball is left, and nobody was green.",
        "Bea guessed right!",
    ]
    assert list(in_brief(second, NAMES))[1:] == ["Nobody was green ♣.", "Bea guessed right!"]
