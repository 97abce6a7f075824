"""An evening with guests. It lives on the server's thread, and the host's screen is a client."""

import secrets
import time
from asyncio import TimerHandle
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from manogame.engine.moves import Move
from manogame.engine.problems import Problem
from manogame.evening.controls import Controls
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.roster import Roster
from manogame.evening.setup import Setup
from manogame.evening.state import Claim, Ending, State
from manogame.net.host.addresses import Listening, listen, listen_again
from manogame.net.host.reception import Reception
from manogame.net.host.server import Server
from manogame.net.links import Link
from manogame.showing import moments
from manogame.storage.hosted import Hosting
from manogame.storage.problems import FileProblem
from manogame.storage.saves import SavedGame
from manogame.words.problems import explain

END_PATIENCE = 10.0  # seconds for guests, who keep knocking, to come back for the end
_FIRST_PAUSE = 1.5  # seconds before a gnome opens a game
_POSITIONS_IN_A_RUN = 1 << 24
_RUNS = 1 << 28  # so that `at` is exact in JavaScript


class Host(Controls):
    """The controls of a hosted evening, which listens until `close`. `place` is its own screen's.

    A host that `has_terminal` can answer claims, and deal a second game for latecomers.
    """

    def __init__(self, evening: Evening, listening: Listening, has_terminal: bool) -> None:
        super().__init__(evening)
        assert evening.hosting is not None
        code = evening.hosting.code
        self.links = [str(Link(each, listening.port, code)) for each in listening.addresses]
        self.warning, self.seats_wanted = listening.warning, evening.seats_wanted
        self._roster = evening.roster  # as it is expected to be, once all that was posted is done
        self.place = Place(evening.keyboard_state(), self)
        self._server = Server(listening.sockets, code)
        self._reception = Reception(evening, self._server.think, has_terminal)
        self._gnome: tuple[object, TimerHandle] | None = None  # the turn that he is waiting in
        self._is_final = self._is_closed = self._owes_end = False
        evening.listeners.append(self._follow)
        self._post(evening.tell)
        self._server.start(self._reception)

    @classmethod
    def open(
        cls,
        setup: Setup,
        seats: int | None = None,
        save: Path | None = None,
        bind: str | None = None,
        port: int | None = None,
        has_terminal: bool = True,
    ) -> Self:
        """Open a lobby with the set-up's players in it. Raises a `Problem`."""
        hosting = Hosting(0, bind)
        roster = Roster(setup.rules_in_force).with_table(setup.players)
        evening = Evening(roster, hosting, setup, save)
        listening = listen(bind, port)
        hosting.port = listening.port
        evening.start_at(seats)
        return cls(evening, listening, has_terminal)

    @classmethod
    def resume(cls, saved: SavedGame, hosting: Hosting, has_terminal: bool = True) -> Self:
        """Open a saved game's link again. Raises a `Problem`."""
        listening = listen_again(hosting.bind, hosting.port)
        hosting.run += 1
        try:
            hosting.keep(saved.file.path)
            hosting.forget_earlier()
        except FileProblem:
            hosting.run = secrets.randbelow(_RUNS)  # or the next resume would repeat this number
        evening = Evening.of(saved.record, saved.file, hosting)
        evening.at += hosting.run * _POSITIONS_IN_A_RUN
        return cls(evening, listening, has_terminal)

    # On the front end's thread

    def _post(self, command: Callable[[], object]) -> None:
        self._server.post(partial(self._obey, command))

    def ready(self) -> None:
        """Gnomes keep their own pace here, so that no screen holds up another."""

    def take_back(self) -> bool:
        return False

    def change(self, edit: Callable[[Roster], Roster]) -> None:
        self._roster = edit(self._roster)  # so most refusals are told at once
        super().change(edit)

    def answer(self, claim: Claim, is_allowed: bool) -> None:
        self._post(partial(self._reception.answer, claim.number, is_allowed))
        self.place.drop_claim(claim)

    def end_evening(self) -> None:
        deadline = time.monotonic() + (0 if self._reception.has_terminal else END_PATIENCE)
        while self._owes_end and time.monotonic() < deadline:
            time.sleep(0.05)
        self._is_final = True

    def close(self) -> None:
        """Returns once the game is saved, and the guests have been told."""
        self._post(self._say_goodbye)
        self._server.close()

    # On the server's thread

    def _obey(self, command: Callable[[], object]) -> None:
        try:
            if not self._is_closed:
                command()
        except Problem as problem:
            self.place.tell(explain(problem))

    def _follow(self) -> None:
        state = self._evening.keyboard_state()
        self._roster, self._owes_end = state.roster, self._reception.owes_end(state)
        self.place.tell(replace(state, claims=self._reception.claims))
        self._time_gnome(state)

    def _time_gnome(self, state: State) -> None:
        """He waits until every screen can have shown the move before."""
        choose = self._evening.gnomes_choice()
        turn = choose and (state.at, state.ending)
        if self._gnome and self._gnome[0] != turn:
            self._gnome[1].cancel()
            self._gnome = None
        if choose and not self._gnome:
            pause = 0 if state.ending is Ending.SKIPPED else gnomes_pause(state)
            think = partial(self._server.think, choose, partial(self._move_gnome, turn))
            self._gnome = turn, self._server.loop.call_later(pause, think)

    def _move_gnome(self, turn: object, move: Move) -> None:
        if self._gnome and self._gnome[0] == turn and not self._is_closed:
            self._evening.play_chosen(move)

    def _say_goodbye(self) -> None:
        self._evening.rescue()
        self._is_closed = True
        state = self._evening.public_state()
        is_final = not state.views or (self._is_final and state.record is not None)
        if is_final:
            self._evening.end_link()
        self._reception.close(is_final)


def gnomes_pause(state: State) -> float:
    view = state.views[None]
    return moments.seconds(view.history.last, view) if view.history.last else _FIRST_PAUSE
