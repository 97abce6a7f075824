"""The invitation on a host's screen: the link and its QR code."""

from textual.containers import VerticalGroup

from manogame.evening.client import Client
from manogame.tui.screens.page import LOW, Page, text
from manogame.tui.widgets.actions import Poster, room_beside
from manogame.tui.widgets.form import Form, Row, Submit
from manogame.tui.widgets.qr import QrCode
from manogame.words.language import _
from manogame.words.problems import explain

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
