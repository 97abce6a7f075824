"""What only a host's screen shows: the invitation, and a claim to someone's name."""

from functools import partial

from textual.containers import VerticalGroup

from manogame.evening.client import Claim, Client, Host
from manogame.tui.screens.page import LOW, Page, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Actions, Poster, room_beside
from manogame.tui.widgets.form import Form, Row, Submit
from manogame.tui.widgets.qr import QrCode
from manogame.words.language import _
from manogame.words.problems import explain

TIME_TO_NOTICE = 1.0  # seconds
_LIST_WIDTH, _LIST_HEIGHT = 43, 15  # as in the stylesheet


class Invitation(Poster):
    """A host's QR code, beside a `form` with the link, the given rows and then a button."""

    def __init__(self, page: Page, client: Client, *rows: VerticalGroup, button: Submit) -> None:
        assert client.host is not None
        assert client.evening is not None
        self._page, self._host = page, client.host
        self._code, self._link = QrCode(), text("", "link")
        self._code.display = can_draw = page.app_state.unicode  # it takes block characters
        invitation = _("Scan the code, or open this link:") if can_draw else _("Open this link:")
        other = Row("", Submit(_("Try another address"), self._show_next_link))
        other.display = len(self._host.links) > 1
        if client.is_playing:
            advice = _("Newcomers get a seat in the next game. To come back, use the same name.")
        elif wanted := not client.game_number and client.evening.seats_wanted:
            advice = _("The game starts when {count} seats are taken.").format(count=wanted)
        else:
            advice = _("All in one room? Everyone takes a phone, and this screen is the table.")
        check = _("No connection? Use the same Wi-Fi, with no VPN, and check the firewall.")
        warning = explain(self._host.warning) if self._host.warning else ""
        other.about = about = warning or f"{check}\n{advice}"
        self.form = Form(
            text(invitation), self._link, other, *rows, last=Row("", button, about=about)
        )
        if warning:
            self.form.refuse(warning)
        super().__init__(self._code, self.form)

    def on_resize(self) -> None:
        # In the lowest window the code needs the top bar's row.
        self._page.query_one("#top-bar").display = self.app.size.height > LOW.height
        room = room_beside(self._page.space, _LIST_WIDTH, _LIST_HEIGHT)
        self._code.show(self._host.links[0], *room)
        self._link.update(self._host.links[0])

    def _show_next_link(self) -> None:
        self._host.links = [*self._host.links[1:], self._host.links[0]]
        self.on_resize()


class ClaimQuestion(Question):
    """Asks whether someone without the key is the guest whom they name. It goes if they give up.

    It may come in the middle of a turn, so Enter says no.
    """

    def __init__(self, host: Host, claim: Claim) -> None:
        self._host, self._claim = host, claim
        question = _("Someone wants to come back as {name}. Is it really them?")
        super().__init__(question.format(name=claim.person.name), *self._now(), self._now)

    def _now(self) -> tuple[str, list[Answer]]:
        host, claim = self._host, self._claim
        if claim.person.is_away:
            note = _("{name} is not connected now.")
        else:
            note = _("{name} is connected right now, and a yes shuts that device out.")
        secrets = _("They will see the color and cards of that seat.")
        return f"{note.format(name=claim.person.name)} {secrets}", [
            Answer(_("No"), partial(host.answer, claim, False), ("escape", "n")),
            Answer(_("Yes, let them in"), partial(host.answer, claim, True), (yes_key(),)),
        ]

    def on_mount(self) -> None:
        """A key or click that was meant for the game must not answer."""
        self.query_one(Actions).disabled = True
        self.set_timer(TIME_TO_NOTICE, self._take_answers)

    def _take_answers(self) -> None:
        answers = self.query_one(Actions)
        answers.disabled = False
        answers.focus()

    def client_changed(self) -> None:
        super().client_changed()
        if self._claim not in self._host.claims:
            self.back()
