import pytest

from manogame.bots import hard


@pytest.fixture
def hasty(monkeypatch):
    """Hard imagines only a few worlds, for tests that need many decisions but no good ones."""
    monkeypatch.setattr(hard, "_PLAYOUTS", 13)


@pytest.fixture
def keen_to_bluff(monkeypatch):
    """Hard bluffs whenever it allows itself to."""
    monkeypatch.setattr(hard, "_BLUFF_COST", -(10**6))
