"""A widget that shows a canvas, on Textual's line API."""

from collections.abc import Callable

from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from manogame.tui.art.canvas import Canvas, Target, segments


class Picture(Widget):
    """A widget as large as the canvas that `paint` gives. `redraw` draws the rows that changed."""

    class Clicked(Message):
        """A click, and its meaning if it has one."""

        def __init__(self, target: Target | None, click: Click) -> None:
            super().__init__()
            self.target, self.click = target, click

    def __init__(self, paint: Callable[[], Canvas], id: str | None = None) -> None:
        super().__init__(id=id)
        self._paint = paint
        self.canvas = paint()

    def redraw(self) -> None:
        old, self.canvas = self.canvas, self._paint()
        if (old.width, old.height) != (self.canvas.width, self.canvas.height):
            self.refresh(layout=True)
        elif changed := self.canvas.changed_rows(old):
            self.refresh(*(Region(0, y, self.canvas.width, 1) for y in changed))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.canvas.width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.canvas.height

    def render_line(self, y: int) -> Strip:
        row = self.canvas.line(y) if y < self.canvas.height else []
        strip, width = Strip(segments(row), len(row)), self.size.width
        # Textual works `rich_style` out anew each time, and that is slow.
        return strip if len(row) == width else strip.adjust_cell_length(width, self.rich_style)

    def on_click(self, click: Click) -> None:
        click.stop()
        self.post_message(self.Clicked(self.canvas.target_at(click.x, click.y), click))
