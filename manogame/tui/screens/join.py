"""A guest's way in: the link and a name, the wait for the host, and asking for a seat."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.widgets import Input, Static

from manogame.evening.place import Place
from manogame.evening.roster import Status
from manogame.net import opening
from manogame.net.links import last_name
from manogame.net.problems import NetProblem
from manogame.tui.art.logo import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Poster
from manogame.tui.widgets.form import Choice, Field, Form, Row, Submit
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _, pgettext
from manogame.words.problems import explain
from manogame.words.rulebook import rules_in_brief


class Joining(NamedTuple):
    """A try at joining, with no `name` to watch. A claim says that a taken name is one's own."""

    link: str = ""
    name: str | None = ""
    is_claim: bool = False


def _join(page: Page, joining: Joining) -> None:
    place = opening.join(*joining)
    page.app.play(place, WaitingPage(page.app_state, place, joining))


class JoinPage(Page):
    """The form for joining, with the `problem` of the last try."""

    def __init__(self, app_state: AppState, joining: Joining, problem: str = "") -> None:
        super().__init__(app_state)
        self._problem = problem
        self._link, self._own_name = Field(joining.link, "http://"), Field(joining.name or "")
        ways = {False: pgettext("I want to", "play"), True: pgettext("I want to", "watch")}
        self._watches = Choice(ways, joining.name is None)

    def heading(self) -> str:
        return _("Join a game")

    def body(self) -> ComposeResult:
        about_link = _("Paste or type the link that the host's screen shows.")
        yield Form(
            Row(_("Link"), self._link, about=about_link),
            Row(_("Name"), self._own_name),
            Row(_("I want to"), self._watches),
            last=Row("", Submit(pgettext("button", "Join"), self._submit)),
        )

    def keys(self) -> list[Key[object]]:
        return self.form_keys()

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
            self._submit()

    def _submit(self) -> None:
        name = None if self._watches.value else self._own_name.value
        self.go(_join, self, Joining(self._link.value, name))

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)


class WaitingPage(Page):
    """A guest's wait to be let in, and then for the first deal."""

    def __init__(self, app_state: AppState, place: Place, joining: Joining | None = None) -> None:
        super().__init__(app_state)
        self._place, self._joining = place, joining or Joining(place.owner.link, place.state.me)
        self._is_refused = False

    def heading(self) -> str:
        return _("Join a game")

    def body(self) -> ComposeResult:
        gnome = Picture(lambda: paint_host_gnome(self.space.height, self.palette))
        yield Poster(gnome, text("", "heading"), text("", "seats"), text("", "note"))

    def keys(self) -> list[Key[object]]:
        return [*seat_keys(self, self._place), *super().keys()]

    def on_screen_resume(self) -> None:
        self.place_changed()

    def place_changed(self) -> None:
        guest, state = self._place, self._place.state
        if state.problem and self.is_active and not self._is_refused:
            self._be_refused(explain(state.problem), state.problem.facts.get("cause"))
        seats = list(guest.names)
        for seat in guest.seats:
            seats[seat] = _("{name} (you)").format(name=seats[seat])
        heading = own_standing(guest) or _("Waiting for the host to start the game.")
        self.query_one(".heading", Static).update(
            heading if state.is_connected else _("Connecting...")
        )
        self.query_one(".seats", Static).update("\n".join(seats))
        self.query_one(".note", Static).update(guest.notice or rules_in_brief(state.rules))
        self.redraw()

    def _be_refused(self, why: str, cause: object) -> None:
        joining = self._joining
        self._is_refused = True
        to_form = partial(self.go, self.app.show, JoinPage(self.app_state, joining, why))
        if cause != "name_taken" or joining.is_claim:  # an older host knows no claims
            self.call_later(to_form)
            return
        claim = partial(self.go, _join, self, joining._replace(is_claim=True))
        answers = [
            Answer(_("No, choose another name"), to_form, ("n", "escape")),
            Answer(_("Yes, that is me"), claim, ("y", yes_key())),
        ]
        question = _("{name} is here already. Is that you?").format(name=joining.name)
        note = _("If so, the host is asked to let you in on this device.")
        self.open_over(Question(self.app_state, question, note, answers))


# A guest's own seat, on every page


def may_change_seats(place: Place) -> bool:
    """Whether this is a guest whose host is there, and knows how to let people come and go."""
    return bool(place.owner.link) and place.state.next is not None and place.state.is_connected


def own_standing(place: Place) -> str:
    """What to tell a guest who would not be dealt in next."""
    if not may_change_seats(place) or place.state.me in (place.state.next or ()):
        return ""
    if (status := place.state.own_status) is Status.WAITING:
        return _("The table is full. You get the next free seat.")
    return _("You are sitting out.") if status else _("You are only watching.")


def seat_keys(page: Page, place: Place) -> list[Key[object]]:
    """The keys with which a guest asks for a seat, gives it up, or takes another name."""

    def ask_for_name() -> None:
        place.owner.leave()  # someone who was never dealt in is forgotten, and goes on watching
        page.open_over(JoinPage(page.app_state, Joining(place.owner.link, state.me or "")))

    state = place.state
    if not may_change_seats(place):
        return []
    if state.own_status is None:
        return [Key("j", ask_for_name, _("ask for a seat"))]
    if state.own_status is Status.RESTING:
        key = Key(
            "j", place.owner.sit, _("take over") if state.has_stand_in else _("ask for a seat")
        )
    else:
        key = Key("o", place.owner.leave, _("give up the seat"), minor=True)
    return [key] if state.was_dealt else [key, Key("n", ask_for_name, _("change name"), minor=True)]
