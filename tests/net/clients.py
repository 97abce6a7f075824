"""A real host on loopback, and WebSocket clients that know only the documented messages."""

import asyncio
import json
import time
from contextlib import ExitStack, closing
from threading import Event

import aiohttp

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.net.guest.guest import Guest
from manogame.net.host.host import Host
from manogame.net.opening import resume
from manogame.storage.players import Player

PATIENCE = 30
LOOPBACK = "127.0.0.1"


def until(is_so):
    """The first true answer. Other threads do the work meanwhile."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := is_so()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return answer


def now(peer):
    """A host's or a guest's place, with all that it has been told taken in."""
    peer.place.refresh()
    peer.place.move_on()
    peer.place.refresh()
    return peer.place


def settled(host):
    """The host's place, once the server's thread has done all that was asked of it."""
    done = Event()
    if host._server._thread.is_alive():
        host._post(done.set)
        assert done.wait(PATIENCE)
    return now(host)


def trouble(guest):
    """Why a guest has given up, once it has."""
    return until(lambda: now(guest).state.problem)


class Client:
    """It reads only when asked to. `heard` has every message so far."""

    def __init__(self, link):
        self._runner = asyncio.Runner()
        self._session = self._run(self._new_session())
        self._socket = self._run(self._session.ws_connect(f"{link}/ws"))
        self.heard, self.state, self.key = [], None, None

    async def _new_session(self):
        return aiohttp.ClientSession()

    def _run(self, work):
        return self._runner.run(asyncio.wait_for(work, PATIENCE))

    def send(self, kind, **keys):
        self.send_raw(json.dumps({"type": kind, **keys}))

    def send_raw(self, data):
        send = self._socket.send_bytes if isinstance(data, bytes) else self._socket.send_str
        self._run(send(data))

    def hello(self, **keys):
        self.send("hello", **{"protocol": 1, **keys})
        return self

    def next(self):
        """The next message, or None once the connection is closed."""
        frame = self._run(self._socket.receive())
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(message := json.loads(frame.data))
        if message["type"] == "state":
            self.state = message
        elif message["type"] == "welcome":
            self.key = message["key"]
        return message

    def expect(self, kind, is_awaited=lambda message: True):
        while message := self.next():
            if message["type"] == kind and is_awaited(message):
                return message
        raise AssertionError(f"closed before {kind}: {self.heard[-1:]}")

    def catch_up(self):
        """The latest state, once all that the host has sent so far is read."""
        self.send("ping")
        self.expect("pong")
        return self.state

    def move(self, move=None):
        self.send("move", at=self.state["at"], move=move or self.state["view"]["legal"][0])

    def last_words(self):
        """The cause of the refusal with which the connection ends."""
        while self.next():
            pass
        assert self.heard[-1]["why"]
        return self.heard[-1]["cause"]

    def close(self):
        """With no goodbye, as a phone that loses its Wi-Fi."""
        if not self._session.closed:
            self._run(self._session.close())
            self._runner.close()


class Room(ExitStack):
    """Whatever is opened here is closed with it, the newest first."""

    def host(self, *players, seed="acorn", rules=None, **options):
        people = tuple(Player(each) if isinstance(each, str) else each for each in players)
        setup = Setup(people, rules or Rules(), seed)
        return self.keep(Host.open(setup, bind=LOOPBACK, port=0, **options))

    def resume(self, path, **options):
        return self.keep(resume(path, **options).controls)

    def connect(self, link):
        return self.keep(Client(link))

    def join(self, link, **hello):
        client = self.connect(link).hello(**hello)
        client.expect("state")
        return client

    def table(self, names=("Anna", "Bea"), **options):
        """A game that has begun, and its guests."""
        host = self.host(seats=len(names), **options)
        clients = [self.join(host.links[0], name=name) for name in names]
        for client in clients:
            client.catch_up()
        return host, *clients

    def guest(self, link, name, claim=False):
        guest = self.keep(Guest(link, name, claim))
        until(lambda: now(guest).state.is_connected or now(guest).notice)
        return guest

    def keep(self, thing):
        return self.enter_context(closing(thing))


def play(clients, count=None):
    """Make first legal moves: `count` of them, or to the end."""
    deadline = time.monotonic() + PATIENCE
    while count != 0:
        assert time.monotonic() < deadline, "nobody here can move"
        states = [client.catch_up() for client in clients]
        if states[0]["view"]["winner"] is not None:
            return
        for client in clients:
            if client.state["view"]["legal"]:
                client.move()
                client.catch_up()
                count = count and count - 1
                deadline = time.monotonic() + PATIENCE
    for client in clients:
        client.catch_up()
