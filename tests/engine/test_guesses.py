import pytest

from manogame import IllegalMove
from manogame.engine.guesses import NOBODY, guess_options, is_right, read_guess
from manogame.engine.moves import read_move
from tests.pictures import HIT, LAST_BALLS, WORKED, after, prepared, seed_rolling

RED, YELLOW, GREEN, BLUE = (read_move(f"joker {hole}") for hole in ("a1", "e1", "a5", "e5"))


def three_players(**choices):
    """The mover is red, seat 1 is blue and seat 2 is green. Yellow is nobody's."""
    return prepared(LAST_BALLS, "joker bounce joker lonely joker", colors="RBG", **choices)


@pytest.mark.parametrize("move", [RED, YELLOW, GREEN, BLUE], ids=str)
def test_every_last_ball_offers_everyone_the_same_rivals_and_nobody(move):
    game = three_players()
    assert [guess_options(game.view(seat), move) for seat in (0, 1, None)] == [[1, 2, NOBODY]] * 3


def test_whoever_is_out_is_not_offered():
    view = three_players().play(BLUE).view(2)
    assert guess_options(view, YELLOW) == [0, NOBODY]
    with pytest.raises(IllegalMove, match="still in the game"):
        read_guess(view, YELLOW, 1)


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (prepared(WORKED, "joker"), YELLOW),
        (three_players(face_up=True), BLUE),
        (three_players(), read_move("bounce e5")),
    ],
    ids=["not the last ball", "face up", "a lift"],
)
def test_any_other_move_has_no_guess_and_ignores_one(game, move):
    assert (guess_options(game.view(0), move), read_guess(game.view(0), move, 7)) == ([], None)


def test_after_a_bounce_the_lifted_ball_still_counts():
    board = "R R B . .\n" + ". . . . .\n" * 4
    game = prepared(board, "bounce", seed=seed_rolling(HIT))
    assert guess_options(after(game, "bounce a1", "aim b2").view(0), read_move("push b1")) == []
    view = after(game, "bounce a1", "aim c2").view(0)
    assert guess_options(view, read_move("push c1")) == [1, NOBODY]


@pytest.mark.parametrize("guess", [1, 2, NOBODY, None])
def test_a_guess_counts_on_any_last_ball_but_ones_own(guess):
    view = three_players().view(0)
    assert (read_guess(view, GREEN, guess), read_guess(view, RED, guess)) == (guess, None)


@pytest.mark.parametrize("guess", [0, 3, -1, True, "1", "Bea", [1]], ids=repr)
def test_a_guess_of_oneself_or_of_no_seat_is_refused(guess):
    with pytest.raises(IllegalMove, match="names a rival"):
        read_guess(three_players().view(0), GREEN, guess)


@pytest.mark.parametrize(("move", "right"), [(BLUE, 1), (GREEN, 2), (YELLOW, NOBODY)], ids=str)
def test_only_the_owner_of_the_color_is_the_right_guess(move, right):
    step = three_players().play(move).history.last
    assert [guess for guess in (0, 1, 2, NOBODY) if is_right(guess, step)] == [right]
