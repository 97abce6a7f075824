"""Commands to suggest, spelled so that they work when pasted where this program was started."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path
from urllib.parse import unquote_to_bytes

from manogame.engine.typed import is_showable

PROGRAM = "manogame"
ESCAPED = "--escaped"

_BARE_ON_POSIX = re.compile(r"[\w+,./:@%-][\w+,./:@%=-]*")
_BARE_ON_WINDOWS = re.compile(r"--[a-z-]*|-m|[\w+./:\\][\w+./:\\-]*")
# Even between double quotes, cmd or PowerShell would act on these.
_UNQUOTABLE_ON_WINDOWS = re.compile(r'["$%`“”„]|\\\Z')
_ESCAPE = re.compile(r"\+(?=[0-9A-Fa-f]{2})")


def command(*arguments: str) -> str:
    """One line for the user's shell. What it or the output cannot carry is `escaped`."""
    if not all(map(_can_be_spelled, arguments)):
        arguments = (ESCAPED, *map(escaped, arguments))
    try:
        launcher = _launcher()
    except OSError:  # the working folder is gone
        launcher = [PROGRAM]
    return " ".join([*launcher, *map(_quoted, arguments)])


def shown_seed(seed: str) -> str:
    """A seed to read and type again. With its accents dropped, it would be another deal."""
    return seed if _can_be_printed(seed) else f"{escaped(seed)} ({ESCAPED})"


def escaped(text: str) -> str:
    """The text with `+XX` for each UTF-8 byte of an odd character. No shell minds a plus."""
    return re.sub(r"[^A-Za-z0-9 ./:=_-]", _as_escapes, text)


def unescaped(text: str) -> str:
    with_percents = _ESCAPE.sub("%", text.replace("%", "%25"))
    data = unquote_to_bytes(with_percents.encode(errors="surrogateescape"))
    return data.decode(errors="surrogateescape")


def _as_escapes(found: re.Match[str]) -> str:
    return "".join(f"+{byte:02X}" for byte in found[0].encode(errors="surrogateescape"))


def _is_for_windows() -> bool:
    """Whether the shell is cmd or PowerShell, which cannot be told apart, and not Git Bash."""
    return sys.platform == "win32" and "MSYSTEM" not in os.environ


def _can_be_spelled(argument: str) -> bool:
    if _is_for_windows() and _UNQUOTABLE_ON_WINDOWS.search(argument):
        return False
    return all(map(is_showable, argument)) and _can_be_printed(argument)


def _can_be_printed(text: str) -> bool:
    """Whether the real streams can carry it. While the app runs, `sys.stdout` is a stand-in."""
    encodings = [stream.encoding for stream in (sys.__stdout__, sys.__stderr__) if stream]
    return all(text.encode(each, "replace").decode(each) == text for each in encodings)


def _quoted(argument: str) -> str:
    if _is_for_windows():
        return argument if _BARE_ON_WINDOWS.fullmatch(argument) else f'"{argument}"'
    return argument if _BARE_ON_POSIX.fullmatch(argument) else shlex.quote(argument)


def _launcher() -> list[str]:
    """The words that start this very copy of the program, already quoted."""
    started = Path(sys.argv[0])
    if "UV" in os.environ and Path(sys.prefix).parent == Path.cwd():
        return ["uv", "run", PROGRAM]
    if started.stem == PROGRAM:
        return [_shortest(started)]
    is_module = started.parts[-2:] == (PROGRAM, "__main__.py")
    if is_module and not _is_on_path(Path(sysconfig.get_path("scripts"), PROGRAM)):
        return [_shortest(Path(sys.executable)), "-m", PROGRAM]
    return [PROGRAM]


def _is_on_path(program: Path) -> bool:
    """Whether the shell finds it by name. uv puts folders on our path that the shell's lacks."""
    found = shutil.which(program.name)
    if found is None or "UV" in os.environ:
        return False
    return Path(found).parent == program.absolute().parent


def _shortest(program: Path) -> str:
    if _is_on_path(program):
        return program.name.removesuffix(".exe")
    if program.is_relative_to(Path.cwd()):
        program = program.relative_to(Path.cwd())
    if not _is_for_windows():
        return _quoted(program.as_posix() if program.parent.name else f"./{program}")
    # PowerShell takes a line that begins with a quote for text, so each folder has its own.
    start = program.anchor or ".\\"
    names = program.parts[1:] if program.anchor else program.parts
    return start + "\\".join(map(_quoted, names))
