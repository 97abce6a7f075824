"""Settings that are kept between runs."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from manogame.engine.problems import Problem
from manogame.engine.rules import SWITCHES, Rules
from manogame.storage import disk
from manogame.storage.disk import FileAction, FileFault, FileProblem, settings_path
from manogame.storage.players import Player
from manogame.storage.record import (
    players_as_json,
    players_from_json,
    rules_as_json,
    rules_from_json,
)

VERSION = 1
_RULE_KEYS = ("size", *SWITCHES)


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
    """The user's choices, and the last players and rules. With no `language` the locale decides."""

    language: str | None = None
    look: Look = Look.WOOD
    animation: Animation = Animation.NORMAL
    stories: bool = True
    bell: bool = False
    players: tuple[Player, ...] = ()
    rules: Rules = field(default_factory=Rules)


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _word(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return value.strip().lower()


def _language(value: object) -> str | None:
    """A code such as `hu`, also from `hu_HU` or `hu-HU`. A later release may know more of them."""
    if value is None:
        return None
    code = re.split("[-_.]", _word(value))[0]
    if not re.fullmatch("[a-z]{2,3}", code):
        raise ValueError(value)
    return code


def _rules(value: object) -> Rules:
    """The rules that this release knows. Unlike a record, settings are of use without the rest."""
    if not isinstance(value, dict):
        raise ValueError(value)
    return rules_from_json({rule: value[rule] for rule in _RULE_KEYS if rule in value})


_READERS: dict[str, Callable[[Any], Any]] = {
    "language": _language,
    "look": lambda value: Look(_word(value)),
    "animation": lambda value: Animation(_word(value)),
    "stories": _switch,
    "bell": _switch,
    "players": lambda entries: () if entries == [] else players_from_json(entries),
    "rules": _rules,
}


def load_settings() -> tuple[Settings, FileProblem | None]:
    """The settings, with the default for whatever cannot be read, and what was wrong."""
    settings, _, problem = _read()
    return settings, problem


def _read() -> tuple[Settings, dict[str, Any], FileProblem | None]:
    """The settings, those of the file's keys that are sound, and what was wrong."""
    path = settings_path()
    try:
        with disk.wrap_file_errors(FileAction.OPENING, path):
            keys = disk.parse_json(disk.read_bytes(path))
            if not isinstance(keys, dict):
                raise Problem(FileFault.FOREIGN)
    except FileProblem as problem:
        return Settings(), {}, None if problem.cause.why is FileFault.MISSING else problem
    values, wrong = {}, {}
    for key, read in _READERS.items():
        try:
            if key in keys:
                values[key] = read(keys[key])
        except Problem as problem:
            wrong[key] = problem
        except ValueError:
            wrong[key] = Problem(FileFault.WRONG_TYPE, key=key)
    if not wrong or _is_later(keys):  # a later version may well have more values
        return Settings(**values), keys, None
    sound = {key: value for key, value in keys.items() if key not in wrong}
    cause = next(iter(wrong.values()))
    return Settings(**values), sound, FileProblem(FileAction.OPENING, path=path, cause=cause)


def _is_later(keys: dict[str, Any]) -> bool:
    version = keys.get("version")
    return isinstance(version, int) and version > VERSION


def save_settings(settings: Settings) -> None:
    """Write the settings, and keep a damaged file as `.damaged`. Raises a `FileProblem`."""
    path = settings_path()
    with disk.wrap_file_errors(FileAction.SAVING, path):
        disk.make_folder(path.parent)
        with disk.locked(path):
            old, old_keys, problem = _read()
            text = json.dumps(_updated(old_keys, old, settings), ensure_ascii=False, indent=2)
            if problem and path.is_file():
                path.resolve().replace(path.resolve().with_suffix(".damaged"))
            # An unknown key may hold a lone surrogate, which goes back as the escape that it was.
            disk.replace_file(path, (text + "\n").encode(errors="backslashreplace"))


def _updated(old_keys: dict[str, Any], old: Settings, new: Settings) -> dict[str, Any]:
    """A file's keys with only the changes written in, so that a later release's survive."""
    before, after = _as_json(old), _as_json(new)
    changes = {key: value for key, value in after.items() if value != before[key]}
    if "rules" in changes and isinstance(old_rules := old_keys.get("rules"), dict):
        changes["rules"] |= {rule: on for rule, on in old_rules.items() if rule not in _RULE_KEYS}
    return after | old_keys | changes


def _as_json(settings: Settings) -> dict[str, Any]:
    players, rules = players_as_json(settings.players), rules_as_json(settings.rules)
    return {"version": VERSION, **asdict(settings), "players": players, "rules": rules}
