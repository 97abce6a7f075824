"""Signals that wait their turn, so that none parts a move from its save or leaves a hand open."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from manogame.stalls import drop_stalled_output

_LEAVING = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    if hasattr(signal, name)
]


class Signals:
    """What signals have asked for. Their handlers only take note, on whichever thread they fall."""

    def __init__(self) -> None:
        self.is_leaving = self.wants_sleep = self._interrupts = False

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Meanwhile a signal to leave sets `is_leaving`, and gives up on any stalled output."""
        handlers = {number: signal.getsignal(number) for number in _LEAVING}
        for number, handler in handlers.items():
            if handler is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._leave)
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Around a wait that cannot look up: a signal to leave raises `KeyboardInterrupt`."""
        self._interrupts = True
        try:
            if self.is_leaving:
                raise KeyboardInterrupt
            yield
        finally:
            self._interrupts = False

    def _leave(self, number: int, _frame: object) -> None:
        if self.is_leaving:  # a second signal must not spoil the tidying
            return
        self.is_leaving = True
        drop_stalled_output(number)
        if self._interrupts:
            raise KeyboardInterrupt

    def catch_ctrl_z(self, is_caught: bool) -> None:
        """Choose whether Ctrl+Z sets `wants_sleep`, or stops the program at once."""

        def note(*_: object) -> None:
            self.wants_sleep = True

        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, note if is_caught else signal.SIG_DFL)

    def sleep(self) -> None:
        """Stop as Ctrl+Z would have, and return after `fg`."""
        self.wants_sleep = False
        if sys.platform != "win32":
            signal.raise_signal(signal.SIGTSTP)


@contextmanager
def leaving_on_signals() -> Iterator[None]:
    """The first signal to leave raises `KeyboardInterrupt` at once."""
    signals = Signals()
    with signals.caught(), signals.interrupting():
        yield
