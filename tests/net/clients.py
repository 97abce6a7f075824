"""A real host on loopback, and WebSocket clients that know only the documented messages."""

import asyncio
import inspect
import json
import time
from contextlib import ExitStack, closing
from threading import Thread

import aiohttp

from manogame import Rules
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.host.addresses import listen
from manogame.net.host.host import serve
from manogame.storage.hosted import HostedLink, digest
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


def link(host):
    return host.host.links[0]


def absent(client):
    return {index for index, seat in enumerate(client.seats) if seat.is_absent}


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
    """An event loop on a thread of its own, for hosts and our own guests.

    A test may read their clients directly, but changes them only through `do`. Whatever is opened
    here is closed with the room, the newest first.
    """

    def __enter__(self):
        self._loop = asyncio.SelectorEventLoop()
        thread = Thread(target=self._loop.run_forever)
        thread.start()
        self.callback(self._loop.close)
        self.callback(thread.join)
        self.callback(self._loop.call_soon_threadsafe, self._loop.stop)
        return super().__enter__()

    def start(self, action, *arguments, **keys):
        """Begin a function or a coroutine function on the loop. Returns its future."""

        async def run():
            result = action(*arguments, **keys)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop)

    def do(self, action, *arguments, **keys):
        return self.start(action, *arguments, **keys).result(PATIENCE)

    def open(self, opener, *arguments, **keys):
        client = self.do(opener, *arguments, **keys)
        self.callback(self.do, client.close)
        return client

    def host(self, *players, seed="acorn", rules=None, seats=None, save=None, **options):
        """The keyboard's client in a new lobby. `link(client)` is where guests join."""
        people = tuple(Player(each) if isinstance(each, str) else each for each in players)
        evening = Evening(Setup(people, rules or Rules(), seed, options.pop("colors", None)), save)
        evening.seats_wanted = seats
        return self.open(opening.host, evening, LOOPBACK, 0, **options)

    def host_game(self, record, guests=()):
        """The keyboard's client in a prepared game. The key of each of `guests` is their name."""
        listening = listen(LOOPBACK, 0)
        keys = {name: digest(name) for name in guests}
        evening = Evening.resume(record, None, HostedLink(listening.port, keys=keys))
        return self.open(serve, evening, listening, True)

    def resume(self, path, **options):
        return self.open(opening.resume, path, **options)

    def guest(self, link, name, claim=False):
        """Our own guest's client, once it has been let in."""
        return self.open(opening.join, link, name, claim)

    def refused(self, link, name):
        """The problem that keeps our own guest out."""
        return self.start(opening.join, link, name).exception(PATIENCE)

    def connect(self, link):
        return self.keep(Client(link))

    def join(self, link, **hello):
        client = self.connect(link).hello(**hello)
        client.expect("state")
        return client

    def table(self, names=("Anna", "Bea"), **options):
        """A game that has begun, and its guests."""
        host = self.host(seats=len(names), **options)
        clients = [self.join(link(host), name=name) for name in names]
        for client in clients:
            client.catch_up()
        return host, *clients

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
