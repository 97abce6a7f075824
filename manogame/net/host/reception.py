"""What a host says to each visitor, and what it does with what they say. It knows no sockets."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count
from typing import Any

from manogame.bots.hints import Hint, hint
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.engine.view import View
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.roster import Person
from manogame.evening.state import Claim, State
from manogame.net import wire
from manogame.net.problems import NetFault, NetProblem
from manogame.net.wire import Message
from manogame.phone import screen as phone
from manogame.storage.players import read_name
from manogame.storage.problems import PlayerFault
from manogame.storage.settings import load_settings
from manogame.words.hints import explain_hint
from manogame.words.language import LANGUAGES, _, speaking
from manogame.words.problems import explain

WATCHER_LIMIT = 28

Think = Callable[[Callable[[], Any], Callable[[Any], object]], None]
"""Does slow work elsewhere, and then hands its result to a function on the owner's thread."""


class Visitor(ABC):
    """One connection. It has a `name` only while it holds that guest's key."""

    def __init__(self) -> None:
        self.has_greeted = self.is_claiming = False
        self.name: str | None = None
        self.language = "en"
        self.is_page = False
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

    def __init__(self, evening: Evening, think: Think, has_terminal: bool) -> None:
        assert evening.hosting is not None
        self._evening, self._hosting = evening, evening.hosting
        self._think, self.has_terminal = think, has_terminal
        self._admitted: list[Visitor] = []
        self._asking: dict[int, tuple[str, Visitor]] = {}  # for a guest's name, without the key
        self._numbers = count()
        self._last_sent: dict[str | None, int] = {}  # the position that each guest knows
        self._is_closed = False
        evening.listeners.append(self._send_states)

    @property
    def claims(self) -> tuple[Claim, ...]:
        asking, connected = self._asking.items(), self._connected
        return tuple(Claim(name, name in connected, number) for number, (name, _it) in asking)

    @property
    def _connected(self) -> frozenset[str]:
        return frozenset(each.name for each in self._admitted if each.name)

    def owes_end(self, state: State) -> bool:
        """Whether the game is over, and a player has not been sent that."""
        absent = (state.players[seat].name for seat in state.absent)
        return bool(state.record) and any(self._last_sent.get(it) != state.at for it in absent)

    def hear(self, visitor: Visitor, message: Message) -> None:
        if self._is_closed:
            visitor.close()
            return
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
        asked = [number for number, (_name, asker) in self._asking.items() if asker is visitor]
        for number in asked:
            del self._asking[number]
        is_guest = visitor in self._admitted and visitor.name is not None
        self._admitted = [each for each in self._admitted if each is not visitor]
        if asked or is_guest:
            self._evening.mark_connected(self._connected)

    def close(self, is_final: bool) -> None:
        """Say goodbye for good, or until the game is resumed."""
        visitors = [*self._admitted, *(asker for _name, asker in self._asking.values())]
        self._admitted, self._asking, self._is_closed = [], {}, True
        fault = NetFault.CLOSED if is_final else NetFault.PAUSED
        for visitor in visitors:
            visitor.explain(fault.name.lower(), NetProblem(fault))
            visitor.close()

    def _answer(self, visitor: Visitor, message: Message) -> None:
        match message["type"]:
            case "hello" if not visitor.has_greeted:
                self._greet(visitor, message)
            case "ping":
                visitor.say("pong")
            case "move" | "hint" | "sit" | "leave" if not visitor.has_greeted:
                raise NetProblem(NetFault.NO_HELLO)
            case "move":
                move = wire.required(message, "move", str)
                self._view_to_move(visitor, wire.required(message, "at", int))
                self._evening.play(move, guest=visitor.name)
            case "hint":
                at = wire.required(message, "at", int)
                view = self._view_to_move(visitor, at)
                self._think(partial(_hint, view), partial(self._give_hint, visitor, at))
            case "sit" if visitor.name is None:
                raise NetProblem(NetFault.WATCHING)
            case "sit" if visitor.name:
                self._evening.sit(visitor.name)
            case "leave" if name := visitor.name:
                if not self._evening.roster.get(name).was_dealt:
                    visitor.name = None  # they are forgotten, and go on watching
                self._evening.leave(name)

    def _view_to_move(self, visitor: Visitor, at: int) -> View:
        state = self._state_of(visitor, self._evening.public_state())
        if not state.seats:
            raise NetProblem(NetFault.WATCHING)
        if not state.views:
            raise NetProblem(NetFault.NOT_BEGUN)
        if at != state.at:
            raise NetProblem(NetFault.LATE)
        view = state.views[state.seats[0]]
        if view.current != view.seat:
            raise IllegalMove(MoveFault.GAME_OVER if state.record else MoveFault.NOT_YOUR_TURN)
        return view

    def _give_hint(self, visitor: Visitor, at: int, advice: Hint) -> None:
        if visitor not in self._admitted or at != self._evening.at:
            return
        place = Place(self._state_of(visitor, self._evening.public_state()))
        if place.mover is not None:
            with speaking(visitor.language):
                why = explain_hint(advice, place.names)
            visitor.say("hint", at=at, move=str(advice.move), why=why)

    # Getting in

    def _greet(self, visitor: Visitor, hello: Message) -> None:
        visitor.has_greeted = True
        language = (wire.optional(hello, "lang", str) or "")[:2].lower()
        visitor.language = language if language in LANGUAGES else "en"
        if wire.required(hello, "protocol", int) != wire.PROTOCOL:
            raise NetProblem(NetFault.PROTOCOL)
        visitor.is_page = bool(wire.optional(hello, "page", bool))
        key, name = wire.optional(hello, "key", str), wire.optional(hello, "name", str)
        visitor.is_claiming = bool(wire.optional(hello, "claim", bool))
        if key is not None:
            self._admit(visitor, key)
        elif name is None:
            self._let_watch(visitor)
        elif known := self._evening.roster.find(read_name(name)):
            self._ask_host(visitor, known)
        elif not self.has_terminal and self._evening.roster.games:
            seated = len(self._evening.roster.order)
            is_full = self._evening.seats_wanted or seated == max(PLAYER_COUNTS)
            raise NetProblem(NetFault.FULL if is_full else NetFault.BEGUN)
        else:
            self._admit(visitor, self._evening.admit(name))

    def _admit(self, visitor: Visitor, key: str) -> None:
        name = self._hosting.owner_of(key)
        if name is None:
            raise NetProblem(NetFault.UNKNOWN_KEY)
        self._replace(name)
        visitor.name = name
        visitor.say("welcome", key=key)
        self._admitted.append(visitor)
        for wanted, asker in list(self._asking.values()):
            if wanted == name and not asker.is_claiming:
                self.turn_away(asker, Problem(PlayerFault.NAME_TAKEN, name=name))
        self._evening.mark_connected(self._connected)

    def _replace(self, name: str) -> None:
        for older in [other for other in self._admitted if other.name == name]:
            self._admitted.remove(older)
            older.say("replaced")
            older.close()

    def _let_watch(self, visitor: Visitor) -> None:
        if sum(other.name is None for other in self._admitted) >= WATCHER_LIMIT:
            raise NetProblem(NetFault.CROWDED)
        self._admitted.append(visitor)
        self._send_states()

    def _ask_host(self, visitor: Visitor, person: Person) -> None:
        """The name of a guest who is away is a claim even if the hello does not say so."""
        name = person.name
        is_asked_for = any(claim.name == name for claim in self.claims)
        is_free = person.is_guest and name not in self._connected and not is_asked_for
        if not (visitor.is_claiming or is_free):
            raise Problem(PlayerFault.NAME_TAKEN, name=name)
        if not person.is_guest:
            raise NetProblem(NetFault.NOT_A_GUEST, name=name)
        if not self.has_terminal:
            raise NetProblem(NetFault.NOBODY_TO_ASK, name=name)
        if is_asked_for:
            raise NetProblem(NetFault.ALREADY_ASKED, name=name)
        self._asking[next(self._numbers)] = name, visitor
        with speaking(visitor.language):
            visitor.say("waiting", why=_("Asking the host to give you your seat back..."))
        self._evening.tell()

    def answer(self, number: int, is_allowed: bool) -> None:
        """The host's word on a claim. It counts for that asker alone."""
        if number not in self._asking:
            return
        name, visitor = self._asking[number]
        if is_allowed:
            del self._asking[number]
            self._replace(name)
            self._admit(visitor, self._evening.renew_key(name))
        else:
            self.turn_away(visitor, NetProblem(NetFault.NOT_ALLOWED))

    # States

    def _send_states(self) -> None:
        """Visitors who would get the same text share it, and nobody gets it twice in a row."""
        self._part_with_the_removed()
        public = self._evening.public_state()
        shared = wire.public_keys(public)
        # The host may silence the gnome during a game.
        talks = any(each.is_page for each in self._admitted) and load_settings()[0].stories
        texts: dict[tuple[str | None, str, bool], str] = {}
        for visitor in self._admitted:
            kind = visitor.name, visitor.language, visitor.is_page
            if kind not in texts:
                with speaking(visitor.language):
                    texts[kind] = wire.encode(shared | self._own_keys(visitor, public, talks))
            if texts[kind] != visitor.last_state:
                visitor.last_state = texts[kind]
                visitor.send(texts[kind])
                self._last_sent[visitor.name] = public.at

    def _part_with_the_removed(self) -> None:
        known = {None, *(each.name for each in self._evening.roster.people if each.is_guest)}
        for visitor in [each for each in self._admitted if each.name not in known]:
            visitor.name = None
            self.turn_away(visitor, NetProblem(NetFault.REMOVED))
        for number in [number for number, (name, _it) in self._asking.items() if name not in known]:
            self.turn_away(self._asking.pop(number)[1], NetProblem(NetFault.NOT_ALLOWED))

    def _state_of(self, visitor: Visitor, public: State) -> State:
        return self._evening.guest_state(public, visitor.name) if visitor.name else public

    def _own_keys(self, visitor: Visitor, public: State, talks: bool) -> Message:
        place = Place(self._state_of(visitor, public))
        view = place.public_view() if place.has_begun else None
        keys: Message = {
            "you": place.seats[0] if place.seats else None,
            "view": view.snapshot() if view else None,
            "me": visitor.name,
            "dealt": place.state.was_dealt,
        }
        if self._hosting.is_deal_chosen and not (view and _has_begun(view)):
            keys["notice"] = _("The host chose this deal, and so may know it.")
        if visitor.is_page:
            keys["screen"] = phone.screen(place, talks) if view else phone.lobby(place.rules)
        return keys


def _has_begun(view: View) -> bool:
    """Whether this seat has made a move, or for an onlooker whether anyone has."""
    return view.history.last is not None if view.seat is None else view.has_moved(view.seat)


@lru_cache(maxsize=1)
def _hint(view: View) -> Hint:
    """Cached, since a guest may ask many times in one turn."""
    return hint(view)
