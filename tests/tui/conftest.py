import pytest

from manogame.net.host import addresses
from manogame.tui import keys
from manogame.tui.table import hand_over
from tests.tui.driving import until_idle


@pytest.fixture
def no_waiting(monkeypatch):
    """Every key counts as meant, and a hand-over wakes at once."""
    for name in "REPEAT", "BURST", "FIRST_REPEAT":
        monkeypatch.setattr(keys, name, -1)
    monkeypatch.setattr(hand_over, "QUIET", 0)


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """The menu's "Play with phones" takes any free port."""
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def quick_pilot(monkeypatch):
    for module in "textual.app", "textual.pilot":
        monkeypatch.setattr(f"{module}.wait_for_idle", until_idle)
