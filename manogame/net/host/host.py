"""A hosted game as its own front end sees it: a link, a party, and guests who ask for a seat."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from manogame.engine.chance import read_seed
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net.host.addresses import LOOPBACK, Listening, listen
from manogame.net.host.party import Party
from manogame.net.host.reception import Reception
from manogame.net.host.server import Server
from manogame.net.keys import Hosting
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.saves import SaveFile, open_game

END_PATIENCE = 10.0  # seconds for guests, who keep knocking, to come back for the end


class Host:
    """It listens until `close`. `links` has one link for each address, the likeliest first.

    A host that `may_ask` has someone to `answer` for guests who come back without their key.
    """

    def __init__(self, party: Party, listening: Listening, may_ask: bool) -> None:
        code = party.hosting.code
        self.party = party
        self.links = [str(Link(each, listening.port, code)) for each in listening.addresses]
        self.link = self.links[0]
        self._has_no_network = listening.addresses == [LOOPBACK] and party.hosting.bind is None
        self._wake: Callable[[], object] = lambda: None
        self._reception = Reception(party, may_ask)
        party.listeners.append(lambda: self._wake())
        self._server = Server(listening.sockets, code, self._reception)
        self._is_open = True

    @classmethod
    def open(
        cls,
        setup: Setup,
        seats: int | None = None,
        save: Path | None = None,
        bind: str | None = None,
        port: int | None = None,
        may_ask: bool = True,
    ) -> Self:
        """Open a lobby with the set-up's players in it. Raises a `Problem`."""
        if setup.seed is not None:
            read_seed(setup.seed)
        if save:
            SaveFile(save).check_new()
        listening = listen(bind, port)
        hosting = Hosting(listening.port, bind, is_deal_chosen=setup.seed is not None)
        return cls(Party(setup, hosting, seats, save), listening, may_ask)

    @classmethod
    def resume(cls, path: Path, may_ask: bool = True) -> Self:
        """Open the link of a game that `is_hosted`. Raises a `FileProblem` or a `NetProblem`."""
        saved, hosting = open_game(path), Hosting.of(path)
        if hosting is None:
            raise NetProblem(NetFault.NOT_HOSTED)
        try:
            listening = listen(hosting.bind, hosting.port)
        except NetProblem as problem:
            if problem.why is NetFault.PORT_TAKEN:
                raise NetProblem(NetFault.OLD_PORT_TAKEN, port=hosting.port) from problem
            if problem.why is NetFault.NOT_OUR_ADDRESS:
                raise NetProblem(NetFault.OLD_ADDRESS_GONE, **problem.facts) from problem
            raise
        return cls(Party.resume(saved, hosting), listening, may_ask)

    @property
    def place(self) -> Place | None:
        """The host's own place in the latest match, or None in the lobby."""
        with self.party.lock:
            return self.party.place

    @property
    def warning(self) -> str:
        return str(NetProblem(NetFault.NO_NETWORK)) if self._has_no_network else ""

    def listen(self, wake: Callable[[], object]) -> None:
        """Have `wake` called after every change. It runs on any thread, and must not wait."""
        self._wake = wake

    @property
    def requests(self) -> list[str]:
        """The names of absent guests whose seats someone without the key is asking for."""
        with self.party.lock:
            return list(self._reception.asking)

    def answer(self, name: str, is_allowed: bool) -> None:
        self._reception.answer(name, is_allowed)

    def deliver_end(self) -> None:
        """Wait a little for guests who were away when the game ended."""
        deadline = time.monotonic() + END_PATIENCE
        while self._reception.owes_end and time.monotonic() < deadline:
            time.sleep(0.05)

    def close(self) -> None:
        """Send what is left to send, and stop listening. A second call does nothing."""
        if self._is_open:  # by then another host may have resumed the game, and own its file
            self._is_open = False
            self._server.close()
            self.party.close()
