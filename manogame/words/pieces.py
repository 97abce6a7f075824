"""The names of the colors, cards and players, and what each card does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from manogame.engine.board import Color
from manogame.engine.cards import Card, Kind
from manogame.engine.rules import Rules
from manogame.storage.players import Player
from manogame.words.language import N_, _, ngettext

SYMBOLS = {Color.RED: "♥", Color.YELLOW: "★", Color.GREEN: "♣", Color.BLUE: "♦"}
_COLOR_NAMES = {
    Color.RED: N_("red"),
    Color.YELLOW: N_("yellow"),
    Color.GREEN: N_("green"),
    Color.BLUE: N_("blue"),
}
_LEVEL_NAMES = {"easy": N_("easy gnome"), "normal": N_("normal gnome"), "hard": N_("hard gnome")}


class _CardWords(NamedTuple):
    name: str
    brief: str  # with symbols for colors. The tally shows seven cells of it
    task: str  # what to do with it now
    unplayable: str
    rule: str


_NO_BALLS = N_("No ball is left.")
_CARDS = {
    Kind.EITHER: _CardWords(
        N_("Either-or"),
        "{first}/{second}",
        N_("Push a ball that is {first} or {second}."),
        N_("No {first} or {second} ball is left."),
        N_("Push any ball of either color on the card."),
    ),
    Kind.SIDE: _CardWords(
        N_("Side by side"),
        "{first}↔{second}",
        N_("Find {first} beside {second}, and push one of the two."),
        N_("No {first} ball lies beside a {second} one."),
        N_("Find the card's two colors in holes that share a side, and push one of the two balls."),
    ),
    Kind.DIAGONAL: _CardWords(
        N_("Diagonal"),
        "{first}↗{second}",
        N_("Find {first} corner to corner with {second}, and push one."),
        N_("No {first} ball touches a {second} one at a corner."),
        N_(
            "Find the card's two colors in holes that touch at a corner, "
            "and push one of the two balls."
        ),
    ),
    Kind.JOKER: _CardWords(
        N_("Joker"), N_("joker"), N_("Push any ball."), _NO_BALLS, N_("Push any ball.")
    ),
    Kind.BOUNCE: _CardWords(
        N_("Bounce"),
        N_("bounce"),
        N_("Lift any ball, and bounce it beside a ball to push."),
        _NO_BALLS,
        N_(
            "Lift any ball, and take up to three tries to bounce it into an empty hole. "
            "If it lands, you may push a ball next to it, leave it there, or try again. "
            "If the third try misses, the ball goes back."
        ),
    ),
    Kind.LONELY: _CardWords(
        N_("Lonely ball"),
        N_("lonely"),
        N_("Push a ball that has no neighbor."),
        N_("No ball is lonely."),
        N_(
            "Push a ball that has no ball above, below, left or right of it. "
            "The edge of the board counts as empty."
        ),
    ),
}
_EASY_LONELY = _CARDS[Kind.LONELY]._replace(
    task=N_("Push a ball with room left and right, or above and below."),
    rule=N_(
        "Push a ball that has no ball left and right of it, or none above and below it. "
        "The edge of the board counts as empty."
    ),
)


def color_name(color: Color) -> str:
    return _(_COLOR_NAMES[color])


def color_with_symbol(color: Color) -> str:
    return f"{color_name(color)} {SYMBOLS[color]}"


def kind_name(kind: Kind) -> str:
    return _(_CARDS[kind].name)


def card_name(card: Card) -> str:
    """Such as `Side by side (red, green)`."""
    name = kind_name(card.kind)
    return f"{name} ({listed(map(color_name, card.pair))})" if card.pair else name


def card_in_brief(card: Card) -> str:
    return _with_colors(_CARDS[card.kind].brief, card, SYMBOLS.__getitem__)


def card_task(card: Card, rules: Rules) -> str:
    return _with_colors(_words(card.kind, rules).task, card)


def why_unplayable(card: Card) -> str:
    return _with_colors(_CARDS[card.kind].unplayable, card)


def card_rule(kind: Kind, rules: Rules) -> str:
    return _(_words(kind, rules).rule)


def tries_left(tries: int) -> str:
    if not tries:
        return _("No more tries")
    return ngettext("{tries} more try", "{tries} more tries", tries).format(tries=tries)


def level_name(level: str) -> str:
    return _(_LEVEL_NAMES[level])


def default_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def default_players() -> tuple[Player, ...]:
    return Player(default_name(0)), Player(default_name(1))


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def _words(kind: Kind, rules: Rules) -> _CardWords:
    return _EASY_LONELY if kind is Kind.LONELY and rules.easy_lonely else _CARDS[kind]


def _with_colors(message: str, card: Card, named: Callable[[Color], str] = color_name) -> str:
    colors = dict(zip(("first", "second"), map(named, card.pair), strict=False))
    return _(message).format(**colors)
