"""The report of a crash: where it happened, and nothing that could hold a secret."""

import os
import platform
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from traceback import format_tb

from manogame.storage.folders import data_folder


def write_report(error: BaseException) -> Path | None:
    """The report's file, unless no folder would take it."""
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
    """An exception's message may name a card or the seed, so only its type is told."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in error.__cause__ or error.__context__, *members:
        if cause and id(cause) not in seen:
            yield from _stacks(cause, seen)
    yield "\nTraceback (most recent call last):\n"
    yield from format_tb(error.__traceback__)
    yield f"{type(error).__qualname__}\n"
