"""What can be wrong with a list of players or with a file."""

from enum import Enum
from pathlib import Path

from manogame.engine.problems import Problem


class PlayerFault(Enum):
    """Why a player cannot take a seat."""

    EMPTY = "empty name"
    LONG = "name over {limit} characters"
    UNPRINTABLE = "unprintable name"
    TWICE = "two players named {name!r}"
    LEVEL = "unknown level {level!r}"
    NAME_TAKEN = "{name!r} is taken"
    UNKNOWN = "nobody is called {name!r}"
    NO_SEAT = "no free seat"
    TOO_MANY = "over {limit} people"
    IN_GAME = "a game is on"


class FileFault(Enum):
    """Why a file cannot be read or written."""

    MISSING = "missing"
    FOLDER = "a folder"
    SPECIAL = "not a regular file"
    FORBIDDEN = "no permission"
    DISK_FULL = "disk full"
    NO_FOLDER = "no such folder"
    SYSTEM = "system error {detail}"
    EXISTS = "already exists"
    CHANGED = "changed by another program"
    EMPTY = "empty"
    TOO_BIG = "over 1 MB"
    TOO_DEEP = "nested too deep"
    ENCODING = "not Unicode"
    CUT_SHORT = "cut short"
    NOT_JSON = "not JSON at line {line}"
    FOREIGN = "someone else's JSON"
    NEWER = "newer version {version}"
    KEY_MISSING = "no {key!r}"
    WRONG_TYPE = "wrong value for {key!r}"
    UNKNOWN_KEY = "unknown {key!r}"
    MOVE = "move {number}, {text!r}: {cause}"


class FileAction(Enum):
    """What was being done with a file when it went wrong."""

    OPENING = "cannot open {path}: {cause}"
    LISTING = "cannot list {path}: {cause}"
    SAVING = "cannot save {path}: {cause}"


class FileProblem(Problem):
    """A file cannot be used."""

    @classmethod
    def about(cls, action: FileAction, path: Path, cause: Problem) -> "FileProblem":
        return cls(action, path=path, cause=cause)

    @property
    def cause(self) -> Problem:
        cause = self.facts["cause"]
        assert isinstance(cause, Problem)
        return cause
