"""Commands to suggest, spelled so that they work in the shell that started this program."""

import shlex
import shutil
import sys
from pathlib import Path

from manogame.words.problems import harmless

PROGRAM = "manogame"


def command(*arguments: str) -> str:
    return harmless(shlex.join([*_launcher(), *arguments]))


def _launcher() -> list[str]:
    """The bare name if the shell would find it, or else the way in which it was started."""
    started = Path(sys.argv[0])
    if shutil.which(PROGRAM):
        return [PROGRAM]
    if started.stem == PROGRAM:
        return [sys.argv[0]]
    if started.parts[-2:] == (PROGRAM, "__main__.py"):
        return [sys.orig_argv[0], "-m", PROGRAM]
    return [PROGRAM]
