"""A terminal's connection to a host. It has a thread of its own, and comes back by itself."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from threading import Thread
from typing import Any

import aiohttp

from manogame.engine.moves import Move
from manogame.engine.problems import Verbatim
from manogame.evening.autosave import Autosave
from manogame.evening.controls import Owner
from manogame.evening.place import Place
from manogame.evening.state import State
from manogame.net import wire
from manogame.net.guest.state import Heard, read_state, sentence
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.disk import SIZE_LIMIT
from manogame.storage.hosted import keep_own_key, own_keys
from manogame.storage.players import normalized_name, read_name
from manogame.words.language import _, spoken
from manogame.words.problems import explain

RETRY_PAUSE = 0.5  # seconds
ANSWER_PATIENCE = 8.0  # seconds for the host to answer a hello
_MOVE_PAUSE = 1.5 / wire.MESSAGES_A_SECOND  # a script must stay within the host's limit
_KEY_LIMIT = 200


class Guest(Owner):
    """Joins a host at once, under `name` or with None to watch, and tells its `place` the rest.

    With `claim` it says that a taken name is its own. Raises a `Problem` for a wrong link or name.
    """

    def __init__(self, link: str, name: str | None, claim: bool = False) -> None:
        self.link, self._claim = str(Link.read(link)), claim
        self.name = None if name is None else read_name(name)
        self._state = State(is_connected=False)  # the last that the place was told
        self.place = Place(self._state, self)
        self._heard: Heard | None = None
        self._key = self._kept_key()
        self._autosave = Autosave(None)
        self._is_answered = False  # the present connection has had a state, or been told to wait
        self._goodbye = ""  # what the host said on pausing
        self._moves: list[Move] = []  # those of this turn that the host has yet to make
        self._wish: str | None = None  # a `sit` or a `leave` that is yet to be sent
        self._sent_at: int | None = None
        self._loop, self._may_send = asyncio.SelectorEventLoop(), asyncio.Event()
        self._task = self._loop.create_task(self._stay())
        self._thread = Thread(target=copy_context().run, args=[self._run], daemon=True)
        self._thread.start()

    # On the front end's thread

    def play(self, at: int, moves: Sequence[Move]) -> None:
        self._post(partial(self._queue_moves, at, moves))

    def sit(self) -> None:
        self._post(partial(self._queue_wish, "sit"))

    def leave(self) -> None:
        self._post(partial(self._queue_wish, "leave"))

    def close(self) -> None:
        self._post(self._task.cancel)
        self._thread.join()
        self._rescue()
        self._tell(saving=self._autosave.state)

    def _post(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the connection has ended, and its loop with it
            self._loop.call_soon_threadsafe(action)

    def _kept_key(self) -> str | None:
        keys = {normalized_name(name): key for name, key in own_keys(self.link).items()}
        return keys.get(normalized_name(self.name)) if self.name else None

    # Connecting

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    async def _stay(self) -> None:
        try:
            async with aiohttp.ClientSession(middlewares=[_no_redirects]) as session:
                while True:
                    await self._try_visit(session)
                    await asyncio.sleep(RETRY_PAUSE)
        except NetProblem as problem:
            self._tell(problem=problem, notice=explain(problem), is_connected=False)

    async def _try_visit(self, session: aiohttp.ClientSession) -> None:
        """Returns if it is worth trying again, and raises a `NetProblem` if not."""
        try:
            await self._visit(session)
        except (aiohttp.ClientError, OSError) as error:
            if getattr(error, "status", None) == HTTPStatus.NOT_FOUND:
                fault = NetFault.NEW_TABLE if self._heard else NetFault.WRONG_LINK
                raise NetProblem(fault) from None
        except _KeyEnded:
            self._key = None
            return
        if self._heard is None:
            raise NetProblem(NetFault.NO_HOST, address=Link.read(self.link).site)
        lost = _("The connection to the host is lost. Trying again...")
        self._tell(notice=self._goodbye or lost, is_connected=False)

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
            self._is_answered, self._sent_at = False, None
            sender = asyncio.create_task(self._send_all(socket))
            try:
                async for frame in socket:
                    if frame.type is not aiohttp.WSMsgType.ERROR:
                        self._hear(_message_in(frame))
                    if self._is_answered:
                        deadline.reschedule(None)
            finally:
                sender.cancel()

    def _hello(self) -> wire.Message:
        hello: wire.Message = {"type": "hello", "protocol": wire.PROTOCOL, "lang": spoken()}
        if self._key:
            hello["key"] = self._key
        elif self.name and not self._heard:
            hello |= {"name": self.name, "claim": True} if self._claim else {"name": self.name}
        return hello

    # Sending

    def _queue_moves(self, at: int, moves: Sequence[Move]) -> None:
        if at == self._state.at:
            self._moves, self._sent_at = list(moves), None
            self._may_send.set()
        else:
            self.place.tell(explain(NetProblem(NetFault.LATE)))

    def _queue_wish(self, wish: str) -> None:
        if self._state.next is not None:  # an older host would not understand
            self._wish = wish
            self._may_send.set()

    async def _send_all(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """A move that a lost connection took with it is sent again, for the same position."""
        with suppress(ConnectionError):
            while await self._may_send.wait():
                self._may_send.clear()
                while self._state.is_connected and (message := self._next_message()):
                    await socket.send_str(wire.encode(message))
                    await asyncio.sleep(_MOVE_PAUSE)

    def _next_message(self) -> wire.Message | None:
        if self._moves and self._sent_at != self._state.at:
            self._sent_at = self._state.at
            return {"type": "move", "at": self._state.at, "move": str(self._moves[0])}
        wish, self._wish = self._wish, None
        return {"type": wish} if wish else None

    # Hearing

    def _hear(self, message: wire.Message) -> None:
        match message["type"]:
            case "state":
                self._follow(read_state(message))
            case "welcome":
                self._keep_key(message.get("key"))
            case "waiting":
                self._is_answered = True
                self._tell(notice=sentence(message, "why"))
            case "paused":
                self._goodbye = sentence(message, "why")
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
        if self._state.is_connected and self._state.views and cause != "removed":
            self._moves = []
            self.place.tell(why)
        elif cause == "unknown_key" and self._key and (self._state.views or not self._heard):
            raise _KeyEnded
        else:
            raise NetProblem(NetFault.REFUSED, sentence=Verbatim(why), cause=cause)

    def _follow(self, heard: Heard) -> None:
        """Tell the place of each step that is new, also those that a lost connection has missed."""
        earlier, self._heard = self._heard, heard
        self._is_answered, self._goodbye = True, ""
        if earlier and earlier.views and not heard.views:
            raise NetProblem(NetFault.GARBLED)
        state = replace(heard.state, game=self._state.game)
        if earlier and heard.carries_on(earlier):
            self._tell_missed(earlier, heard)
        elif heard.views:
            self._rescue()
            self._autosave, self._moves = Autosave(None), []
            state = replace(state, game=state.game + 1)
        if state.record and self._autosave.state.path is None:
            self._autosave = Autosave.once(state.record)
        self._state = replace(state, saving=self._autosave.state)
        self._tell(notice=self._follow_name(state) or state.notice)
        self._may_send.set()

    def _tell_missed(self, earlier: Heard, heard: Heard) -> None:
        for view in heard.views[len(earlier.views) :]:
            step = view.history.last
            is_ours = step is not None and self._moves[:1] == [step.move]
            self._moves = self._moves[1:] if is_ours else []
        if heard.state.seats != earlier.state.seats:
            self._moves = []
        for state in heard.missed_since(earlier):
            self.place.tell(replace(state, game=self._state.game))

    def _follow_name(self, state: State) -> str:
        """Returns what to say if the host no longer knows us."""
        if not self.name or state.me:
            return ""
        if self._key and state.next is not None:  # we have left, and been forgotten
            keep_own_key(self.link, self.name, None)
            self._key = self.name = None
            return ""
        return _("Your seat was given to someone else. You are watching.")

    def _rescue(self) -> None:
        if self._state.record:
            self._autosave.rescue(self._state.record)

    def _tell(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
        self.place.tell(self._state)


class _KeyEnded(Exception):
    """The host no longer knows our key. We ask again by name, or mid-game come back to watch."""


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
