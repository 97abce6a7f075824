from collections import Counter

import pytest

from manogame import Game, Rules
from tests.engine import naive
from tests.pictures import WORKED, rows


@pytest.mark.parametrize(("size", "each"), [(5, 5), (7, 11)])
def test_equal_colors_fill_all_but_five_holes(size, each):
    board = Game.new(2, "moss", Rules(size=size)).snapshot()["board"]
    assert [len(row) for row in board] == [size] * size
    assert Counter("".join(board)) == {".": 5, "R": each, "Y": each, "G": each, "B": each}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_gets_a_color_and_two_cards_and_the_first_seat_starts(players):
    position = Game.new(players, "moss").snapshot()
    assert len(set(position["colors"])) == players
    assert [len(hand) for hand in position["hands"]] == [2] * players
    assert len(position["deck"]) == 34 - 2 * players
    assert (position["turn"], position["seat"], position["discard"]) == (1, 0, [])


@pytest.mark.parametrize(
    "part", [{"board": rows(WORKED)}, {"colors": ["G", "Y"]}, {"deck": naive.CARDS}], ids=list
)
def test_a_given_part_of_the_deal_leaves_the_rest_to_the_seed(part):
    position = Game.new(2, "acorn", **part).snapshot()
    assert position == naive.Table(2, "acorn", Rules(), **part).snapshot()
    assert position != Game.new(2, "acorn").snapshot()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        *[({"players": count}, "2 to 4 players") for count in (1, 5, "2", 2.0, None, [2])],
        *[({"seed": seed}, "words or a whole number") for seed in (None, True, 1.5, b"x")],
        ({"seed": " \t"}, "empty"),
        ({"seed": "x" * 101}, "up to 100"),
        ({"seed": 10**5000}, "up to 100"),
        ({"seed": "\x1b[2J"}, "control or invisible"),
        ({"rules": {"size": 5}}, "must be a Rules"),
        ({"board": []}, "5 rows of 5"),
        ({"board": ["RGBY."] * 4}, "5 rows of 5"),
        ({"board": ["RGBY..", "RGBY", *["RGBY."] * 3]}, "5 rows of 5"),
        ({"board": ["RGBY.", "RGXY.", *["RGBY."] * 3]}, "5 rows of 5"),
        ({"board": ["RGBY."] * 5, "rules": Rules(size=7)}, "7 rows of 7"),
        ({"board": ["RRRRR"] * 5}, "no ball on the board"),
        ({"colors": ["R", "R"]}, "same color"),
        ({"colors": ["R"]}, "need 2 colors"),
        ({"colors": ["R", "G", "B"]}, "need 2 colors"),
        *[({"colors": colors}, "R, Y, G and B") for colors in ([], ["R", "X"], ["RG", ""], [0, 1])],
        ({"deck": naive.CARDS[1:]}, "34 cards"),
        ({"deck": ["joker", *naive.CARDS[1:]]}, "34 cards"),
        ({"deck": ["ace", *naive.CARDS]}, "34 cards"),
    ],
)
def test_a_wrong_argument_is_a_value_error(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**{"players": 2, "seed": "acorn", **wrong})


@pytest.mark.parametrize("wrong", [{"size": 6}, {"size": "5"}, {"size": 5.0}, {"face_up": 1}])
def test_wrong_rules_are_a_value_error(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Rules(**wrong)
