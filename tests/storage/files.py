"""A good record to spoil, and a disk that fails on demand."""

import json
import os
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
GOOD = {
    "format": "manogame",
    "version": 1,
    "seed": "acorn",
    "rules": {"size": 5, "face_up": False},
    "players": [{"name": "Zsófi"}, {"name": "小明 𝄞 {0}", "bot": "hard"}],
    "moves": ["either:RB a1", "side:RY d1"],
}


def as_text(keys, **layout):
    return json.dumps(keys, ensure_ascii=False, **layout)


def good_but(**changes):
    """The good record with other values. `...` leaves a key out."""
    return json.dumps({key: value for key, value in (GOOD | changes).items() if value is not ...})


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def failing(code):
    """A system call that fails. Permissions would not stop a test that runs as root."""

    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail
