"""Everything that the table shows at one moment, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rich.cells import cell_len

from manogame.engine.board import Color
from manogame.engine.cards import Card
from manogame.engine.evidence import PastTurn
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene
from manogame.tui.art.canvas import shortened

NAME_WIDTH, SHORT_NAME_WIDTH = 16, 11


def fitted(names: Sequence[str], width: int = NAME_WIDTH) -> list[str]:
    """The names cut to a width. Those that would then look alike keep their ends."""
    cut = [shortened(name, width) for name in names]
    tail = min(3, width // 2)
    return [
        short if cut.count(short) == 1 else shortened(name, width - cell_len(end)) + end
        for name, short, end in zip(names, cut, (name[-tail:] for name in names), strict=True)
    ]


class Hand(NamedTuple):
    """A player's cards. None is a card that lies face down.

    `owner` is the name on the color card, if not "you". For a child it `shows_swap` as a third
    card, in place of the color card.
    """

    cards: tuple[Card | None, ...]
    color: Color | None
    selected: int | None = None
    unplayable: tuple[Card, ...] = ()
    owner: str = ""
    shows_swap: bool = False


class Tries(NamedTuple):
    """The ball that is being bounced, and how many throws it has left."""

    color: Color
    left: int


class Pile(NamedTuple):
    """The card played last, or None for a swap, and its ball. It has `flown` from 0 to 1."""

    card: Card | None
    pushed: Color | None = None
    flown: float = 1


class ColorCard(NamedTuple):
    """A large color card. It is `turned` from 0, face down, to 1, when it shows its `caption`."""

    color: Color
    caption: str
    turned: float = 1


class Options(NamedTuple):
    """A numbered list to choose from. A click on a line presses its number."""

    labels: tuple[str, ...]
    selected: int


class Gnome(NamedTuple):
    """The gnome, and what lies beside him."""

    mood: Mood = Mood.CALM
    beside: Pile | Tries | ColorCard | Options | None = None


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


class Standings(NamedTuple):
    """What the tally tells of the evening: each seat's wins, and who does not play in person."""

    wins: tuple[int, ...] = ()
    score: str = ""  # in words, with those who have no seat
    absent: frozenset[int] = frozenset()
    stand_ins: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Scene:
    """One picture of the table.

    `view` fills the top bar and the tally, so it holds only what all at this screen may see.
    The texts stand in this order under the cards, and the `log` gives way, oldest first.
    A `banner` lies across the board. An arrow points at the tally of the `marked` seat.
    A `heading` takes the place of whose turn it is. `mood` is that of a gnome beside the texts.
    """

    view: View
    board: BoardScene
    display: Hand | Gnome | Landing
    warning: str = ""
    advice: str = ""
    prompt: str = ""
    aside: str = ""
    buttons: tuple[Button, ...] = ()
    log: tuple[PastTurn, ...] = ()
    footnote: str = ""
    banner: str = ""
    mood: Mood = Mood.CALM
    standings: Standings = Standings()  # noqa: RUF009
    marked: int | None = None
    heading: str = ""

    def with_board(self, **changes: Any) -> "Scene":
        return replace(self, board=replace(self.board, **changes))
