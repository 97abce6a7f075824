"""The first screen. It opens one saved game at most, so that a thousand do not slow it."""

from functools import partial

from textual.app import ComposeResult

from manogame.engine.rules import Rules
from manogame.storage.saves import waiting_game
from manogame.tui.art.title import paint_title
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.pieces import listed
from manogame.words.rulebook import switch_name, switches_on


class MenuPage(Page):
    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        app, carry_on = self.mano, _("Continue")
        if waiting := waiting_game():
            carry_on = _("Continue (turn {turn})").format(turn=waiting.game.turn)
        yield Picture(lambda: paint_title(self.palette))
        yield Actions(
            [
                (_("Play now"), app.play_now),
                (_("New game"), app.show_setup),
                (carry_on, partial(app.show_saved, finished=False)),
                (_("Replays"), partial(app.show_saved, finished=True)),
                (_("Learn to play"), app.start_lesson),
                (_("Settings"), app.show_settings),
                (app.other_language_name, app.switch_language),
            ]
        )
        names = listed(player.name for player in app.last_players)
        rules = app.settings.rules
        chosen = [switch_name(rule) for rule in switches_on(rules)]
        chosen += [f"{rules.size} × {rules.size}"] * (rules.size != Rules().size)
        table = [_("Playing: {names}").format(names=names), listed(chosen)]
        yield text(app.notice, "alarm") if app.notice else text("\n".join(table), "note")

    def keys(self) -> list[Key]:
        return [*self.list_keys(_("choose")), Key("q", self.mano.exit, _("leave"))]
