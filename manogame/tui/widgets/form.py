"""Rows of fields and choices."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from manogame.words.language import N_
from manogame.words.problems import harmless


class Field(Input):
    """A line of text that does not blink, and never shows a control character."""

    def __init__(self, value: str, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=200, compact=True)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return harmless(value)


class Submit(Button):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", N_("choose")),
        Binding("space", "press"),
    ]

    def __init__(self, label: str) -> None:
        super().__init__(label, compact=True)


class Row(HorizontalGroup):
    def __init__(self, label: str, *widgets: Widget) -> None:
        super().__init__(Static(label, markup=False, classes="label"), *widgets)


class Form(VerticalGroup):
    """Up and down go from row to row, and keep their column."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", N_("move")),
        Binding("down", "move(1)", N_("move")),
    ]

    def action_move(self, down: int) -> None:
        rows = [[part for part in row.children if part.focusable] for row in self.query(Row)]
        focused = self.screen.focused
        for number, row in enumerate(rows):
            if focused in row:
                next_row = rows[(number + down) % len(rows)]
                column = min(row.index(focused), len(next_row) - 1)
                self.screen.set_focus(next_row[column])
