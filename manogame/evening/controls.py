"""How a screen reaches whoever owns its evening."""

from collections.abc import Callable, Sequence
from functools import partial

from manogame.engine.moves import Move
from manogame.evening.evening import Evening
from manogame.evening.roster import Roster
from manogame.evening.state import Claim


class Owner:
    """What any screen may ask. Nothing is returned: what comes of it arrives as a new state."""

    link = ""  # for a guest: the one that they joined

    def play(self, at: int, moves: Sequence[Move]) -> None:
        """Make moves of one turn, from the position `at`."""

    def ready(self) -> None:
        """Say that this screen has shown all its news, so that a gnome may move."""

    def sit(self) -> None:
        """For a guest: take the seat back from its stand-in, or else wait for one."""

    def leave(self) -> None:
        """For a guest: give up the seat, or the wait for one, and go on watching."""

    def rescue(self) -> None:
        """Make sure that the game is saved."""

    def close(self) -> None:
        """Leave, with the game saved and any connection ended. A second call does no harm."""
        self.rescue()


class Controls(Owner):
    """What only the keyboard of an evening may do. A guest's place has none.

    Here each command runs at once. A host sends it to the server's thread instead.
    """

    links: Sequence[str] = ()  # where guests join, the likeliest first
    warning = ""  # why they may not get through
    seats_wanted: int | None = None  # the first game begins once so many seats are taken

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def _post(self, command: Callable[[], object]) -> None:
        command()

    def play(self, at: int, moves: Sequence[Move]) -> None:
        def play_all() -> None:
            for move in moves if at == self._evening.at else ():
                self._evening.play(move)

        self._post(play_all)

    def ready(self) -> None:
        if choose := self._evening.gnomes_choice():
            self._evening.play_chosen(choose())

    def rescue(self) -> None:
        self._post(self._evening.rescue)

    def change(self, edit: Callable[[Roster], Roster]) -> None:
        """Between games: change who plays, or by what rules. Raises a `Problem`."""
        self._post(partial(self._evening.change, edit))

    def deal(self, seed: str | None = None) -> None:
        """Begin the next game. Raises a `Problem` for too few players, or a wrong seed."""
        self._post(partial(self._evening.deal, seed))

    def reset_score(self) -> None:
        self._post(self._evening.reset_score)

    def give_seat(self, seat: int, to_gnome: bool) -> None:
        """Let a gnome play on for a person, or else play their seat from this keyboard."""
        give = self._evening.give_to_gnome if to_gnome else self._evening.give_to_keyboard
        self._post(partial(give, seat))

    def leave_to_gnomes(self, skip: bool) -> None:
        """Watch the rest, or have it played with no news but the last."""
        self._post(partial(self._evening.leave_to_gnomes, skip))

    def take_back(self) -> bool:
        """Go back to the start of the last person's turn. False if that is not possible."""
        return self._evening.take_back()

    def answer(self, claim: Claim, is_allowed: bool) -> None:
        """For a host: say whether this asker really is that guest."""

    def end_evening(self) -> None:
        """For a host between games: have `close` end the link for good, and not just pause it."""
