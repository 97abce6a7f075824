"""The crash report. It tells where a crash happened, and holds no card, color or seed."""

import os
import platform
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from traceback import format_tb

from manogame.cli.launch import print_error
from manogame.storage.disk import make_folder
from manogame.storage.folders import data_folder
from manogame.words.language import _


def report_crash(error: Exception) -> None:
    """Write the report to the first folder that takes it, and name it on stderr."""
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
