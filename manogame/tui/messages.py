"""What a screen may ask of the app. Only the app changes screens."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from textual.message import Message
from textual.screen import Screen

from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.storage.settings import Settings


@dataclass
class Keep(Message):
    """Put these settings in force, and save them."""

    settings: Settings


@dataclass
class Deleted(Message):
    """A saved game is gone, so it must not be offered or saved again."""

    path: Path


class PlaceChanged(Message):
    """A place wakes the app with this, from any thread."""


class ScreenChange(Message):
    """A request for another screen."""


class Quit(ScreenChange): ...


class ResetScore(ScreenChange): ...


@dataclass
class ShowMenu(ScreenChange):
    problem: str = ""


class ShowSetup(ScreenChange): ...


class ShowSettings(ScreenChange): ...


class ShowEnd(ScreenChange):
    """The last move of the latest place has been shown."""


class StartLesson(ScreenChange): ...


class HostGame(ScreenChange): ...


class ShowLink(ScreenChange):
    """The hosted game's link lies over the table until `Back`."""


@dataclass
class ShowJoin(ScreenChange):
    """The form for joining, with the `problem` of the last try. No `name` is to watch."""

    link: str = ""
    name: str | None = ""
    problem: str = ""


@dataclass
class Join(ScreenChange):
    """With no `name` it is to watch."""

    link: str
    name: str | None


@dataclass
class ShowSaved(ScreenChange):
    finished: bool


@dataclass
class Start(ScreenChange):
    setup: Setup


@dataclass
class Resume(ScreenChange):
    path: Path


@dataclass
class PlayAt(ScreenChange):
    """Show this place's game, or its end if it is over."""

    place: Place


@dataclass
class PlayOn(ScreenChange):
    """Start a new game, in which these players go on from a position of a replay."""

    replay: Replay
    position: int
    players: tuple[Player, ...]


@dataclass
class ShowReplay(ScreenChange):
    """The viewer lies over the present screen until `Back`."""

    replay: Replay


@dataclass
class ShowDialog(ScreenChange):
    """The dialog lies over the present screen until `Back`."""

    dialog: Screen[None]


@dataclass
class Back(ScreenChange):
    """Return to the screen below, or else to the menu, and `then` do something there."""

    then: Callable[[], object] = lambda: None
