"""Hosts on loopback that say whatever a test tells them to."""

import asyncio
import json
from contextlib import contextmanager
from threading import Event, Thread

from aiohttp import web

from manogame.net import wire
from manogame.storage.code import encode_code
from manogame.storage.record import rules_as_json
from tests.net.clients import LOOPBACK


def state_of(record, game, seat):
    view, players = game.view(seat), record.players
    state = {
        "type": "state",
        "at": 1,
        "you": seat,
        "names": [player.name for player in players],
        "bots": [None] * len(players),
        "absent": [],
        "next": [player.name for player in players],
        "people": [{"name": it.name, "wins": 0, "status": "seated"} for it in players],
        "stand_ins": [],
        "away": [],
        "games": [],
        "guesses": [],
        "dealt": True,
        "me": None if seat is None else players[seat].name,
        "rules": rules_as_json(record.rules),
        "view": view.snapshot(),
        "game": 1,
        "score": [0] * len(players),
        "code": encode_code(record) if game.winner is not None else None,
    }
    return json.loads(wire.encode(state | wire.history_as_json(view, {})))


@contextmanager
def made_up_host(answer):
    """Its link. `answer` handles every request."""
    loop = asyncio.new_event_loop()

    async def start():
        runner = web.ServerRunner(web.Server(answer), shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, LOOPBACK, 0).start()
        return runner

    runner = loop.run_until_complete(start())
    thread = Thread(target=loop.run_forever)
    thread.start()
    try:
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/0123456789"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def saying(*frames):
    """A host that answers a hello with these frames. At an `Event` it waits until that is set."""

    async def answer(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive()
        for frame in frames:
            if isinstance(frame, Event):
                while not frame.is_set():
                    await asyncio.sleep(0.01)
            elif isinstance(frame, bytes):
                await socket.send_bytes(frame)
            else:
                await socket.send_str(frame if isinstance(frame, str) else json.dumps(frame))
        await socket.receive()
        return socket

    return made_up_host(answer)
