import pytest

from manogame.tui import keys
from manogame.tui.table import hand_over


@pytest.fixture
def no_waiting(monkeypatch):
    """Every key counts as meant, and a hand-over wakes at once."""
    for name in "REPEAT", "BURST", "FIRST_REPEAT":
        monkeypatch.setattr(keys, name, -1)
    monkeypatch.setattr(hand_over, "QUIET", 0)
