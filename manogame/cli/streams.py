"""The three standard streams, which may be closed, narrow in their encoding, or hung up."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from unicodedata import category, east_asian_width, normalize

_PLAINER = "manogame.plainer"


def prepare() -> None:
    """Make every stream safe to use, and every character safe to print."""
    codecs.register_error(_PLAINER, _plainer)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINER)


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
    return isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EIO)


def disk_is_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == errno.ENOSPC


def let_go() -> None:
    """Drop what can no longer be written, or Python would try again at exit, and fail loudly."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
