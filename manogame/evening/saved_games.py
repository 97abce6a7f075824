"""Finding the saved games that can be carried on or watched. Screens get no seed from here."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from manogame.evening.evening import Evening
from manogame.evening.stored import read_evening
from manogame.storage.disk import FileProblem
from manogame.storage.hosted import HostedLink
from manogame.storage.saves import SavedGame, newest_game, open_game, saved_games

JOINED_TAG = "joined"  # in the name of a guest's copy of a game


class Summary(NamedTuple):
    """A saved game as a list shows it."""

    path: Path
    date: datetime
    names: tuple[str, ...]
    turn: int
    winner: int | None

    @classmethod
    def of(cls, saved: SavedGame) -> "Summary":
        names = tuple(player.name for player in saved.record.players)
        return cls(saved.file.path, saved.date, names, saved.game.turn, saved.game.winner)


def summaries(finished: bool) -> Iterator[Summary | FileProblem]:
    """The `finished` games, or else those to carry on, newest first, and each damaged file.

    Files are opened as they are asked for.
    """
    for saved in saved_games():
        if isinstance(saved, FileProblem):
            yield saved
        elif saved.is_finished if finished else _can_be_resumed(saved):
            yield Summary.of(saved)


def to_continue() -> Summary | None:
    """The newest game of all, if it is one to carry on."""
    saved = newest_game()
    return Summary.of(saved) if saved and _can_be_resumed(saved) else None


def _can_be_resumed(saved: SavedGame) -> bool:
    """Whether a game is unfinished, or belongs to a hosted evening that is paused."""
    return not saved.is_finished or HostedLink.of(saved) is not None


def last_evening() -> Evening | None:
    """The evening of the newest game, if everyone played it at this keyboard."""
    saved = newest_game()
    if saved is None or JOINED_TAG in saved.file.path.name or saved.record.unreadable:
        return None
    stored = read_evening(saved.record, saved.game.winner)
    if stored is None or any(person.is_guest for person in stored.people):
        return None
    return Evening.resume(saved.record, saved.file)


def latest_of_evening(path: Path) -> SavedGame:
    """The game in a file, or the last one of the evening that it began. Raises a `FileProblem`."""
    saved = open_game(path)
    if not saved.is_finished or saved.file.is_in_folder:
        return saved
    stored = read_evening(saved.record, saved.game.winner)
    return (newest_game(stored.tag) if stored and stored.tag else None) or saved


def delete(path: Path) -> None:
    """Delete a saved game, and its link if it has one. Raises a `FileProblem`."""
    saved = open_game(path)
    link = HostedLink.of(saved)
    saved.file.delete()
    if link:
        link.delete()
