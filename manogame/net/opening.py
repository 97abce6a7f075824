"""The ways into an evening that may need the network. Its libraries are loaded only if it does."""

from pathlib import Path
from typing import Any

from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.evening.stored import latest_of_evening
from manogame.storage.hosted import Hosting


def host(setup: Setup, **choices: Any) -> Place:
    """The host's place in a new lobby, with the choices of `Host.open`. Raises a `Problem`."""
    from manogame.net.host.host import Host

    return Host.open(setup, **choices).place


def join(link: str, name: str | None, claim: bool = False) -> Place:
    """A guest's place, which is not connected yet. Raises a `Problem` for a wrong link or name."""
    from manogame.net.guest.guest import Guest

    return Guest(link, name, claim).place


def resume(path: Path, has_terminal: bool = True) -> Place:
    """Carry a saved evening on, with its link if it has one. Raises a `Problem`."""
    saved = latest_of_evening(path)
    if (hosting := Hosting.of(saved)) is None:
        return Place.at_keyboard(Evening.of(saved.record, saved.file))
    from manogame.net.host.host import Host

    return Host.resume(saved, hosting, has_terminal).place
