"""A guest's pages: joining, waiting for the first deal, and a new name."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Input, Static

from manogame.engine.problems import Problem
from manogame.evening.client import Client
from manogame.net import opening
from manogame.net.links import last_name
from manogame.tui.art.gnome import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.screens.form import Choice, Field, Form, FormPage, Row, Submit
from manogame.tui.screens.page import Page, text
from manogame.tui.screens.question import confirm
from manogame.tui.widgets import Picture, Poster
from manogame.words.evening import who_is_missing
from manogame.words.language import _, pgettext
from manogame.words.rulebook import rules_in_brief


class JoinPage(FormPage):
    """The form for joining a table."""

    def __init__(self, link: str = "") -> None:
        super().__init__(_("Join a game"))
        self._link, self._own_name = Field(link, "http://"), Field("")
        ways = {False: pgettext("I want to", "play"), True: pgettext("I want to", "watch")}
        self._watches = Choice(ways, False)
        self._is_trying = False

    def body(self) -> ComposeResult:
        about_link = _("Paste or type the link that the host's screen shows.")
        yield Form(
            Row(_("Link"), self._link, about=about_link),
            Row(_("Name"), self._own_name),
            Row(_("I want to"), self._watches),
            last=Row("", Submit(pgettext("button", "Join"), self._submit)),
        )

    def on_mount(self) -> None:
        if self._link.value:
            self._own_name.focus()

    def on_input_changed(self, changed: Input.Changed) -> None:
        """Someone who has been at this link before gets their seat back under the same name."""
        if changed.input is self._link and not self._own_name.value:
            with suppress(Problem):
                self._own_name.value = last_name(changed.value) or ""

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input is self._own_name and (submitted.value or self._watches.value):
            self._submit()

    def _submit(self, claim: bool = False) -> None:
        if not self._is_trying:
            self._is_trying = True
            self.attempt(self._join, None if self._watches.value else self._own_name.value, claim)

    async def _join(self, name: str | None, claim: bool) -> None:
        self.refused(_("Connecting..."))
        try:
            self.play(await opening.join(self._link.value, name, claim, self.refused))
        except Problem as problem:
            if problem.facts.get("cause") == "name_taken" and not claim:
                self._own_name.focus()
                question = _("{name} is here already. Is that you?").format(name=name)
                note = _("If so, the host is asked to let you in on this device.")
                no, yes = _("No, choose another name"), _("Yes, that is me")
                self.app.push_screen(confirm(question, note, no, yes, partial(self._submit, True)))
            raise
        finally:
            self._is_trying = False


class RenamePage(FormPage):
    """The form in which a guest takes another name, and keeps the seat and the wins."""

    def __init__(self, client: Client) -> None:
        super().__init__(_("Change name"))
        self._client, self._field = client, Field(client.me.name if client.me else "")

    def body(self) -> ComposeResult:
        about = _("You keep your seat and your wins.")
        yield Form(
            Row(_("Name"), self._field, about=about),
            last=Row("", Submit(_("Change name"), self.on_input_submitted), about=about),
        )

    def on_input_submitted(self) -> None:
        self.attempt(self._rename)

    async def _rename(self) -> None:
        await self._client.rename(self._field.value)
        self.back()

    def refused(self, why: str) -> None:
        super().refused(why)
        self._field.focus()


class WaitingPage(Page):
    """A guest's wait for the first deal."""

    def __init__(self, client: Client) -> None:
        super().__init__(_("Join a game"))
        self._client = client

    def body(self) -> ComposeResult:
        gnome = Picture(lambda: paint_host_gnome(self.space.height, self.palette))
        yield Poster(gnome, text("", "heading"), text("", "seats"), text("", "note"))

    def keys(self) -> list[Key[object]]:
        return [*seat_keys(self, self._client), *super().keys()]

    def on_mount(self) -> None:
        self.client_changed()

    def client_changed(self) -> None:
        client = self._client
        seats = list(client.names)
        for seat in client.own_seats:
            seats[seat] = _("{name} (you)").format(name=seats[seat])
        heading = seat_notice(client) or _("Waiting for the host to start the game.")
        notes = client.notice, who_is_missing(client), rules_in_brief(client.rules)
        if not client.is_connected:
            heading, notes = client.notice, ("", "", "")
        self.query_one(".heading", Static).update(heading)
        self.query_one(".seats", Static).update("\n".join(seats))
        self.query_one(".note", Static).update("\n".join(filter(None, notes)))
        self.redraw()


# A guest's own seat, on every page


def seat_notice(client: Client) -> str:
    """What to tell a guest who does not play now, or would not be dealt in next."""
    if not client.link or not client.is_connected:
        return ""
    if client.me is None:
        return _("You are only watching.")
    seats = client.seats if client.is_playing else ()
    if any(seat.person is client.me and seat.is_taken_over for seat in seats):
        return _("Your seat is played at the host's keyboard. Press j to take it back.")
    if not client.me.wants_to_play:
        return _("You are sitting out.")
    if client.me.name not in client.next:
        return _("The table is full. You get the next free seat.")
    return ""


def seat_keys(page: Page, client: Client) -> list[Key[object]]:
    """The keys with which a guest asks for a seat, gives it up, or takes another name."""
    if not client.link or not client.is_connected:
        return []
    if (me := client.me) is None:
        return [Key("j", page.opener(JoinPage, client.link), _("ask for a seat"))]
    keys: list[Key[object]] = []
    if client.is_playing and me.name in client.names:
        if not client.own_seats:
            keys.append(Key("j", partial(page.attempt, client.sit), _("take over")))
    elif me.wants_to_play:
        question, note = _("Give up your seat?"), _("You can go on watching, and ask again later.")
        leave = partial(page.attempt, client.leave)
        ask = page.opener(confirm, question, note, _("Keep my seat"), _("Give it up"), leave)
        keys.append(Key("o", ask, _("sit out"), minor=True))
    else:
        keys.append(Key("j", partial(page.attempt, client.sit), _("ask for a seat")))
    return [*keys, Key("n", page.opener(RenamePage, client), _("change name"), minor=True)]
