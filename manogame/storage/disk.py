"""Where our files are, how they are read and written whole, and what can go wrong with one."""

import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

import platformdirs
import safer

from manogame.engine.problems import N_, Failure, Problem

SIZE_LIMIT = 1 << 20
_LOCK_TIMEOUT = 2  # seconds; a write holds the lock for milliseconds


class FileFault(Enum):
    """Why a file cannot be read or written."""

    MISSING = N_("There is no such file. Check its name.")
    FOLDER = N_("It is a folder, not a file.")
    SPECIAL = N_("It is a pipe or a device, not a file.")
    FORBIDDEN = N_("Permission is denied, or it is read-only.")
    DISK_FULL = N_("The disk is full.")
    NO_FOLDER = N_("Its folder does not exist.")
    SYSTEM = N_("The system says: {detail}.")
    EXISTS = N_(
        'It already exists. Choose another name, or carry on with "manogame resume" and this file.'
    )
    CHANGED = N_("Another program has changed it.")
    BUSY = N_("Another program is holding it.")
    EMPTY = N_("The file is empty.")
    TOO_BIG = N_("It is too large: the limit is 1 MB.")
    TOO_DEEP = N_("Its JSON is nested too deep.")
    ENCODING = N_("It is not JSON text in UTF-8 or UTF-16. It may be cut short.")
    NOT_JSON = N_("It is not valid JSON, from line {line} on. It may be cut short.")
    FOREIGN = N_("It is JSON, but not a manogame file.")
    NEWER = N_("It is in a newer format, version {version}. Upgrade manogame to open it.")
    KEY_MISSING = N_('The key "{key}" is missing.')
    WRONG_TYPE = N_('The key "{key}" has the wrong type of value.')
    UNKNOWN_KEY = N_('"{key}" is unknown. Upgrade manogame, in case it is new.')
    MOVE = N_('Move {number}, "{text}", is illegal. {cause}')


_FAULT_BY_ERRNO = {
    errno.EACCES: FileFault.FORBIDDEN,
    errno.EPERM: FileFault.FORBIDDEN,
    errno.EROFS: FileFault.FORBIDDEN,
    errno.ENOSPC: FileFault.DISK_FULL,
    errno.EDQUOT: FileFault.DISK_FULL,
    errno.EISDIR: FileFault.FOLDER,
}


class FileAction(Enum):
    """What was being done with a file when it went wrong."""

    OPENING = N_("Cannot open {path}: {cause}")
    LISTING = N_("Cannot read the saved games in {path}: {cause}")
    SAVING = N_("Cannot save {path}: {cause}")


class FileProblem(Failure):
    """A file cannot be used. Its `why` is a `FileAction`, and its facts are `path` and `cause`."""

    @property
    def cause(self) -> Problem:
        cause = self.facts["cause"]
        assert isinstance(cause, Problem)
        return cause


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def saves_folder() -> Path:
    return data_folder() / "saves"


def settings_path() -> Path:
    return _folder(platformdirs.user_config_path) / "settings.json"


def _folder(usual: Callable[[str, None], Path]) -> Path:
    if home := os.environ.get("MANOGAME_HOME"):
        return Path(home)
    try:
        folder = usual("manogame", None)
    except RuntimeError:
        folder = Path()
    # With no home folder to be found, saving fails with a warning and the game goes on.
    return folder if folder.is_absolute() else Path(os.devnull, "manogame")


@contextmanager
def wrap_file_errors(action: FileAction, path: Path) -> Iterator[None]:
    """Turn whatever goes wrong inside into a `FileProblem` that names the file."""
    try:
        yield
    except (Problem, OSError, RecursionError) as error:
        raise FileProblem(action, path=path, cause=cause_of(error, action)) from error


def cause_of(error: Problem | OSError | RecursionError, action: FileAction) -> Problem:
    """An error as a cause that can be told in any language."""
    if isinstance(error, Problem):
        return error
    if isinstance(error, RecursionError):
        return Problem(FileFault.TOO_DEEP)
    if isinstance(error, TimeoutError):
        return Problem(FileFault.BUSY)
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Problem(FileFault.NO_FOLDER if action is FileAction.SAVING else FileFault.MISSING)
    fault = _FAULT_BY_ERRNO.get(error.errno or 0, FileFault.SYSTEM)
    return Problem(fault, detail=error.strerror or error)


def read_bytes(path: Path) -> bytes:
    """The bytes of a regular file within the size limit. A pipe or a device might never end."""
    if path.stat().st_size > SIZE_LIMIT:
        raise Problem(FileFault.TOO_BIG)
    if not path.is_file():
        raise Problem(FileFault.FOLDER if path.is_dir() else FileFault.SPECIAL)
    return path.read_bytes()


def parse_json(data: bytes | str) -> object:
    """The JSON in UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    try:
        return json.loads(data, parse_float=_number)
    except UnicodeDecodeError:
        raise Problem(FileFault.ENCODING) from None
    except json.JSONDecodeError as error:
        fault = FileFault.NOT_JSON if error.doc.strip() else FileFault.EMPTY
        raise Problem(fault, line=error.lineno) from None
    except ValueError:  # a number with thousands of digits
        raise Problem(FileFault.FOREIGN) from None


def _number(text: str) -> float:
    """A number with a point, as an int if it is whole: some programs write 5 as 5.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def read_json(path: Path) -> object:
    """The JSON in a file that we can do without, or None if it cannot be read."""
    with suppress(FileProblem), wrap_file_errors(FileAction.OPENING, path):
        return parse_json(read_bytes(path))
    return None


def write_file(path: Path, data: bytes) -> None:
    """Write a file in one step, and make its folder if need be. Raises a `FileProblem`."""
    with wrap_file_errors(FileAction.SAVING, path):
        make_folder(path.parent)
        with locked(path):
            replace_file(path, data)


def make_folder(folder: Path) -> None:
    """Make a folder, and those on the way to it, for their owner only."""
    with _owner_only():
        folder.mkdir(parents=True, exist_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    """Write a `locked` file in one step. A symbolic link stays one, and permissions are kept."""
    if len(data) > SIZE_LIMIT:
        raise Problem(FileFault.TOO_BIG)
    if path.exists() and not os.access(path, os.W_OK):
        raise Problem(FileFault.FORBIDDEN)
    temporary = _beside(path, "tmp")
    temporary.unlink(missing_ok=True)  # a kill may have left it
    with _owner_only(), safer.open(path, "wb", temp_file=temporary) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # type: ignore[attr-defined]  # safer's stubs leave it out


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from writing a file. The lock's own file is removed afterwards."""
    from filelock import FileLock  # it is slow to import, and the start writes nothing

    lock = _beside(path, "lock")
    if not lock.parent.is_dir():  # or else filelock would make it
        raise Problem(FileFault.NO_FOLDER)
    with FileLock(lock, timeout=_LOCK_TIMEOUT, mode=0o600):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows refuses, and there filelock removes it
                lock.unlink()


def _beside(path: Path, suffix: str) -> Path:
    """A hidden file next to the real one. Its name is short enough for any file system."""
    real = Path(os.path.realpath(path))
    return real.parent / f".{real.name[:50]}.{suffix}"


@contextmanager
def _owner_only() -> Iterator[None]:
    usual = os.umask(0o077)
    try:
        yield
    finally:
        os.umask(usual)
