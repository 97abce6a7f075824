"""The rows of a form that choose the rules."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from manogame.engine.board import SIZES
from manogame.engine.rules import Rules
from manogame.tui.widgets.form import Choice, Field, Row, Submit, switch
from manogame.words.language import _, pgettext
from manogame.words.rulebook import switch_name, switch_rule

_HOUSE_RULES = ("free_swap", "easy_lonely", "corner_push")
_FOR_A_SMALL_CHILD = ("free_swap", "easy_lonely")


class RuleRows(VerticalGroup):
    """The rules and the seed. The rarer ones lie behind "More", unless one of them is in use."""

    def __init__(self, rules: Rules, seed: str) -> None:
        super().__init__()
        self.seed = Field(seed, _("optional"))
        secrets = {  # by the name of the rule that each turns on
            "": _("colors and cards"),
            "open_hands": _("only colors"),
            "face_up": pgettext("what is secret", "nothing"),
        }
        secret = next((rule for rule in ("face_up", "open_hands") if getattr(rules, rule)), "")
        self._secret = Choice(secrets, secret)
        self._board = Choice({size: f"{size} × {size}" for size in SIZES}, rules.size)
        self._switches = {rule: switch(getattr(rules, rule)) for rule in _HOUSE_RULES}
        self._small_child = switch(self._suits_a_small_child)
        self._secret_row = Row(_("What is secret"), self._secret, about=_about_secret(secret))
        implied = _FOR_A_SMALL_CHILD if self._small_child.value else ()
        in_use = [rule for rule in _HOUSE_RULES if getattr(rules, rule) and rule not in implied]
        self.set_class(bool(in_use or seed), "-more")

    @property
    def rules(self) -> Rules:
        switches = {rule: choice.value for rule, choice in self._switches.items()}
        if self._secret.value:
            switches[self._secret.value] = True
        return Rules(self._board.value, **switches)

    def compose(self) -> ComposeResult:
        yield self._secret_row
        about = _("Nothing is secret, swapping is free, and lonely balls are easier to find.")
        yield Row(_("With a small child"), self._small_child, about=about)
        about = _("The larger board makes a game about twice as long.")
        yield Row(_("Board"), self._board, about=about)
        more = Submit(_("More..."), self._show_more)
        yield Row("", more, about=_("House rules, and the seed.")).add_class("less")
        for rule, choice in self._switches.items():
            yield Row(switch_name(rule), choice, about=switch_rule(rule)).add_class("more")
        about = _("The same word or number always gives the same deal.")
        yield Row(_("Seed"), self.seed, about=about).add_class("more")

    def _show_more(self) -> None:
        self.add_class("-more")
        self._switches[_HOUSE_RULES[0]].focus()

    @property
    def _suits_a_small_child(self) -> bool:
        rules = self.rules
        return rules.face_up and all(getattr(rules, rule) for rule in _FOR_A_SMALL_CHILD)

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        if changed.choice is self._small_child:
            self._secret.set("face_up" if self._small_child.value else "")
            for rule in _FOR_A_SMALL_CHILD:
                self._switches[rule].set(self._small_child.value)
        self._small_child.set(self._suits_a_small_child)
        self._secret_row.about = _about_secret(self._secret.value)


def _about_secret(rule: str) -> str:
    if rule:
        return switch_rule(rule)
    return _("As on the rule sheet. At one keyboard, the others look away on every turn.")
