"""Keys as data, and telling a meant key from one that is held, doubled or garbled."""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar
from unicodedata import normalize

REPEAT = 0.25  # seconds: the same key again this soon is held or doubled
BURST = 0.04  # no hand moves to another key this fast
FIRST_REPEAT = 0.75  # the longest that keyboards usually wait before they repeat
NEXT_REPEAT = 0.15  # a held key has repeated again by now
FOCUSING = 0.2  # a click this soon after the window got the focus is the one that gave it
_NAMES = {" ": "space", "?": "question_mark"}
# An escape sequence that lacks its end. Textual may have dropped its ESC, or turned it into ^.
_UNFINISHED = re.compile(r"[\x1b^]?(\[([ -?]*|\[|M.{0,2})|\])|[\x1b^]O|\^")

Result = TypeVar("Result", covariant=True)


class Key(NamedTuple, Generic[Result]):
    """What a key does now. The footer shows it if it has a `caption`.

    One that is only `shown` shares the caption of the next, as in `↑↓ move`. One that is `minor`
    is left out where room is short.
    """

    name: str
    action: Callable[[], Result]
    caption: str = ""
    shown: bool = False
    minor: bool = False


def find_key(keys: Iterable[Key[Result]], name: str) -> Key[Result] | None:
    return next((key for key in keys if key.name == name), None)


def key_name(key: str, character: str | None) -> str:
    """Textual's name for a key, whatever Caps Lock or a full-width input method has made of it."""
    plain = normalize("NFKC", character or "")
    return _NAMES.get(plain, plain if plain.isalnum() else key).lower()


class SequenceFilter:
    """Drops the pieces of an escape sequence that came too slowly, or that Textual does not know.

    Textual hands those on as ordinary keys, so the right arrow, `ESC [ C`, would end in a `C`.
    """

    def __init__(self) -> None:
        self._begun, self._dropped_at = "", float("-inf")

    def admits(self, key: str, character: str | None, time: float) -> bool:
        typed = f"\x1b{character}" if key.startswith("alt+") else character or ""
        is_inside = bool(_UNFINISHED.fullmatch(self._begun)) and "!" <= typed <= "~"
        self._begun = self._begun + typed if _UNFINISHED.fullmatch(self._begun + typed) else typed
        # Whatever follows without a pause belongs to it too, such as the text of a paste.
        if is_inside or _UNFINISHED.fullmatch(self._begun) or time - self._dropped_at < REPEAT:
            self._dropped_at = time
            return False
        return True


class GuardState(Enum):
    OPEN = auto()
    ARMED = auto()
    IN_DOUBT = auto()  # the last input was either meant, or a held key's first repeat


class RepeatGuard:
    """Once armed, it drops input until some arrives that a person clearly meant.

    So the Enter that ended one turn cannot run on and play the next.
    """

    def __init__(self) -> None:
        self.state = GuardState.OPEN
        self.may_be_held = False
        self._last_name, self._last_time = "", float("-inf")

    def arm(self) -> None:
        self.state = GuardState.ARMED

    def admits(self, name: str, time: float) -> bool:
        gap = time - self._last_time
        self.may_be_held = name == self._last_name and gap < FIRST_REPEAT
        self._last_name, self._last_time = name, time
        if self.state is GuardState.OPEN:
            return True
        if self.may_be_held:
            self.state = GuardState.ARMED if gap < REPEAT else GuardState.IN_DOUBT
        else:
            self.state = GuardState.ARMED if gap < BURST else GuardState.OPEN
        return self.state is GuardState.OPEN

    def admits_doubtful(self, time: float) -> bool:
        """Admit the input that was in doubt at `time`, unless more has followed it."""
        if self.state is not GuardState.IN_DOUBT or time != self._last_time:
            return False
        self.state = GuardState.OPEN
        return True
