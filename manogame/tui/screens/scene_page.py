"""A screen that draws a scene: the board, and the panel beside it. Games and replays both do."""

from collections.abc import Sequence

from textual.app import ComposeResult

from manogame.tui.art.bars import paint_top_bar
from manogame.tui.art.board import Grid, paint_board
from manogame.tui.art.canvas import Canvas
from manogame.tui.art.panel import PANEL_WIDTH, paint_panel
from manogame.tui.art.scene import Scene, fitted
from manogame.tui.screens.page import Page, Surroundings
from manogame.tui.widgets.picture import Picture
from manogame.words.narration import whose_turn, wins


class ScenePage(Page):
    def __init__(self, around: Surroundings, names: Sequence[str], scene: Scene) -> None:
        super().__init__(around)
        self._names, self.scene = fitted(names), scene

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.redraw()

    @property
    def grid(self) -> Grid:
        width, height = self.space
        return Grid.within(self.scene.view.rules.size, width - PANEL_WIDTH, height - 2)

    def heading(self) -> str:
        view = self.scene.view
        if view.current is None:
            return wins(self._names[view.winner or 0])
        return whose_turn(self._names[view.current])

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), self.scene.view, self.space.width, self.palette)

    def body(self) -> ComposeResult:
        yield Picture(lambda: paint_board(self.scene.board, self.grid, self.palette), "board")
        yield Picture(self._panel, "panel")

    def _panel(self) -> Canvas:
        grid = self.grid
        gap = min(self.space.width - grid.width - PANEL_WIDTH, 2) // 2
        canvas = Canvas(gap + PANEL_WIDTH, grid.height, self.palette)
        canvas.paste(paint_panel(self.scene, self._names, grid.height, self.palette), gap)
        return canvas
