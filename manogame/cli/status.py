"""The ways in which a command ends."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    WRONG_ARGUMENTS = 2
    INTERRUPTED = 130


class Refusal(Exception):
    """A command cannot go on, and `sentence` tells the player why."""

    def __init__(self, sentence: str, status: Status = Status.FAILED) -> None:
        super().__init__(sentence)
        self.status = status
