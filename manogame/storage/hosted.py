"""What is kept apart from the records, for the user's eyes alone: links and keys."""

import json
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from manogame.engine.problems import Problem
from manogame.storage.disk import (
    behind_links,
    locked,
    parse_json,
    read_small,
    wrap_file_errors,
    write_whole,
)
from manogame.storage.folders import data_folder
from manogame.storage.problems import FileAction, FileProblem
from manogame.storage.saves import SavedGame

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # five bits each
_KEPT = "port", "bind", "code", "keys", "run", "games", "seed", "is_deal_chosen"
_DEAL_PATIENCE = 60  # seconds; a link is written a moment before its game


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="backslashreplace")).hexdigest()


def random_text(length: int = 10) -> str:
    """Five random bits to a character, and no two characters that look alike."""
    return "".join(secrets.choice(_DIGITS) for _ in range(length))


@dataclass(slots=True)
class Hosting:
    """What it takes to open a saved game's link again.

    `keys` has the digest of each guest's key, by name. `run` counts the resumes, and `games`
    the deals. `seed` is a digest too, which tells this game from a later one in the same file.
    """

    port: int
    bind: str | None = None
    code: str = field(default_factory=random_text, repr=False)
    keys: dict[str, str] = field(default_factory=dict)
    run: int = 0
    games: int = 0
    seed: str = field(default="", repr=False)
    is_deal_chosen: bool = False
    _record: Path | None = None
    _file: Path | None = None
    _is_tidy: bool = False

    @classmethod
    def of(cls, saved: SavedGame) -> Self | None:
        """None unless this game is being hosted."""
        match _read(_hosting_file(saved.file.path)):
            case {
                "port": int(port),
                "bind": str() | None as bind,
                "code": str(code),
                "keys": dict(keys),
                "run": int(run),
                "games": int(games),
                "seed": str(seed),
                "is_deal_chosen": bool(is_deal_chosen),
            } if seed == digest(saved.record.seed) and 0 < port < 1 << 16:
                return cls(port, bind, code, keys, run, games, seed, is_deal_chosen)
        return None

    def new_key(self, name: str) -> str:
        """A fresh key for a guest. Any key that they had before stops working."""
        key = secrets.token_hex(16)
        self.keys[name] = digest(key)
        return key

    def owner_of(self, key: str) -> str | None:
        wanted = digest(key)
        return next((name for name, kept in self.keys.items() if kept == wanted), None)

    def keep(self, record: Path) -> None:
        """Write the file for a game, unless it is up to date. Raises a `FileProblem`."""
        if record != self._record or self._file is None:
            self._record, self._file, self._is_tidy = record, _hosting_file(record), False
        keys = {name: getattr(self, name) for name in _KEPT} | {"record": str(record.absolute())}
        with suppress(OSError):
            if self._file.read_bytes() == json.dumps(keys).encode():
                return
        _write(self._file, keys)

    def forget_earlier(self) -> None:
        """Remove the files of this link's earlier games, and of games that are gone."""
        if self._file is None or self._is_tidy:
            return
        self._is_tidy = True
        with suppress(OSError):
            for file in set(self._file.parent.iterdir()) - {self._file}:
                if self._outdates(file):
                    file.unlink()

    def _outdates(self, file: Path) -> bool:
        match _read(file):
            case {"code": self.code, "games": int(games)}:
                return games <= self.games
            case {"record": str(record)} if file.stat().st_mtime < time.time() - _DEAL_PATIENCE:
                return Path(record).parent.is_dir() and not Path(record).exists()
        return False

    def forget(self) -> None:
        """End the link for good."""
        self.forget_earlier()
        if self._file:
            with suppress(OSError):
                self._file.unlink()


def own_keys(link: str) -> dict[str, str]:
    """The keys that this user was given at a link, by name, the newest last."""
    return {name: key for name, key in _read(_keys_file(link)).items() if isinstance(key, str)}


def keep_own_key(link: str, name: str, key: str | None) -> None:
    """Keep a key, or with None forget it. If that fails, coming back needs the host's consent."""
    others = {other: kept for other, kept in own_keys(link).items() if other != name}
    with suppress(FileProblem):
        _write(_keys_file(link), others | {name: key} if key else others)


def _hosting_file(record: Path) -> Path:
    return data_folder() / "hosted" / digest(os.path.normcase(behind_links(record)))


def _keys_file(link: str) -> Path:
    return data_folder() / "joined" / digest(link)


def _read(path: Path) -> dict[str, Any]:
    with suppress(Problem, OSError):
        if isinstance(kept := parse_json(read_small(path)), dict):
            return kept
    return {}


def _write(path: Path, keys: dict[str, Any]) -> None:
    with wrap_file_errors(FileAction.SAVING, path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(path.parent):
            write_whole(path, json.dumps(keys).encode())
        path.chmod(0o600)
