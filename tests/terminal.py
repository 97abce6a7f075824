"""A real pseudo-terminal with a program in it, seen through pyte.

    with Terminal(manogame("play", "Anna", "Bea")) as terminal:
        terminal.wait_for("Pass to Anna")
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored

Columns and rows count from 0. Importing this file skips the tests where pyte is missing.
"""

import codecs
import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from typing import ClassVar

import pytest
from rich.cells import cell_len

from tests.tools import needs

if sys.platform == "win32":
    pytest.skip("on Windows there are no pseudo-terminals", allow_module_level=True)

import fcntl
import termios

pyte = needs("pyte")

PATIENCE = 30  # seconds; only a failing test waits this long
KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "escape": "\x1b",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    **{f"ctrl+{chr(ord('a') + place)}": chr(place + 1) for place in range(26)},
}
_SCRATCH = pyte.Stream(pyte.Screen(1, 1))
_ALTERNATE_SCREEN = 1049
_MOUSE_MODES = {1000, 1002, 1003, 1006, 1015, 1016}
_FOCUS_AND_PASTE_MODES = {1004, 2004}
_KEYBOARD_PROTOCOL = re.compile(r"\x1b\[[<=>][0-9;]*[a-z]")  # pyte would print parts of these
_NARROW = re.compile("[ -~▀▄█]+")
_STYLE = re.compile(r"(\x1b\[[0-9;]*m)")
_UNFINISHED_ESCAPE = re.compile(r"(\x1b(\[[0-9;<=>]*)?)?\Z")


def manogame(*arguments):
    """The command that runs the game with the tests' own Python."""
    return [sys.executable, "-m", "manogame", *map(str, arguments)]


class _Screen(pyte.Screen):
    """pyte's screen, with the alternate screen and the scrollback that it lacks."""

    def __init__(self, columns, lines):
        self.private_modes, self.scrollback, self._main = set(), [], None
        self._lines = {}
        super().__init__(columns, lines)

    def line(self, row):
        return "".join(self.buffer[row][column].data for column in range(self.columns)).rstrip()

    def all_lines(self):
        """A waiting test asks a hundred times a second, so only changed rows are read anew."""
        self._lines |= {row: self.line(row) for row in self.dirty}
        self.dirty.clear()
        return [self._lines[row] for row in range(self.lines)]

    def draw(self, data):
        """Write a run of narrow characters at once, where pyte would go one by one."""
        column, style = self.cursor.x, self.cursor.attrs
        if not _NARROW.fullmatch(data) or column + len(data) > self.columns:
            super().draw(data)
            return
        cells = {character: style._replace(data=character) for character in set(data)}
        self.buffer[self.cursor.y].update(enumerate(map(cells.get, data), column))
        self.dirty.add(self.cursor.y)
        self.cursor.x += len(data)

    def set_mode(self, *modes, private=False):
        super().set_mode(*modes, private=private)
        if private:
            self.private_modes.update(modes)
            if _ALTERNATE_SCREEN in modes and self._main is None:
                self._main = dict(self.buffer), self.cursor.x, self.cursor.y
                self.buffer.clear()
                self.dirty.update(range(self.lines))

    def reset_mode(self, *modes, private=False):
        super().reset_mode(*modes, private=private)
        if private:
            self.private_modes.difference_update(modes)
            if _ALTERNATE_SCREEN in modes and self._main is not None:
                (rows, column, row), self._main = self._main, None
                self.buffer.clear()
                self.dirty.update(range(self.lines))
                self.buffer.update(rows)
                self.cursor_position(row + 1, column + 1)

    def index(self):
        if self.cursor.y == self.lines - 1 and self._main is None:
            self.scrollback.append(self.line(0))
        super().index()

    def erase_in_display(self, how=0, *more, **flags):
        if how == 3:
            self.scrollback.clear()
        else:
            super().erase_in_display(how, *more, **flags)


