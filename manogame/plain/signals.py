"""Signals as exceptions, so that a hand can be covered before the program ends or sleeps."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_LEAVING = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    if hasattr(signal, name)
]


class Suspended(BaseException):
    """Ctrl+Z was pressed. Whoever catches this calls `sleep`."""


@contextmanager
def leaving_on_signals() -> Iterator[None]:
    """The first signal to leave raises `KeyboardInterrupt`. Later ones cannot spoil the tidying."""
    is_leaving = False

    def leave(*_: object) -> None:
        nonlocal is_leaving
        if not is_leaving:
            is_leaving = True
            raise KeyboardInterrupt

    handlers = {number: signal.getsignal(number) for number in _LEAVING}
    for number, handler in handlers.items():
        if handler is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, leave)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Hold signals back, so that none comes between a move and its saving."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [*_LEAVING, signal.SIGTSTP])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def catch_ctrl_z(caught: bool) -> None:
    """Choose whether the next Ctrl+Z raises `Suspended`, or stops the program at once."""
    if sys.platform != "win32":

        def suspend(*_: object) -> None:
            signal.signal(signal.SIGTSTP, signal.SIG_IGN)
            raise Suspended

        signal.signal(signal.SIGTSTP, suspend if caught else signal.SIG_DFL)


def sleep() -> None:
    """Stop as Ctrl+Z would have, and return after `fg`."""
    if sys.platform != "win32":
        catch_ctrl_z(False)
        signal.raise_signal(signal.SIGTSTP)
