"""What a host says to each visitor, and what it does with what they say. It knows no sockets."""

from abc import ABC, abstractmethod
from functools import lru_cache

from manogame.bots.hints import Hint, hint
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.net import wire
from manogame.net.host.party import Party
from manogame.net.problems import NetFault, NetProblem
from manogame.net.wire import Message
from manogame.phone import screen as phone
from manogame.storage.players import read_name
from manogame.storage.record import rules_as_json
from manogame.words.hints import explain_hint
from manogame.words.language import LANGUAGES, _, speaking
from manogame.words.problems import explain

WATCHER_LIMIT = 28


class Visitor(ABC):
    """One connection. It has a `name` only while it holds that guest's key."""

    def __init__(self) -> None:
        self.has_greeted = False
        self.name: str | None = None
        self.language = "en"
        self.is_page = False
        self.last_state = ""

    @abstractmethod
    def send(self, text: str) -> None:
        """It never waits, and may be called from any thread."""

    @abstractmethod
    def close(self, fault: NetFault | None = None) -> None:
        """Hang up once all is sent. Nothing more is heard."""

    def say(self, kind: str, **keys: object) -> None:
        self.send(wire.encode({"type": kind, **keys}))

    def refuse(self, problem: Problem) -> None:
        with speaking(self.language):
            why = explain(problem)
        self.say("refused", why=why, cause=problem.why.name.lower())


