"""The gnomes' board game. These names and `manogame.bots` are public; the rest is internal."""

from manogame import bots
from manogame.engine.board import Color
from manogame.engine.game import Game
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove
from manogame.engine.rules import Rules
from manogame.engine.view import View

__all__ = ["Color", "Game", "IllegalMove", "Move", "Rules", "View", "bots"]
