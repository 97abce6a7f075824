"""The host's dialogs: the link, a claim to someone's name, and closing the table."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from manogame.evening.place import Place
from manogame.evening.state import Claim
from manogame.tui.keys import Key
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Action, Actions, Poster
from manogame.tui.widgets.form import Form, Row, Submit
from manogame.tui.widgets.qr import QrCode
from manogame.words.language import _

TIME_TO_NOTICE = 1.0  # seconds
_LIST_WIDTH, _LIST_HEIGHT = 45, 16  # as in the stylesheet


class Invitation(Poster):
    """A host's QR code, beside a `form` that has the link, the given rows and then a button."""

    def __init__(self, page: Page, place: Place, *rows: VerticalGroup, button: Submit) -> None:
        assert place.controls is not None
        self._page, self._host = page, place.controls
        self._code, self._link = QrCode(), text("", "link")
        self._code.display = can_draw = page.app_state.unicode  # it takes block characters
        invitation = _("Scan the code, or open this link:") if can_draw else _("Open this link:")
        other = Row("", Submit(_("Try another address"), self._show_next_link))
        other.display = len(self._host.links) > 1
        if place.is_playing:
            advice = _("Newcomers get a seat in the next game. To come back, use the same name.")
        elif wanted := self._host.seats_wanted:
            advice = _("The game starts when {count} seats are taken.").format(count=wanted)
        else:
            advice = _("All in one room? Everyone takes a phone, and this screen is the table.")
        check = _("No connection? Check that it is the same Wi-Fi, and check the firewall.")
        other.about = about = self._host.warning or f"{check}\n{advice}"
        self.form = Form(
            text(invitation), self._link, other, *rows, last=Row("", button, about=about)
        )
        if self._host.warning:
            self.form.refuse(self._host.warning)
        super().__init__(self._code, self.form)

    def on_resize(self) -> None:
        self._code.show(self._host.links[0], *self._page.room_beside(_LIST_WIDTH, _LIST_HEIGHT))
        self._link.update(self._host.links[0])

    def _show_next_link(self) -> None:
        self._host.links = [*self._host.links[1:], self._host.links[0]]
        self.on_resize()


class LinkPage(Page):
    """The link, for whoever comes late or has to come back."""

    AUTO_FOCUS = ".foot Submit"

    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state)
        self._place = place

    def heading(self) -> str:
        return _("Play with phones")

    def body(self) -> ComposeResult:
        yield Invitation(self, self._place, button=Submit(_("Back to the game"), self.back))

    def keys(self) -> list[Key[object]]:
        return self.back_keys("p")


def closing_question(app_state: AppState, place: Place, close: Action) -> Question:
    answers = [
        Answer(_("Keep it open"), keys=("n", "escape")),
        Answer(_("Close the table"), close, ("y", yes_key())),
    ]
    note = _("Your guests will lose their seats.")
    if place.has_begun:
        note = _("The link and the score end here. To carry on another time, leave with Ctrl+Q.")
    return Question(app_state, _("Close the table?"), note, answers)


class ClaimQuestion(Question):
    """Whether someone without the key is the guest whom they name. It goes if they give up.

    It may come in the middle of a turn, so Enter says no.
    """

    def __init__(self, app_state: AppState, place: Place, claim: Claim) -> None:
        self._place, self._claim = place, claim
        question = _("Someone wants to come back as {name}. Is it really them?")
        super().__init__(app_state, question.format(name=claim.name), *self._now(), self._now)

    def _now(self) -> tuple[str, list[Answer]]:
        host, claim = self._place.controls, self._claim
        assert host is not None
        if any(it.name == claim.name and it.is_connected for it in self._place.claims):
            note = _("{name} is connected right now, and a yes shuts that device out.")
        else:
            note = _("{name} is not connected now.")
        secrets = _("They will see the color and cards of that seat.")
        return f"{note.format(name=claim.name)} {secrets}", [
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

    def place_changed(self) -> None:
        super().place_changed()
        if all(claim.number != self._claim.number for claim in self._place.claims):
            self.back()
