"""Hosts and guests for the monkey. They have no socket and no thread, so a seed repeats."""

import asyncio
import json
from contextlib import contextmanager
from unittest.mock import Mock, patch

from manogame.evening.controls import Owner
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.evening.state import State
from manogame.net.host.host import Host
from manogame.net.host.reception import Visitor
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.players import Player, read_name, read_players
from tests.evening.tables import Hosted

LINK = "http://127.0.0.1:1/k3x9t2m7qa"
NAMES = ("Bea", "[/", "小明", "W" * 16)


class Phone(Visitor):
    """A guest of the app. It talks straight to the host's reception."""

    def __init__(self):
        super().__init__()
        self.is_closed, self.at = False, 0

    def send(self, text):
        self.at = json.loads(text).get("at", self.at)

    def close(self, fault=None):
        self.is_closed = True


class WaitingGuest(Owner):
    """The app as a guest. Each `stir` takes it a step further: in, and then playing or refused."""

    def __init__(self, link, name):
        self.link, self._name = str(Link.read(link)), None if name is None else read_name(name)
        self.place, self._table = Place(State(is_connected=False), self), None
        self._players = read_players([self._name or "[/", "bot:easy", "bot:easy"])
        self.is_closed = False

    def close(self):
        self.is_closed = True

    def play(self, at, moves):
        for move in moves if at == self._table.evening.at else ():
            self._table.evening.play(move, self._name)

    def sit(self):
        if self._table:
            self._table.evening.sit(self._name)

    def leave(self):
        if self._table and self._name:
            self._table.evening.leave(self._name)

    def stir(self, luck):
        if self._table:
            self._table.host.owner.ready()
            if luck.random() < 0.2:
                self._table.evening.deal()
        elif not self.place.state.is_connected:
            self.place.tell(State(players=self._players, seats=(0,), next=()))
        elif luck.random() < 0.3:
            cause = luck.choice(["name_taken", "removed"])
            self.place.tell(
                State(problem=NetProblem(NetFault.REFUSED, sentence="No.", cause=cause))
            )
            self.close()
        else:
            self._table = Hosted(Setup(self._players).record(), [self._players[0].name])
            own = self._table.guest(self._name)
            own.tell = self.place.tell
            self._table.evening.tell()


class LoopServer:
    """A host's server on the app's own loop, and so on the simulated clock."""

    def __init__(self, sockets, code):
        self.loop, self.reception, self._posted = asyncio.get_running_loop(), None, []

    def start(self, reception):
        self.reception = reception

    def post(self, command):
        self._posted.append(command)
        self.loop.call_soon(self._obey)

    def _obey(self):
        while self._posted:
            self._posted.pop(0)()

    def think(self, work, then):
        self.loop.call_soon(lambda: then(work()))

    def close(self):
        self._obey()
        self.reception = None


class Crowd:
    """Everyone who is not at the monkey's keyboard."""

    def __init__(self, luck):
        self._luck, self._phones = luck, []
        self._server = self._guest = None

    def invent_seed(self, length):
        return str(self._luck.getrandbits(length))

    def host(self):
        players = self._luck.choice(((), (Player("Anna"),), (Player("Pip", "easy"),)))
        return Host.open(Setup(players)).place

    def serve(self, sockets, code):
        self._server, self._phones = LoopServer(sockets, code), []
        return self._server

    def join(self, link, name, claim=False):
        self._guest = WaitingGuest(link, name)
        return self._guest

    def stir(self):
        """Let somebody do something. False if there is nobody."""
        guest = self._guest
        if guest and not guest.is_closed:
            guest.stir(self._luck)
        elif self._server and self._server.reception:
            self._stir_phones()
        else:
            return False
        return True

    def _stir_phones(self):
        luck, reception = self._luck, self._server.reception
        self._phones = [phone for phone in self._phones if not phone.is_closed]
        roll = luck.random()
        if roll < 0.2 or not self._phones:
            self._phones.append(Phone())
            hello = {"type": "hello", "protocol": 1, "name": luck.choice(NAMES)}
            hello["claim"] = luck.random() < 0.3
            reception.hear(self._phones[-1], hello)
        elif roll < 0.3:
            reception.part(self._phones.pop(luck.randrange(len(self._phones))))
        elif roll < 0.35:
            reception.hear(luck.choice(self._phones), {"type": luck.choice(["sit", "leave"])})
        else:
            for phone in self._phones:
                place = Place(reception._state_of(phone, reception._evening.public_state()))
                if place.has_begun and place.mover is not None:
                    move = luck.choice(place.private_view().legal_moves())
                    reception.hear(phone, {"type": "move", "at": phone.at, "move": str(move)})


@contextmanager
def offline(crowd):
    listening = Mock(sockets=[], addresses=["192.168.0.2", "127.0.0.1"], port=1, warning="")
    with (
        patch("manogame.net.host.host.listen", return_value=listening),
        patch("manogame.net.host.host.Server", crowd.serve),
        patch("manogame.evening.evening.random_text", crowd.invent_seed),
        patch("manogame.net.guest.guest.Guest", crowd.join),
        patch("manogame.net.host.host.listen_again", return_value=listening),
    ):
        yield
