"""Making Textual safe on a real terminal.

Out of the box it dies without cleaning up on a signal, spins after a hang-up, crashes on invalid
UTF-8, and plays unknown escape sequences as keys. The only private names of Textual that the game
uses are here: `_xterm_parser`, `_styles_cache` and `App._handle_exception`.
"""

import asyncio
import codecs
import os
import re
import select
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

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

from manogame.stalls import drop_stalled_output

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
_LEAVE = ("\x03", "\x11")  # Ctrl+C and Ctrl+Q
_EXPECTED = (InputEvent, AppFocus, AppBlur, TerminalSupportsSynchronizedOutput)
_MOST_TYPED = 32  # more keys than this at once were pasted, not typed
_MOST_TYPED_BYTES = _MOST_TYPED * 4
_PASTE_KEPT = 4000  # enough for the code of a game with thousands of moves
# Seconds to wait for the rest of a sequence, of a bare paste, and of a bracketed one.
_FOR_SEQUENCE, _FOR_FLOOD, _FOR_PASTE = 0.05, 0.2, 1.0


def read_events(text: str) -> Iterator[Message]:
    """The keys, clicks and pastes in what a terminal has sent. Anything else is dropped."""
    tokens = list(_TOKEN.finditer(text))
    keys = [token for token in tokens if not token[0].startswith(_MOUSE)]
    if len(keys) > _MOST_TYPED:
        yield Paste(text[:_PASTE_KEPT])
        tokens = [key for key in keys if key[0] in _LEAVE][:1]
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
    if len(data) > _MOST_TYPED_BYTES and _MOUSE.encode() not in data[:_MOST_TYPED_BYTES]:
        return _FOR_FLOOD
    return _FOR_SEQUENCE if _UNFINISHED.search(data[-_MOST_TYPED:]) else 0


def _raise(error: Exception) -> None:
    raise error


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    class _Driver(WindowsDriver):
        def write(self, data: str) -> None:
            """Here Textual turns on kitty's keyboard mode even when it is told not to."""
            if data != "\x1b[>1u":
                super().write(data)

else:
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    _ENDING = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)

    class _SelectableEvent(threading.Event):
        """An event that `select` can wait for, so that the input thread need not poll."""

        def __init__(self) -> None:
            super().__init__()
            self.readable, self._writable = os.pipe()

        def set(self) -> None:
            super().set()
            os.write(self._writable, b"!")

        def clear(self) -> None:
            super().clear()
            os.read(self.readable, 1)

    class _Driver(LinuxDriver):
        exit_event: _SelectableEvent

        def __init__(self, app: App[None], **options: Any) -> None:
            super().__init__(app, **options)
            self.app, self.exit_event = app, _SelectableEvent()
            loop = asyncio.get_running_loop()
            for number in _ENDING:
                loop.add_signal_handler(number, app.exit)
                # The loop still hears of it, but not while it is stuck in a write.
                signal.signal(number, lambda number, _frame: drop_stalled_output(number))
            loop.add_signal_handler(signal.SIGTSTP, app.action_suspend_process)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def write(self, data: str) -> None:
            """Textual's writing thread would die at a hang-up, and leave the app waiting for it."""
            with suppress(OSError):
                print(data, end="", file=sys.__stderr__, flush=True)

        def run_input_thread(self) -> None:
            decode = codecs.getincrementaldecoder("utf-8")("replace").decode
            try:
                while not self.exit_event.is_set():
                    for event in read_events(decode(self._read())):
                        self.process_message(event)
            except (OSError, EOFError):  # the terminal has gone
                self.app.call_later(self.app.exit)
            except Exception as error:
                self.app.call_later(_raise, error)

        def _read(self) -> bytes:
            """Wait for input, and then for the end of any sequence or paste that it begins."""
            data, patience = b"", None
            while patience != 0 and self._has_input(patience):
                if not (more := os.read(self.fileno, 1 << 16)):
                    raise EOFError
                data += more
                patience = _patience(data)
            return data

        def _has_input(self, patience: float | None) -> bool:
            ready, _, _ = select.select([self.fileno, self.exit_event.readable], [], [], patience)
            return ready == [self.fileno]

        def stop_application_mode(self) -> None:
            self.write("\x1b[H\x1b[J")  # a terminal with no second screen would keep a hand
            super().stop_application_mode()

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


class StandInFilter(LineFilter):
    def __init__(self, stand_ins: dict[int, int]) -> None:
        super().__init__()
        self._stand_ins = stand_ins

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._stand_ins), style) for text, style, _ in segments]


class TerminalApp(App[None]):
    """An app that always gives the terminal back. The error that ended it is kept in `crash`."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self) -> None:
        # With NO_COLOR this leaves the terminal's own two colors, where the default is grays.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.animation_level = "none"
        self.crash: BaseException | None = None

    def on_mount(self) -> None:
        """This cache holds on to the lines of old screens, and would grow with every game."""
        forget_old_screens = StylesCache.get_inner_outer.cache_clear
        self.screen_change_signal.subscribe(self, lambda _screen: forget_old_screens())

    def cover(self) -> None:
        """Hide what is secret, because someone else may be looking when the app comes back."""

    def get_driver_class(self) -> type[Driver]:
        return _Driver

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No color of ours is an ANSI one, so converting those would only copy every line."""
        return [each for each in super().get_line_filters() if type(each) is not ANSIToTruecolor]

    def action_suspend_process(self) -> None:
        self.cover()
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                _sleep()

    def _handle_exception(self, error: Exception) -> None:
        if self.crash is None:
            self.crash = error.error if isinstance(error, WorkerFailed) else error
        super()._handle_exception(error)
