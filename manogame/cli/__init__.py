"""The command line: it runs one command, and turns each error into a message and an exit status."""

import errno
import io
import os
import platform
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from traceback import format_tb

import click

from manogame.cli.commands import program
from manogame.cli.launch import print_error
from manogame.cli.parsing import find_command, set_language
from manogame.engine.problems import Failure, Problem
from manogame.storage.disk import FileAction, cause_of, data_folder, make_folder
from manogame.words.language import _
from manogame.words.problems import explain

DONE, FAILED, WRONG_ARGUMENTS, INTERRUPTED = 0, 1, 2, 130

_CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    _prepare_streams()
    reader_gone = {errno.EIO} if sys.stdout.isatty() else _CLOSED_PIPE  # EIO is a hang-up
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in reader_gone and not error.filename:
            return DONE
        if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
            cause = explain(cause_of(error, FileAction.SAVING))
            print_error(_("The output cannot be written. {cause}").format(cause=cause))
        else:
            _report_crash(error)
        return FAILED
    finally:
        _flush_output()
    return status


def _run(arguments: list[str]) -> int:
    set_language(arguments)
    command, arguments = find_command(program, arguments)
    name = "manogame" if command is program else f"manogame {command.name}"
    try:
        with command.make_context(name, arguments) as context:
            command.invoke(context)
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.ClickException as error:
        message, status = error.format_message(), error.exit_code
    except Problem as problem:
        message = explain(problem)
        status = FAILED if isinstance(problem, Failure) else WRONG_ARGUMENTS
    else:
        return DONE
    print_error(message)
    if status == WRONG_ARGUMENTS:
        hint = _('Try "{example}", or "{command} --help".')
        print_error(hint.format(example=command.epilog, command=name))
    return status


def _prepare_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the shell has closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # plain mode hides a hand with an escape sequence
        if sys.stdin.isatty() and isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO):
            sys.stdin = io.StringIO()  # NUL claims to be a keyboard


def _flush_output() -> None:
    """Drop what cannot be written, or Python would try again at exit and print a traceback."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _report_crash(error: Exception) -> None:
    """Write a crash report to the first folder that takes it, and name it on stderr."""
    print_error(_("Sorry, manogame crashed."))
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    report = "".join([system, *_tracebacks(error, set())])
    for folder in data_folder, tempfile.gettempdir:
        with suppress(OSError):
            # `mkstemp` would try names without end in a folder that Windows forbids.
            path = Path(folder(), f"manogame-crash-{os.urandom(4).hex()}.txt")
            make_folder(path.parent)
            path.touch(mode=0o600, exist_ok=False)
            path.write_text(report, "utf-8", "replace")
            print_error(_("A report with no secrets in it: {path}").format(path=path))
            return


def _tracebacks(error: BaseException, seen: set[int]) -> Iterator[str]:
    """The tracebacks, with each exception's type alone: its message may name a card or seed."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in error.__cause__ or error.__context__, *members:
        if cause and id(cause) not in seen:
            yield from _tracebacks(cause, seen)
    yield "\nTraceback (most recent call last):\n"
    yield from format_tb(error.__traceback__)
    yield f"{type(error).__qualname__}\n"
