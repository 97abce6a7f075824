"""Forms, with their rows of fields, choices and buttons, and the page that holds one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from textual import on
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.events import Click, DescendantFocus, Paste
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static

from manogame.engine.typed import tidy
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page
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

    @dataclass
    class Changed(Message):
        """The player has chosen another value."""

        choice: "Choice[Any]"

    def __init__(self, labels: Mapping[T, str], value: T, id: str | None = None) -> None:
        super().__init__(id=id)
        self._labels, self.value = labels, value

    def set(self, value: T, labels: Mapping[T, str] | None = None) -> None:
        self.value, self._labels = value, labels or self._labels
        self.refresh()

    def action_step(self, step: int) -> None:
        values = list(self._labels)
        self.set(values[(values.index(self.value) + step) % len(values)])
        self.post_message(self.Changed(self))

    def on_click(self, click: Click) -> None:
        self.action_step(-1 if click.x == 0 else 1)

    def render(self) -> Content:
        return Content(f"◀{self._labels[self.value]:^{max(self.size.width - 2, 1)}}▶")


def switch(value: bool, id: str | None = None) -> Choice[bool]:
    return Choice({False: _("no"), True: _("yes")}, value, id)


class Field(Input):
    """A line of text that does not blink, and never shows a control character."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", N_("next"))]

    def __init__(self, value: str, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=200, compact=True)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return strip_controls(value)

    def on_paste(self, paste: Paste) -> None:
        """Join the pasted lines. Textual would keep only the first, which may be empty."""
        paste.text = tidy(paste.text)


class Submit(Static, can_focus=True):
    """A button of one line. A double click presses it once."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", N_("choose")),
        Binding("space", "press"),
    ]

    def __init__(self, label: str, action: Callable[[], object]) -> None:
        super().__init__(label, markup=False)
        self._action = action

    def action_press(self) -> None:
        self._action()

    def on_click(self, click: Click) -> None:
        if click.chain == 1:
            self._action()


class Row(HorizontalGroup):
    """A label and its widgets. `about` explains them while one has the focus."""

    def __init__(self, label: str, *widgets: Widget, about: str = "") -> None:
        super().__init__(Static(label, markup=False, classes="label"), *widgets)
        self.about = about

    def explain(self, focused: Widget) -> str:
        return self.about


class Form(VerticalGroup):
    """Rows over a help line. Up and down go from row to row, and keep their column."""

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
        """Show this in place of the help line, until something is changed."""
        self._note.update(why)
        self._note.add_class("alarm")

    @on(Input.Changed)
    @on(Choice.Changed)
    def forget_refusal(self) -> None:
        self._note.remove_class("alarm")
        self.explain_row()

    @on(DescendantFocus)
    def explain_row(self) -> None:
        focused = self.screen.focused
        if focused and isinstance(focused.parent, Row) and not self._note.has_class("alarm"):
            self._note.update(focused.parent.explain(focused))

    def watch_virtual_size(self) -> None:
        """Keep the focus in sight when rows come and go."""
        if self.is_mounted and self.screen.focused:
            self.call_after_refresh(self.screen.focused.scroll_visible)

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


class FormPage(Page):
    """A page with one form. Its text fields would take a q, so it shows Ctrl+Q for leaving."""

    def keys(self) -> list[Key[object]]:
        return [*self.back_keys(), Key("ctrl+q", self.app.exit, _("leave")), Key("q", self.leave)]

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)
