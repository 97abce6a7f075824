"""The rows of a form that choose the rules."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from manogame.engine.board import SIZES
from manogame.engine.rules import Rules
from manogame.tui.widgets.choice import Choice, switch
from manogame.tui.widgets.form import Row
from manogame.words.language import _, pgettext
from manogame.words.rulebook import switch_name, switch_rule

_HOUSE_RULES = ("free_swap", "easy_lonely", "corner_push")
_FOR_A_SMALL_CHILD = ("free_swap", "easy_lonely")


class RuleRows(VerticalGroup):
    """Each answer to "What is secret" is the name of the rule that it turns on, if any."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        secrets = {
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
        for rule, choice in self._switches.items():
            yield Row(switch_name(rule), choice, about=switch_rule(rule))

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
