"""What hard makes of a move and of a secret, from nothing but the views that the players had."""

from collections.abc import Sequence

from manogame.bots import hard
from manogame.bots.beliefs import CERTAIN, infer
from manogame.bots.hints import Hint, Why, reason
from manogame.bots.lookahead import BALL
from manogame.bots.luck import Luck
from manogame.bots.worth import SURE
from manogame.engine.board import COLORS, Color
from manogame.engine.moves import Move
from manogame.engine.view import View

_CLEARLY = BALL * SURE


def better_move(view: View, move: Move) -> Move | None:
    """Hard's choice from the mover's view, if it rates that clearly above `move`."""
    if len(view.legal_moves()) == 1:
        return None
    rated = hard.ratings(view, Luck.at(view, "review"), also=move)
    best = max(rated, key=rated.__getitem__)
    return best if rated[best] - rated[move] >= _CLEARLY else None


def why_better(view: View, move: Move) -> Hint:
    """The reason for a better move. That it is as good as others would be no reason here."""
    found = reason(view, move)
    return Hint(move, Why.LOOKS_AHEAD) if found.why in (Why.EQUAL, Why.ANY_OF_COLOR) else found


def suspicions(views: Sequence[View]) -> dict[int, dict[Color, float]]:
    """For the seat of each view, the odds that the other views give each color, on average."""
    beliefs = {view.seat: infer(view) for view in views if view.seat is not None}

    def odds(seat: int, color: Color) -> float:
        guesses = [held.suspicion(seat, color) for other, held in beliefs.items() if other != seat]
        return sum(guesses) / len(guesses) / CERTAIN

    return {seat: {color: odds(seat, color) for color in COLORS} for seat in beliefs}
