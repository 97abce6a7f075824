"""A terminal's connection to a host. It has a thread of its own, and comes back by itself."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from http import HTTPStatus
from threading import Thread

import aiohttp

from manogame.net import wire
from manogame.net.guest.remote import RemotePlace
from manogame.net.guest.state import State, read_state, sentence
from manogame.net.keys import keep_own_key, own_keys
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.disk import SIZE_LIMIT
from manogame.storage.players import Player, read_name
from manogame.words.language import _, spoken

RETRY_PAUSE = 0.5  # seconds
ANSWER_PATIENCE = 8.0  # seconds for the host to answer a hello
_MOVE_PAUSE = 1.5 / wire.MESSAGES_A_SECOND  # a script must stay within the host's limit
_KEY_LIMIT = 200


class Guest:
    """It starts joining at once, under `name`, or with None to watch.

    After each change it calls whoever `listen`s. `players` fills once it is in, and there is a
    `place` once the game has begun. A `problem` means that it has given up.
    Raises a `NetProblem` for a wrong link, and a `Problem` for a wrong name.
    """

    def __init__(self, link: str, name: str | None) -> None:
        self.link = Link.read(link)
        self.name = None if name is None else read_name(name)
        self.state: State | None = None
        self.place: RemotePlace | None = None
        self.problem: NetProblem | None = None
        self.notice = ""
        self._key = self._kept_key()
        self._is_in = False  # the present connection has had a state
        self.is_waiting = False  # for the host to agree that we get our seat back
        self._sent_at: int | None = None
        self._wake: Callable[[], object] = lambda: None
        self._loop, self._may_send = asyncio.new_event_loop(), asyncio.Event()
        self._task = self._loop.create_task(self._stay())
        self._thread = Thread(target=copy_context().run, args=[self._run], daemon=True)
        self._thread.start()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.state.players if self.state else ()

    def listen(self, wake: Callable[[], object]) -> None:
        """`wake` is called from another thread, and must not wait."""
        self._wake = wake

    def close(self) -> None:
        self._call(self._task.cancel)
        self._thread.join()

    def _call(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the connection has ended, and its loop with it
            self._loop.call_soon_threadsafe(action)

    def _kept_key(self) -> str | None:
        keys = {name.casefold(): key for name, key in own_keys(self.link).items()}
        return keys.get(self.name.casefold()) if self.name else None

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    def _tell(self, notice: str) -> None:
        self.notice = notice
        if self.place:
            self.place.notice = notice
            self.place.is_cut_off = self.problem is not None
            self.place.wake()
        self._wake()

    # Connecting

    async def _stay(self) -> None:
        try:
            async with aiohttp.ClientSession(middlewares=[_no_redirects]) as session:
                while True:
                    await self._try_visit(session)
                    await asyncio.sleep(RETRY_PAUSE)
        except NetProblem as problem:
            self.problem = problem
            self._tell(str(problem))

    async def _try_visit(self, session: aiohttp.ClientSession) -> None:
        """Returns if it is worth trying again, and raises a `NetProblem` if not."""
        try:
            await self._visit(session)
        except (aiohttp.ClientError, OSError) as error:
            if getattr(error, "status", None) == HTTPStatus.NOT_FOUND:
                raise NetProblem(NetFault.CLOSED if self.state else NetFault.WRONG_LINK) from None
        except _KeyEnded:
            self._key = None
            return
        if self.state is None:
            raise NetProblem(NetFault.NO_HOST, address=self.link.site)
        self._tell(_("The connection to the host is lost. Trying again..."))

    async def _visit(self, session: aiohttp.ClientSession) -> None:
        async with (
            asyncio.timeout(ANSWER_PATIENCE) as deadline,
            session.ws_connect(
                f"{self.link}/ws",
                heartbeat=wire.HEARTBEAT,
                max_msg_size=SIZE_LIMIT,
                timeout=aiohttp.ClientWSTimeout(ws_close=RETRY_PAUSE),
            ) as socket,
        ):
            await socket.send_str(wire.encode(self._hello()))
            self._is_in, self.is_waiting, self._sent_at = False, False, None
            sender = asyncio.create_task(self._send_moves(socket))
            try:
                async for frame in socket:
                    if frame.type is not aiohttp.WSMsgType.ERROR:
                        self._hear(_message_in(frame))
                    if self._is_in or self.is_waiting:
                        deadline.reschedule(None)
            finally:
                sender.cancel()

    def _hello(self) -> wire.Message:
        hello: wire.Message = {"type": "hello", "protocol": wire.PROTOCOL, "lang": spoken()}
        if self._key:
            hello["key"] = self._key
        elif self.name and not self.state:
            hello["name"] = self.name
        return hello

    async def _send_moves(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """A move that a lost connection took with it is sent again, for the same position."""
        with suppress(ConnectionError):
            while await self._may_send.wait():
                self._may_send.clear()
                place = self.place
                if not (self._is_in and place and (move := place.next_move)):
                    continue
                if place.state.at != self._sent_at:
                    self._sent_at = place.state.at
                    message = {"type": "move", "at": place.state.at, "move": str(move)}
                    await socket.send_str(wire.encode(message))
                    await asyncio.sleep(_MOVE_PAUSE)

    # Hearing

    def _hear(self, message: wire.Message) -> None:
        match message["type"]:
            case "state":
                self._follow(read_state(message))
            case "welcome":
                self._keep_key(message.get("key"))
            case "waiting":
                self.is_waiting = True
                self._tell(sentence(message, "why"))
            case "refused":
                self._be_refused(message)
            case "replaced":
                raise NetProblem(NetFault.REPLACED)
            case "closed":
                raise NetProblem(NetFault.CLOSED)

    def _keep_key(self, key: object) -> None:
        if self.name and isinstance(key, str) and len(key) <= _KEY_LIMIT and key != self._key:
            self._key = key
            keep_own_key(self.link, self.name, key)

    def _be_refused(self, message: wire.Message) -> None:
        why, cause = sentence(message, "why"), sentence(message, "cause")
        if self._is_in and self.place:
            self._sent_at = None
            self.place.give_up_moves()
            self._tell(why)
        elif cause == "unknown_key" and self._key and (self.place or not self.state):
            raise _KeyEnded
        else:
            raise NetProblem(NetFault.REFUSED, sentence=why, cause=cause)

    def _follow(self, state: State) -> None:
        earlier = self.place
        if earlier and earlier.is_followed_by(state):
            earlier.update(state)
        elif state.views:
            self.place = RemotePlace(state, lambda: self._call(self._may_send.set))
            if earlier:
                earlier.successor = self.place
                earlier.wake()
        elif earlier:
            raise NetProblem(NetFault.GARBLED)
        self.state, self._is_in = state, True
        self._may_send.set()
        if self.name and state.you is None:
            self._tell(_("Your seat was given to someone else. You are watching."))
        else:
            self._tell(state.notice)


class _KeyEnded(Exception):
    """The host no longer knows our key. We ask again by name, or mid-game come back to watch."""


def last_name(link: str) -> str | None:
    """The name under which this user last joined a link. Raises a `NetProblem`."""
    return next(reversed(own_keys(Link.read(link))), None)


def _message_in(frame: aiohttp.WSMessage) -> wire.Message:
    if frame.type is aiohttp.WSMsgType.TEXT:
        with suppress(NetProblem):
            return wire.decode(frame.data)
    raise NetProblem(NetFault.GARBLED)


async def _no_redirects(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A link must not lead a guest, or their key, to any other address."""
    response = await handler(request)
    if HTTPStatus.MULTIPLE_CHOICES <= response.status < HTTPStatus.BAD_REQUEST:
        response.close()
        raise NetProblem(NetFault.WRONG_LINK)
    return response
