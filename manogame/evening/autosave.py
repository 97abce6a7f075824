"""Keeping an evening's games on disk, and a hosted evening's link with them."""

from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from manogame.engine.problems import N_, Problem
from manogame.storage.disk import FileFault, FileProblem
from manogame.storage.hosted import HostedLink
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile


class SaveWarning(Enum):
    """What the players should know about a game that is saved."""

    COPIED = N_("The file changed elsewhere, so this game is now saved as a copy.")
    LINK_NOT_SAVED = N_("The link is not saved, so guests could not come back later! {cause}")
    LINK_NOT_HERE = N_(
        "The link of this game is not kept here, so everyone plays at this keyboard."
    )
    UNREADABLE = N_('The saved "{key}" could not be read. The game goes on in a new file.')


class Saving(NamedTuple):
    """Where the present game is kept. With a `problem`, some moves are not saved."""

    path: Path | None = None
    problem: FileProblem | None = None
    warning: Problem | None = None


class Autosave:
    """Writes each game to a file of its own. What cannot be written is tried again at each save.

    With no `file` nothing is saved, and `record` is what the file holds already. The files of
    later games have `tag` in their names.
    """

    def __init__(self, file: SaveFile | None, tag: str = "", record: Record | None = None) -> None:
        self.file, self.tag, self._record = file, tag, record
        self.link: HostedLink | None = None
        self.warning: Problem | None = None
        self._problem: FileProblem | None = None
        self._unsaved: list[Autosave] = []  # earlier games

    @property
    def state(self) -> Saving:
        path = self.file.path if self.file and self.file.is_written else None
        problem = self._problem or next((game._problem for game in self._unsaved), None)
        return Saving(path, problem, self.warning)

    def next_game(self, file: SaveFile | None) -> "Autosave":
        """The autosave of the game after this one. It takes over whatever is still unsaved."""
        self.rescue()
        later = Autosave(file, self.tag)
        later.link, self.link = self.link, None
        later._unsaved, self._unsaved = self._unsaved, []
        if self._problem:
            later._unsaved.append(self)
        return later

    def save(self, record: Record) -> None:
        """A game that holds nothing but its deal stays out of the folder of saves."""
        self._rescue_earlier()
        if self.file is None:
            return
        self._record, self._problem = record, None
        self._save_link(self.file)  # first, so that no kill leaves a game without it
        is_news = record.moves or record.evening or any(record.score) or self.link
        try:
            if is_news or not self.file.is_in_folder:
                self.file.write(record)
            else:
                self.file.delete()
        except FileProblem as problem:
            self._problem = problem
        if self._problem and self._problem.cause.why is FileFault.CHANGED:
            self.file, self.warning = SaveFile.in_folder(self.tag), Problem(SaveWarning.COPIED)
            self.save(record)
        elif self.link and not self._problem:
            self.link.delete_earlier()

    def rescue(self) -> None:
        """Before the game is left: check its file, and write it again or else a new one."""
        self._rescue_earlier()
        if self.file is None or self._record is None:
            return
        if self._problem or not self.file.still_holds(self._record):
            self.save(self._record)
        if self._problem:
            spare = SaveFile.in_folder(self.tag)
            with suppress(FileProblem):
                spare.write(self._record)
                self.file, self._problem = spare, None
        self._save_link(self.file)

    def _rescue_earlier(self) -> None:
        for game in self._unsaved:
            game.rescue()
        self._unsaved = [game for game in self._unsaved if game._problem]

    def _save_link(self, file: SaveFile) -> None:
        try:
            if self.link:
                self.link.save(file.path)
        except FileProblem as problem:
            self.warning = Problem(SaveWarning.LINK_NOT_SAVED, cause=problem.cause)
