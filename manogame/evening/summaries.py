"""The saved games as a screen may know them: no seed, and no way to one."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from manogame.review.replay import Replay
from manogame.storage.problems import FileProblem
from manogame.storage.saves import SavedGame, open_game, saved_games, waiting_game


class Summary(NamedTuple):
    path: Path
    date: datetime
    names: tuple[str, ...]
    turn: int
    winner: int | None


def newest_first(finished: bool) -> Iterator[Summary | FileProblem]:
    """Newest first, with each damaged file on the way. Files are opened as they are asked for."""
    for saved in saved_games(finished):
        yield _summary(saved) if isinstance(saved, SavedGame) else saved


def waiting() -> Summary | None:
    """The newest game of all, if it is unfinished."""
    saved = waiting_game()
    return _summary(saved) if saved else None


def open_replay(path: Path, reveal: bool = False) -> Replay:
    """Raises a `FileProblem`."""
    return Replay(open_game(path).record, reveal)


def delete(path: Path) -> None:
    """Raises a `FileProblem`."""
    open_game(path).file.delete()


def _summary(saved: SavedGame) -> Summary:
    names = tuple(player.name for player in saved.record.players)
    return Summary(saved.file.path, saved.date, names, saved.game.turn, saved.game.winner)
