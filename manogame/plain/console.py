"""Reads lines from a keyboard or a pipe, prints lines, and clears secrets off the screen."""

import asyncio
import io
import json
import os
import shutil
import sys
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from threading import Thread
from typing import TextIO, TypeVar
from unicodedata import normalize

import click

from manogame.words.language import _
from manogame.words.problems import quoted

T = TypeVar("T")

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback last: some terminals move the screen into it
_LINE_LIMIT = 8192  # more than a terminal lets anyone type, and a pipe may never end its line
_QUIET = 0.4  # seconds without input before the next person is asked: more than a double tap takes
_QUIET_AFTER_TYPING = 1.0  # a slow terminal sends a long paste in fits and starts
_HOST_PATIENCE = 1.0  # seconds before a guest is told that the host has not answered

YES, NO = ("yes", "y", "igen", "i"), ("no", "n", "nem")


class Leaving(Exception):
    """The input has ended."""


class Quit(Leaving):
    """The player typed `quit`."""


class WrongLine(click.ClickException):
    """A piped line cannot be used, which ends the program."""


class Changed(Exception):
    """The evening or the screen has changed, so the question being asked may be out of date."""


def as_word(typed: str) -> str:
    """A typed word, number or move in lower case and normal width. Do not use it on names."""
    return normalize("NFKC", typed).lower()


def in_background(work: Callable[[], T]) -> asyncio.Future[T]:
    """Run `work` on a thread. Unlike `asyncio.to_thread`, it does not delay the program's exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)


class Console:
    """Standard input and output. It remembers what is on the screen, and whether it is secret."""

    def __init__(self) -> None:
        self.has_keyboard = sys.stdin.isatty()
        self.is_terminal = self.has_keyboard and sys.stdout.isatty()
        self.can_clear = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.shows_secret = self.has_changed = False
        self._wake = asyncio.Event()
        self._reading: asyncio.Future[str] | None = None
        self._number, self._line = 0, ""
        self._prompt = ""  # the prompt that the cursor stands after
        self._said: dict[Hashable, object] = {}

    # Printing

    def say(self, *lines: str) -> None:
        for line in lines:
            print(f"\n{line}" if self._prompt else line, flush=True)
            self._prompt = ""

    def is_new(self, topic: Hashable, subject: object = True) -> bool:
        """Whether a topic's subject has yet to be said on this screen. It then counts as said."""
        was_said = self._said.get(topic) == subject
        self._said[topic] = subject
        return not was_said

    def update(self, topic: Hashable, *lines: str | None) -> None:
        """Say these lines, unless the screen shows the same ones for this topic already."""
        if self.is_new(topic, lines):
            self.say(*filter(None, lines))

    def forget(self, topic: str | None = None) -> None:
        """Let a topic be said again, or with None every topic."""
        self._said = {key: it for key, it in self._said.items() if topic not in (None, key)}

    def refuse(self, reason: str) -> None:
        """Say why a line is wrong. A pipe cannot correct it, so there this raises `WrongLine`."""
        if not self.has_keyboard:
            facts = {"number": self._number, "text": quoted(self._line), "reason": reason}
            raise WrongLine(_('Line {number}, "{text}": {reason}').format(**facts))
        self.say(reason)

    def ring(self) -> None:
        if sys.stdout.isatty():
            print("\a", end="", flush=True)

    def cover(self) -> None:
        """Clear the screen, if it shows a secret."""
        if self.shows_secret:
            blank = _CLEAR if self.can_clear else "\n" * (shutil.get_terminal_size().lines + 1)
            print(blank, end="", flush=True)
            self.shows_secret, self._prompt, self._said = False, "", {}

    # Reading and waiting

    def note_change(self) -> None:
        self.has_changed = True
        self._wake.set()

    async def wait(self, until: Callable[[], object]) -> None:
        """Wait until a condition holds. It is checked after each change and each line of input."""
        while not until():
            await self._wake.wait()
            self._wake.clear()

    async def ask(self, prompt: str, unless: Callable[[], object] = lambda: False) -> str:
        """The next line, trimmed. Raises `Leaving`, or `Changed` as soon as `unless` holds."""
        while "\N{REPLACEMENT CHARACTER}" in (line := await self._ask(prompt, unless)):
            self.refuse(_("That is not UTF-8 text. Use UTF-8 in your terminal and your files."))
        return line

    async def _ask(self, prompt: str, unless: Callable[[], object]) -> str:
        if self.has_keyboard and prompt != self._prompt and not unless():
            new_line = "\n" if self._prompt else ""
            print(f"{new_line}{prompt} " if prompt else new_line, end="", flush=True)
            self._prompt = prompt
        await self.wait(lambda: unless() or self._next_line().done())
        if unless():
            raise Changed
        line, self._reading = self._next_line().result(), None
        self._number += 1
        self._line = line.replace("\ufeff", "").strip()  # joined files have a BOM in the middle
        if line.endswith("\n"):
            self._prompt = ""
        if not line or as_word(self._line) == "quit":
            raise Quit if line else Leaving
        return self._line

    async def wait_for_host(self, request: Coroutine[object, object, None]) -> None:
        """Await a client's request. If the host is slow, say so, and let `quit` work meanwhile."""
        task = asyncio.create_task(request)
        task.add_done_callback(lambda _task: self.note_change())
        try:
            await asyncio.wait([task], timeout=_HOST_PATIENCE if self.has_keyboard else None)
            while not task.done():
                self.say(_("Waiting for the host to answer. To leave, type quit."))
                with suppress(Changed):
                    await self.ask("", unless=task.done)
            task.result()
        finally:
            task.cancel()

    async def drop_pending(self) -> None:
        """Discard what was typed ahead or twice, so that it cannot act for the next person."""
        quiet = _QUIET
        while (await asyncio.wait([self._next_line()], timeout=quiet))[0]:
            if not self._next_line().result():
                raise Leaving
            self._reading, quiet = None, _QUIET_AFTER_TYPING
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)  # half a line is still in the terminal

    def _next_line(self) -> asyncio.Future[str]:
        """The line being read. Reading cannot be cancelled, so it is kept for the next question."""
        if self._reading is None:
            self._reading = in_background(self._read_line)
            self._reading.add_done_callback(lambda _line: self._wake.set())
        return self._reading

    def _read_line(self) -> str:
        try:
            return self._input.readline(_LINE_LIMIT)
        except OSError:  # the terminal has hung up
            return ""

    @cached_property
    def _input(self) -> TextIO:
        """Standard input: in the locale's encoding at a keyboard, else in UTF-8 or UTF-16."""
        stdin = sys.stdin
        if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
            encoding = None if self.has_keyboard else json.detect_encoding(stdin.buffer.peek())
            with suppress(io.UnsupportedOperation):  # a guest's name has been read already
                stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
        return stdin
