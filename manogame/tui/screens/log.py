"""Every turn so far. Everyone may look."""

from collections.abc import Sequence

from manogame.engine.evidence import turns
from manogame.engine.view import View
from manogame.tui.art.canvas import Pen
from manogame.tui.screens.page import AppState
from manogame.tui.screens.scroll_page import ScrollPage
from manogame.words.language import _
from manogame.words.narration import in_brief


class LogPage(ScrollPage):
    """The whole log, to scroll through."""

    MOST_WIDTH, IS_TINTED, CLOSING_KEYS = 46, True, ("l", "q")

    def __init__(self, app_state: AppState, view: View, names: Sequence[str]) -> None:
        super().__init__(app_state)
        self._told = [line for turn in turns(view) for line in in_brief(turn, names)]

    def heading(self) -> str:
        return _("Every turn so far")

    def paragraphs(self, width: int) -> list[tuple[str, Pen]]:
        return [
            (line, Pen(self.palette.text)) for line in self._told or [_("Nobody has moved yet.")]
        ]

    def on_mount(self) -> None:
        self.sheet.scroll_end(animate=False)
