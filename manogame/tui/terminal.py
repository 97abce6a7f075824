"""Making Textual safe on a real terminal. Every use of its private parts is in this file.

Out of the box it dies without cleaning up on a signal, spins after a hang-up, crashes on invalid
UTF-8, plays unknown escape sequences as keys, and prints local variables when it crashes.
"""

import asyncio
import codecs
import os
import re
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, cast

from rich.segment import Segment
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.color import Color
from textual.driver import Driver
from textual.events import Key, Paste
from textual.filter import LineFilter
from textual.message import Message
from textual.worker import WorkerFailed

from manogame.tui.art.palette import TO_ASCII

_ESC = "\x1b"
_TOKEN = re.compile(
    r"""\x1b\[200~ (?P<paste>.*?) (?:\x1b\[201~|\Z)
      | \x1b\[M... | \x1b\[ [0-?]* [ -/]* [@-~]? | \x1bO.          # keys and the mouse
      | \x1b[\]PX^_] .*? (?:\x07|\x1b\\|\Z)                        # reports
      | \x1b[^\x1b]? | .""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(rb"\x1b(?:O|\[[0-?]*[ -/]*)?\Z")
_MOST_TYPED = 32  # more characters than this at once were pasted, not typed
_PASTE_KEPT = 200
_LINGER = 0.05  # seconds to wait for the rest of a sequence or a paste


def read_events(text: str) -> Iterator[Message]:
    """The keys, clicks and pastes in what a terminal has sent. The unknown is dropped."""
    tokens = list(_TOKEN.finditer(text))
    if sum(not token[0].startswith(_ESC) for token in tokens) > _MOST_TYPED:
        yield Paste(text[:_PASTE_KEPT])
        tokens = [token for token in tokens[-1:] if token[0] == "\x03"]  # Ctrl+C still leaves
    for token in tokens:
        if token["paste"] is not None:
            yield Paste(token["paste"][:_PASTE_KEPT])
        elif token[0] == _ESC:
            yield Key("escape", _ESC)
        elif len(token[0]) <= _MOST_TYPED and token[0] != "\N{REPLACEMENT CHARACTER}":
            # A parser gives nothing for a sequence that it does not know, until it is fed more.
            with suppress(ValueError, OverflowError):
                yield from XTermParser().feed(token[0])


class _Patient:
    """An output that goes on accepting text when nobody is left to read it."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Driver(LinuxDriver):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self._file = cast(Any, _Patient(cast(IO[str], self._file)))

        def run_input_thread(self) -> None:
            decode = codecs.getincrementaldecoder("utf-8")("replace").decode
            with suppress(OSError, EOFError):
                while not self.exit_event.is_set():
                    for event in read_events(decode(self._read())):
                        self.process_message(event)
                return
            self._loop.call_soon_threadsafe(self._app.exit)  # the terminal has gone

        def _read(self) -> bytes:
            """What has come, up to the end of any sequence or paste that it begins."""
            data, patience = b"", 0.1
            while (
                not self.exit_event.is_set() and select.select([self.fileno], [], [], patience)[0]
            ):
                more = os.read(self.fileno, 1 << 16)
                if not more:
                    raise EOFError
                data += more
                in_paste = data.rfind(b"\x1b[200~") > data.rfind(b"\x1b[201~")
                in_flood = len(data) > _MOST_TYPED * 4 and not data.startswith(b"\x1b[<")
                if not (in_paste or in_flood or _UNFINISHED.search(data[-_MOST_TYPED:])):
                    break
                patience = 1.0 if in_paste else _LINGER
            return data

        def _query_in_band_window_resize(self) -> None:
            """Left off: it turns on mouse positions in pixels, which needs a parser with memory."""

        def _sigcont_application(self, *_: object) -> None:
            if self._must_signal_resume:  # after a plain SIGSTOP there is nothing to set up again
                super()._sigcont_application()


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style) for text, style, _ in segments]


class TerminalApp(App[None]):
    """It always gives the terminal back, and keeps a crash in `crash` without printing it."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self) -> None:
        # With NO_COLOR this leaves the terminal's own two colors, where the default is grays.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.animation_level = "none"
        self.crash: BaseException | None = None

    def cover(self) -> None:
        """Hide what is secret, because someone else may be looking when the app comes back."""

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else _Driver

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, lambda _: self.cover(), immediate=True)
        self.app_resume_signal.subscribe(self, self._come_back, immediate=True)

    def _come_back(self, _: object) -> None:
        self.cover()
        self.screen.refresh(layout=True)

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
