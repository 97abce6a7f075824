"""How a finished game went: who put whom out, the turning point, charts, and how to share it."""

import asyncio
from collections.abc import Iterator

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from manogame.review.recap import recap
from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.tui.art.canvas import Canvas, Pen, penned_lines
from manogame.tui.art.chart import paint_charts
from manogame.tui.art.scene import fitted
from manogame.tui.keys import Key
from manogame.tui.screens.page import AppState, Page
from manogame.tui.widgets.picture import Picture
from manogame.words.afterword import tell_recap
from manogame.words.language import _
from manogame.words.leaving import deal_again
from manogame.words.review import tell_turning_point

_MOST_WIDTH, _CHART_ROWS = 120, range(4, 23)


class FactsPage(Page):
    def __init__(self, app_state: AppState, replay: Replay) -> None:
        super().__init__(app_state)
        self._replay, self._names = replay, fitted(replay.names)
        self._recap, self._review = recap(replay), Review(replay)

    def heading(self) -> str:
        return _("How it went")

    def body(self) -> ComposeResult:
        yield VerticalScroll(Picture(self._paint), classes="sheet")

    def keys(self) -> list[Key[object]]:
        return self.back_keys("f", "enter", "q")

    def on_mount(self) -> None:
        self.run_alone(self._find_turning_point)

    async def _find_turning_point(self) -> None:
        for _position in self._review.weigh():
            await asyncio.sleep(0)
        self.redraw()

    def _paint(self) -> Canvas:
        palette, width = self.palette, min(self.space.width - 2, _MOST_WIDTH)
        caption = _("Balls of each color, from the deal to the end")
        above = [(tell_turning_point(self._review, self._names) or "...", Pen(palette.accent))]
        above += [(line, Pen(palette.text)) for line in tell_recap(self._recap, self._names)]
        above = penned_lines(width, *above, (caption, Pen(palette.faint)))
        below = penned_lines(width, *((line, Pen(palette.text)) for line in self._sharing(width)))

        room = self.space.height - 2 - len(above) - len(below)
        rows = max(_CHART_ROWS[0], min(room, _CHART_ROWS[-1]))
        colors = self._replay.view(0, Everyone.FACE_UP).colors
        owners = dict(zip(colors, self._names, strict=True))
        canvas = Canvas(width, len(above) + rows + len(below), palette)
        canvas.paste(paint_charts(self._recap.balls, owners, width, rows, palette), 0, len(above))
        for row, (line, pen) in [*enumerate(above), *enumerate(below, len(above) + rows)]:
            canvas.write(0, row, line, pen)
        return canvas

    def _sharing(self, width: int) -> Iterator[str]:
        """A code survives being wrapped, but a command does not."""
        if code := self._replay.code:
            yield _("A friend can paste this code into Replays: {code}").format(code=code)
        if setup := self._replay.setup:
            line = deal_again(setup)
            fits = cell_len(line) <= width
            yield line if fits else _("The command for the same deal is printed when you leave.")
