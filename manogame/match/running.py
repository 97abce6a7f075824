"""The one owner of a running game. Screens reach it only through their places."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from manogame.bots.seating import seat_bot
from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.match.autosave import Autosave
from manogame.match.place import Saving
from manogame.match.replay import Replay
from manogame.match.setup import Setup
from manogame.storage.players import Player
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile, open_game


class Ending(Enum):
    """What the people want done once only gnomes are left."""

    UNDECIDED = auto()
    WATCHED = auto()
    SKIPPED = auto()


class Match:
    """A game being played. It plays the gnomes, and saves each move before it tells anyone.

    Its `listeners` get each step that should be shown, and None for any other change.
    """

    def __init__(self, record: Record, file: SaveFile | None) -> None:
        self._game, self._autosave = record.game(), Autosave(file)
        self._record = replace(record, moves=self._game.history.notation())
        self.listeners: list[Callable[[Step | None], None]] = []
        self.ending = Ending.UNDECIDED if self.humans else Ending.WATCHED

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

    def rematch(self) -> "Match":
        """The same people on a new deal, with the score carried over."""
        setup = Setup.of(self._record) or Setup(self.players, self._record.rules)
        record = replace(setup, seed=None).record()
        return Match(replace(record, score=self.score), SaveFile.in_folder())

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
        self._game = self._game.play(move)
        step = self._game.history.last
        assert step is not None
        self._record = replace(self._record, moves=(*self._record.moves, str(step.move)))
        self.save()
        is_shown = self.is_over or self.ending is not Ending.SKIPPED
        self._tell(step if is_shown else None)

    def play_gnome(self) -> None:
        """Make one move, if it is a gnome's turn."""
        seat = self._game.current
        if seat is not None and (level := self.players[seat].bot):
            self.play(self._gnomes_choice(level, seat))

    def _gnomes_choice(self, level: str, seat: int) -> Move:
        return seat_bot(level, self._game.seed, seat).choose(self.view(seat))

    @property
    def allows_take_back(self) -> bool:
        """Between people with secrets, a move taken back would give a card and a color away."""
        return not self.has_secrets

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
        self._game, self.ending = self._record.game(), Ending.UNDECIDED
        self.save()
        self._tell(None)
        return True

    def _tell(self, step: Step | None) -> None:
        for listener in self.listeners:
            listener(step)

    # Saving

    @property
    def saving(self) -> Saving:
        return self._autosave.state

    def save(self) -> None:
        """Bring the file up to date. A move does this by itself."""
        self._autosave.save(self._record)

    def rescue(self) -> None:
        self._autosave.rescue(self._record)

    # Afterwards

    @property
    def score(self) -> tuple[int, ...]:
        """Each seat's wins over this game and the rematches before it."""
        earlier = self._record.score or (0,) * len(self.players)
        return tuple(wins + (seat == self._game.winner) for seat, wins in enumerate(earlier))

    def replay(self) -> Replay:
        return Replay(self._record)
