import pytest

from tests.net.clients import Room


@pytest.fixture
def room(monkeypatch):
    """Gnomes and clients play as fast as they can. The test of the rate limit puts it back."""
    monkeypatch.setattr("manogame.net.host.host.gnomes_pause", lambda view: 0)
    monkeypatch.setattr("manogame.net.wire.MESSAGES_A_SECOND", 10_000)
    monkeypatch.setattr("manogame.net.guest.client.SEND_PAUSE", 0)
    monkeypatch.setattr("manogame.net.guest.client.RETRY_PAUSE", 0.02)
    with Room() as room:
        yield room
