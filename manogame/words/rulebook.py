"""The rules as players read them: the names of colors, cards and players, and how to play."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from manogame.engine.board import Color
from manogame.engine.cards import Card, Kind
from manogame.engine.rules import SWITCHES, Rules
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
_SWITCH_NAMES = {
    "face_up": N_("Everything face up"),
    "free_swap": N_("Swap on any turn"),
    "easy_lonely": N_("More lonely balls"),
    "corner_push": N_("Push at corners"),
    "open_hands": N_("Open hands"),
}
SWITCH_RULES = {
    "face_up": N_("Each player picks a color. Colors and cards lie face up."),
    "free_swap": N_("Instead of playing a card, you may always swap both for new ones."),
    "easy_lonely": N_("A ball counts as lonely with room only left and right, or above and below."),
    "corner_push": N_("A bounced ball may also push a ball that it touches at a corner."),
    "open_hands": N_("Cards lie face up, and only colors are secret."),
}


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


def goal(rules: Rules) -> list[str]:
    """The game in three lines."""
    own = _("One color is yours.") if rules.face_up else _("One color is secretly yours.")
    return [own, _("Play cards to push the others."), _("The last player left wins.")]


def switch_flag(switch: str) -> str:
    return "--" + switch.replace("_", "-")


def switch_name(switch: str) -> str:
    return _(_SWITCH_NAMES[switch])


def switch_rule(switch: str) -> str:
    return _(SWITCH_RULES[switch])


def switches_on(rules: Rules) -> list[str]:
    return [switch for switch in SWITCHES if getattr(rules, switch)]


def rules_in_brief(rules: Rules) -> str:
    """What differs from the usual game, if anything."""
    chosen = [switch_name(switch) for switch in switches_on(rules)]
    if rules.size != Rules().size:
        chosen.append(f"{rules.size} × {rules.size}")
    return listed(chosen)


def rules_of(rules: Rules) -> list[tuple[str, str]]:
    """The rules of this game as headings and paragraphs, except for what each card does."""
    owning = _("Each player secretly owns one color of balls.")
    if rules.face_up:
        owning = _("Each player owns one color of balls.")
    winning = _(
        "Keep yours on the board, and push the others away. "
        "When your last ball is pushed, you are out. The last player left wins."
    )
    setting_up = _(
        "The balls go into the holes at random, and five holes stay empty. "
        "Everyone gets a color card and two action cards. The youngest player starts."
    )
    playing = _("Play one of your two cards, do what it says, and draw a new one.")
    swapping = _(
        "If you can play a card you must, even on your own ball. "
        "If you can play neither, swap both for new ones, and your turn is over."
    )
    if rules.free_swap:
        swapping = _("Or swap both for new ones, and your turn is over.")
    guessing = _(
        "Whoever pushes the last ball of a color may guess whose it is: a rival's, or nobody's. "
        "A guess does not change who wins."
    )
    in_force = [it for it in switches_on(rules) if not (it == "open_hands" and rules.face_up)]
    return [
        (_("The goal"), f"{owning} {winning}"),
        (_("Setting up"), setting_up),
        (_("A turn"), f"{playing} {swapping}"),
        *((switch_name(switch), switch_rule(switch)) for switch in in_force),
        *([] if rules.face_up else [(_("The guess"), guessing)]),
        (_("The evening"), _("The first to win three games is the champion of the evening.")),
    ]
