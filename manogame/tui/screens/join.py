"""A guest's screens before the game: the link and a name, and then the wait for the host."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.widgets import Input, Static

from manogame.evening.place import Place
from manogame.net.links import last_name
from manogame.net.problems import NetProblem
from manogame.tui.art.logo import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.messages import Join, PlayAt, ShowJoin, ShowMenu
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.widgets.choice import Choice
from manogame.tui.widgets.form import Field, Form, Row, Submit
from manogame.tui.widgets.picture import Picture
from manogame.tui.widgets.poster import Poster
from manogame.words.language import _, pgettext
from manogame.words.rulebook import rules_in_brief


class JoinPage(Page):
    def __init__(self, app_state: AppState, filled_in: ShowJoin) -> None:
        super().__init__(app_state)
        self._problem = filled_in.problem
        self._link = Field(filled_in.link, "http://")
        self._own_name = Field(filled_in.name or "")
        ways = {False: pgettext("I want to", "play"), True: pgettext("I want to", "watch")}
        self._watches = Choice(ways, filled_in.name is None)

    def heading(self) -> str:
        return _("Join a game")

    def body(self) -> ComposeResult:
        about_link = _("Paste or type the link that the host's screen shows.")
        yield Form(
            Row(_("Link"), self._link, about=about_link),
            Row(_("Name"), self._own_name),
            Row(_("I want to"), self._watches),
            Submit(pgettext("button", "Join")).in_row(),
        )

    def keys(self) -> list[Key[object]]:
        return [
            Key("escape", self.sender(ShowMenu), _("menu")),
            Key("ctrl+q", self.leave, _("leave")),
        ]

    def on_mount(self) -> None:
        if self._problem:
            self.call_after_refresh(self.refused, self._problem)
        if self._link.value:
            self._own_name.focus()

    def on_input_changed(self, changed: Input.Changed) -> None:
        """Someone who has been at this link before gets their seat back under the same name."""
        if changed.input is self._link and not self._own_name.value:
            with suppress(NetProblem):
                self._own_name.value = last_name(changed.value) or ""

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input is self._own_name and (submitted.value or self._watches.value):
            self.on_button_pressed()

    def on_button_pressed(self) -> None:
        self.send(Join(self._link.value, None if self._watches.value else self._own_name.value))

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)


class WaitingPage(Page):
    def __init__(self, app_state: AppState, place: Place, join: Join) -> None:
        super().__init__(app_state)
        self._place, self._join = place, join

    def heading(self) -> str:
        return _("Join a game")

    def body(self) -> ComposeResult:
        gnome = Picture(lambda: paint_host_gnome(self.space.height, self.palette))
        yield Poster(gnome, text("", "heading"), text("", "seats"), text("", "note"))

    def on_screen_resume(self) -> None:
        self.place_changed()

    def place_changed(self) -> None:
        guest, state = self._place, self._place.state
        if guest.has_next_game:
            self.send(PlayAt(guest))
            return
        if state.problem:
            self.send(ShowJoin(self._join.link, self._join.name, str(state.problem)))
            return
        heading = (
            _("Waiting for the host to start the game.")
            if state.is_connected
            else _("Connecting...")
        )
        seats = list(guest.names)
        for seat in guest.seats:
            seats[seat] = _("{name} (you)").format(name=seats[seat])
        rules = rules_in_brief(state.rules)
        self.query_one(".heading", Static).update(heading)
        self.query_one(".seats", Static).update("\n".join(seats))
        self.query_one(".note", Static).update(guest.notice or rules)
