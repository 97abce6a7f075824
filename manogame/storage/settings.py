"""Settings that are kept between runs."""

import json
import re
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from typing import Any

from manogame.engine.problems import Problem
from manogame.engine.rules import Rules
from manogame.storage import disk
from manogame.storage.disk import FileAction, FileFault, FileProblem, settings_path
from manogame.storage.players import Player
from manogame.storage.record import (
    RULE_KEYS,
    known_rules,
    players_as_json,
    players_from_json,
    rules_as_json,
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
    """The user's choices, and the last players and rules. With no `language` the locale decides."""

    language: str | None = None
    look: Look = Look.WOOD
    animation: Animation = Animation.NORMAL
    stories: bool = True
    bell: bool = False
    players: tuple[Player, ...] = ()
    rules: Rules = field(default_factory=Rules)


def _read_value(key: str, value: object) -> Any:
    """One setting, from its JSON. Raises `ValueError`.

    Words may have any case and spacing. A later release may know more languages and rules.
    """
    match key, value.strip().lower() if isinstance(value, str) else value:
        case "language", str(locale) if code := re.match(r"([a-z]{2,3})([-_.]|$)", locale):
            return code[1]
        case "look", str(word):
            return Look(word)
        case "animation", str(word):
            return Animation(word)
        case ("stories" | "bell", bool()) | ("language", None):
            return value
        case "players", entries:
            return () if entries == [] else players_from_json(entries)
        case "rules", dict(rules):
            return known_rules(rules)
    raise ValueError(value)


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
    for key in (setting.name for setting in fields(Settings) if setting.name in keys):
        try:
            values[key] = _read_value(key, keys[key])
        except Problem as problem:
            wrong[key] = problem
        except ValueError:
            wrong[key] = Problem(FileFault.WRONG_TYPE, key=key)
    is_later = isinstance(keys.get("version"), int) and keys["version"] > VERSION
    if not wrong or is_later:  # a later version may well have more values
        return Settings(**values), keys, None
    sound = {key: value for key, value in keys.items() if key not in wrong}
    cause = next(iter(wrong.values()))
    return Settings(**values), sound, FileProblem(FileAction.OPENING, path=path, cause=cause)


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
        changes["rules"] |= {rule: on for rule, on in old_rules.items() if rule not in RULE_KEYS}
    return after | old_keys | changes


def _as_json(settings: Settings) -> dict[str, Any]:
    players, rules = players_as_json(settings.players), rules_as_json(settings.rules)
    return {"version": VERSION, **asdict(settings), "players": players, "rules": rules}
