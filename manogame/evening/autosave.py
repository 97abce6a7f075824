"""Keeping an evening's games on disk, and a hosted evening's link with them."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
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


@dataclass
class Autosave:
    """Writes each game to a file of its own. What cannot be written is tried again at each save."""

    file: SaveFile | None = None  # with none, nothing is saved
    tag: str = ""  # it goes into the names of new files
    link: HostedLink | None = None
    warning: Problem | None = None
    record: Record | None = None  # what the file should hold
    problem: FileProblem | None = None  # why it does not
    unsaved: list["Autosave"] = field(default_factory=list)  # earlier games that have a problem

    @property
    def state(self) -> Saving:
        path = self.file.path if self.file and self.file.is_written else None
        problem = self.problem or next((game.state.problem for game in self.unsaved), None)
        return Saving(path, problem, self.warning)

    def end_game(self) -> None:
        """Let go of the present game's file. If it cannot be written, later saves try again."""
        self.ensure_saved()
        if self.problem:
            self.unsaved.append(replace(self, link=None, unsaved=[]))
        self.file = self.record = self.problem = self.warning = None

    def save(self, record: Record) -> None:
        """Write a record. One that holds nothing but its deal stays out of the folder of saves."""
        self._save_earlier_games()
        if self.file is None:
            return
        self.record, self.problem = record, None
        self._save_link(self.file)  # first, in case the program is killed between the writes
        is_worth_keeping = record.moves or record.evening or any(record.score) or self.link
        try:
            if is_worth_keeping or not self.file.is_in_folder:
                self.file.write(record)
            else:
                self.file.delete()
        except FileProblem as problem:
            self.problem = problem
        if self.problem and self.problem.cause.why is FileFault.CHANGED:
            self.file, self.warning = SaveFile.in_folder(self.tag), Problem(SaveWarning.COPIED)
            self.save(record)
        elif self.link and not self.problem:
            self.link.delete(keep_newest=True)

    def ensure_saved(self) -> None:
        """Make sure that the game is on disk: in its own file, or failing that in a new one."""
        self._save_earlier_games()
        if self.file is None or self.record is None:
            return
        if self.problem or not self.file.still_holds(self.record):
            self.save(self.record)
        if self.problem:
            spare = SaveFile.in_folder(self.tag)
            with suppress(FileProblem):
                spare.write(self.record)
                self.file, self.problem = spare, None
        self._save_link(self.file)

    def _save_earlier_games(self) -> None:
        for game in self.unsaved:
            game.ensure_saved()
        self.unsaved = [game for game in self.unsaved if game.state.problem]

    def _save_link(self, file: SaveFile) -> None:
        try:
            if self.link:
                self.link.save(file.path)
        except FileProblem as problem:
            self.warning = Problem(SaveWarning.LINK_NOT_SAVED, cause=problem.cause)
