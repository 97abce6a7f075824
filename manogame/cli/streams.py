"""The three standard streams, which may be closed, narrow in their encoding, or hung up."""

import codecs
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from unicodedata import category, east_asian_width, normalize

from manogame.cli.windows import prepare_console
from manogame.engine.problems import Problem
from manogame.storage.disk import cause_of
from manogame.storage.problems import FileAction

_PLAINER = "manogame.plainer"
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def prepare() -> None:
    """Make every stream safe to use, and every character safe to print."""
    codecs.register_error(_PLAINER, _plainer)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINER)
    if sys.stdin.isatty() and not prepare_console(sys.stdin):  # Windows' NUL, where nobody types
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO()))
    for stream in sys.stdout, sys.stderr:
        if stream.isatty() and not prepare_console(stream):
            os.environ["TERM"] = "dumb"


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    """A plain quote, a letter without its accents, or else a question mark for each cell."""
    if category(character) in ("Pi", "Pf") or character == "„":
        return '"'
    bare = "".join(part for part in normalize("NFD", character) if category(part) != "Mn")
    if bare.isascii():
        return bare
    return "??" if east_asian_width(character) in ("W", "F") else "?"


def can_draw() -> bool:
    """The app reads stdin and draws on stderr, and its farewell goes to stdout."""
    terminals = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return terminals and os.environ.get("TERM") != "dumb"


def complain(*lines: str) -> None:
    """Write on stderr, after all that was printed before."""
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        print(*lines, sep="\n", file=sys.stderr, flush=True)


def reader_is_gone(error: Exception) -> bool:
    """True for a pipe that was closed, or a terminal that has hung up."""
    if not isinstance(error, OSError) or error.filename or _writes_to_a_file():
        return False
    is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
    return is_windows_pipe or error.errno in (errno.EPIPE, errno.EIO)


def _writes_to_a_file() -> bool:
    try:
        return stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


def why_output_failed(error: Exception) -> Problem | None:
    """The cause, if a disk refused what was printed. Files of our own raise `FileProblem`."""
    if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
        return cause_of(error, FileAction.SAVING)
    return None


def let_go() -> None:
    """Drop what can no longer be written, or Python would try again at exit, and fail loudly."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
