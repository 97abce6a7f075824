"""Lines in and lines out, with people at a keyboard or with a pipe."""

import codecs
import io
import os
import shutil
import sys
import time
from functools import cached_property
from select import select
from threading import Event
from typing import TextIO

from manogame.plain.signals import catch_ctrl_z
from manogame.words import prompts

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback last: some terminals move the screen into it
_LINE_LIMIT = 8192  # more than a terminal lets anyone type, and a pipe may never end its line
_GLANCE = 0.05  # seconds between looks at the keyboard and the game, while waiting for either
_QUIET = 0.4  # seconds without input before the next person is asked: more than a double tap takes
_QUIET_AFTER_TYPING = 1.0  # a slow terminal sends a long paste in fits and starts


class Leaving(Exception):
    """The player typed `quit`, or the input has ended."""


class WrongLine(Exception):
    """A piped line cannot be used. Its `str` names the line and the reason."""


class Console:
    """Standard input and output. It keeps track of a secret on the screen, and can clear it."""

    def __init__(self) -> None:
        self.has_keyboard = sys.stdin.isatty()
        self.is_terminal = self.has_keyboard and sys.stdout.isatty()
        self.can_clear = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.shows_secret = False
        self._number, self._line = 0, ""
        self._prompt = ""  # the prompt that the cursor stands after

    def say(self, *lines: str) -> None:
        for line in lines:
            print(f"\n{line}" if self._prompt else line, flush=True)
            self._prompt = ""

    def ask(self, prompt: str) -> str:
        """The next line, trimmed. Raises `Leaving`."""
        self._show(prompt)
        try:
            line = self._input.readline(_LINE_LIMIT)
        except OSError:  # the terminal has hung up
            line = ""
        self._number += 1
        self._line = line.replace("\ufeff", "").strip()  # joined files have a BOM in the middle
        if line.endswith("\n"):
            self._prompt = ""
        if not line or self._line.lower() == "quit":
            raise Leaving
        return self._line

    def ask_until(self, prompt: str, changed: Event) -> str | None:
        """Like `ask`, but None once `changed` is set. A pipe is read without looking at that."""
        while self.has_keyboard:
            if changed.is_set():
                return None
            self._show(prompt)
            if self._has_input(_GLANCE):
                break
        return self.ask(prompt)

    def wait(self, changed: Event) -> None:
        """Wait without reading, until `changed` is set."""
        while not changed.wait(_GLANCE):  # on Windows, Ctrl+C cannot end a wait with no limit
            pass

    def is_asking(self, prompt: str) -> bool:
        return prompt == self._prompt

    def _show(self, prompt: str) -> None:
        if self.has_keyboard and not self.is_asking(prompt):
            if self._prompt:
                print(flush=True)
            if prompt:
                print(prompt, end=" ", flush=True)
            self._prompt = prompt

    def refuse(self, reason: str) -> None:
        """Say why a line is wrong. With a pipe raise `WrongLine`: its next lines need this one."""
        if not self.has_keyboard:
            raise WrongLine(prompts.wrong_line(self._number, self._line, reason))
        self.say(reason)

    def ring(self) -> None:
        if sys.stdout.isatty():
            print("\a", end="", flush=True)

    def uncover(self) -> None:
        """Call this before a secret is said."""
        self.shows_secret = True
        catch_ctrl_z(True)

    def cover(self) -> None:
        """Take the secret off the screen, if there is one."""
        if self.shows_secret:
            blank = _CLEAR if self.can_clear else "\n" * (shutil.get_terminal_size().lines + 1)
            print(blank, end="", flush=True)
            self._prompt = ""
            self.forget_secret()

    def forget_secret(self) -> None:
        """Call this when what is on the screen is no secret any more."""
        if self.shows_secret:
            catch_ctrl_z(False)
            self.shows_secret = False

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
