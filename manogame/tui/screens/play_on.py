from manogame.tui.screens.players import PlayOnPage

__all__ = ["PlayOnPage"]
