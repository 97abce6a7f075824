"""The client of an evening on another computer. It reconnects by itself."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from time import monotonic

import aiohttp

from manogame.engine.guesses import Guess
from manogame.engine.moves import Move, as_move
from manogame.engine.problems import Problem, Verbatim
from manogame.evening.autosave import Autosave, Saving
from manogame.evening.client import Client
from manogame.evening.people import Person
from manogame.evening.remote import RemoteEvening
from manogame.evening.saved_games import JOINED_TAG
from manogame.net import wire
from manogame.net.guest.state import read_state, safe_text
from manogame.net.links import Link
from manogame.net.wire import NetFault, NetProblem
from manogame.storage.disk import SIZE_LIMIT
from manogame.storage.hosted import digest, keep_own_key, own_keys
from manogame.storage.players import normalized_name, read_name, read_stored_name
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile, newest_game
from manogame.words.language import _, spoken
from manogame.words.problems import explain

RETRY_PAUSE = 0.5  # seconds
ANSWER_PATIENCE = 8.0  # seconds for the host to answer a hello
SEND_PAUSE = 1.5 / wire.MESSAGES_A_SECOND  # a script must stay within the host's limit
_KEY_LIMIT = 200


class RemoteClient(Client):
    """A guest's client, or with no name a watcher's. It shows the host's last state."""

    _source: RemoteEvening

    def __init__(
        self, link: str, name: str | None, claim: bool, on_waiting: Callable[[str], object]
    ) -> None:
        self.link, self.is_connected, self.listeners = str(Link.read(link)), False, []
        self._source, self._autosave = RemoteEvening(), Autosave()
        self._name = None if name is None else read_stored_name(name)  # until we are let in
        self._claim, self._on_waiting = claim, on_waiting
        keys = {normalized_name(name): key for name, key in own_keys(self.link).items()}
        self._key = keys.get(normalized_name(self._name)) if self._name else None
        self._was_let_in = False
        self._socket: aiohttp.ClientWebSocketResponse | None = None  # once it has had a state
        self._refusal: Problem | None = None
        self._asking, self._sent_at = asyncio.Lock(), 0.0

    async def connect(self) -> None:
        """Wait until the host has let us in. Raises a `NetProblem`."""
        self._connection = asyncio.create_task(self._stay_connected())
        try:
            await self.until(lambda: self._was_let_in or self.problem)
            if self.problem and not self._was_let_in:
                raise self.problem
        except BaseException:
            await self.close()
            raise

    async def close(self, for_good: bool = False) -> None:
        self._connection.cancel()
        await asyncio.wait([self._connection])
        self._autosave.ensure_saved()
        if self._key and self.me and not self.problem:  # `join` with no name takes the last key
            keep_own_key(self.link, self._key, self.me.name)

    @property
    def me(self) -> Person | None:
        return self._source.me

    @property
    def own_seats(self) -> tuple[int, ...]:
        return () if self._source.own_seat is None else (self._source.own_seat,)

    @property
    def saving(self) -> Saving:
        return self._autosave.state

    # Asking

    async def play(self, *moves: Move | str, guess: Guess | None = None) -> None:
        for move in moves:
            await self._play(as_move(move), guess)

    async def _play(self, move: Move, guess: Guess | None) -> None:
        def is_answered() -> bool:
            return (self.game_number, self.view(None).history) != before

        before = self.game_number, self.view(None).history
        keys = {"type": "move", "move": str(move)} | ({} if guess is None else {"guess": guess})
        # `at` is read at each try, since a resumed host gives the same position a new number.
        await self._ask(lambda: keys | {"at": self.at}, is_answered)

    async def sit(self) -> None:
        def is_seated() -> bool:
            is_held = self.me and self.is_playing and self.me.name in self.names
            return bool(self.me and self.me.wants_to_play and (self.own_seats or not is_held))

        await self._ask(lambda: {"type": "sit"}, is_seated)

    async def leave(self) -> None:
        await self._ask(lambda: {"type": "leave"}, lambda: not (self.me and self.me.wants_to_play))

    async def rename(self, name: str) -> None:
        message = {"type": "rename", "name": (name := read_name(name))}
        await self._ask(lambda: message, lambda: self.me and self.me.name == name)

    async def _ask(
        self, message: Callable[[], wire.Message], is_done: Callable[[], object]
    ) -> None:
        """Send a message until a state shows its effect. Raises a `NetProblem` if it is refused."""
        async with self._asking:
            await asyncio.sleep(self._sent_at + SEND_PAUSE - monotonic())
            self._refusal = sent_on = None

            def has_news() -> object:
                return is_done() or self._refusal or self.problem or self._socket is not sent_on

            while not is_done():
                if problem := self._refusal or self.problem:
                    raise problem
                if sent_on := self._socket:
                    self._sent_at = monotonic()
                    with suppress(ConnectionError):
                        await sent_on.send_str(wire.encode(message()))
                await self.until(has_news)

    # Connecting

    async def _stay_connected(self) -> None:
        try:
            async with aiohttp.ClientSession(middlewares=[_no_redirects]) as session:
                while True:
                    await self._try_connection(session)
                    await asyncio.sleep(RETRY_PAUSE)
        except NetProblem as problem:
            self.problem = problem
            self._disconnect(explain(problem))

    async def _try_connection(self, session: aiohttp.ClientSession) -> None:
        """Connect once, until that ends. Raises a `NetProblem` unless it is worth trying again."""
        try:
            await self._talk_to_host(session)
        except (aiohttp.ClientError, OSError) as error:
            if getattr(error, "status", None) == HTTPStatus.NOT_FOUND:
                fault = NetFault.NEW_TABLE if self._was_let_in else NetFault.WRONG_LINK
                raise NetProblem(fault) from None
        except _KeyEnded:
            self._key = None
            return
        if not self._was_let_in:
            raise NetProblem(NetFault.NO_HOST, address=Link.read(self.link).site)
        if self.is_connected:
            self._disconnect(_("The connection to the host is lost. Trying again..."))

    async def _talk_to_host(self, session: aiohttp.ClientSession) -> None:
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
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.ERROR:
                    self._hear(message := _message_in(frame), socket)
                    if message["type"] in ("state", "waiting"):
                        deadline.reschedule(None)

    def _hello(self) -> wire.Message:
        hello: wire.Message = {"type": "hello", "protocol": wire.PROTOCOL, "lang": spoken()}
        if self._key:
            return hello | {"key": self._key}
        if self._name and not self._was_let_in:
            return hello | {"name": self._name, "claim": self._claim}
        return hello

    def _disconnect(self, notice: str) -> None:
        self.is_connected, self._socket, self.notice = False, None, notice
        self._notify()

    def _notify(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    # Hearing

    def _hear(self, message: wire.Message, socket: aiohttp.ClientWebSocketResponse) -> None:
        match message:
            case {"type": "state"}:
                self._follow(read_state(message), safe_text(message, "notice"))
                self.is_connected, self._was_let_in, self._socket = True, True, socket
                self._notify()
            case {"type": "welcome", "key": str(key)} if len(key) <= _KEY_LIMIT:
                self._key = key
            case {"type": "waiting"}:
                self._on_waiting(safe_text(message, "why"))
            case {"type": "paused"}:
                self._disconnect(safe_text(message, "why"))
            case {"type": "refused", "cause": "unknown_key"} if self._key:
                raise _KeyEnded
            case {"type": "refused"}:
                why, cause = Verbatim(safe_text(message, "why")), safe_text(message, "cause")
                self._refusal = NetProblem(NetFault.REFUSED, sentence=why, cause=cause)
                if socket is not self._socket or cause == "removed":
                    raise self._refusal
                self._notify()
            case {"type": "replaced"}:
                raise NetProblem(NetFault.REPLACED)
            case {"type": "closed"}:
                raise NetProblem(NetFault.CLOSED)

    def _follow(self, state: RemoteEvening, notice: str) -> None:
        earlier, name = self._source, state.me.name if state.me else None
        is_new_game = state.game_number != earlier.game_number
        is_reshaped = (state.rules, len(state.seats)) != (earlier.rules, len(earlier.seats))
        if earlier.game_number and (not state.game_number or (is_reshaped and not is_new_game)):
            raise NetProblem(NetFault.GARBLED)
        self._source, self.notice = state.with_cards_from(earlier), notice
        if earlier.me and not (state.me or self._key):
            self.notice = _("Your seat was given to someone else. You are watching.")
        if self._key and name != (earlier.me and earlier.me.name):
            keep_own_key(self.link, self._key, name)
        if not name:
            self._key = None
        if is_new_game:
            self._autosave.end_game()
        if state.record and (is_new_game or not earlier.record):
            self._keep_copy(state.record)

    def _keep_copy(self, record: Record) -> None:
        """Put a finished game among this user's own, unless it is there already."""
        tag = digest(" ".join([record.seed, *record.moves]))[:12]
        saved = newest_game(tag)
        self._autosave.file = saved.file if saved else SaveFile.in_folder(f"{JOINED_TAG}{tag}")
        if saved is None:
            self._autosave.save(record)


class _KeyEnded(Exception):
    """The host no longer knows our key. We ask again by name, or later come back to watch."""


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
