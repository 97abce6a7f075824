"""How fast a host passes a move on, its page and its memory: `python -m tests.benchmarks.hosting`.

The servers and the watchers each run in a process of their own, on loopback. Linux only.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import web

from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.phone.page import STATIC

LOOPBACK = "127.0.0.1"
NAMES = "Anna", "Bea", "Cili", "Dani"
MOVES, WATCHERS, RECONNECTIONS = 300, 28, 5000
COMPARED_WITH = {
    "relay": "relay",
    "terminals": "relay",
    "phones": "relay",
    "watched": "terminals",
    "hints": "terminals",
}
PAUSE = 0.03  # seconds after each move, so that the servers never work at the same time
HINT_LEAD, HINT_TIME = 0.003, 0.1  # the move comes while the hint is being worked out


# The other processes. Each prints one line when it is ready.


async def host():
    """It deals again whenever a line comes in."""
    evening = Evening(Setup(()))
    evening.seats_wanted = len(NAMES)
    client = await opening.host(evening, LOOPBACK, 0)
    print(client.host.links[0], flush=True)
    while await asyncio.to_thread(sys.stdin.readline):
        evening.deal()


async def relay():
    """It writes each message to a file, syncs that, and passes the message on."""
    sockets = []

    async def converse(request):
        sockets.append(socket := web.WebSocketResponse(compress=False))
        await socket.prepare(request)
        async for frame in socket:
            with Path(os.environ["MANOGAME_HOME"], "relayed").open("w") as file:
                file.write(frame.data)
                file.flush()
                os.fsync(file.fileno())
            for each in sockets:
                await each.send_str(frame.data)
        return socket

    runner = web.ServerRunner(web.Server(converse))
    await runner.setup()
    await web.TCPSite(runner, LOOPBACK, 0).start()
    print(f"http://{LOOPBACK}:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


async def watch(link):
    """The first never reads. It comes again whenever the host will have dropped it."""
    async with aiohttp.ClientSession() as session:
        deaf, *sockets = [(await greet(session, link))[0] for _ in range(WATCHERS)]
        readers = asyncio.gather(*map(read, sockets))
        print(flush=True)
        while not readers.done():
            await asyncio.sleep(10)
            await deaf.close()
            deaf, _ = await greet(session, link)


@contextmanager
def started(home, *arguments):
    command = [sys.executable, "-m", "tests.benchmarks.hosting", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = {**os.environ, "MANOGAME_HOME": home}
    with subprocess.Popen(command, env=env, text=True, **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


# The guests


async def greet(session, link, **hello):
    """A socket that has been let in, and the host's first message."""
    socket = await session.ws_connect(f"{link}/ws")
    await socket.send_json({"type": "hello", "protocol": 1, **hello})
    return socket, await socket.receive_json()


async def read(socket):
    async for _ in socket:
        pass


async def next_but_a_hint(socket):
    while (text := await socket.receive_str()).startswith('{"type":"hint"'):
        pass
    return text


async def seconds_to_all(sender, message, sockets):
    start = time.perf_counter()
    await sender.send_json(message)
    texts = [await next_but_a_hint(socket) for socket in sockets]
    return time.perf_counter() - start, texts


class Guests:
    """Four guests who play one game after another. A mover may ask for a hint just before."""

    def __init__(self, process, link, is_browser=False, asks_hints=False):
        self._asks_hints = asks_hints
        self.process, self.link, self._is_browser = process, link, is_browser
        self.sockets, self.keys, self._states = [], [], []

    async def sit_down(self, session):
        for name in NAMES:
            socket, welcome = await greet(session, self.link, name=name, page=self._is_browser)
            self.sockets.append(socket)
            self.keys.append(welcome["key"])
        for socket in self.sockets:
            while not (state := await socket.receive_json()).get("view"):
                pass
            self._states.append(state)

    async def move(self):
        if self._states[0]["view"]["winner"] is not None:
            print(file=self.process.stdin, flush=True)
            self._states = [json.loads(await next_but_a_hint(socket)) for socket in self.sockets]
        mover = next(n for n, state in enumerate(self._states) if state["view"]["legal"])
        state = self._states[mover]
        if self._asks_hints:
            await self.sockets[mover].send_json({"type": "hint", "at": state["at"]})
            await asyncio.sleep(HINT_LEAD)
        move = {"type": "move", "at": state["at"], "move": state["view"]["legal"][0]}
        seconds, texts = await seconds_to_all(self.sockets[mover], move, self.sockets)
        self._states = list(map(json.loads, texts))
        assert all(new["at"] != state["at"] for new in self._states)
        if self._asks_hints:
            await asyncio.sleep(HINT_TIME)
        return seconds


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


async def report_memory(session, guests):
    readers, sizes = asyncio.gather(*map(read, guests.sockets)), []
    for count in range(RECONNECTIONS + 1):
        socket, _ = await greet(session, guests.link, key=guests.keys[0], page=True)
        await socket.receive()
        await socket.close()
        if count % (RECONNECTIONS // 5) == 0:
            sizes.append(f"{megabytes(guests.process):.1f}")
    guests.process.kill()
    await readers
    print(f"the host's memory over {RECONNECTIONS} reconnections, in MB: {' '.join(sizes)}")


async def report_page(session, link):
    """Every file that the host can serve, so the page cannot need more."""
    files = [f"/page/{path.name}" for path in STATIC.iterdir()]
    sent = 0
    for path in "", *files:
        async with session.get(link + path, auto_decompress=False) as response:
            if response.ok:
                headers = sum(len(name) + len(value) + 4 for name, value in response.raw_headers)
                sent += headers + len(await response.read())
    print(f"the page with all its files and headers, as sent: {sent / 1000:.1f} kB")


async def measure(home, stack):
    async with aiohttp.ClientSession() as session:
        _, link = stack.enter_context(started(home, "relay"))
        relayed = [await session.ws_connect(link) for _ in NAMES]
        tables = {}
        for name in "terminals", "phones", "watched", "hints":
            served = stack.enter_context(started(home, "host"))
            tables[name] = Guests(*served, is_browser=name == "phones", asks_hints=name == "hints")
            await tables[name].sit_down(session)
        stack.enter_context(started(home, "watch", tables["watched"].link))
        times = {name: [] for name in ("relay", *tables)}
        for _ in range(MOVES):
            move = {"type": "move", "at": 1, "move": "joker c3"}
            times["relay"].append((await seconds_to_all(relayed[0], move, relayed))[0])
            for name, guests in tables.items():
                await asyncio.sleep(PAUSE)
                times[name].append(await guests.move())
            await asyncio.sleep(PAUSE)
        slow = {name: quantiles(each, n=20)[-1] for name, each in times.items()}
        for name, base in COMPARED_WITH.items():
            figures = f"median {median(times[name]) * 1e3:.1f} ms, 95% {slow[name] * 1e3:.1f} ms"
            print(f"{name:10} {figures}: {slow[name] / slow[base]:.2f}× {base}")
        await report_page(session, tables["phones"].link)
        await report_memory(session, tables["phones"])


def main():
    match sys.argv[1:]:
        case ["host"]:
            asyncio.run(host())
        case ["relay"]:
            asyncio.run(relay())
        case ["watch", link]:
            asyncio.run(watch(link))
        case _:
            with TemporaryDirectory() as home, ExitStack() as stack:
                asyncio.run(measure(home, stack))


if __name__ == "__main__":
    main()
