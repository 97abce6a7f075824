"""The one owner of a running game: its seats, whose eyes are on it, and its autosave."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from manogame.bots.hints import Hint, hint
from manogame.bots.seating import seat_bot, seat_seed
from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.match.replay import Replay
from manogame.match.setup import Setup
from manogame.storage.problems import FileFault, FileProblem
from manogame.storage.record import Record
from manogame.storage.saves import SavedGame, SaveFile


class Match:
    """A game being played. It hands out views, takes moves, and saves after each one.

    A failed save never stops the game: it shows in `save_problem`, and the next move tries
    again. If another terminal has written to the file, this game moves to a new file in the
    folder of saves, and `forked` is set. With no file nothing is saved.
    """

    def __init__(self, record: Record, file: SaveFile | None) -> None:
        self._game, self._file = record.game(), file
        self._record = replace(record, moves=self._game.history.notation())
        self.players, self.rules = record.players, record.rules
        self.names = tuple(player.name for player in self.players)
        self.humans = tuple(seat for seat, player in enumerate(self.players) if not player.bot)
        self.save_problem: FileProblem | None = None
        self.forked = False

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
    def resume(cls, saved: SavedGame) -> "Match":
        return cls(saved.record, saved.file)

    def rematch(self) -> "Match":
        """The same table on a new deal, with the score carried over."""
        setup = Setup.of(self._record) or Setup(self.players, self.rules)
        record = replace(setup, seed=None).record()
        return Match(replace(record, score=self.score), SaveFile.in_folder())

    # Whose eyes

    @property
    def has_hand_over(self) -> bool:
        return not self.rules.face_up and len(self.humans) > 1

    def public_view(self) -> View:
        """What may be on the screen while everyone looks. A lone human has nobody to hide from."""
        return self._game.view(self.humans[0] if len(self.humans) == 1 else None)

    def private_view(self) -> View:
        """What the human whose turn it is may see. On any other turn, the public view."""
        return self._game.view(self._game.current) if self.is_humans_turn else self.public_view()

    @property
    def is_over(self) -> bool:
        return self._game.winner is not None

    @property
    def is_humans_turn(self) -> bool:
        return self._game.current in self.humans

    @property
    def humans_are_out(self) -> bool:
        """True if there were people in this game, and only gnomes are left."""
        return bool(self.humans) and all(map(self._game.view(None).is_out, self.humans))

    # Moves

    def play(self, move: Move | str) -> Step:
        """Play a move and save it. Raises `IllegalMove`, and then nothing has changed."""
        self._game = self._game.play(move)
        step = self._game.history.last
        assert step is not None
        self._record = replace(self._record, moves=(*self._record.moves, str(step.move)))
        self.save()
        return step

    def gnome_move(self) -> Move:
        """What the computer player whose turn it is chooses. It changes nothing."""
        game = self._game
        assert game.current is not None
        level = self.players[game.current].bot
        assert level is not None
        return seat_bot(level, game.seed, game.current).choose(game.view(game.current))

    def hint(self, after: Move | None = None) -> Hint:
        """A hint for the mover, now or `after` a lift that has been chosen but not played."""
        game = self._game.play(after) if after else self._game
        assert game.current is not None
        return hint(game.view(game.current), seat_seed(game.seed, game.current))

    @property
    def allows_take_back(self) -> bool:
        """Between people with secrets, a move taken back would give a card and a color away."""
        return not self.has_hand_over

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
        self.save()
        return True

    # Saving

    @property
    def path(self) -> Path | None:
        """The file that holds this game, once there is one."""
        return self._file.path if self._file and self._file.is_written else None

    def save(self) -> None:
        """Bring the file up to date. A move does this by itself."""
        if self._file is None:
            return
        self.save_problem = None
        try:
            if self._record.moves or not self._file.is_in_folder:
                self._file.write(self._record)
            else:
                self._file.delete()
        except FileProblem as problem:
            if problem.cause.why is not FileFault.CHANGED:
                self.save_problem = problem
                return
            self._file, self.forked = SaveFile.in_folder(), True
            self.save()

    def rescue(self) -> None:
        """Before the game is left: try a failed save again, and then in the folder of saves."""
        if self.save_problem:
            self.save()
        if self.save_problem and self._file and not self._file.is_in_folder:
            spare = SaveFile.in_folder()
            with suppress(FileProblem):
                spare.write(self._record)
                self._file, self.save_problem = spare, None

    # Afterwards

    @property
    def score(self) -> tuple[int, ...]:
        """Each seat's wins over this game and the rematches before it."""
        earlier = self._record.score or (0,) * len(self.players)
        return tuple(wins + (seat == self._game.winner) for seat, wins in enumerate(earlier))

    def replay(self) -> Replay:
        return Replay(self._record)
