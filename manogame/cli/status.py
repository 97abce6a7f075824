"""The ways in which a command ends: a status, a refusal, or a crash and its report."""

import errno
import os
import platform
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from traceback import format_tb

from manogame.cli import streams
from manogame.storage.disk import cause_of
from manogame.storage.folders import data_folder
from manogame.storage.problems import FileAction
from manogame.words.language import _
from manogame.words.problems import explain, strip_controls

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    WRONG_ARGUMENTS = 2
    INTERRUPTED = 130


class Refusal(Exception):
    """The end of a command that cannot go on. `sentence` tells the player why."""

    def __init__(self, sentence: str, status: Status = Status.FAILED) -> None:
        super().__init__(sentence)
        self.status = status


def last_words(error: Exception) -> Status:
    """Tell of an error that nothing expected, unless nobody is reading any more."""
    if streams.reader_is_gone(error):
        return Status.DONE
    if isinstance(error, OSError) and error.errno in _DISK_ERRORS:  # a save raises `FileProblem`
        cause = explain(cause_of(error, FileAction.SAVING))
        streams.complain(_("The output cannot be written. {cause}").format(cause=cause))
        return Status.FAILED
    streams.complain(_("Sorry, manogame crashed."))
    if report := _write_report(error):
        where = _("A report with no secrets in it: {path}")
        streams.complain(where.format(path=strip_controls(str(report))))
    return Status.FAILED


def _write_report(error: BaseException) -> Path | None:
    """The file that tells where a crash happened, unless no folder would take it."""
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    report = "".join([system, *_stacks(error, set())])
    for folder in data_folder, tempfile.gettempdir:
        with suppress(OSError):
            # `tempfile` would try names without end in a folder that Windows forbids.
            path = Path(folder(), f"manogame-crash-{os.urandom(4).hex()}.txt")
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(report.encode(errors="replace"))
            return path
    return None


def _stacks(error: BaseException, seen: set[int]) -> Iterator[str]:
    """The tracebacks, with each exception's type alone: its message may name a card or seed."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in error.__cause__ or error.__context__, *members:
        if cause and id(cause) not in seen:
            yield from _stacks(cause, seen)
    yield "\nTraceback (most recent call last):\n"
    yield from format_tb(error.__traceback__)
    yield f"{type(error).__qualname__}\n"
