"""The first screen. It opens one saved game at most, so that a thousand do not slow it."""

from dataclasses import replace

from textual.app import ComposeResult

from manogame.engine.rules import Rules
from manogame.match import shelf
from manogame.match.setup import Setup
from manogame.tui.art.title import paint_title
from manogame.tui.keys import Key
from manogame.tui.messages import (
    Continue,
    Keep,
    ShowMenu,
    ShowSaved,
    ShowSettings,
    ShowSetup,
    Start,
    StartLesson,
)
from manogame.tui.screens.page import Page, Surroundings, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.words.language import LANGUAGES, _, speak, spoken
from manogame.words.pieces import listed
from manogame.words.rulebook import switch_name, switches_on


class MenuPage(Page):
    """`setup` is the game that Play now starts."""

    def __init__(self, around: Surroundings, setup: Setup) -> None:
        super().__init__(around)
        self._setup = setup

    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        carry_on = _("Continue")
        if waiting := shelf.waiting():
            carry_on = _("Continue (turn {turn})").format(turn=waiting.turn)
        yield Picture(lambda: paint_title(self.palette))
        yield Actions(
            [
                (_("Play now"), self.sender(Start, self._setup)),
                (_("New game"), self.sender(ShowSetup)),
                (carry_on, self.sender(Continue)),
                (_("Replays"), self.sender(ShowSaved, True)),
                (_("Learn to play"), self.sender(StartLesson)),
                (_("Settings"), self.sender(ShowSettings)),
                (LANGUAGES[_next_language()], self._switch_language),
            ]
        )
        if self.around.notice:
            yield text(self.around.notice, "alarm")
        else:
            yield text(_describe(self._setup), "note")

    def keys(self) -> list[Key[object]]:
        return [Key("q", self.leave, _("leave"))]

    def _switch_language(self) -> None:
        speak(_next_language())
        self.post_message(Keep(replace(self.settings, language=spoken())))

    def settings_changed(self) -> None:
        self.send(ShowMenu())


def _next_language() -> str:
    codes = list(LANGUAGES)
    return codes[(codes.index(spoken()) + 1) % len(codes)]


def _describe(setup: Setup) -> str:
    names, rules = listed(player.name for player in setup.players), setup.rules
    chosen = [switch_name(rule) for rule in switches_on(rules)]
    if rules.size != Rules().size:
        chosen.append(f"{rules.size} × {rules.size}")
    return _("Playing: {names}").format(names=names) + "\n" + listed(chosen)
