"""The guess at who owns a color, made as its last ball is pushed. It never changes the game."""

from typing import Final, Literal

from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove, MoveFault
from manogame.engine.view import View

NOBODY: Final = "nobody"
Guess = int | Literal["nobody"]  # a seat, or nobody


def guess_options(view: View, move: Move) -> list[Guess]:
    """The rivals who are still in, and nobody. Empty unless `move` pushes a secret last ball.

    The list is the same whoever has that color, so everyone may see it.
    """
    color = view.would_push(move)
    if color is None or view.balls_left(color) > 1 or view.rules.face_up:
        return []
    seats = range(len(view.hands))
    return [*(seat for seat in seats if seat != view.current and not view.is_out(seat)), NOBODY]


def read_guess(view: View, move: Move, guess: object) -> Guess | None:
    """The guess that counts for the mover's move, if any. Raises `IllegalMove` for a wrong one."""
    options = guess_options(view, move)
    if guess is None or not options or view.would_push(move) == view.color:
        return None
    if guess not in options or isinstance(guess, bool):
        raise IllegalMove(MoveFault.GUESS)
    return options[options.index(guess)]


def is_right(guess: Guess, step: Step) -> bool:
    """Whether a guess named the owner of the color whose last ball this step pushed."""
    return guess == (NOBODY if step.loser is None else step.loser)
