"""A host's link and a guest's keys. They are kept out of the records, which people share."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Self

from manogame.storage.disk import FileProblem, data_folder, read_json, write_file
from manogame.storage.saves import SavedGame

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # five bits each
_KEPT = "port", "bind", "code", "keys", "run", "games", "seed", "is_deal_chosen"
_RUNS = 1 << 28  # few enough for the number of a position to be exact in JavaScript


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="backslashreplace")).hexdigest()


def random_text(length: int = 10) -> str:
    """Random letters and digits, of five bits each. None looks like another."""
    return "".join(secrets.choice(_DIGITS) for _ in range(length))


@dataclass(slots=True)
class HostedLink:
    """A host's link, with all that is needed to open it again for a saved game.

    `keys` has the digest of each guest's key, by name, and `games` counts the deals. `seed` is a
    digest too, which tells this game from a later one in the same file. `run` is new at each
    resume, so that no position on the link gets the number of an earlier one.
    """

    port: int
    bind: str | None = None
    code: str = field(default_factory=random_text, repr=False)
    keys: dict[str, str] = field(default_factory=dict)
    run: int = 0
    games: int = 0
    seed: str = field(default="", repr=False)
    is_deal_chosen: bool = False
    files: list[Path] = field(default_factory=list)  # where it is saved, the newest last
    _saved: object = field(default=None, repr=False)  # what was last written

    @classmethod
    def of(cls, saved: SavedGame) -> Self | None:
        """The link of a saved game, or None if it has none."""
        file = _link_file(saved.file.path)
        match read_json(file):
            case {
                "port": int(port),
                "bind": str() | None as bind,
                "code": str(code),
                "keys": dict(keys),
                "games": int(games),
                "seed": str(seed),
                "is_deal_chosen": bool(is_deal_chosen),
            } if seed == digest(saved.record.seed) and 0 < port < 1 << 16:
                run = 1 + secrets.randbelow(_RUNS)
                return cls(port, bind, code, keys, run, games, seed, is_deal_chosen, [file])
        return None

    def note_keys(self, keys: dict[str, str | None]) -> None:
        """Keep each guest's key, also under an old name that the saved record may still have."""
        merged = self.keys | keys
        self.keys = {name: key for name, key in merged.items() if key and key in keys.values()}

    def note_deal(self, number: int, seed: str, is_chosen: bool) -> None:
        self.games, self.seed, self.is_deal_chosen = number, digest(seed), is_chosen

    def save(self, record: Path) -> None:
        """Write the file for a game, unless it is up to date. Raises a `FileProblem`."""
        file = _link_file(record)
        keys = {name: getattr(self, name) for name in _KEPT} | {"record": str(record.absolute())}
        if keys != self._saved or not file.exists():
            write_file(file, json.dumps(keys).encode())
            self._saved = keys
        self.files = [*(earlier for earlier in self.files if earlier != file), file]

    def delete(self, keep_newest: bool = False) -> None:
        """Remove the files that this link is saved in."""
        for file in self.files[: -1 if keep_newest else None]:
            self.files.remove(file)
            with suppress(OSError):
                file.unlink()


def own_keys(link: str) -> dict[str, str]:
    """The keys that this user was given at a link, by name, the newest last."""
    keys = read_json(_keys_file(link))
    pairs = keys.items() if isinstance(keys, dict) else ()
    return {name: key for name, key in pairs if isinstance(key, str)}


def keep_own_key(link: str, key: str, name: str | None) -> None:
    """Save a key under a name, or with None forget it. If that fails, the host is asked later."""
    others = {other: it for other, it in own_keys(link).items() if other != name and it != key}
    with suppress(FileProblem):
        write_file(_keys_file(link), json.dumps(others | {name: key} if name else others).encode())


def _link_file(record: Path) -> Path:
    return data_folder() / "hosted" / digest(os.path.normcase(os.path.realpath(record)))


def _keys_file(link: str) -> Path:
    return data_folder() / "joined" / digest(link)
