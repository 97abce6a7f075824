"""Every turn so far. Everyone may look."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from manogame.engine.evidence import turns
from manogame.engine.view import View
from manogame.tui.art.canvas import Canvas, Pen, wrapped
from manogame.tui.keys import Key
from manogame.tui.screens.page import AppState, Page
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.narration import in_brief

_WIDTH = 46


class LogPage(Page):
    """The whole log, to scroll through."""

    def __init__(self, app_state: AppState, view: View, names: Sequence[str]) -> None:
        super().__init__(app_state)
        told = [line for turn in turns(view) for line in in_brief(turn, names)]
        told = told or [_("Nobody has moved yet.")]
        self._lines = [line for item in told for line in wrapped(item, _WIDTH)]

    def heading(self) -> str:
        return _("Every turn so far")

    def body(self) -> ComposeResult:
        yield VerticalScroll(Picture(self._paint), classes="sheet")

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def keys(self) -> list[Key[object]]:
        return [*self.scroll_keys(), *self.back_keys("l", "enter", "q")]

    def _paint(self) -> Canvas:
        canvas = Canvas(_WIDTH, len(self._lines), self.palette)
        for row, line in enumerate(self._lines):
            canvas.write(0, row, line, Pen(self.palette.text), tinted=True)
        return canvas
