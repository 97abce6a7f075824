"""The invitation on a host's screen: the link and its QR code."""

from collections.abc import Sequence

from textual.containers import VerticalGroup
from textual.content import Content
from textual.filter import LineFilter
from textual.widgets import Static

from manogame.evening.client import Client
from manogame.net.links import qr_modules
from manogame.tui.art.canvas import enlarged
from manogame.tui.screens.form import Form, Row, Submit
from manogame.tui.screens.page import MIN_WIDE, Page, text
from manogame.tui.widgets import Poster, room_beside
from manogame.words.language import _
from manogame.words.problems import explain

_LIST_WIDTH, _LIST_HEIGHT = 43, 15  # as in the stylesheet
_BORDER = 4  # light squares round the code, as the standard asks
_COLORS = {" ": "#ffffff", "#": "#000000"}


class Invitation(Poster):
    """A host's QR code, beside a form with the link, the given rows and then a button."""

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
        form = Form(text(invitation), self._link, other, *rows, last=Row("", button, about=about))
        if warning:
            form.refuse(warning)
        super().__init__(self._code, form)

    def on_resize(self) -> None:
        # In the lowest window the code needs the top bar's row.
        self._page.query_one("#top-bar").display = self.app.size.height > MIN_WIDE.height
        room = room_beside(self._page.space, _LIST_WIDTH, _LIST_HEIGHT)
        self._code.update(qr_picture(self._host.links[0], *room))
        self._link.update(self._host.links[0])

    def _show_next_link(self) -> None:
        self._host.links = [*self._host.links[1:], self._host.links[0]]
        self.on_resize()


class QrCode(Static):
    """A QR code, two squares to a cell. A camera needs it dark on light, so no look changes it."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return []


def qr_picture(link: str, columns: int, rows: int) -> Content:
    """The link's code, as large as fits in that room."""
    lines = ["".join("#" if is_dark else " " for is_dark in line) for line in qr_modules(link)]
    lines = [""] * _BORDER + lines + [""] * (_BORDER + 1)  # an even number of lines
    side = len(lines) - 1
    scale = max(1, min(columns // side, rows * 2 // len(lines)))
    large = enlarged([line.center(side) for line in lines], scale)
    return Content("\n").join(map(_row, large[::2], large[1::2]))


def _row(uppers: str, lowers: str) -> Content:
    """A row of cells. The upper squares are backgrounds, which fill any gap between rows."""
    cells = [
        (" " if upper == lower else "▄", f"{_COLORS[lower]} on {_COLORS[upper]}")
        for upper, lower in zip(uppers, lowers, strict=True)
    ]
    return Content.assemble(*cells).simplify()
