"""Keys as data, and telling a meant key from one that is held, doubled or pasted."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

REPEAT = 0.25  # seconds: the same key again this soon is held or doubled
BURST = 0.04  # no hand moves to another key this fast
FIRST_REPEAT = 0.75  # the longest that keyboards usually wait before they repeat
NEXT_REPEAT = 0.15  # a held key has repeated again by now


class Key(NamedTuple):
    """What a key does now. The footer shows it if it has a `caption`.

    One that is only `shown` shares the caption of the next, as in `↑↓ move`. One that is `minor`
    is left out where room is short.
    """

    name: str
    action: Callable[[], object]
    caption: str = ""
    shown: bool = False
    minor: bool = False


def find_key(keys: Iterable[Key], name: str) -> Key | None:
    return next((key for key in keys if key.name == name), None)


class Guard:
    """Once armed, it drops input until some arrives that a person clearly meant.

    So the Enter that ended one turn cannot run on and play the next.
    """

    def __init__(self) -> None:
        self._armed = False
        self._name, self._time = "", float("-inf")
        self.may_be_held = self.is_in_doubt = False

    def arm(self) -> None:
        self._armed = True

    def admits(self, name: str, time: float) -> bool:
        """What may be a held key's first repeat is kept out for now, and `is_in_doubt`."""
        gap, same = time - self._time, name == self._name
        self._name, self._time = name, time
        self.may_be_held = same and gap < FIRST_REPEAT
        self.is_in_doubt = self._armed and self.may_be_held and gap >= REPEAT
        self._armed = self._armed and (self.may_be_held or gap < BURST)
        return not self._armed

    def relents(self, time: float) -> bool:
        """Admit the input that was in doubt at `time`, unless more has followed it."""
        self._armed = self._armed and time != self._time
        return time == self._time
