"""The host's sockets, and the limits on them. They have a thread of their own."""

import asyncio
import logging
import socket
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hmac import compare_digest
from threading import Thread
from time import monotonic
from typing import Any

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from aiohttp.typedefs import Handler

from manogame.net import wire
from manogame.net.host.reception import Reception, Visitor
from manogame.net.links import read_code
from manogame.net.problems import NetFault, NetProblem
from manogame.phone import page

MESSAGE_LIMIT = 4096  # bytes
HELLO_PATIENCE = 10.0  # seconds
SILENT_LIMIT = 8  # WebSockets that have not said hello
STRANGER_LIMIT = 128  # connections of any kind that have not; a browser opens several
BACKLOG_LIMIT = 200  # messages that wait for a guest to read
_GOODBYE_PATIENCE = 2.0  # seconds
# Saving and sending a move takes dozens of system calls. After each, the server's thread waits
# this long for a thinking one to let go of the interpreter. Python's own 5 ms add up to a stall.
_SWITCH_SECONDS = 0.0001
_CLOSE_CODES = {None: WSCloseCode.OK, NetFault.TOO_BIG: WSCloseCode.MESSAGE_TOO_BIG}

# A stranger's broken request must not be printed over the game.
logging.getLogger("aiohttp").addHandler(logging.NullHandler())


class _Connection(Visitor):
    """A visitor with a queue of its own, so that a slow one holds up nobody."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        super().__init__()
        self._socket = socket
        self._drop = request.transport.abort if request.transport else lambda: None
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._arrivals: deque[float] = deque(maxlen=wire.MESSAGES_A_SECOND + 1)
        self._fault: NetFault | None = None
        self.is_closing = False
        self.sender = asyncio.create_task(self._send_all())

    def send(self, text: str) -> None:
        self._outbox.put_nowait(text)
        if self._outbox.qsize() > BACKLOG_LIMIT:
            self._drop()

    def close(self, fault: NetFault | None = None) -> None:
        if not self.is_closing:
            self.is_closing, self._fault = True, fault
            self._outbox.put_nowait(None)
            asyncio.get_running_loop().call_later(_GOODBYE_PATIENCE, self._drop)

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_str(text)
            code = _CLOSE_CODES.get(self._fault, WSCloseCode.POLICY_VIOLATION)
            reason = self._fault.name.lower() if self._fault else ""
            await self._socket.close(code=code, message=reason.encode())

    def read(self, frame: WSMessage) -> wire.Message | None:
        """The message in a frame, or None for a heartbeat. Raises a `NetProblem`."""
        self._arrivals.append(now := monotonic())
        if len(self._arrivals) > wire.MESSAGES_A_SECOND and now - self._arrivals[0] < 1:
            raise NetProblem(NetFault.TOO_FAST)
        if frame.type in (WSMsgType.PING, WSMsgType.PONG):
            return None
        if frame.type is not WSMsgType.TEXT:
            raise NetProblem(NetFault.UNREADABLE)
        if len(frame.data.encode()) > MESSAGE_LIMIT:
            raise NetProblem(NetFault.TOO_BIG)
        return wire.decode(frame.data)


class Server:
    """The thread that a hosted evening lives on, and its sockets."""

    def __init__(self, sockets: list[socket.socket], code: str) -> None:
        self._sockets, self._code = sockets, code
        self._connections: list[_Connection] = []
        self._strangers: deque[web.RequestHandler] = deque()
        # Windows' own loop stops listening after one aborted connection (cpython#93821).
        self.loop, self._closing = asyncio.SelectorEventLoop(), asyncio.Event()
        self.loop.set_default_executor(ThreadPoolExecutor(1, "thinking"))
        self._thread = Thread(target=self._run, name="host", daemon=True)

    def start(self, reception: Reception) -> None:
        self._reception = reception
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._thread.start()

    def post(self, command: Callable[[], object]) -> None:
        """From any thread: have a command run on the server's, unless that has ended."""
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(command)

    def think(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Do slow work on another thread, and then use its result on this one."""
        if not self._closing.is_set():
            self.loop.run_in_executor(None, work).add_done_callback(lambda it: then(it.result()))

    def close(self) -> None:
        """Returns once everything has been sent, or a slow guest has been given up on."""
        self.post(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._check_code])
        app.router.add_get("/{code}/ws", self._converse)
        app.router.add_get("/{code}/", _without_slash)
        page.add_routes(app, "/{code}")
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GOODBYE_PATIENCE)
        await self._runner.setup()
        doors = [await self.loop.create_server(self._accept, sock=it) for it in self._sockets]
        await self._closing.wait()
        for door in doors:
            door.close()
        for connection in self._connections:
            connection.close()
        await asyncio.gather(*(connection.sender for connection in self._connections))
        await self._runner.cleanup()

    def _accept(self) -> web.RequestHandler:
        """Idle connections must not use up the open files that saving needs."""
        assert self._runner.server is not None
        self._strangers.append(handler := self._runner.server())
        if len(self._strangers) > STRANGER_LIMIT:
            # Not at once: after a burst, the oldest has not been given its socket yet.
            self.loop.call_soon(self._strangers.popleft().force_close)
        return handler

    @web.middleware
    async def _check_code(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        segment = request.match_info.get("code", "")
        if compare_digest(read_code(segment), self._code):
            if not segment.isalnum() and request.path.count("/") == 1:  # a chat has added to it
                raise web.HTTPFound(f"/{self._code}")
            with suppress(web.HTTPNotFound):
                return await handler(request)
        return page.not_found()

    async def _converse(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_GOODBYE_PATIENCE,
            heartbeat=wire.HEARTBEAT,
            autoping=False,  # so that pings count against the limit
            compress=False,
            max_msg_size=MESSAGE_LIMIT * 16,  # beyond this, aiohttp hangs up without reading
        )
        await socket.prepare(request)
        connection = _Connection(request, socket)
        with suppress(ValueError):
            self._strangers.remove(request.protocol)
        self._connections.append(connection)
        silent = [it for it in self._connections if not (it.has_greeted or it.is_closing)]
        for oldest in silent[:-SILENT_LIMIT]:
            self._expect_hello(oldest)
        timer = self.loop.call_later(HELLO_PATIENCE, self._expect_hello, connection)
        try:
            async for frame in socket:
                if not connection.is_closing:
                    self._hear(connection, frame)
                if frame.type is WSMsgType.PING and not connection.is_closing:
                    await socket.pong(frame.data)
        finally:
            timer.cancel()
            self._reception.part(connection)
            connection.close()
            await connection.sender
            self._connections.remove(connection)
        return socket

    def _hear(self, connection: _Connection, frame: WSMessage) -> None:
        try:
            message = connection.read(frame)
        except NetProblem as problem:
            self._reception.turn_away(connection, problem)
        else:
            if message:
                self._reception.hear(connection, message)

    def _expect_hello(self, connection: _Connection) -> None:
        if not connection.has_greeted:
            self._reception.turn_away(connection, NetProblem(NetFault.NO_HELLO))


async def _without_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(request.rel_url.raw_path.rstrip("/"))
