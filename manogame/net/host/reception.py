"""What a host says to each visitor, and what it does with what they say. It knows no sockets."""

import secrets
from abc import ABC, abstractmethod

from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.client import Claim, Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import Person, find
from manogame.net import wire
from manogame.net.wire import Message, NetFault, NetProblem
from manogame.phone import screen as phone
from manogame.storage.hosted import digest
from manogame.storage.players import PlayerFault, read_stored_name
from manogame.words.language import LANGUAGES, _, speaking
from manogame.words.narration import explain_hint
from manogame.words.problems import explain

WATCHER_LIMIT = 28
_WATCHER = Person("", key="")  # a guest who is among no evening's people


class Visitor(ABC):
    """One connection. It has a `guest` only while it holds that person's key."""

    def __init__(self) -> None:
        self.has_greeted = self.is_claiming = self.is_browser = False
        self.guest: Person | None = None
        self.language = "en"
        self.last_state = ""

    @abstractmethod
    def send(self, text: str) -> None:
        """Queue a message. It never waits."""

    @abstractmethod
    def close(self, fault: NetFault | None = None) -> None:
        """Hang up once all is sent. Nothing more is heard."""

    def say(self, kind: str, **keys: object) -> None:
        self.send(wire.encode({"type": kind, **keys}))

    def explain(self, kind: str, problem: Problem, **keys: object) -> None:
        with speaking(self.language):
            self.say(kind, why=explain(problem), **keys)

    def refuse(self, problem: Problem) -> None:
        self.explain("refused", problem, cause=problem.why.name.lower())


