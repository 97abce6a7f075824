"""Making Textual safe on a real terminal. Every use of its private parts is in this file.

Out of the box it dies without cleaning up on a signal, spins after a hang-up, crashes on invalid
UTF-8, plays unknown escape sequences as keys, and prints local variables when it crashes.
"""

import codecs
import gc
import os
import re
import select
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, cast

from rich.segment import Segment
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.color import Color
from textual.driver import Driver
from textual.events import AppBlur, AppFocus, InputEvent, Key, Paste
from textual.filter import ANSIToTruecolor, LineFilter
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput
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
# Given more than this, Textual's parser would play a sequence that it does not know as keys.
_PARSABLE = re.compile(r"\x1b?[^\x1b\N{REPLACEMENT CHARACTER}]{1,31}")
_MOUSE = "\x1b[<"
_LEAVE = re.compile(r"[\x03\x11]|\x1b\[(?:99|113);5u")  # Ctrl+C or Q, also in kitty's form
_EXPECTED = (InputEvent, AppFocus, AppBlur, TerminalSupportsSynchronizedOutput)
_MOST_TYPED = 32  # more keys than this at once were pasted, not typed
_PASTE_KEPT = 200
# Seconds to wait for the rest of a sequence, of a bare paste, and of a bracketed one.
_FOR_SEQUENCE, _FOR_FLOOD, _FOR_PASTE = 0.05, 0.2, 1.0


def read_events(text: str) -> Iterator[Message]:
    """The keys, clicks and pastes in what a terminal has sent. The unknown is dropped."""
    tokens = list(_TOKEN.finditer(text))
    if sum(not token[0].startswith(_MOUSE) for token in tokens) > _MOST_TYPED:
        yield Paste(text[:_PASTE_KEPT])
        tokens = [token for token in tokens if _LEAVE.fullmatch(token[0])][:1]
    for token in tokens:
        if token["paste"] is not None:
            yield Paste(token["paste"][:_PASTE_KEPT])
        elif token[0] == _ESC:
            yield Key("escape", _ESC)
        elif _PARSABLE.fullmatch(token[0]):
            with suppress(ValueError, OverflowError):
                events = XTermParser().feed(token[0])
                yield from (event for event in events if isinstance(event, _EXPECTED))


def _patience(data: bytes) -> float:
    """How long to wait for more, before this input is taken to be whole."""
    if data.rfind(b"\x1b[200~") > data.rfind(b"\x1b[201~"):
        return _FOR_PASTE
    if len(data) > _MOST_TYPED * 4 and _MOUSE.encode() not in data[: _MOST_TYPED * 4]:
        return _FOR_FLOOD
    return _FOR_SEQUENCE if _UNFINISHED.search(data[-_MOST_TYPED:]) else 0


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
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    _ENDING = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)

    class _Alarm(threading.Event):
        """An event that `select` can wait for, so that the input thread need not poll."""

        def __init__(self) -> None:
            super().__init__()
            self.ear, self._bell = os.pipe()

        def set(self) -> None:
            super().set()
            os.write(self._bell, b"!")

        def clear(self) -> None:
            super().clear()
            os.read(self.ear, 1)

    class _Driver(LinuxDriver):
        exit_event: _Alarm

        def __init__(self, app: App[None], **options: Any) -> None:
            super().__init__(app, **options)
            self._file = cast(Any, _Patient(cast(IO[str], self._file)))
            self.exit_event = _Alarm()
            for number in _ENDING:
                self._loop.add_signal_handler(number, app.exit)
            self._loop.add_signal_handler(signal.SIGTSTP, app.action_suspend_process)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def run_input_thread(self) -> None:
            decode = codecs.getincrementaldecoder("utf-8")("replace").decode
            try:
                while not self.exit_event.is_set():
                    for event in read_events(decode(self._read())):
                        self.process_message(event)
            except (OSError, EOFError):  # the terminal has gone
                self._loop.call_soon_threadsafe(self._app.exit)
            except Exception as error:
                self._loop.call_soon_threadsafe(self._app._handle_exception, error)

        def _read(self) -> bytes:
            """What has come, up to the end of any sequence or paste that it begins."""
            data, patience, sources = b"", None, [self.fileno, self.exit_event.ear]
            while patience != 0 and select.select(sources, [], [], patience)[0] == [self.fileno]:
                if not (more := os.read(self.fileno, 1 << 16)):
                    raise EOFError
                data += more
                patience = _patience(data)
            return data

        def stop_application_mode(self) -> None:
            self.write("\x1b[H\x1b[J")  # a terminal with no second screen would keep a hand
            super().stop_application_mode()

        def _get_terminal_size(self) -> tuple[int, int]:
            """Textual's own believes COLUMNS and LINES, which do not follow the window."""
            columns = rows = 0
            with suppress(OSError):
                columns, rows = os.get_terminal_size(self.fileno)
            return columns or 80, rows or 24

        def _query_in_band_window_resize(self) -> None:
            """Left off: it turns on mouse positions in pixels, which needs a parser with memory."""

    def _sleep() -> None:
        """Stop the whole job as Ctrl+Z does, until `fg`. With no shell it returns at once.

        Textual's own way leaves a launcher such as `uv run` awake, and the shell waiting for it.
        """
        numbers = (*_ENDING, signal.SIGTSTP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        os.killpg(0, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(sys.stdin)  # after `bg`, this stops the job again
        for number, handler in handlers.items():
            signal.signal(number, handler)


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style) for text, style, _ in segments]


def _forget_old_screens() -> None:
    """Textual's caches keep its last thousand parsers and widgets' lines: 1 MB more each game."""
    with suppress(AttributeError):
        StylesCache.get_inner_outer.cache_clear()
        XTermParser._parse_extended_key.cache_clear()
    if gc.get_freeze_count():  # only then is it quick
        gc.collect()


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

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No color of ours is an ANSI one, so converting those would only copy every line."""
        return [each for each in super().get_line_filters() if type(each) is not ANSIToTruecolor]

    def on_mount(self) -> None:
        # The old screen takes a moment to go.
        self.screen_change_signal.subscribe(
            self, lambda _: self.set_timer(0.1, _forget_old_screens)
        )

    def action_suspend_process(self) -> None:
        self.cover()
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                _sleep()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
