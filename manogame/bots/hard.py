"""Hard."""

from manogame.bots.normal import choose

__all__ = ["choose"]
