"""The first screen. It reads no saved game, so that it is as quick with a thousand as with none."""

from functools import partial

from textual.app import ComposeResult

from manogame.tui.art.title import paint_title
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.pieces import listed


class MenuPage(Page):
    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        app = self.mano
        yield Picture(lambda: paint_title(self.palette))
        yield Actions(
            [
                (_("Play now"), app.play_now),
                (_("New game"), app.show_setup),
                (_("Continue"), partial(app.show_saved, finished=False)),
                (_("Replays"), partial(app.show_saved, finished=True)),
                (_("Learn to play"), app.start_lesson),
                (_("Settings"), app.show_settings),
                (app.other_language_name, app.switch_language),
            ]
        )
        names = listed(player.name for player in app.last_players)
        yield text(_("Playing: {names}").format(names=names), "note")
        yield text(app.notice, "alarm")

    def keys(self) -> list[Key]:
        return [*self.list_keys(_("choose")), Key("q", self.mano.exit, _("leave"))]