class Reception:
    """Only `admitted` visitors are sent states. `asking` ones want a seat back without its key."""

    def __init__(self, party: Party, may_ask: bool) -> None:
        self._party, self.may_ask = party, may_ask
        self._admitted: list[Visitor] = []
        self.asking: dict[str, Visitor] = {}
        self._last_sent: dict[str | None, int] = {}  # the position that each guest knows
        party.listeners.append(self._send_states)

    @property
    def owes_end(self) -> bool:
        """Whether the game is over, and a guest has not been sent that."""
        party = self._party
        with party.lock:
            is_behind = (self._last_sent.get(name) != party.at for name in party.hosting.keys)
            return party.place is not None and party.place.is_over and any(is_behind)

    def hear(self, visitor: Visitor, message: Message) -> None:
        with self._party.lock, speaking(visitor.language):
            try:
                self._answer(visitor, message)
            except Problem as problem:
                if visitor in self._admitted and problem.why is not NetFault.UNREADABLE:
                    visitor.refuse(problem)
                else:
                    self.turn_away(visitor, problem)

    def turn_away(self, visitor: Visitor, problem: Problem) -> None:
        visitor.refuse(problem)
        visitor.close(problem.why if isinstance(problem.why, NetFault) else None)
        self.part(visitor)

    def part(self, visitor: Visitor) -> None:
        with self._party.lock:
            if visitor in self._admitted:
                self._admitted.remove(visitor)
                if visitor.name:
                    self._mark_present()
            elif visitor in self.asking.values():
                self.asking = {name: it for name, it in self.asking.items() if it is not visitor}
                self._mark_present()

    def close(self) -> None:
        """Say goodbye, unless the game can be resumed: then the guests keep knocking."""
        with self._party.lock:
            place = self._party.place
            visitors = [*self._admitted, *self.asking.values()]
            self._admitted, self.asking = [], {}
            for visitor in visitors:
                if place is None or place.is_over:
                    with speaking(visitor.language):
                        visitor.say("closed", why=str(NetProblem(NetFault.CLOSED)))
                visitor.close()

    def _answer(self, visitor: Visitor, message: Message) -> None:
        match message["type"]:
            case "hello" if not visitor.has_greeted:
                self._greet(visitor, message)
            case "ping":
                visitor.say("pong")
            case "move" | "hint" if not visitor.has_greeted:
                raise NetProblem(NetFault.NO_HELLO)
            case "move":
                move = wire.required(message, "move", str)
                self._place_to_move(visitor, message).play(move)
            case "hint":
                place = self._place_to_move(visitor, message)
                advice = _hint(place.private_view())
                why = explain_hint(advice, place.names)
                visitor.say("hint", at=self._party.at, move=str(advice.move), why=why)

    def _place_to_move(self, visitor: Visitor, message: Message) -> Place:
        at, place = wire.required(message, "at", int), self._party.spot_of(visitor.name)
        if visitor.name is None:
            raise NetProblem(NetFault.WATCHING)
        if place is None:
            raise NetProblem(NetFault.NOT_BEGUN)
        if at != self._party.at:
            raise NetProblem(NetFault.LATE)
        if place.mover is None:
            raise IllegalMove(MoveFault.GAME_OVER if place.is_over else MoveFault.NOT_YOUR_TURN)
        return place

    # Getting in

    def _greet(self, visitor: Visitor, hello: Message) -> None:
        visitor.has_greeted = True
        language = (wire.optional(hello, "lang", str) or "")[:2].lower()
        visitor.language = language if language in LANGUAGES else "en"
        if wire.required(hello, "protocol", int) != wire.PROTOCOL:
            raise NetProblem(NetFault.PROTOCOL)
        visitor.is_page = bool(wire.optional(hello, "page", bool))
        key, name = wire.optional(hello, "key", str), wire.optional(hello, "name", str)
        if key is not None:
            self._admit(visitor, key)
        elif name is None:
            self._let_watch(visitor)
        elif (known := self._party.find(read_name(name))) is None:
            self._admit(visitor, self._party.seat_guest(name))
        else:
            self._ask_host(visitor, known)

    def _admit(self, visitor: Visitor, key: str) -> None:
        name = self._party.owner_of(key)
        if name is None:
            raise NetProblem(NetFault.UNKNOWN_KEY)
        for older in [other for other in self._admitted if other.name == name]:
            self._admitted.remove(older)
            older.say("replaced")
            older.close()
        visitor.name = name
        visitor.say("welcome", key=key)
        self._admitted.append(visitor)
        self._deny(name, NetProblem(NetFault.NAME_TAKEN, name=name))
        self._mark_present()

    def _let_watch(self, visitor: Visitor) -> None:
        if sum(other.name is None for other in self._admitted) >= WATCHER_LIMIT:
            raise NetProblem(NetFault.CROWDED)
        self._admitted.append(visitor)
        self._send_states()

    def _ask_host(self, visitor: Visitor, name: str) -> None:
        if not any(seat.is_absent and seat.player.name == name for seat in self._party.seats):
            raise NetProblem(NetFault.NAME_TAKEN, name=name)
        if not self.may_ask:
            raise NetProblem(NetFault.NOBODY_TO_ASK, name=name)
        if name in self.asking:  # the host must not agree to one and get another
            raise NetProblem(NetFault.NAME_TAKEN, name=name)
        self.asking[name] = visitor
        with speaking(visitor.language):
            visitor.say("waiting", why=_("Asking the host to give you your seat back..."))
        self._mark_present()

    def answer(self, name: str, is_allowed: bool) -> None:
        """The host's word on someone who is `asking`."""
        with self._party.lock:
            if is_allowed and name in self.asking:
                self._admit(self.asking.pop(name), self._party.new_key(name))
            else:
                self._deny(name, NetProblem(NetFault.NOT_ALLOWED))
                self._mark_present()

    def _deny(self, name: str, problem: NetProblem) -> None:
        if visitor := self.asking.pop(name, None):
            self.turn_away(visitor, problem)

    def _mark_present(self) -> None:
        self._party.mark_present(frozenset(each.name for each in self._admitted if each.name))

    # States

    def _send_states(self) -> None:
        """Visitors who would get the same text share it, and nobody gets it twice in a row."""
        self._unseat_keyless()
        public = self._public_state()
        texts: dict[tuple[str | None, str, bool], str] = {}
        for visitor in self._admitted:
            kind = visitor.name, visitor.language, visitor.is_page
            if kind not in texts:
                with speaking(visitor.language):
                    texts[kind] = wire.encode(public | self._own_state(visitor))
            if texts[kind] != visitor.last_state:
                visitor.last_state = texts[kind]
                visitor.send(texts[kind])
                self._last_sent[visitor.name] = self._party.at

    def _unseat_keyless(self) -> None:
        """Whoever has lost their seat leaves the lobby, or watches the rest of the game."""
        keys = self._party.hosting.keys
        for name in self.asking.keys() - keys.keys():
            self._deny(name, NetProblem(NetFault.NOT_ALLOWED))
        for visitor in [each for each in self._admitted if each.name and each.name not in keys]:
            visitor.name = None
            if self._party.place is None:
                self.turn_away(visitor, NetProblem(NetFault.REMOVED))

    def _public_state(self) -> Message:
        """The keys that are the same for everyone. They come from the watchers' place."""
        party, place = self._party, self._party.spot_of(None)
        state: Message = {
            "type": "state",
            "at": party.at,
            "names": party.names,
            "bots": [player.bot for player in party.players],
            "absent": [number for number, seat in enumerate(party.seats) if seat.is_absent],
            "rules": rules_as_json(party.rules),
        }
        if place:
            state |= {"game": party.hosting.games, "score": place.score}
            state |= wire.history_as_json(place.view(None))
            if place.is_over:
                state["code"] = place.replay().code
        return state

    def _own_state(self, visitor: Visitor) -> Message:
        party, place = self._party, self._party.spot_of(visitor.name)
        view = place.public_view() if place else None
        state: Message = {
            "you": party.names.index(visitor.name) if visitor.name else None,
            "view": view.snapshot() if view else None,
        }
        if party.hosting.is_deal_chosen and not (view and _has_begun(view)):
            state["notice"] = _("The host chose this deal, and so may know it.")
        if visitor.is_page:
            state["screen"] = phone.screen(place) if place else phone.lobby(party.rules)
        return state


def _has_begun(view: View) -> bool:
    """Whether this seat has made a move, or for an onlooker whether anyone has."""
    return view.history.last is not None if view.seat is None else view.has_moved(view.seat)


@lru_cache(maxsize=1)
def _hint(view: View) -> Hint:
    """Cached, since the whole table waits while a hint is worked out."""
    return hint(view)
