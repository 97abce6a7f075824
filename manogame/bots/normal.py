"""Normal spares its own color and pushes the one closest to gone. It never asks who is who."""

from manogame.bots.luck import Luck
from manogame.bots.worth import best_move
from manogame.engine.board import COLORS
from manogame.engine.moves import Move
from manogame.engine.view import View

_LAST_BALL = 1000


def choose(view: View, luck: Luck) -> Move:
    worth = [_LAST_BALL // max(view.balls_left(color), 1) for color in COLORS]
    assert view.color is not None
    worth[view.color] *= -1
    return best_move(view, worth, luck)
