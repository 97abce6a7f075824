"""The rules as players read them."""

from manogame.engine.rules import SWITCHES, Rules
from manogame.words.language import N_, _
from manogame.words.pieces import listed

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
