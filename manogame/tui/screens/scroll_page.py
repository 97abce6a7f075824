"""A page to read, which may be longer than the window."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from manogame.tui.art.canvas import Canvas, Pen, penned_lines
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _


class ScrollPage(Page):
    """A page that scrolls. A subclass gives its `paragraphs`, or else its own `parts`."""

    MOST_WIDTH = 120
    CLOSING_KEYS: tuple[str, ...] = ("q",)  # besides Esc, Enter and Space

    def paragraphs(self, width: int) -> Iterable[tuple[str, Pen]]:
        return ()

    def parts(self) -> ComposeResult:
        yield Picture(self._paint)

    def _paint(self) -> Canvas:
        width = min(self.space.width - 2, self.MOST_WIDTH)
        lines = penned_lines(width, *self.paragraphs(width))
        canvas = Canvas(width, len(lines), self.palette)
        for row, (line, pen) in enumerate(lines):
            canvas.write(0, row, line, pen)
        return canvas

    def body(self) -> ComposeResult:
        self.sheet = VerticalScroll(*self.parts(), classes="sheet")
        yield self.sheet

    def keys(self) -> list[Key[object]]:
        return [
            Key("up", lambda: self.sheet.scroll_up(animate=False), shown=True),
            Key("down", lambda: self.sheet.scroll_down(animate=False), _("scroll")),
            *self.back_keys("enter", "space", *self.CLOSING_KEYS),
        ]
