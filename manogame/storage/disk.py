"""Reading small JSON files warily, and writing them so that a kill leaves them whole."""

import codecs
import errno
import json
import os
import shutil
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from manogame.engine.problems import Problem
from manogame.storage.problems import FileAction, FileFault, FileProblem

SIZE_LIMIT = 1 << 20
DEPTH_LIMIT = 100
_LOCK_PATIENCE = 1.0  # seconds; a write holds the lock for milliseconds
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)  # seconds
_DRAFT_LIFE = 60  # seconds, after which no write can still be using a draft

T = TypeVar("T")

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
    except Problem as cause:
        raise FileProblem.about(action, path, cause) from cause
    except OSError as error:
        raise FileProblem.about(action, path, cause_of(error, action)) from error


def cause_of(error: OSError, action: FileAction) -> Problem:
    """The system's error as a cause that can be told in any language."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Problem(FileFault.NO_FOLDER if action is FileAction.SAVING else FileFault.MISSING)
    return Problem(_FAULT_BY_ERRNO.get(error.errno or 0, FileFault.SYSTEM), detail=error.strerror)


def read_small(path: Path) -> bytes:
    """The bytes of a regular file within the size limit."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise Problem(FileFault.FOLDER)
    if not stat.S_ISREG(status.st_mode):
        raise Problem(FileFault.SPECIAL)  # a pipe or a device might never end
    if status.st_size > SIZE_LIMIT:
        raise Problem(FileFault.TOO_BIG)
    return path.read_bytes()


def parse_json(data: bytes) -> object:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    try:
        value = json.loads(data, parse_float=_number)
    except UnicodeDecodeError as error:
        cut = error.end == len(error.object) and error.reason.startswith(("trunc", "unexpected"))
        half_a_bom = len(data) == 1 and data in codecs.BOM_UTF16
        raise Problem(FileFault.CUT_SHORT if cut or half_a_bom else FileFault.ENCODING) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise Problem(FileFault.TOO_DEEP) from None
    except ValueError:  # a number with thousands of digits
        raise Problem(FileFault.FOREIGN) from None
    _check_depth(value)
    return value


def _number(text: str) -> float:
    """JSON has one kind of number, and some programs write 5 as 5.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _not_json(error: json.JSONDecodeError) -> Problem:
    text = error.doc.strip()
    if not text:
        return Problem(FileFault.EMPTY)
    ran_out = error.msg.startswith("Unterminated") or "}" not in error.doc[error.pos :]
    if text.startswith("{") and error.msg != "Extra data" and ran_out:
        return Problem(FileFault.CUT_SHORT)
    return Problem(FileFault.NOT_JSON, line=error.lineno)


def _check_depth(value: object) -> None:
    """One limit for all, since the parser's own differs between versions of Python."""
    level = [value]
    for _ in range(DEPTH_LIMIT):
        nests = [list(item.values()) if isinstance(item, dict) else item for item in level]
        level = [child for nest in nests if isinstance(nest, list) for child in nest]
        if not level:
            return
    raise Problem(FileFault.TOO_DEEP)


def behind_links(path: Path) -> Path:
    """The file to replace, so that a link to it stays a link."""
    return Path(os.path.realpath(path))


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, flushed to disk. Call it with the folder `locked`."""
    if path.exists() and not os.access(path, os.W_OK):
        raise Problem(FileFault.FORBIDDEN)
    draft = _draft_in(path.parent)
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def check_writable(folder: Path) -> None:
    """Raise an `OSError` unless a file can be made there. `tempfile` can hang on Windows."""
    draft = _draft_in(folder)
    draft.touch(exist_ok=False)
    patiently(lambda: draft.unlink(missing_ok=True))


def _draft_in(folder: Path) -> Path:
    """A free name that no other process or thread uses."""
    draft = folder / f".manogame-{os.getpid()}-{threading.get_native_id()}.tmp"
    draft.unlink(missing_ok=True)
    return draft


@cache
def _clear_drafts(folder: Path, has_lock: bool) -> None:
    """Remove what killed games left behind. Once in a run is enough.

    With no lock, a fresh draft may be one that another game is still writing.
    """
    with suppress(OSError):
        for draft in folder.glob(".manogame*.tmp"):
            if has_lock or draft.stat().st_mtime < time.time() - _DRAFT_LIFE:
                draft.unlink()


def patiently(action: Callable[[], T]) -> T:
    """Try again for a moment, since Windows refuses a file that a virus scanner has open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other games out of a folder, and flush its list of files afterwards.

    The lock is on the folder itself, so it leaves no file and dies with its process.
    Windows has no such lock.
    """
    if sys.platform == "win32":
        _clear_drafts(folder, has_lock=False)
        yield
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        _clear_drafts(folder, has_lock=_lock(handle))
        yield
        with suppress(OSError):  # some network drives cannot flush a folder
            os.fsync(handle)
    finally:
        os.close(handle)


if sys.platform != "win32":
    import fcntl

    def _lock(handle: int) -> bool:
        """Wait a moment for the lock. False on a network drive that has none."""
        deadline = time.monotonic() + _LOCK_PATIENCE
        while True:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return True
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.002)
            except OSError:
                return False