class Reception:
    """Answers the guests' messages, and sends each of them their state after every change."""

    def __init__(self, evening: Evening, has_terminal: bool) -> None:
        self._evening, self.has_terminal = evening, has_terminal
        self.claims: dict[Claim, Visitor] = {}
        self._admitted: list[Visitor] = []
        self._last_sent: dict[Person | None, int] = {}  # the position that each guest knows
        self._is_closed = False
        evening.listeners.append(self._send_states)

    @property
    def has_unsent_result(self) -> bool:
        """Whether the game is over, and an absent player has not been sent its result."""
        evening = self._evening
        absent = (seat.person for seat in evening.seats if seat.is_absent)
        return bool(evening.record) and any(self._last_sent.get(it) != evening.at for it in absent)

    async def hear(self, visitor: Visitor, message: Message) -> None:
        if self._is_closed:
            visitor.close()
            return
        try:
            await self._answer(visitor, message)
        except Problem as problem:
            if visitor in self._admitted and problem.why is not NetFault.UNREADABLE:
                visitor.refuse(problem)
            else:
                self.turn_away(visitor, problem)

    def turn_away(self, visitor: Visitor, problem: Problem) -> None:
        visitor.refuse(problem)
        visitor.close(problem.why if isinstance(problem.why, NetFault) else None)
        self.disconnect(visitor)

    def disconnect(self, visitor: Visitor) -> None:
        """Forget a connection that has ended."""
        was_claiming, guest = visitor in self.claims.values(), visitor.guest
        self.claims = {claim: asker for claim, asker in self.claims.items() if asker is not visitor}
        self._admitted = [each for each in self._admitted if each is not visitor]
        if guest:
            guest.is_away, visitor.guest = True, None
        if (guest or was_claiming) and not self._is_closed:
            self._evening.notify()

    def close(self, for_good: bool) -> None:
        """Tell every visitor that the table is closed `for_good`, or else paused, and hang up."""
        visitors = [*self._admitted, *self.claims.values()]
        self._admitted, self.claims, self._is_closed = [], {}, True
        fault = NetFault.CLOSED if for_good else NetFault.PAUSED
        for visitor in visitors:
            visitor.explain(fault.name.lower(), NetProblem(fault))
            visitor.close()

    async def _answer(self, visitor: Visitor, message: Message) -> None:
        evening, guest = self._evening, visitor.guest
        match message["type"]:
            case "hello" if not visitor.has_greeted:
                self._greet(visitor, message)
            case "ping":
                visitor.say("pong")
            case "move" | "hint" | "sit" | "leave" | "rename" if not visitor.has_greeted:
                raise NetProblem(NetFault.NO_HELLO)
            case "move":
                move, guess = wire.required(message, "move", str), wire.guess_in(message)
                self._check_turn(visitor, wire.required(message, "at", int))
                evening.play(move, guess, guest)
            case "hint":
                self._check_turn(visitor, wire.required(message, "at", int))
                await self._give_hint(visitor)
            case "sit" | "rename" if guest is None:
                raise NetProblem(NetFault.WATCHING)
            case "sit" if guest:
                evening.sit(guest.name)
            case "rename" if guest:
                evening.rename(guest.name, wire.required(message, "name", str))
            case "leave" if guest and guest.has_played:
                evening.leave(guest.name)
            case "leave" if guest:
                visitor.guest = None  # they are forgotten, and go on watching
                evening.remove(guest.name)

    def _client_of(self, visitor: Visitor) -> Client:
        return LocalClient(self._evening, visitor.guest or _WATCHER)

    def _check_turn(self, visitor: Visitor, at: int) -> None:
        client = self._client_of(visitor)
        if not client.own_seats:
            raise NetProblem(NetFault.WATCHING)
        if not client.game_number:
            raise NetProblem(NetFault.NOT_BEGUN)
        if at != wire.position(self._evening):
            raise NetProblem(NetFault.LATE)
        if client.mover is None:
            raise IllegalMove(MoveFault.GAME_OVER if client.is_over else MoveFault.NOT_YOUR_TURN)

    async def _give_hint(self, visitor: Visitor) -> None:
        client = self._client_of(visitor)
        if (advice := await client.hint()) and visitor in self._admitted:
            with speaking(visitor.language):
                why = explain_hint(advice, client.names)
            visitor.say("hint", at=wire.position(self._evening), move=str(advice.move), why=why)

    # Getting in

    def _greet(self, visitor: Visitor, hello: Message) -> None:
        evening, visitor.has_greeted = self._evening, True
        language = (wire.optional(hello, "lang", str) or "")[:2].lower()
        visitor.language = language if language in LANGUAGES else "en"
        if wire.required(hello, "protocol", int) != wire.PROTOCOL:
            raise NetProblem(NetFault.PROTOCOL)
        visitor.is_browser = bool(wire.optional(hello, "page", bool))
        key, name = wire.optional(hello, "key", str), wire.optional(hello, "name", str)
        visitor.is_claiming = bool(wire.optional(hello, "claim", bool))
        if key is not None:
            self._admit(visitor, key)
        elif name is None:
            self._let_watch(visitor)
        elif known := find(evening.people, read_stored_name(name)):
            self._ask_host(visitor, known)
        elif evening.game_number and not self.has_terminal:
            is_full = evening.seats_wanted or len(evening.seats) == max(PLAYER_COUNTS)
            raise NetProblem(NetFault.FULL if is_full else NetFault.BEGUN)
        else:
            evening.add(name, key=(key := _new_key()))
            self._admit(visitor, key)

    def _admit(self, visitor: Visitor, key: str) -> None:
        guest = next((it for it in self._evening.people if it.key == digest(key)), None)
        if guest is None:
            raise NetProblem(NetFault.UNKNOWN_KEY)
        self._close_older_connection(guest)
        visitor.guest, guest.is_away = guest, False
        visitor.say("welcome", key=key)
        self._admitted.append(visitor)
        for claim, asker in list(self.claims.items()):
            if claim.person is guest and not asker.is_claiming:
                self.turn_away(asker, Problem(PlayerFault.NAME_TAKEN, name=guest.name))
        self._evening.notify()

    def _close_older_connection(self, guest: Person) -> None:
        """End a guest's older connection, since a newer one takes their seat."""
        for older in [each for each in self._admitted if each.guest is guest]:
            self._admitted.remove(older)
            older.guest = None
            older.say("replaced")
            older.close()

    def _let_watch(self, visitor: Visitor) -> None:
        if sum(other.guest is None for other in self._admitted) >= WATCHER_LIMIT:
            raise NetProblem(NetFault.CROWDED)
        self._admitted.append(visitor)
        self._send_states()

    def _ask_host(self, visitor: Visitor, person: Person) -> None:
        """Put a claim to the host. An absent guest's name is a claim even without the flag."""
        is_asked_for = any(claim.person is person for claim in self.claims)
        if not visitor.is_claiming and (is_asked_for or not person.is_away):
            raise Problem(PlayerFault.NAME_TAKEN, name=person.name)
        if not person.is_guest:
            raise NetProblem(NetFault.NOT_A_GUEST, name=person.name)
        if not self.has_terminal:
            raise NetProblem(NetFault.NOBODY_TO_ASK, name=person.name)
        if is_asked_for:
            raise NetProblem(NetFault.ALREADY_ASKED, name=person.name)
        self.claims[Claim(person)] = visitor
        with speaking(visitor.language):
            visitor.say("waiting", why=_("Asking the host to give you your seat back..."))
        self._evening.notify()

    def answer(self, claim: Claim, is_allowed: bool) -> None:
        """Allow or refuse a claim. Nothing happens if whoever made it has left."""
        if claim in self.claims and is_allowed:
            visitor = self.claims.pop(claim)
            self._close_older_connection(claim.person)
            self._evening.renew_key(claim.person.name, key := _new_key())
            self._admit(visitor, key)
        elif claim in self.claims:
            self.turn_away(self.claims[claim], NetProblem(NetFault.NOT_ALLOWED))

    # States

    def _send_states(self) -> None:
        """Send each visitor their state, if it has changed. Equal states are encoded once."""
        self._turn_away_removed()
        shared = wire.public_state(self._evening) if self._admitted else {}
        texts: dict[tuple[Person | None, str, bool], str] = {}
        for visitor in self._admitted:
            kind = visitor.guest, visitor.language, visitor.is_browser
            if kind not in texts:
                with speaking(visitor.language):
                    texts[kind] = wire.encode(shared | self._private_state(visitor))
            if texts[kind] != visitor.last_state:
                visitor.last_state = texts[kind]
                visitor.send(texts[kind])
                self._last_sent[visitor.guest] = self._evening.at

    def _turn_away_removed(self) -> None:
        known = [None, *self._evening.people]
        for visitor in [each for each in self._admitted if each.guest not in known]:
            visitor.guest = None
            self.turn_away(visitor, NetProblem(NetFault.REMOVED))
        for claim in [each for each in self.claims if each.person not in known]:
            self.turn_away(self.claims.pop(claim), NetProblem(NetFault.NOT_ALLOWED))

    def _private_state(self, visitor: Visitor) -> Message:
        client, link = self._client_of(visitor), self._evening.link
        keys = wire.private_state(client)
        if link and link.is_deal_chosen and not _has_moved(client):
            keys["notice"] = _("The host chose this deal, and so may know it.")
        if visitor.is_browser:
            keys["screen"] = phone.screen(client)
        return keys


def _new_key() -> str:
    return secrets.token_hex(16)


def _has_moved(client: Client) -> bool:
    """Whether this guest has made a move, or for a watcher whether anyone has."""
    if not client.game_number:
        return False
    view = client.screen_view()
    return view.history.last is not None if view.seat is None else view.has_moved(view.seat)
