"""Settings that are kept between runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any

from manogame.engine.problems import Problem
from manogame.engine.rules import Rules
from manogame.storage.disk import behind_links, blaming, locked, parse_json, read_small, write_whole
from manogame.storage.folders import settings_path
from manogame.storage.players import Player
from manogame.storage.problems import FileAction, FileFault, FileProblem
from manogame.storage.record import (
    players_as_json,
    players_from_json,
    rules_as_json,
    rules_from_json,
)

VERSION = 1


class Look(StrEnum):
    WOOD = "wood"
    CONTRAST = "contrast"
    ASCII = "ascii"


class Animation(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Settings:
    """With no `language` the locale decides. `players` and `rules` are the last table's."""

    language: str | None = None
    look: Look = Look.WOOD
    animation: Animation = Animation.NORMAL
    stories: bool = True
    bell: bool = False
    players: tuple[Player, ...] = ()
    rules: Rules = field(default_factory=Rules)

    def seating(self, players: tuple[Player, ...]) -> "Settings":
        """With these as the last players. Other people do not inherit the rules of the last."""
        return self if players == self.players else replace(self, players=players, rules=Rules())


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _word(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return value.strip().lower()


_READERS: dict[str, Callable[[Any], Any]] = {
    "language": lambda value: None if value is None else _word(value),
    "look": lambda value: Look(_word(value)),
    "animation": lambda value: Animation(_word(value)),
    "stories": _switch,
    "bell": _switch,
    "players": lambda entries: () if entries == [] else players_from_json(entries),
    "rules": rules_from_json,
}


def load_settings() -> tuple[Settings, FileProblem | None]:
    """The settings, with the default for whatever cannot be read, and what was wrong."""
    path, values = settings_path(), {}
    try:
        with blaming(FileAction.OPENING, path):
            keys = parse_json(read_small(path))
            if not isinstance(keys, dict):
                raise Problem(FileFault.FOREIGN)
            for key in _READERS.keys() & keys.keys():
                with suppress(ValueError):
                    values[key] = _READERS[key](keys[key])
            for key in _READERS:
                if key in keys and key not in values:
                    raise Problem(FileFault.WRONG_TYPE, key=key)
    except FileProblem as problem:
        return Settings(**values), None if problem.cause.why is FileFault.MISSING else problem
    return Settings(**values), None


def save_settings(settings: Settings) -> None:
    """Raises a `FileProblem`. A damaged file is set aside first, for its owner to mend."""
    path = settings_path()
    keys = {"version": VERSION, **asdict(settings)}
    keys |= {"players": players_as_json(settings.players), "rules": rules_as_json(settings.rules)}
    with blaming(FileAction.SAVING, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        target = behind_links(path)
        with locked(target.parent):
            if load_settings()[1] and target.is_file():
                target.replace(target.with_suffix(".damaged"))
            write_whole(target, (json.dumps(keys, ensure_ascii=False, indent=2) + "\n").encode())
