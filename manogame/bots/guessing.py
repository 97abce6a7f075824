"""A gnome's guess at whose a color is."""

from manogame.bots.beliefs import CERTAIN, infer
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Move
from manogame.engine.view import View


def likeliest_owner(view: View, move: Move) -> Guess | None:
    """The best guess for a move, from this view alone. None if the move asks for no guess."""
    color, options = view.would_push(move), guess_options(view, move)
    if color is None or not options or color == view.color:
        return None
    beliefs = infer(view)
    chances: dict[Guess, int] = {seat: beliefs.suspicion(seat, color) for seat in beliefs.odds}
    chances[NOBODY] = CERTAIN - beliefs.owned(color)
    return max(options, key=chances.__getitem__)
