"""Computer players: a view in, a move out. The modules inside this package are internal."""

from manogame.bots.levels import LEVELS, Bot, create

__all__ = ["LEVELS", "Bot", "create"]
