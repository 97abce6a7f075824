"""Lines in and lines out, with people at a keyboard or with a pipe."""

import codecs
import io
import os
import shutil
import sys
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property
from select import select
from threading import Event
from typing import TextIO

from manogame.plain.signals import Signals
from manogame.words.language import _
from manogame.words.problems import quoted

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback last: some terminals move the screen into it
_LINE_LIMIT = 8192  # more than a terminal lets anyone type, and a pipe may never end its line
_GLANCE = 0.05  # seconds between looks at the keyboard and the game, while waiting for either
_QUIET = 0.4  # seconds without input before the next person is asked: more than a double tap takes
_QUIET_AFTER_TYPING = 1.0  # a slow terminal sends a long paste in fits and starts
_ANSWER_PATIENCE = 1.0  # seconds for another thread or computer to answer, before more is read

YES, NO = ("yes", "y", "igen", "i"), ("no", "n", "nem")


class Leaving(Exception):
    """The input has ended."""


class Quit(Leaving):
    """The player typed `quit`."""


class WrongLine(Exception):
    """A piped line cannot be used. Its `str` names the line and the reason."""


class Changed(Exception):
    """The evening or the screen has changed under a prompt."""


class Console:
    """Standard input and output, and what is on the screen: a secret, and what has been said.

    Signals take effect only while it waits. Any thread may set `changed`.
    """

    def __init__(self) -> None:
        self.has_keyboard = sys.stdin.isatty()
        self.is_terminal = self.has_keyboard and sys.stdout.isatty()
        self.can_clear = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.shows_secret = False
        self.signals, self.changed = Signals(), Event()
        self._number, self._line = 0, ""
        self._prompt = ""  # the prompt that the cursor stands after
        self._said: dict[Hashable, object] = {}

    # Lines out

    def say(self, *lines: str) -> None:
        for line in lines:
            print(f"\n{line}" if self._prompt else line, flush=True)
            self._prompt = ""

    def is_new(self, topic: Hashable, subject: object = True) -> bool:
        """Whether this is yet to be said on the present screen. Asking counts as saying it."""
        was_said = self._said.get(topic) == subject
        self._said[topic] = subject
        return not was_said

    def update(self, topic: Hashable, *lines: str | None) -> None:
        """Say how something stands, unless the screen has that: a screen reader says every line."""
        if self.is_new(topic, lines):
            self.say(*filter(None, lines))

    def forget(self, topic: str | None = None) -> None:
        """Have a topic said again, or with None everything."""
        self._said = {key: it for key, it in self._said.items() if topic not in (None, key)}

    def refuse(self, reason: str) -> None:
        """Say why a line is wrong. With a pipe raise `WrongLine`: its next lines need this one."""
        if not self.has_keyboard:
            facts = {"number": self._number, "text": quoted(self._line), "reason": reason}
            raise WrongLine(_('Line {number}, "{text}": {reason}').format(**facts))
        self.say(reason)

    def ring(self) -> None:
        if sys.stdout.isatty():
            print("\a", end="", flush=True)

    # Secrets

    def uncover(self) -> None:
        """Call this before a secret is said."""
        self.shows_secret = True
        self.signals.catch_ctrl_z(True)

    def forget_secret(self) -> None:
        """Call this when what is on the screen is no secret any more."""
        if self.shows_secret:
            self.signals.catch_ctrl_z(False)
            self.shows_secret = False

    def cover(self) -> None:
        """Take the secret off the screen, if there is one."""
        if self.shows_secret:
            blank = _CLEAR if self.can_clear else "\n" * (shutil.get_terminal_size().lines + 1)
            print(blank, end="", flush=True)
            self._prompt = ""
            self.forget()
            self.forget_secret()

    # Lines in

    def ask(self, prompt: str, until_changed: bool = False) -> str:
        """The next line, trimmed. Raises `Leaving`, or at a keyboard `Changed`."""
        while self.has_keyboard:
            self._heed_signals()
            if until_changed and self.changed.is_set():
                raise Changed
            self._show(prompt)
            if self._has_input(_GLANCE):
                break
        try:
            with self.signals.interrupting():
                line = self._input.readline(_LINE_LIMIT)
        except OSError:  # the terminal has hung up
            line = ""
        self._number += 1
        self._line = line.replace("\ufeff", "").strip()  # joined files have a BOM in the middle
        if line.endswith("\n"):
            self._prompt = ""
        if not line or self._line.lower() == "quit":
            raise Quit if line else Leaving
        return self._line

    def wait(self) -> None:
        """Wait without reading, until something has `changed`."""
        self._heed_signals()
        while not self.changed.wait(_GLANCE):
            self._heed_signals()

    def await_answer(self) -> None:
        """After a command: wait a moment for what comes of it, so that the next line meets that."""
        self.changed.wait(_ANSWER_PATIENCE)

    def _heed_signals(self) -> None:
        if self.signals.is_leaving:
            raise KeyboardInterrupt
        if self.signals.wants_sleep:
            self.cover()
            self.signals.sleep()
            raise Changed

    def _show(self, prompt: str) -> None:
        if prompt != self._prompt:
            if self._prompt:
                print(flush=True)
            if prompt:
                print(prompt, end=" ", flush=True)
            self._prompt = prompt

    def drop_pending(self) -> None:
        """Forget what was typed ahead or typed twice, so that it cannot act for the next person."""
        quiet = _QUIET
        while self._has_input(quiet) and _flush_keyboard():
            quiet = _QUIET_AFTER_TYPING
        _flush_keyboard()  # half a line does not count as input

    def _has_input(self, patience: float) -> bool:
        """Also true where there is no way to tell, since reading is then the only way to wait."""
        try:
            descriptor = sys.stdin.fileno()
        except OSError:
            return True
        if sys.platform == "win32":
            import msvcrt

            if not msvcrt.kbhit():
                time.sleep(patience)
            return msvcrt.kbhit()
        return bool(select([descriptor], [], [], patience)[0])

    @cached_property
    def _input(self) -> TextIO:
        """A keyboard has the locale's encoding. A file has UTF-8, or from Windows UTF-16."""
        stdin = sys.stdin
        if not isinstance(stdin, io.TextIOWrapper) or not hasattr(stdin.buffer, "peek"):
            return stdin
        encoding = stdin.encoding
        if not self.has_keyboard:
            is_wide = stdin.buffer.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            encoding = "utf-16" if is_wide else "utf-8"
        with suppress(io.UnsupportedOperation):  # an earlier console has done it, and read
            stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
        return stdin


def _flush_keyboard() -> bool:
    """False if the terminal has hung up."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
        return True
    import termios

    try:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
    except termios.error:
        return False
    return True
