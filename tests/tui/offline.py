"""Hosts and guests for the monkey. They have no socket and no thread, so a seed repeats."""

import json
from contextlib import contextmanager
from unittest.mock import AsyncMock, Mock, patch

from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import Person
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.host.reception import Visitor
from manogame.net.links import Link
from manogame.net.wire import NetFault, NetProblem
from manogame.storage.players import Player
from tests.evening.tables import play_for_anyone

LINK = "http://127.0.0.1:1/k3x9t2m7qa"
NAMES = ("Bea", "[/", "小明", "W" * 16)


class Phone(Visitor):
    """A guest of the app. It talks straight to the host's reception."""

    def __init__(self):
        super().__init__()
        self.is_closed, self.state = False, {}

    def send(self, text):
        if (message := json.loads(text))["type"] == "state":
            self.state = message

    def close(self, fault=None):
        self.is_closed = True


class Crowd:
    """Everyone who is not at the monkey's keyboard."""

    def __init__(self, luck):
        self._luck, self._phones = luck, []
        self._reception = self._elsewhere = None

    async def host(self):
        players = self._luck.choice(((), (Player("Anna"),), (Player("Pip", "easy"),)))
        return await opening.host(Evening(Setup(players)))

    def serve(self, code, reception):
        self._reception, self._phones = reception, []
        return AsyncMock()

    async def join(self, link, name, claim=False, on_waiting=None):
        """A guest's client in an evening that the crowd runs."""
        link = str(Link.read(link))
        if on_waiting and self._luck.random() < 0.3:
            cause = self._luck.choice(["name_taken", "removed"])
            raise NetProblem(NetFault.REFUSED, sentence="No.", cause=cause)
        self._elsewhere = evening = Evening(Setup((Player("Ede"), Player("Pip", "easy"))))
        client = LocalClient(evening, Person("") if name is None else evening.add(name, key="key"))
        client.link = link
        return client

    async def stir(self, client):
        """Let somebody do something at the table of the app's client. False if there is nobody."""
        if client and client.link:
            self._stir_elsewhere(client)
        elif client and client.host:
            await self._stir_phones()
        else:
            return False
        return True

    def _stir_elsewhere(self, client):
        evening, roll = self._elsewhere, self._luck.random()
        if not evening.is_playing:
            if roll < 0.3:
                evening.deal()
        elif roll < 0.05 and client.me:
            evening.take_to_keyboard(client.me.name)
        elif client.mover is None:
            play_for_anyone(evening)

    async def _stir_phones(self):
        luck, reception = self._luck, self._reception
        self._phones = [phone for phone in self._phones if not phone.is_closed]
        roll = luck.random()
        if roll < 0.2 or not self._phones:
            self._phones.append(Phone())
            hello = {"type": "hello", "protocol": 1, "name": luck.choice(NAMES)}
            await reception.hear(self._phones[-1], hello | {"claim": luck.random() < 0.3})
        elif roll < 0.3:
            reception.disconnect(self._phones.pop(luck.randrange(len(self._phones))))
        elif roll < 0.35:
            asks = [{"type": "sit"}, {"type": "leave"}, {"type": "rename", "name": "Réka"}]
            await reception.hear(luck.choice(self._phones), luck.choice(asks))
        else:
            for phone in self._phones:
                if legal := (phone.state.get("view") or {}).get("legal"):
                    move = {"type": "move", "at": phone.state["at"], "move": luck.choice(legal)}
                    await reception.hear(phone, move)


@contextmanager
def offline(crowd):
    listening = Mock(sockets=[], addresses=["192.168.0.2", "127.0.0.1"], port=1, warning=None)
    with (
        patch("manogame.net.host.addresses.listen", return_value=listening),
        patch("manogame.net.host.addresses.listen_again", return_value=listening),
        patch("manogame.net.host.host.Server", crowd.serve),
        patch("manogame.net.opening.join", crowd.join),
    ):
        yield
