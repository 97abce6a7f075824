"""The widgets that most pages use: a picture, a list of things to do, and the two side by side."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalGroup
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList

from manogame.tui.art.canvas import Canvas, segments
from manogame.words.language import N_

Action = Callable[[], object]
_WIDE = 80  # columns, from which a page has the class -wide


class Picture(Widget):
    """A widget as large as the canvas that `paint` gives. `redraw` draws the rows that changed."""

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


class Poster(Container):
    """A picture with a list beside it, or under it in a narrow window."""

    def __init__(self, picture: Widget, *listed: Widget) -> None:
        super().__init__(VerticalGroup(picture), VerticalGroup(*listed, classes="list"))


def room_beside(space: Size, width: int, height: int) -> Size:
    """What a poster's picture may fill, if its list is this wide, or underneath this high."""
    columns, rows = space.width, space.height - 2
    return Size(columns, rows - height) if columns < _WIDE else Size(columns - width, rows)


class Actions(OptionList):
    """Things to do, one to a line, run by Enter or a click. Labels are never markup."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", N_("move")),
        Binding("down", "cursor_down", N_("move")),
        Binding("enter", "select", N_("choose")),
    ]

    def __init__(self, actions: Iterable[tuple[str, Action]] = ()) -> None:
        super().__init__()
        self.replace(actions)

    def replace(self, actions: Iterable[tuple[str, Action]]) -> None:
        """The highlight stays on its line, or else goes to the last."""
        line = self.highlighted or 0
        self._actions: list[Action] = []
        self.clear_options()
        self.extend(actions)
        self.highlighted = line

    def extend(self, actions: Iterable[tuple[str, Action]]) -> None:
        for label, action in actions:
            self._actions.append(action)
            self.add_option(Content(label))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.screen.is_active:  # the first of two quick clicks may have left the page
            self._actions[selected.option_index]()
