"""Everything that the table shows at one moment, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene
from manogame.tui.art.canvas import shortened

NAME_WIDTH, SHORT_NAME_WIDTH = 16, 11


def fitted(names: Sequence[str], width: int = NAME_WIDTH) -> list[str]:
    return [shortened(name, width) for name in names]


class Hand(NamedTuple):
    """A player's cards. None is a card that lies face down.

    To warn a child, a gnome in this `mood` stands in for the selected card. `owner` is the name
    on the color card, if not "you".
    """

    cards: tuple[Card | None, ...]
    color: Color | None
    selected: int | None = None
    unplayable: tuple[Card, ...] = ()
    mood: Mood | None = None
    owner: str = ""


class Tries(NamedTuple):
    color: Color
    left: int


class Pile(NamedTuple):
    """The card played last, and the ball that it pushed. It has `flown` there, from 0 to 1."""

    card: Card
    pushed: Color | None = None
    flown: float = 1


class ColorCard(NamedTuple):
    """A large color card. It is `turned` from 0, face down, to 1, when it shows its `caption`."""

    color: Color
    caption: str
    turned: float = 1


class Gnome(NamedTuple):
    """The gnome, and what lies beside him or what he says."""

    mood: Mood = Mood.CALM
    beside: str | Pile | Tries | ColorCard = ""


class Landing(NamedTuple):
    """The three choices after a landing, counted from 0: those `on_offer`, and Enter's."""

    tries: Tries
    on_offer: tuple[int, ...]
    selected: int


class Button(NamedTuple):
    """A line to click, which does what `key` does.

    It stands under the words, or else `on_top` of them. One that leads to a hand-over must be on
    top, so that a double click does not also hit the hand-over's button.
    """

    key: str
    text: str
    lit: bool = True
    on_top: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """`view` fills the top bar and the tally, so it holds only what all at this screen may see.

    The texts stand in this order under the cards, and the `log` gives way, oldest first.
    A `banner` lies across the board. An arrow points at the tally of the `marked` seat.
    """

    view: View
    board: BoardScene
    display: Hand | Gnome | Landing
    warning: str = ""
    advice: str = ""
    prompt: str = ""
    aside: str = ""
    buttons: tuple[Button, ...] = ()
    log: tuple[str, ...] = ()
    banner: str = ""
    absent: frozenset[int] = frozenset()
    marked: int | None = None

    def with_board(self, **changes: Any) -> "Scene":
        return replace(self, board=replace(self.board, **changes))
