"""Hosts and guests for the monkey. They have no socket and no thread, so a seed repeats."""

import asyncio
import json
from contextlib import contextmanager
from unittest.mock import Mock, patch

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.net.host.host import Host
from manogame.net.host.reception import Visitor
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.players import Player, read_name, read_players
from tests.evening.tables import at_keyboard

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


class WaitingGuest:
    """The app as a guest. Each `stir` takes it a step further: in, and then playing or refused."""

    def __init__(self, link, name):
        self.link, self.name = Link.read(link), None if name is None else read_name(name)
        self.state = self.place = self.problem = None
        self.players, self.notice = (), ""

    def listen(self, wake):
        self._wake = wake

    def close(self):
        self.problem = NetProblem(NetFault.CLOSED)

    def stir(self, luck):
        if not self.state:
            self.players = read_players(["[/", "bot:easy", "bot:easy"])
            self.state = Mock(you=0, rules=Rules())
        elif luck.random() < 0.3:
            self.close()
        else:
            self.place = LocalPlace(at_keyboard(Setup(self.players).record()), is_guest=True)
        self._wake()


class Crowd:
    """Everyone who is not at the monkey's keyboard."""

    def __init__(self, luck):
        self._luck, self._phones = luck, []
        self._reception = self._party = self._guest = None

    def invent_seed(self, length):
        return str(self._luck.getrandbits(length))

    def host(self):
        players = self._luck.choice(((), (Player("Anna"),), (Player("Pip", "easy"),)))
        return Host.open(Setup(players))

    def serve(self, sockets, code, reception):
        self._reception, self._party, self._phones = reception, reception._party, []
        return Mock(close=self._stop_serving)

    def _stop_serving(self):
        self._reception = None

    def join(self, link, name):
        self._guest = WaitingGuest(link, name)
        return self._guest

    def stir(self):
        """Let somebody do something. False if there is nobody."""
        guest = self._guest
        if guest and not (guest.place or guest.problem):
            guest.stir(self._luck)
        elif self._reception:
            self._stir_phones()
        else:
            return False
        return True

    def _stir_phones(self):
        luck, reception = self._luck, self._reception
        self._phones = [phone for phone in self._phones if not phone.is_closed]
        roll = luck.random()
        if roll < 0.2 or not self._phones:
            self._phones.append(Phone())
            hello = {"type": "hello", "protocol": 1, "name": luck.choice(NAMES)}
            reception.hear(self._phones[-1], hello)
        elif roll < 0.3:
            reception.part(self._phones.pop(luck.randrange(len(self._phones))))
        else:
            for phone in self._phones:
                place = self._party.spot_of(phone.name)
                if place and place.mover is not None:
                    move = luck.choice(place.private_view().legal_moves())
                    reception.hear(phone, {"type": "move", "at": phone.at, "move": str(move)})


class _LoopTimer:
    """A `threading.Timer` on the simulated clock."""

    def __init__(self, seconds, action):
        self.cancel = asyncio.get_running_loop().call_later(seconds, action).cancel

    def start(self):
        pass


@contextmanager
def offline(crowd):
    listening = Mock(sockets=[], addresses=["192.168.0.2", "127.0.0.1"], port=1)
    with (
        patch("manogame.net.host.host.listen", return_value=listening),
        patch("manogame.net.host.host.Server", crowd.serve),
        patch("manogame.net.host.party.random_text", crowd.invent_seed),
        patch("manogame.tui.connection.Guest", crowd.join),
        patch("manogame.evening.match.Timer", _LoopTimer),
    ):
        yield
