"""Keeping a running game's file up to date, and a hosted game's link with it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from manogame.storage.code import encode_code
from manogame.storage.hosted import Hosting, digest
from manogame.storage.problems import FileFault, FileProblem
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile, newest_game


class Saving(NamedTuple):
    """Where a game is kept, and what has gone wrong with that."""

    path: Path | None = None
    problem: FileProblem | None = None
    forked: bool = False  # it had to leave its file to another program
    is_hosted: bool = False  # `resume` opens its link again
    link_problem: FileProblem | None = None  # `resume` could not bring the guests back
    is_link_lost: bool = False  # it had guests, but was resumed without them


class Autosave:
    """Writes one game's file. A failed save shows in `state`, and the next one tries again.

    If another terminal has written to the file, the game moves to a new file in the folder of
    saves. With no file nothing is saved. A game with no move yet stays out of the folder of
    saves, unless it is hosted or has the `tag` of an evening that began in a file of its own.
    """

    def __init__(
        self, file: SaveFile | None, hosting: Hosting | None = None, tag: str = ""
    ) -> None:
        self._file, self._hosting, self.tag = file, hosting, tag
        self._problem: FileProblem | None = None
        self._link_problem: FileProblem | None = None
        self._forked = False

    @classmethod
    def once(cls, record: Record) -> "Autosave":
        """Save a finished game from elsewhere, unless the folder has it already."""
        tag = digest(encode_code(record))[:12]
        saved = newest_game(tag)
        autosave = cls(saved.file if saved else SaveFile.in_folder(tag))
        if saved is None:
            autosave.save(record)
        return autosave

    @property
    def state(self) -> Saving:
        path = self._file.path if self._file and self._file.is_written else None
        is_hosted = self._hosting is not None
        return Saving(path, self._problem, self._forked, is_hosted, self._link_problem)

    @property
    def has_own_file(self) -> bool:
        """Whether the game lies outside the folder of saves, as with `--save`."""
        return self._file is not None and not self._file.is_in_folder

    def save(self, record: Record) -> None:
        if self._file is None:
            return
        self._problem = None
        self._keep_link(self._file)  # first, so that no kill leaves a game without it
        try:
            if record.moves or self._hosting or self.tag or self.has_own_file:
                self._file.write(record)
            else:
                self._file.delete()
        except FileProblem as problem:
            if problem.cause.why is not FileFault.CHANGED:
                self._problem = problem
                return
            self._file, self._forked = SaveFile.in_folder(self.tag), True
            self.save(record)
        if self._hosting and not (self._problem or self._link_problem):
            self._hosting.forget_earlier()

    def rescue(self, record: Record) -> None:
        """Before the game is left: check its files, and write them again or else new ones."""
        if self._file and (self._problem or not self._file.still_holds(record)):
            self.save(record)
        if self._problem:
            spare = SaveFile.in_folder(self.tag)
            with suppress(FileProblem):
                spare.write(record)
                self._file, self._problem = spare, None
        if self._file:
            self._keep_link(self._file)

    def end_link(self) -> None:
        if self._hosting:
            self._hosting.forget()
        self._hosting = self._link_problem = None

    def _keep_link(self, file: SaveFile) -> None:
        self._link_problem = None
        try:
            if self._hosting:
                self._hosting.keep(file.path)
        except FileProblem as problem:
            self._link_problem = problem
