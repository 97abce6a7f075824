"""The base class of the pages that draw the board and its panel: a game's, and a replay's."""

from collections.abc import Sequence

from textual.app import ComposeResult

from manogame.tui.art.bars import paint_top_bar
from manogame.tui.art.canvas import Canvas
from manogame.tui.art.layout import Layout, lay_out
from manogame.tui.art.scene import Scene, fitted
from manogame.tui.art.tabletop import paint_tabletop
from manogame.tui.screens.page import Page
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.narration import whose_turn, wins


class ScenePage(Page):
    """A page whose body is one scene, laid out for the window. A subclass sets the first one."""

    names: Sequence[str]
    scene: Scene

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.redraw()

    @property
    def table_layout(self) -> Layout:
        """It counts rows from under the top bar."""
        width, height = self.space
        return lay_out(self.scene.view.rules.size, width, height - 2)

    def heading(self) -> str:
        view = self.scene.view
        seat = (view.winner or 0) if view.current is None else view.current
        name = fitted(self.names)[seat]
        if seat in self.scene.standings.stand_ins:
            name = _("{name} (gnome)").format(name=name)
        return self.scene.heading or (wins(name) if view.current is None else whose_turn(name))

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), self.scene.view, self.space.width, self.palette)

    def body(self) -> ComposeResult:
        yield Picture(self.tabletop, "tabletop")

    def tabletop(self) -> Canvas:
        return paint_tabletop(self.scene, fitted(self.names), self.table_layout, self.palette)
