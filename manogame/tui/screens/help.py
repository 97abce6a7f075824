"""Help for this moment, and then the rules."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup

from manogame.engine.cards import SAMPLES, Card
from manogame.engine.rules import Rules
from manogame.tui.art.cards import paint_card
from manogame.tui.keys import Key
from manogame.tui.screens.page import text
from manogame.tui.screens.scroll_page import ScrollPage
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.pieces import card_name, card_rule, kind_name
from manogame.words.rulebook import rules_of


class HelpPage(ScrollPage):
    """Explains what to do `now`, the selected card, this game's rules and every kind of card."""

    def __init__(self, now: str, card: Card | None, rules: Rules, leave: Callable[[], None]):
        super().__init__()
        self._now, self._card, self._rules, self._leave = now, card, rules, leave

    def heading(self) -> str:
        return _("Help")

    def parts(self) -> ComposeResult:
        yield from (text(_("What to do now"), "heading"), text(self._now))
        if self._card:
            yield self._explained(self._card, card_name(self._card))
        yield from self._key_list()
        for heading, paragraph in rules_of(self._rules):
            yield from (text(heading, "heading"), text(paragraph))
        yield from (self._explained(card, kind_name(card.kind)) for card in SAMPLES)

    def _key_list(self) -> ComposeResult:
        yield from ()

    def _explained(self, card: Card, name: str) -> HorizontalGroup:
        rule = f"{name}\n\n{card_rule(card.kind, self._rules)}"
        return HorizontalGroup(Picture(partial(paint_card, card, self.palette)), text(rule, "rule"))

    def keys(self) -> list[Key[object]]:
        return [
            Key("pageup", self.sheet.scroll_page_up, shown=True),
            Key("pagedown", self.sheet.scroll_page_down, _("read on")),
            *self.back_keys("question_mark", "enter", "space"),
            Key("q", self._close_and_leave, _("leave")),
        ]

    def _close_and_leave(self) -> None:
        self.back()
        self._leave()


class GameHelpPage(HelpPage):
    """The help of a running game, which also lists the keys of the table."""

    def _key_list(self) -> ComposeResult:
        keys = {
            "1 2": _("Choose a card."),
            "←↑↓→ Tab": _("Go from ball to ball. Enter or a click pushes."),
            "s": _("Swap your cards, where the rules allow it."),
            "c": _("Look at your color."),
            "h": _("Ask the gnome for a hint."),
            "l": _("Open the log: who played what, and which color they pushed."),
            "u": _("Take a turn back, where nobody has secrets from another person."),
            "j": _("Take a seat back from the gnome who stands in."),
            "x": _("When the gnome speaks, turn his remarks and questions off."),
            "q": _("Leave, go to the menu, or let a gnome take over a seat."),
        }
        if self._rules.face_up:
            del keys["c"]
        if self.app_state.client and self.app_state.client.host:
            keys["p"] = _("Show the link to this game, or change someone's name.")
        yield text(_("Keys"), "heading")
        for key, use in keys.items():
            yield Horizontal(text(key, "key"), text(use, "use"))
