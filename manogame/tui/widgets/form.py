"""Forms: rows of fields, choices and buttons."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.events import Click, DescendantFocus, Paste
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from manogame.engine.typed import tidy
from manogame.tui.widgets.actions import Action
from manogame.words.language import N_, _
from manogame.words.problems import strip_controls

T = TypeVar("T")


class Choice(Widget, Generic[T], can_focus=True):
    """A setting that steps through its `labels` with left, right, Space or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", N_("change")),
        Binding("right", "step(1)", N_("change")),
        Binding("space", "step(1)"),
    ]

    class Changed(Message):
        def __init__(self, choice: Widget) -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, labels: Mapping[T, str], value: T, id: str | None = None) -> None:
        super().__init__(id=id)
        self._labels, self.value = labels, value

    def set(self, value: T) -> None:
        self.value = value
        self.refresh()

    def action_step(self, step: int) -> None:
        values = list(self._labels)
        self.set(values[(values.index(self.value) + step) % len(values)])
        self.post_message(self.Changed(self))

    def on_click(self, click: Click) -> None:
        is_left_of_label = self.render().plain[: click.x + 1].strip() == "◀"
        self.action_step(-1 if is_left_of_label else 1)

    def render(self) -> Content:
        return Content(f"◀{self._labels[self.value]:^{self.size.width - 2}}▶")


def switch(value: bool, id: str | None = None) -> Choice[bool]:
    return Choice({False: _("no"), True: _("yes")}, value, id)


class Field(Input):
    """A line of text that does not blink, and never shows a control character."""

    def __init__(self, value: str, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=200, compact=True)
        self.cursor_blink = False
        self._suggested = value

    def suggest(self, value: str) -> None:
        self.value = self._suggested = value
        self.select_all()

    def on_click(self) -> None:
        """Typing replaces a suggestion, as it does after Tab."""
        if self.value == self._suggested:
            self.select_all()

    def validate_value(self, value: str) -> str:
        return strip_controls(value)

    def on_paste(self, paste: Paste) -> None:
        """Textual keeps the first line only, and that is empty if a line break was copied too."""
        paste.text = tidy(paste.text)


class Submit(Button):
    """A button of one line."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", N_("choose")),
        Binding("space", "press"),
    ]

    def __init__(self, label: str, action: Action) -> None:
        super().__init__(label, compact=True)
        self._action = action

    def on_button_pressed(self) -> None:
        self._action()


class Row(HorizontalGroup):
    """A label and its widgets. `about` explains them while one has the focus."""

    def __init__(self, label: str, *widgets: Widget, about: str = "") -> None:
        self.label, self.about = Static(label, markup=False, classes="label"), about
        super().__init__(self.label, *widgets)


class Form(VerticalGroup):
    """Rows over a note. Up and down go from row to row, and keep their column."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", N_("move")),
        Binding("down", "move(1)", N_("move")),
        Binding("enter", "move(1)", N_("next")),
    ]

    def __init__(self, *rows: Widget, last: Row | None = None) -> None:
        """Where room is short the rows scroll, but the `last` stays in sight."""
        self._note = Static(markup=False, classes="note")
        super().__init__(*rows, VerticalGroup(*filter(None, [last]), self._note, classes="foot"))

    def refuse(self, why: str) -> None:
        """Show this in place of the note, until something is changed."""
        self._note.update(why)
        self._note.add_class("alarm")

    @on(Input.Changed)
    @on(Choice.Changed)
    def forget_refusal(self) -> None:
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
        focused, chain = self.screen.focused, self.screen.focus_chain
        parts = ([part for part in row.children if part in chain] for row in self.query(Row))
        rows = [row for row in parts if row]
        for number, row in enumerate(rows):
            if focused in row:
                next_row = rows[(number + down) % len(rows)]
                column = min(row.index(focused), len(next_row) - 1)
                self.screen.set_focus(next_row[column])
