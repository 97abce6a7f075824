"""Lines in and lines out, with people at a keyboard or with a pipe."""

import codecs
import io
import os
import shutil
import sys
from contextlib import suppress
from functools import cached_property
from typing import TextIO

from manogame.plain.signals import catch_ctrl_z
from manogame.words import prompts

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback last: some terminals move the screen into it
_LINE_LIMIT = 8192  # more than a terminal lets anyone type, and a pipe may never end its line
_QUIET = 0.1  # seconds without input before a hand-over
_QUIET_AFTER_TYPING = 1.0  # a slow terminal sends a long paste in fits and starts


class Leaving(Exception):
    """The player typed `quit`, or the input has ended."""


class WrongLine(Exception):
    """A piped line cannot be used. Its `str` names the line and the reason."""


class Console:
    """Standard input and output. It keeps track of a secret on the screen, and can clear it."""

    def __init__(self) -> None:
        self.has_keyboard = sys.stdin.isatty()
        self.can_clear = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.shows_secret = False
        self._number, self._line = 0, ""
        self._is_mid_line = False

    def say(self, *lines: str) -> None:
        for line in lines:
            print(f"\n{line}" if self._is_mid_line else line, flush=True)
            self._is_mid_line = False

    def ask(self, prompt: str) -> str:
        """The next line, trimmed. Raises `Leaving`."""
        if self.has_keyboard:
            self._is_mid_line = True
            print(prompt, end=" ", flush=True)
        try:
            line = self._input.readline(_LINE_LIMIT)
        except OSError:  # the terminal has hung up
            line = ""
        self._number += 1
        self._line = line.replace("\ufeff", "").strip()  # joined files have a BOM in the middle
        if line.endswith("\n"):
            self._is_mid_line = False
        if not line or self._line.lower() == "quit":
            raise Leaving
        return self._line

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
            catch_ctrl_z(False)
            self.shows_secret = self._is_mid_line = False

    def drop_pending(self) -> None:
        """Forget what was typed ahead, so that it cannot open the next player's hand."""
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
            return
        import termios
        from select import select

        with suppress(termios.error):  # the terminal has hung up
            quiet = _QUIET
            while select([sys.stdin], [], [], quiet)[0]:
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                quiet = _QUIET_AFTER_TYPING
            termios.tcflush(sys.stdin, termios.TCIFLUSH)  # half a line, which `select` misses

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
