"""Who is a person and who a gnome, in a game that goes on from a replay."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from manogame.bots import LEVELS
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.tui.keys import Key
from manogame.tui.messages import PlayOn
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.widgets.choice import Choice
from manogame.tui.widgets.form import Field, Form, Row, Submit
from manogame.words.language import _
from manogame.words.pieces import level_name


class PlayOnPage(Page):
    AUTO_FOCUS = "Choice"

    def __init__(self, app_state: AppState, replay: Replay, position: int) -> None:
        super().__init__(app_state)
        self._replay, self._position = replay, position
        roles: dict[str | None, str] = {None: _("person")}
        roles |= {level: level_name(level) for level in LEVELS}
        self._seats = [(Field(player.name), Choice(roles, player.bot)) for player in replay.players]

    def heading(self) -> str:
        return _("Play on from turn {turn}").format(turn=self._replay.steps[self._position].turn)

    def body(self) -> ComposeResult:
        about = _("This will be a new game. The old one stays as it is.")
        seats = [Row(f"{at}.", *seat, about=about) for at, seat in enumerate(self._seats, 1)]
        yield Form(
            text(_("Who is a person, and who a gnome?"), "heading"),
            VerticalGroup(*seats, id="seats"),
            Submit(_("Start the game")).in_row(),
        )

    def keys(self) -> list[Key[object]]:
        return [
            *self.back_keys(),
            Key("q", self.leave),  # outside the text fields, which keep their letters
        ]

    def on_button_pressed(self) -> None:
        players = tuple(Player(name.value, role.value) for name, role in self._seats)
        self.send(PlayOn(self._replay, self._position, players))

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)
