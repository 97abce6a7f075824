"""Saved games: one file, and the folder of them."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from manogame.engine.game import Game
from manogame.engine.problems import Problem
from manogame.storage.disk import (
    SIZE_LIMIT,
    behind_links,
    check_writable,
    locked,
    patiently,
    read_small,
    wrap_file_errors,
    write_whole,
)
from manogame.storage.folders import saves_folder
from manogame.storage.problems import FileAction, FileFault, FileProblem
from manogame.storage.record import Record, decode, encode

_DATE_IN_NAME = "%Y-%m-%d-%H%M%S"
_CLOCK_SLACK = 60  # seconds by which a drive's clock may be ahead of ours


class SaveFile:
    """A file that one game writes to, and that it never overwrites behind another's back.

    It remembers what it last read or wrote, and refuses to write over anything else.
    """

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._known = known

    @classmethod
    def in_folder(cls, tag: str = "") -> "SaveFile":
        """A fresh name in the folder of saves, with `tag` in it. Nothing is written yet."""
        name = f"{datetime.now():{_DATE_IN_NAME}}-{tag}{os.urandom(3).hex()}.json"
        return cls(saves_folder() / name)

    @property
    def is_in_folder(self) -> bool:
        return self.path.parent == saves_folder()

    @property
    def is_written(self) -> bool:
        return self._known is not None

    def check_new(self) -> None:
        """Raise a `FileProblem` now if the first write would fail."""
        with wrap_file_errors(FileAction.SAVING, self.path):
            self._check_ours(self._target)
            check_writable(self._target.parent)

    def still_holds(self, record: Record) -> bool:
        """Whether the file is as we left it, or has this game played further by someone else."""
        try:
            data = read_small(self.path)
            if data == self._known:
                return True
            found = decode(data)
            found.game()
        except (OSError, Problem):
            return False
        return found.continues(record)

    def write(self, record: Record) -> None:
        """Raises a `FileProblem`, and then the file is as it was."""
        with wrap_file_errors(FileAction.SAVING, self.path):
            data, target = encode(record), self._target
            if len(data) > SIZE_LIMIT:
                raise Problem(FileFault.TOO_BIG)
            if self.is_in_folder:
                target.parent.mkdir(parents=True, exist_ok=True)
            with locked(target.parent):
                self._check_ours(target)
                write_whole(target, data)
            self._known = data

    def delete(self) -> None:
        """Raises a `FileProblem`, and then the file is as it was."""
        if self.is_written:
            with wrap_file_errors(FileAction.SAVING, self.path), locked(self._target.parent):
                self._check_ours(self._target)
                patiently(lambda: self.path.unlink(missing_ok=True))
            self._known = None

    @property
    def _target(self) -> Path:
        return behind_links(self.path)

    def _check_ours(self, target: Path) -> None:
        if target.is_dir():
            raise Problem(FileFault.FOLDER)
        if not target.exists():
            return
        if self._known is None:
            raise Problem(FileFault.EXISTS)
        is_same_size = target.stat().st_size == len(self._known)
        if not is_same_size or patiently(target.read_bytes) != self._known:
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
    """Raises a `FileProblem` that names the file and the cause."""
    with wrap_file_errors(FileAction.OPENING, path):
        data = read_small(path)
        record = decode(data)
        written = max(path.stat().st_mtime, 0)
        date = datetime.fromtimestamp(min(written, time.time()))
        return SavedGame(SaveFile(path, data), record, record.game(), date)


def saved_games() -> Iterator[SavedGame | FileProblem]:
    """The folder's games, newest first, and each damaged file on the way.

    Files are opened one by one as they are asked for. If the folder cannot be read, all that
    comes is a problem of `FileAction.LISTING`.
    """
    try:
        paths = _newest_first()
    except FileProblem as problem:
        yield problem
        return
    for path in paths:
        try:
            yield open_game(path)
        except FileProblem as problem:
            yield problem


def newest_game(tag: str = "") -> SavedGame | None:
    """The newest game with `tag` in its file's name, unless it is damaged. No other is opened."""
    with suppress(FileProblem):
        if path := next((path for path in _newest_first() if tag in path.name), None):
            return open_game(path)
    return None


def _newest_first() -> Iterator[Path]:
    """Raises a `FileProblem`. There may be thousands, so each `Path` is made when it is needed."""
    folder, latest = saves_folder(), time.time() + _CLOCK_SLACK
    dated = []
    with (
        wrap_file_errors(FileAction.LISTING, folder),
        suppress(FileNotFoundError, NotADirectoryError),
        os.scandir(folder) as entries,
    ):
        dated = [
            (_time_of(entry, latest), entry.name)
            for entry in entries
            if entry.name.lower().endswith(".json")
        ]
    return (folder / name for _, name in sorted(dated, reverse=True))


def _time_of(entry: os.DirEntry[str], latest: float) -> float:
    """When a file was written. If that is in the future, the date in its name, or else long ago."""
    try:
        written = entry.stat().st_mtime
        if written > latest:
            date_in_name = entry.name.rpartition("-")[0]
            written = datetime.strptime(date_in_name, _DATE_IN_NAME).timestamp()
    except (OSError, ValueError):
        return 0
    return written if written <= latest else 0
