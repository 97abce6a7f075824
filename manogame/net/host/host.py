"""A hosted evening: it joins the server to the evening, and lets the gnomes move."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from manogame.engine.problems import Problem
from manogame.engine.view import View
from manogame.evening.client import Claim, Client, LocalClient
from manogame.evening.evening import Evening
from manogame.net.host.addresses import Listening
from manogame.net.host.reception import Reception
from manogame.net.host.server import Server
from manogame.net.links import Link
from manogame.showing import moments

END_PATIENCE = 10.0  # seconds for absent guests to reconnect and get the result
_FIRST_PAUSE = 1.5  # seconds before a gnome opens a game


async def serve(evening: Evening, listening: Listening, has_terminal: bool) -> Client:
    """Start the server, and return the keyboard's client. Closing that stops the server."""
    client = LocalClient(evening)
    client.host = host = RunningHost(evening, listening, has_terminal)
    await host.server.start(listening.sockets)
    return client


class RunningHost:
    """The real `Host`. Only one that `has_terminal` can answer claims, and deal again."""

    def __init__(self, evening: Evening, listening: Listening, has_terminal: bool) -> None:
        assert evening.link is not None
        code = evening.link.code
        self.links = [str(Link(each, listening.port, code)) for each in listening.addresses]
        self.warning: Problem | None = listening.warning
        self._evening, self._client = evening, LocalClient(evening)
        self._reception = Reception(evening, has_terminal)
        self.server = Server(code, self._reception)
        self._gnomes = asyncio.create_task(self._let_gnomes_move())

    @property
    def claims(self) -> Sequence[Claim]:
        return list(self._reception.claims)

    def answer(self, claim: Claim, is_allowed: bool) -> None:
        self._reception.answer(claim, is_allowed)

    async def close(self, for_good: bool) -> None:
        """Tell the guests whether the host will be back. A second call does nothing."""
        client, reception = self._client, self._reception
        if not client.game_number or (for_good and client.is_over):
            with suppress(TimeoutError):
                async with asyncio.timeout(0 if reception.has_terminal else END_PATIENCE):
                    await client.until(lambda: not reception.has_unsent_result)
            self._evening.close_link()
        self._gnomes.cancel()
        reception.close(for_good=self._evening.link is None)
        await self.server.close()

    async def _let_gnomes_move(self) -> None:
        """Make each gnome's move, once every screen has had time to show the one before."""
        evening = self._evening
        while True:
            await self._client.until(lambda: evening.is_gnomes_turn)
            at = evening.at
            await asyncio.sleep(gnomes_pause(evening.view(None)))
            if evening.at == at:
                await evening.let_gnome_move()


def gnomes_pause(view: View) -> float:
    return moments.seconds(view.history.last, view) if view.history.last else _FIRST_PAUSE
