"""A setting that steps through a few values."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from manogame.words.language import N_, _

T = TypeVar("T")


class Choice(Widget, Generic[T], can_focus=True):
    """Left, right, Space or a click moves on to another of the `labels`."""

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
        self.action_step(-1 if click.x < 2 else 1)

    def render(self) -> Content:
        return Content(f"◀ {self._labels[self.value]:^{self.size.width - 4}} ▶")


def switch(value: bool, id: str | None = None) -> Choice[bool]:
    return Choice({False: _("no"), True: _("yes")}, value, id)
