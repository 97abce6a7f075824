"""Where things are kept: all in `MANOGAME_HOME`, or else in the system's usual places."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def saves_folder() -> Path:
    return data_folder() / "saves"


def settings_path() -> Path:
    return _folder(platformdirs.user_config_path) / "settings.json"


def _folder(usual: Callable[[str, None], Path]) -> Path:
    if home := os.environ.get("MANOGAME_HOME"):
        return Path(home)
    try:
        folder = usual("manogame", None)
    except RuntimeError:
        folder = Path()
    # With no home folder to be found, saving fails with a warning and the game goes on.
    return folder if folder.is_absolute() else Path(os.devnull, "manogame")
