"""Keeping a running game's file up to date."""

from contextlib import suppress

from manogame.evening.place import Saving
from manogame.storage.problems import FileFault, FileProblem
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile


class Autosave:
    """A failed save never stops the game: it shows in `state`, and the next one tries again.

    If another terminal has written to the file, the game moves to a new file in the folder of
    saves. With no file nothing is saved. A game with no move yet stays out of the folder of
    saves, unless it `keeps_deal`.
    """

    def __init__(self, file: SaveFile | None, keeps_deal: bool = False) -> None:
        self._file, self._keeps_deal = file, keeps_deal
        self._problem: FileProblem | None = None
        self._forked = False

    @property
    def state(self) -> Saving:
        path = self._file.path if self._file and self._file.is_written else None
        return Saving(path, self._problem, self._forked)

    def save(self, record: Record) -> None:
        if self._file is None:
            return
        self._problem = None
        try:
            if record.moves or self._keeps_deal or not self._file.is_in_folder:
                self._file.write(record)
            else:
                self._file.delete()
        except FileProblem as problem:
            if problem.cause.why is not FileFault.CHANGED:
                self._problem = problem
                return
            self._file, self._forked = SaveFile.in_folder(), True
            self.save(record)

    def rescue(self, record: Record) -> None:
        """Before the game is left: check its file, and write that again or else a new one."""
        if self._file and (self._problem or not self._file.still_holds(record)):
            self.save(record)
        if self._problem:
            spare = SaveFile.in_folder()
            with suppress(FileProblem):
                spare.write(record)
                self._file, self._problem = spare, None
