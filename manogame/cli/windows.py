"""The Windows console, which prints escape sequences as text until it is told to obey them."""

import sys
from typing import TextIO

_OBEY_ESCAPES = 0x0001 | 0x0004  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING


def prepare_console(stream: TextIO) -> bool:
    """False for a console too old for escape sequences, and for NUL, which claims to be one."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt
    from ctypes import wintypes

    try:
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
    except OSError:  # a stand-in, such as an editor's window
        return True
    kernel, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
    if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
        return False
    return stream is sys.stdin or bool(kernel.SetConsoleMode(handle, mode.value | _OBEY_ESCAPES))
