"""Everything that the table shows at one moment, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.view import View
from manogame.tui.art.board import BoardScene
from manogame.tui.art.canvas import shortened
from manogame.tui.art.gnome import Mood

NAME_WIDTH, SHORT_NAME_WIDTH = 16, 11


def fitted(names: Sequence[str], width: int = NAME_WIDTH) -> list[str]:
    return [shortened(name, width) for name in names]


class Hand(NamedTuple):
    """A player's cards: the only private part of a scene. None is a card that lies face down."""

    cards: tuple[Card | None, ...]
    color: Color | None
    selected: int | None = None
    unplayable: tuple[Card, ...] = ()


class Tries(NamedTuple):
    color: Color
    left: int


class Gnome(NamedTuple):
    """The gnome, beside what he says, the card just played, or the tries of a bounce."""

    mood: Mood = Mood.CALM
    beside: str | Card | Tries = ""


class Button(NamedTuple):
    """A line to click, which does what `key` does."""

    key: str
    text: str
    lit: bool = True


@dataclass(frozen=True, slots=True)
class Scene:
    """`view` fills the top bar and the list of seats, so it holds only what all may see.

    The texts stand in this order beside the board, and the oldest `news` gives way first.
    """

    view: View
    board: BoardScene
    display: Hand | Gnome
    advice: str = ""
    prompt: str = ""
    warning: str = ""
    aside: str = ""
    news: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()

    def with_board(self, **changes: Any) -> "Scene":
        return replace(self, board=replace(self.board, **changes))
