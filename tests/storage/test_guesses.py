"""A record's keys that do not change the game: `guesses`, `score` and `evening`."""

import json
from dataclasses import replace

import pytest

from manogame.storage.code import encode_code
from manogame.storage.record import decode, encode
from tests.storage.files import good_but

PLAIN = decode(good_but().encode())
GUESSED = replace(PLAIN, guesses={0: 1, 1: "nobody"})


def test_guesses_are_written_by_the_index_of_their_move_and_read_back():
    assert json.loads(encode(GUESSED))["guesses"] == {"0": 1, "1": "nobody"}
    assert decode(encode(GUESSED)) == GUESSED != PLAIN
    assert "guesses" not in json.loads(encode(PLAIN))


def test_guesses_change_neither_the_game_nor_its_code():
    assert (GUESSED.game(), encode_code(GUESSED)) == (PLAIN.game(), encode_code(PLAIN))


def test_guesses_are_in_the_order_of_play_however_the_file_lists_them():
    assert list(decode(good_but(guesses={"1": 0, "0": 1}).encode()).guesses) == [0, 1]


def test_a_guess_goes_with_its_move():
    assert GUESSED.until(1).guesses == {0: 1}
    record = decode(good_but(guesses={"-1": 0, "1": 0.0, "2": 1}).encode())
    assert (record.guesses, record.unreadable) == ({1: 0}, ())


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *[("guesses", {"0": wrong}) for wrong in (2, -1, True, "1", "Bea", None, [0], 0.5)],
        *[("guesses", wrong) for wrong in ({"first": 0}, [0], "nobody")],
        *[("score", wrong) for wrong in ([1], [1, "1"], [1, -1], [1, 10_000], 3)],
        ("evening", []),
    ],
    ids=str,
)
def test_a_key_that_makes_no_sense_is_named_and_the_game_opens_without_it(key, value):
    record = decode(good_but(**{key: value}).encode())
    assert (record, record.unreadable) == (PLAIN, (key,))


def test_one_unreadable_key_costs_no_other_and_null_is_no_fault():
    record = decode(good_but(score="2:1", evening=None, guesses={"0": 1}).encode())
    assert (record.guesses, record.unreadable) == ({0: 1}, ("score",))