class Terminal:
    """`env` is laid over the tests' environment, and a value of None unsets a variable.

    Ctrl+Z stops only a job of a shell: for that, start with `Terminal.shell()`.
    """

    _open: ClassVar = []

    def __init__(self, command, size=(80, 24), env=None, cwd=None):
        self.raw = b""
        self._screen = _Screen(*size)
        self._stream = pyte.Stream(self._screen)
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._held = ""
        self._master, self._slave = os.openpty()
        os.set_blocking(self._master, False)
        self.resize(*size)
        self._first_modes = termios.tcgetattr(self._slave)
        variables = {**os.environ, "LC_ALL": "C.UTF-8", **(env or {})}
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env={name: str(value) for name, value in variables.items() if value is not None},
            cwd=cwd,
            start_new_session=True,
            preexec_fn=_take_terminal,
        )

    @classmethod
    def shell(cls, env=None, **options):
        """A shell with job control, at its prompt `shell>`."""
        terminal = cls(["sh", "-i"], env={"PS1": "shell> ", "ENV": None, **(env or {})}, **options)
        terminal.wait_for("shell>")
        return terminal

    def __enter__(self):
        self._open.append(self)
        return self

    def __exit__(self, *_):
        self._open.remove(self)
        self.hang_up()
        self.process.kill()
        self.process.wait()
        os.close(self._slave)

    # Acting

    def send(self, data):
        """Type text or bytes, as they are."""
        rest = data.encode() if isinstance(data, str) else data

        def is_sent():
            nonlocal rest
            with suppress(BlockingIOError):
                rest = rest[os.write(self._master, rest) :]
            return not rest

        self.wait_until(is_sent, "the input to be taken")

    def press(self, *keys):
        """Each key is a name from `KEYS`, or one character."""
        for key in keys:
            self.send(key if len(key) == 1 else KEYS[key])

    def click(self, column, row):
        place = f"\x1b[<0;{column + 1};{row + 1}"
        self.send(f"{place}M{place}m")

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        termios.tcsetwinsize(self._master, (rows, columns))

    def signal(self, number):
        self.process.send_signal(number)

    def stall(self):
        """Take no more output, as after Ctrl+S."""
        termios.tcflow(self._slave, termios.TCOOFF)

    def hang_up(self):
        """Drop the connection. Nothing more is seen."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    # Waiting

    def wait_until(self, is_so, what="a condition"):
        """Read the output until `is_so()` gives something true, and return that."""
        deadline = time.monotonic() + PATIENCE
        while True:
            had_ended = self.process.poll() is not None
            if found := is_so():
                return found
            for other in self._open:  # a host whose output is not read holds up its guests
                other._read(0)
            is_over = not self._read(0.01) and had_ended
            if is_over or time.monotonic() > deadline:
                raise AssertionError(
                    f"Waited in vain for {what}; status {self.process.poll()}:\n{self.text}"
                )

    def wait_for(self, pattern):
        """The match, once the screen has one. `^` and `$` are the ends of any row."""
        return self.wait_until(lambda: re.search(pattern, self.text, re.M), repr(pattern))

    def wait_for_output(self, pattern, since=0):
        """The match, once the bytes from `since` on have one, even if it was never in sight."""
        return self.wait_until(
            lambda: re.search(pattern, self.raw[since:].decode(errors="replace")), repr(pattern)
        )

    def wait_until_quiet(self, seconds=0.3):
        """A busy machine is quiet too, so wait for text wherever there is some to wait for."""
        self.wait_until(lambda: not self._read(seconds), "the output to end")

    def wait_for_exit(self):
        """The exit status, which is negative for death by a signal."""
        self.wait_until(lambda: self.process.poll() is not None, "the program to end")
        while self._read(0.02):
            pass
        return self.process.returncode

    def _read(self, seconds):
        if not select.select([] if self._master is None else [self._master], [], [], seconds)[0]:
            return False
        data = os.read(self._master, 1 << 16)
        self.raw += data
        text = self._held + self._decode(data)
        cut = _UNFINISHED_ESCAPE.search(text).start()
        for piece in _STYLE.split(_KEYBOARD_PROTOCOL.sub("", text[:cut])):
            if _STYLE.match(piece):
                self._screen.cursor.attrs = _restyled(self._screen.cursor.attrs, piece)
            elif piece:
                self._stream.feed(piece)
        self._held = text[cut:]
        return bool(data)

    # Looking

    @property
    def lines(self):
        return self._screen.all_lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def scrollback(self):
        return "\n".join(self._screen.scrollback)

    @property
    def cells(self):
        """`cells[row][column]` has `data`, `fg`, `bg`, `bold`, `reverse` and so on."""
        columns, rows = range(self._screen.columns), range(self._screen.lines)
        return [[self._screen.buffer[row][column] for column in columns] for row in rows]

    def cell(self, column, row):
        return self._screen.buffer[row][column]

    def spot_of(self, text):
        """The column and row where `text` begins, for a click."""
        for row, line in enumerate(self.lines):
            if text in line:
                return cell_len(line.partition(text)[0]), row
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    @property
    def is_on_alternate_screen(self):
        return _ALTERNATE_SCREEN in self._screen.private_modes

    @property
    def left_over(self):
        """The names of whatever is not as a shell would want it."""
        changes = {
            "alternate screen": self.is_on_alternate_screen,
            "hidden cursor": self._screen.cursor.hidden,
            "mouse": self._screen.private_modes & _MOUSE_MODES,
            "focus or paste reports": self._screen.private_modes & _FOCUS_AND_PASTE_MODES,
            "echo or line editing": termios.tcgetattr(self._slave) != self._first_modes,
        }
        return [name for name, is_changed in changes.items() if is_changed]

    @property
    def is_restored(self):
        return not self.left_over


@cache
def _restyled(attributes, escape):
    """Most of the output is the same few colors, which pyte is slow to read."""
    _SCRATCH.listener.cursor.attrs = attributes
    _SCRATCH.feed(escape)
    return _SCRATCH.listener.cursor.attrs


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A test run in the background inherits deafness to these.
    for number in signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP:
        signal.signal(number, signal.SIG_DFL)
