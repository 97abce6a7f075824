"""The host's sockets, and the limits on them."""

import asyncio
import logging
import socket
from collections import deque
from contextlib import suppress
from hmac import compare_digest
from time import monotonic

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from aiohttp.typedefs import Handler

from manogame.net import wire
from manogame.net.host.reception import Reception, Visitor
from manogame.net.links import read_code
from manogame.net.wire import NetFault, NetProblem
from manogame.phone import page

MESSAGE_LIMIT = 4096  # bytes
HELLO_PATIENCE = 10.0  # seconds
SILENT_LIMIT = 8  # WebSockets that have not said hello
STRANGER_LIMIT = 128  # connections of any kind that have not; a browser opens several
BACKLOG_LIMIT = 200  # messages that wait for a guest to read
_GOODBYE_PATIENCE = 2.0  # seconds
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
    """Serves the phone's page, and passes each WebSocket's messages to the reception."""

    def __init__(self, code: str, reception: Reception) -> None:
        self._code, self._reception = code, reception
        self._listeners: list[asyncio.Server] = []
        self._connections: list[_Connection] = []
        self._strangers: deque[web.RequestHandler] = deque()
        app = web.Application(middlewares=[self._check_code])
        app.router.add_get("/{code}/ws", self._serve_websocket)
        app.router.add_get("/{code}/", _without_slash)
        page.add_routes(app, "/{code}")
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GOODBYE_PATIENCE)

    async def start(self, sockets: list[socket.socket]) -> None:
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        self._listeners = [await loop.create_server(self._accept, sock=it) for it in sockets]

    async def close(self) -> None:
        """Stop listening, and wait briefly for the queued messages to be sent."""
        for listener in self._listeners:
            listener.close()
        for connection in self._connections:
            connection.close()
        await asyncio.gather(*(connection.sender for connection in self._connections))
        await self._runner.cleanup()

    def _accept(self) -> web.RequestHandler:
        """Accept a connection, and drop the oldest idle one: saving needs a free file handle."""
        assert self._runner.server is not None
        self._strangers.append(handler := self._runner.server())
        if len(self._strangers) > STRANGER_LIMIT:
            # Not at once: after a burst, the oldest has not been given its socket yet.
            asyncio.get_running_loop().call_soon(self._strangers.popleft().force_close)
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

    async def _serve_websocket(self, request: web.Request) -> web.WebSocketResponse:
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
        timer = asyncio.get_running_loop().call_later(
            HELLO_PATIENCE, self._expect_hello, connection
        )
        try:
            async for frame in socket:
                if not connection.is_closing:
                    await self._hear(connection, frame)
                if frame.type is WSMsgType.PING and not connection.is_closing:
                    await socket.pong(frame.data)
        finally:
            timer.cancel()
            self._reception.disconnect(connection)
            connection.close()
            await connection.sender
            self._connections.remove(connection)
        return socket

    async def _hear(self, connection: _Connection, frame: WSMessage) -> None:
        try:
            message = connection.read(frame)
        except NetProblem as problem:
            self._reception.turn_away(connection, problem)
        else:
            if message:
                await self._reception.hear(connection, message)

    def _expect_hello(self, connection: _Connection) -> None:
        if not connection.has_greeted:
            self._reception.turn_away(connection, NetProblem(NetFault.NO_HELLO))


async def _without_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(request.rel_url.raw_path.rstrip("/"))
