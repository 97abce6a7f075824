"""The one owner of a running game. Screens reach it only through their places."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from threading import RLock, Timer

from manogame.bots.seating import seat_bot
from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.evening.autosave import Autosave
from manogame.evening.place import Saving
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import Player, gnome_name
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile, open_game


class Ending(Enum):
    """What the people want done once only gnomes are left."""

    UNDECIDED = auto()
    WATCHED = auto()
    SKIPPED = auto()


class Match:
    """A game being played. It plays the gnomes, and saves each move before it tells anyone.

    Its `listeners` get each step that should be shown, and None for any other change. They
    are called under `lock`, since a host's guests move from another thread. `holders` has the
    place that plays each person's seat.
    """

    def __init__(self, record: Record, file: SaveFile | None) -> None:
        self._game, self._autosave = record.game(), Autosave(file)
        self._record = replace(record, moves=self._game.history.notation())
        self.listeners: list[Callable[[Step | None], None]] = []
        self.ending = Ending.UNDECIDED if self.humans else Ending.WATCHED
        self.lock = RLock()
        self.holders: dict[int, object] = {}
        self.absent: frozenset[int] = frozenset()
        self.pace: float | None = None
        self.successor: Match | None = None
        self._counts_win = True  # not after the score was reset at the end of this game
        self._stand_ins: list[int] = []  # the seats that people have left to gnomes
        self._timer: Timer | None = None

    @classmethod
    def start(cls, setup: Setup, save: Path | None = None) -> "Match":
        """Raises a `Problem` for a wrong set-up, or a `FileProblem` if `save` cannot be made."""
        record = setup.record()
        if save is None:
            return cls(record, SaveFile.in_folder())
        file = SaveFile(save)
        file.write(record)
        return cls(record, file)

    @classmethod
    def resume(cls, path: Path) -> "Match":
        """Raises a `FileProblem`."""
        saved = open_game(path)
        return cls(saved.record, saved.file)

    @classmethod
    def branch(cls, replay: Replay, position: int, players: tuple[Player, ...]) -> "Match":
        """A new saved game that goes on from a position. Raises a `Problem` for a wrong name."""
        match = cls(replay.record_until(position, players), SaveFile.in_folder())
        match.save()
        return match

    def rematch(self) -> "Match":
        """A new deal, in which everyone moves up a seat with their score and chosen color."""
        with self.lock:
            if self.successor is None:
                setup = Setup.of(self._record) or Setup(self.players, self._record.rules)
                setup = replace(setup, players=self._next_players(), seed=None, score=self.score)
                self.successor = self._deal(setup.moved_up())
                self._tell(None)
            return self.successor

    def _next_players(self) -> tuple[Player, ...]:
        """A gnome who stood in for someone plays the next game under a name of his own."""
        players = list(self.players)
        for seat in self._stand_ins:
            taken = [player.name for player in players]
            players[seat] = Player(gnome_name(taken), players[seat].bot)
        return tuple(players)

    def _deal(self, setup: Setup) -> "Match":
        return Match.start(setup)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._record.players

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    @property
    def has_secrets(self) -> bool:
        """Whether people have anything to hide from each other."""
        return len(self.humans) > 1 and not self._record.rules.face_up

    @property
    def is_over(self) -> bool:
        return self._game.winner is not None

    @property
    def only_gnomes_are_left(self) -> bool:
        return not self.is_over and all(map(self.view(None).is_out, self.humans))

    def view(self, seat: int | None) -> View:
        return self._game.view(seat)

    # Moves

    def play(self, move: Move | str) -> None:
        """Move for whoever's turn it is. Raises `IllegalMove`, and then nothing has changed."""
        with self.lock:
            self._game = self._game.play(move)
            step = self._game.history.last
            assert step is not None
            self._record = replace(self._record, moves=(*self._record.moves, str(step.move)))
            self.save()
            is_shown = self.is_over or self.ending is not Ending.SKIPPED
            self._tell(step if is_shown else None)
            self._time_gnome()

    def play_gnome(self) -> None:
        """Make one move, if it is a gnome's turn."""
        with self.lock:
            if (seat := self._game.current) is not None and (level := self.players[seat].bot):
                self.play(self._gnomes_choice(level, seat))

    def keep_pace(self, seconds: float | None) -> None:
        """Let each gnome move by himself after so many seconds. None makes him wait again."""
        with self.lock:
            self.pace, self.ending = seconds, Ending.WATCHED
            self._time_gnome()

    def _time_gnome(self) -> None:
        if self._timer:
            self._timer.cancel()
        seat = self._game.current
        if self.pace is not None and seat is not None and self.players[seat].bot:
            self._timer = Timer(0 if self.ending is Ending.SKIPPED else self.pace, self.play_gnome)
            self._timer.daemon = True
            self._timer.start()

    def _gnomes_choice(self, level: str, seat: int) -> Move:
        return seat_bot(level, self._game.seed, seat).choose(self.view(seat))

    @property
    def allows_take_back(self) -> bool:
        """Not between people with secrets, where it would give a card away, nor with guests."""
        return not self.has_secrets and self.pace is None

    def take_back(self) -> bool:
        """Go back to the start of the last human turn. False if that is not possible."""
        starts = [
            index
            for index, step in enumerate(self._game.history)
            if step.seat in self.humans and step.bounce is None
        ]
        if not (starts and self.allows_take_back):
            return False
        self._record = replace(self._record, moves=self._record.moves[: starts[-1]])
        self._game = self._record.game()
        self.ending, self._counts_win = Ending.UNDECIDED, True
        self.save()
        self._tell(None)
        return True

    def _tell(self, step: Step | None) -> None:
        for listener in tuple(self.listeners):
            listener(step)

    # Seats

    def give_to_gnome(self, seat: int) -> None:
        with self.lock:
            if seat not in self.humans:
                return
            players = list(self.players)
            players[seat] = Player(players[seat].name, "normal")
            self._stand_ins.append(seat)
            self._record = replace(self._record, players=tuple(players))
            self.save()
            self.give_to(None, seat)
            self._time_gnome()

    def give_to(self, place: object, seat: int) -> None:
        with self.lock:
            self.holders[seat] = place
            self.mark_absent(self.absent - {seat})

    def mark_absent(self, seats: frozenset[int]) -> None:
        with self.lock:
            self.absent = seats
            self._tell(None)

    # Saving

    @property
    def saving(self) -> Saving:
        return self._autosave.state

    def save(self) -> None:
        """Bring the file up to date. A move does this by itself."""
        with self.lock:
            self._autosave.save(self._record)

    def rescue(self) -> None:
        with self.lock:
            self._autosave.rescue(self._record)

    # Afterwards

    @property
    def score(self) -> tuple[int, ...]:
        """Each seat's wins over this game and the rematches before it."""
        earlier = self._record.score or (0,) * len(self.players)
        winner = self._game.winner if self._counts_win else None
        return tuple(wins + (seat == winner) for seat, wins in enumerate(earlier))

    def reset_score(self) -> None:
        with self.lock:
            self._record = replace(self._record, score=())
            self._counts_win = not self.is_over
            self._tell(None)

    def replay(self) -> Replay:
        return Replay(self._record)


def moved_up(seat: int, seats: int) -> int:
    """The seat that someone has in the rematch."""
    return (seat - 1) % seats
