"""Saved games: one game's file, and the folder of saves.

File times change when a folder is copied, so they play no part in which game is the newest. A
game's name begins with the time of its deal. Where that gives the wrong order, as when an old game
is played again or the clock is set back, the folder's `recent` file lists the latest games.
"""

import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from manogame.engine.game import Game
from manogame.engine.problems import Problem
from manogame.storage import disk
from manogame.storage.disk import FileAction, FileFault, FileProblem, saves_folder
from manogame.storage.record import Record, decode, encode

_TIME_FORMAT = "%Y-%m-%d-%H%M%S"
_TIME_IN_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}", re.ASCII)
_RECENT, _RECENT_LIMIT = "recent", 100


class SaveFile:
    """The file that one game is saved in.

    It remembers what it last read or wrote, and refuses to write over anything else.
    """

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._known = known
        self._is_first_write = True

    @classmethod
    def new(cls, path: Path) -> "SaveFile":
        """A file yet to be written. Raises a `FileProblem` if it exists, or cannot be made."""
        file = cls(path)
        with disk.wrap_file_errors(FileAction.SAVING, path):
            file._check_unchanged()
            with disk.locked(path):  # if the lock's file can be made, so can the game's
                return file

    @classmethod
    def in_folder(cls, tag: str = "") -> "SaveFile":
        """A fresh name in the folder of saves, with `tag` in it. Nothing is written yet."""
        name = f"{datetime.now():{_TIME_FORMAT}-%f}-{tag}{os.urandom(3).hex()}.json"
        return cls(saves_folder() / name)

    @cached_property
    def is_in_folder(self) -> bool:
        return os.path.realpath(self.path.parent) == os.path.realpath(saves_folder())

    @property
    def is_written(self) -> bool:
        return self._known is not None

    def still_holds(self, record: Record) -> bool:
        """Whether the file holds this game, perhaps played further by someone else."""
        try:
            saved = open_game(self.path)
        except FileProblem:
            return False
        return saved.record.continues(record)

    def write(self, record: Record) -> None:
        """Save a record. Raises a `FileProblem`, and then the file is as it was."""
        with disk.wrap_file_errors(FileAction.SAVING, self.path):
            data = encode(record)
            if self.is_in_folder and (self._is_first_write or not self.path.exists()):
                _make_private(self.path.parent)
                _make_newest(self.path.name)
            with disk.locked(self.path):
                self._check_unchanged()
                disk.replace_file(self.path, data)
            self._known, self._is_first_write = data, False

    def delete(self) -> None:
        """Delete the file. Raises a `FileProblem`, and then it is as it was."""
        if self.is_written:
            with disk.wrap_file_errors(FileAction.SAVING, self.path), disk.locked(self.path):
                self._check_unchanged()
                self.path.unlink(missing_ok=True)
            self._known = None

    def _check_unchanged(self) -> None:
        if self.path.is_dir():
            raise Problem(FileFault.FOLDER)
        with suppress(FileNotFoundError):
            size = self.path.stat().st_size
            if self._known is None:
                raise Problem(FileFault.EXISTS)
            if size != len(self._known) or self.path.read_bytes() != self._known:
                raise Problem(FileFault.CHANGED)


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A record that has been read, and played through to its last move."""

    file: SaveFile
    record: Record
    game: Game
    date: datetime

    @property
    def is_finished(self) -> bool:
        return self.game.winner is not None


def open_game(path: Path) -> SavedGame:
    """The game in a file. Raises a `FileProblem` that names the file and the cause."""
    with disk.wrap_file_errors(FileAction.OPENING, path):
        data = disk.read_bytes(path)
        record = decode(data)
        return SavedGame(SaveFile(path, data), record, record.game(), _date_of(path))


def _date_of(path: Path) -> datetime:
    """The time in a file's name, or else when it was written."""
    try:
        return datetime.strptime("-".join(path.name.split("-")[:4]), _TIME_FORMAT)
    except ValueError:
        return datetime.fromtimestamp(min(max(path.stat().st_mtime, 0), time.time()))


def saved_games() -> Iterator[SavedGame | FileProblem]:
    """The folder's games, newest first, and each damaged file on the way.

    Files are opened one by one as they are asked for. If the folder cannot be read, all that
    comes is a problem of `FileAction.LISTING`.
    """
    try:
        names = _newest_first()
    except FileProblem as problem:
        yield problem
        return
    for name in names:
        try:
            yield open_game(saves_folder() / name)
        except FileProblem as problem:
            yield problem


def newest_game(tag: str = "") -> SavedGame | None:
    """The newest game with `tag` in its file's name, unless it is damaged. No other is opened."""
    with suppress(FileProblem):
        if name := next((name for name in _newest_first() if tag in name), None):
            return open_game(saves_folder() / name)
    return None


def _newest_first(*unwritten: str) -> list[str]:
    """The names of the folder's games. Those with no time come last. Raises a `FileProblem`."""
    folder, names = saves_folder(), set(unwritten)
    with (
        disk.wrap_file_errors(FileAction.LISTING, folder),
        suppress(FileNotFoundError, NotADirectoryError),
    ):
        names.update(name for name in os.listdir(folder) if name.lower().endswith(".json"))  # noqa: PTH208
    by_name = sorted(names, reverse=True)
    recent = [name for name in _recent() if name in names]
    return list(dict.fromkeys([*recent, *filter(_TIME_IN_NAME.match, by_name), *by_name]))


def _recent() -> list[str]:
    names = disk.read_json(saves_folder() / _RECENT)
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []


def _make_newest(name: str) -> None:
    """Put a game first in the folder's order. If that fails, the game must still be saved."""
    with suppress(FileProblem):
        if _newest_first(name)[0] != name:
            recent = list(dict.fromkeys([name, *_recent()]))[:_RECENT_LIMIT]
            disk.write_file(saves_folder() / _RECENT, json.dumps(recent).encode())


def _make_private(folder: Path) -> None:
    """Make sure that the folder of saves exists, and that only its owner can open it."""
    disk.make_folder(folder)
    with suppress(OSError):  # some drives have no permissions
        folder.chmod(folder.stat().st_mode & ~0o077)
