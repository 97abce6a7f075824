"""What can be wrong with a list of players or with a file."""

from enum import Enum

from manogame.engine.problems import N_, Problem


class PlayerFault(Enum):
    """Why a player cannot take a seat."""

    EMPTY = N_("A name is empty. Every player needs one.")
    LONG = N_("A name is too long. It can have up to {limit} characters.")
    UNPRINTABLE = N_("A name has a control or invisible character in it.")
    INVISIBLE = N_("A name is invisible. It needs a letter, a digit or a sign.")
    TWICE = N_('Two players have the same name, "{name}". Change one of them.')
    LEVEL = N_('"{level}" is not a level. The levels are easy, normal and hard.')
    NAME_TAKEN = N_('The name "{name}" is taken. Choose another.')
    UNKNOWN = N_('Nobody here is called "{name}".')
    TOO_MANY = N_("An evening holds {limit} people, and this one is full.")
    IN_GAME = N_("That has to wait until this game is over.")


class FileFault(Enum):
    """Why a file cannot be read or written."""

    MISSING = N_("There is no such file. Check its name.")
    FOLDER = N_("It is a folder, not a file.")
    SPECIAL = N_("It is a pipe or a device, not a file.")
    FORBIDDEN = N_("Permission is denied, or it is read-only.")
    DISK_FULL = N_("The disk is full.")
    NO_FOLDER = N_("Its folder does not exist.")
    SYSTEM = N_("The system says: {detail}.")
    EXISTS = N_(
        'It already exists. Choose another name, or carry on with "manogame resume" and this file.'
    )
    CHANGED = N_("Another program has changed it.")
    BUSY = N_("Another program is holding it.")
    EMPTY = N_("The file is empty.")
    TOO_BIG = N_("It is too large: the limit is 1 MB.")
    TOO_DEEP = N_("Its JSON is nested too deep.")
    ENCODING = N_("It is not JSON text in UTF-8 or UTF-16. It may be cut short.")
    NOT_JSON = N_("It is not valid JSON, from line {line} on. It may be cut short.")
    FOREIGN = N_("It is JSON, but not a manogame file.")
    NEWER = N_("It is in a newer format, version {version}. Upgrade manogame to open it.")
    KEY_MISSING = N_('The key "{key}" is missing.')
    WRONG_TYPE = N_('The key "{key}" has the wrong type of value.')
    UNKNOWN_KEY = N_('"{key}" is unknown. Upgrade manogame, in case it is new.')
    MOVE = N_('Move {number}, "{text}", is illegal. {cause}')


class FileAction(Enum):
    """What was being done with a file when it went wrong."""

    OPENING = N_("Cannot open {path}: {cause}")
    LISTING = N_("Cannot read the saved games in {path}: {cause}")
    SAVING = N_("Cannot save {path}: {cause}")


class FileProblem(Problem):
    """A file cannot be used. Its `why` is a `FileAction`, and its facts are `path` and `cause`."""

    @property
    def cause(self) -> Problem:
        cause = self.facts["cause"]
        assert isinstance(cause, Problem)
        return cause
