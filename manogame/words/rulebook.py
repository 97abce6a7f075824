"""The rules as players read them."""

from manogame.engine.rules import SWITCHES, Rules
from manogame.words.language import N_, _
from manogame.words.pieces import listed

_SWITCHES = {
    "face_up": (
        N_("Younger players"),
        N_("Each player picks a color. Colors and cards lie face up."),
    ),
    "free_swap": (N_("Free swap"), N_("You may swap your cards on any turn.")),
    "easy_lonely": (
        N_("Easy lonely"),
        N_("A ball is lonely with room left and right, or above and below."),
    ),
    "corner_push": (
        N_("Corner push"),
        N_("After a bounce, you may also push a ball at a corner."),
    ),
    "open_hands": (N_("Open hands"), N_("Cards lie face up, and only colors are secret.")),
}


def goal(rules: Rules) -> list[str]:
    """The game in three lines."""
    own = _("One color is yours.") if rules.face_up else _("One color is secretly yours.")
    return [own, _("Play cards to push the others."), _("The last player left wins.")]


def switch_flag(switch: str) -> str:
    return "--" + switch.replace("_", "-")


def switch_name(switch: str) -> str:
    return _(_SWITCHES[switch][0])


def switch_rule(switch: str) -> str:
    return _(_SWITCHES[switch][1])


def switches_on(rules: Rules) -> list[str]:
    return [switch for switch in SWITCHES if getattr(rules, switch)]


def rules_in_brief(rules: Rules) -> str:
    """What differs from the usual game, if anything."""
    chosen = [switch_name(switch) for switch in switches_on(rules)]
    if rules.size != Rules().size:
        chosen.append(f"{rules.size} × {rules.size}")
    return listed(chosen)


def basics() -> list[tuple[str, str]]:
    """Headings and paragraphs for everything that comes before the cards."""
    return [
        (
            _("The goal"),
            _(
                "Each player secretly owns one color of balls. Keep yours on the board, "
                "and push the others away. When your last ball is pushed, you are out. "
                "The last player left wins."
            ),
        ),
        (
            _("Setting up"),
            _(
                "The balls go into the holes at random, and five holes stay empty. "
                "Everyone gets a color card and two action cards. The youngest player starts."
            ),
        ),
        (
            _("A turn"),
            _(
                "Play one of your two cards, do what it says, and draw a new one. "
                "If you can play a card you must, even on your own ball. "
                "If you can play neither, swap both for new ones, and your turn is over."
            ),
        ),
    ]
