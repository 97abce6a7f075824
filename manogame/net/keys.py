"""What is kept apart from the records, for the user's eyes alone: links and keys.

This module needs no network library, so that `resume` can ask it about any game.
"""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from manogame.net.links import Link, random_text
from manogame.storage.disk import behind_links, blaming, locked, parse_json, read_small, write_whole
from manogame.storage.folders import data_folder
from manogame.storage.problems import FileAction, FileProblem
from manogame.storage.saves import open_game


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="backslashreplace")).hexdigest()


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

    @classmethod
    def of(cls, record: Path) -> Self | None:
        """None unless the game in this file is being hosted. Raises a `FileProblem`."""
        kept = _read(_hosting_file(record))
        match kept:
            case {
                "port": int(port),
                "bind": str() | None as bind,
                "code": str(code),
                "keys": dict(keys),
                "run": int(run),
                "games": int(games),
                "seed": str(seed),
                "is_deal_chosen": bool(is_deal_chosen),
            } if seed == digest(open_game(record).record.seed) and 0 < port < 1 << 16:
                return cls(port, bind, code, keys, run, games, seed, is_deal_chosen)
        return None

    def keep(self, record: Path) -> None:
        """Raises a `FileProblem`."""
        _write(_hosting_file(record), asdict(self))


def forget_hosting(record: Path) -> None:
    with suppress(OSError):
        _hosting_file(record).unlink()


def is_hosted(record: Path) -> bool:
    """Raises a `FileProblem` if the record of a hosted game is damaged."""
    return Hosting.of(record) is not None


def own_keys(link: Link) -> dict[str, str]:
    """The keys that this user was given at a link, by name, the newest last."""
    return {name: key for name, key in _read(_keys_file(link)).items() if isinstance(key, str)}


def keep_own_key(link: Link, name: str, key: str) -> None:
    """If it cannot be kept, the game goes on, and coming back needs the host's consent."""
    others = {other: kept for other, kept in own_keys(link).items() if other != name}
    with suppress(FileProblem):
        _write(_keys_file(link), others | {name: key})


def _hosting_file(record: Path) -> Path:
    return data_folder() / "hosted" / digest(os.path.normcase(behind_links(record)))


def _keys_file(link: Link) -> Path:
    return data_folder() / "joined" / digest(str(link))


def _read(path: Path) -> dict[str, Any]:
    with suppress(FileProblem), blaming(FileAction.OPENING, path):
        if isinstance(kept := parse_json(read_small(path)), dict):
            return kept
    return {}


def _write(path: Path, keys: dict[str, Any]) -> None:
    with blaming(FileAction.SAVING, path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(path.parent):
            write_whole(path, json.dumps(keys).encode())
        path.chmod(0o600)
