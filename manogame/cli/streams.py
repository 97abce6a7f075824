"""The three standard streams, which may be closed, narrow in their encoding, or hung up."""

import codecs
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO
from unicodedata import category, east_asian_width, normalize

_PLAINER = "manogame.plainer"
_OBEY_ESCAPES = 0x0001 | 0x0004  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING


def prepare() -> None:
    """Make every stream safe to use, and every character safe to print."""
    codecs.register_error(_PLAINER, _plainer)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINER)
    if sys.stdin.isatty() and not _prepare_console(sys.stdin):  # Windows' NUL, where nobody types
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO()))
    for stream in sys.stdout, sys.stderr:
        if stream.isatty() and not _prepare_console(stream):
            os.environ["TERM"] = "dumb"


def _prepare_console(stream: TextIO) -> bool:
    """Tell a Windows console to obey escape sequences. False if it is too old, or is NUL."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt
    from ctypes import wintypes

    try:
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
    except OSError:  # a stand-in, such as an editor's window
        return True
    kernel, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
    if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
        return False
    return stream is sys.stdin or bool(kernel.SetConsoleMode(handle, mode.value | _OBEY_ESCAPES))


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
    """Whether the app can run: it reads stdin, draws on stderr, and says goodbye on stdout."""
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


def let_go() -> None:
    """Drop what can no longer be written, or Python would try again at exit, and fail loudly."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
