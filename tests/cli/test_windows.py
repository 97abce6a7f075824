"""The Windows console, played by a stand-in for its two system calls."""

import ctypes
import io
import os
import sys
from types import SimpleNamespace

import pytest

from manogame.cli import streams
from manogame.plain.console import Console

WRAPS_LINES, OBEYS_ESCAPES = 0x2, 0x4


class Screen(io.StringIO):
    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.mark.parametrize("is_modern", [True, False])
def test_a_hand_is_cleared_with_escapes_only_if_the_console_agreed_to_obey(is_modern, monkeypatch):
    modes = []

    def get_mode(handle, mode):
        mode._obj.value = WRAPS_LINES
        return True

    def set_mode(handle, mode):
        modes.append(mode)
        return is_modern

    kernel, screen = SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=set_mode), Screen()
    with monkeypatch.context() as windows:
        windows.setitem(os.environ, "TERM", "")
        windows.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        windows.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
        for name, value in ("platform", "win32"), ("stdin", Screen()), ("stdout", screen):
            windows.setattr(sys, name, value)
        streams.prepare()
        console = Console()
        console.uncover()
        console.cover()
    assert modes[0] & (WRAPS_LINES | OBEYS_ESCAPES) == WRAPS_LINES | OBEYS_ESCAPES
    assert ("\x1b[2J" in screen.getvalue()) == is_modern
    assert screen.getvalue().isspace() != is_modern
