"""Hosting, joining and resuming an evening. Network libraries are loaded only when needed."""

from collections.abc import Callable
from pathlib import Path

from manogame.evening.client import Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.saved_games import latest_of_evening
from manogame.storage.hosted import HostedLink


async def host(
    evening: Evening, bind: str | None = None, port: int | None = None, has_terminal: bool = True
) -> Client:
    """Let guests join an evening that is in its lobby. Raises a `Problem`."""
    from manogame.net.host.addresses import listen
    from manogame.net.host.host import serve

    listening = listen(bind, port)
    evening.open_link(HostedLink(listening.port, bind))
    return await serve(evening, listening, has_terminal)


async def join(
    link: str,
    name: str | None,
    claim: bool = False,
    on_waiting: Callable[[str], object] = lambda why: None,
) -> Client:
    """A guest's client, or with no name a watcher's, once the host has let them in.

    With `claim` it asks for the seat of a taken name, and calls `on_waiting` while the host
    decides. Raises a `Problem`. If the host refused, its `cause` fact says why.
    """
    from manogame.net.guest.client import RemoteClient

    client = RemoteClient(link, name, claim, on_waiting)
    await client.connect()
    return client


async def resume(path: Path, has_terminal: bool = True) -> Client:
    """Carry a saved evening on, with its link if it has one. Raises a `Problem`."""
    saved = latest_of_evening(path)
    if (link := HostedLink.of(saved)) is None:
        return LocalClient(Evening.resume(saved.record, saved.file))
    from manogame.net.host.addresses import listen_again
    from manogame.net.host.host import serve

    listening = listen_again(link.bind, link.port)
    return await serve(Evening.resume(saved.record, saved.file, link), listening, has_terminal)
