"""Reading small JSON files, and writing them whole and for their owner only."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import safer

from manogame.engine.problems import Problem
from manogame.storage.problems import FileAction, FileFault, FileProblem

SIZE_LIMIT = 1 << 20
_LOCK_TIMEOUT = 2  # seconds; a write holds the lock for milliseconds

_FAULT_BY_ERRNO = {
    errno.EACCES: FileFault.FORBIDDEN,
    errno.EPERM: FileFault.FORBIDDEN,
    errno.EROFS: FileFault.FORBIDDEN,
    errno.ENOSPC: FileFault.DISK_FULL,
    errno.EDQUOT: FileFault.DISK_FULL,
    errno.EISDIR: FileFault.FOLDER,
}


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


def parse_json(data: bytes) -> object:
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
