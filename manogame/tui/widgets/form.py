"""Rows of fields and choices."""

from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.events import DescendantFocus, Paste
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from manogame.engine.typed import tidy
from manogame.tui.widgets.choice import Choice
from manogame.words.language import N_
from manogame.words.problems import harmless


class Field(Input):
    """A line of text that does not blink, and never shows a control character."""

    def __init__(self, value: str, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=200, compact=True)
        self.cursor_blink = False
        self._suggested = value

    def suggest(self, value: str) -> None:
        self.value = self._suggested = value

    def on_click(self) -> None:
        """Typing replaces a suggestion, as it does after Tab."""
        if self.value == self._suggested:
            self.select_all()

    def validate_value(self, value: str) -> str:
        return harmless(value)

    def on_paste(self, paste: Paste) -> None:
        """Textual keeps the first line only, and that is empty if a line break was copied too."""
        paste.text = tidy(paste.text)


class Submit(Button):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", N_("choose")),
        Binding("space", "press"),
    ]

    def __init__(self, label: str) -> None:
        super().__init__(label, compact=True)

    def in_row(self) -> "Row":
        return Row("", self).add_class("last")


class Row(HorizontalGroup):
    """`about` explains the row while it has the focus."""

    def __init__(self, label: str, *widgets: Widget, about: str = "") -> None:
        super().__init__(Static(label, markup=False, classes="label"), *widgets)
        self.about = about


class Form(VerticalGroup):
    """Up and down go from row to row, and keep their column. Under the rows is a note."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", N_("move")),
        Binding("down", "move(1)", N_("move")),
        Binding("enter", "move(1)", N_("next")),
    ]

    def __init__(self, *rows: Widget) -> None:
        self._note = Static(markup=False, classes="note")
        super().__init__(*rows, self._note)

    def refuse(self, why: str) -> None:
        """Show this in place of the note, until something is changed."""
        self._note.update(why)
        self._note.add_class("alarm")

    @on(Input.Changed)
    @on(Choice.Changed)
    def _forget_refusal(self) -> None:
        self._note.remove_class("alarm")
        self._explain_row()

    @on(DescendantFocus)
    def _explain_row(self) -> None:
        focused = self.screen.focused
        if focused and isinstance(focused.parent, Row) and not self._note.has_class("alarm"):
            self._note.update(focused.parent.about)

    def on_input_submitted(self) -> None:
        self.action_move(1)

    def action_move(self, down: int) -> None:
        rows = [[part for part in row.children if part.focusable] for row in self.query(Row)]
        focused = self.screen.focused
        for number, row in enumerate(rows):
            if focused in row:
                next_row = rows[(number + down) % len(rows)]
                column = min(row.index(focused), len(next_row) - 1)
                self.screen.set_focus(next_row[column])
