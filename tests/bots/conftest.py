import pytest

from manogame.bots import hard


@pytest.fixture
def hasty(monkeypatch):
    """Hard imagines only a few worlds, for tests that need many decisions but no good ones."""
    monkeypatch.setattr(hard, "_EFFORT", 13)
