"""A list of things to do, one to a line."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from manogame.words.language import N_

Action = Callable[[], object]


class Actions(OptionList):
    """Enter or a click runs a line's action. Labels are plain text, never markup."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", N_("move")),
        Binding("down", "cursor_down", N_("move")),
        Binding("enter", "select", N_("choose")),
    ]

    def __init__(self, actions: Iterable[tuple[str, Action | None]]) -> None:
        super().__init__()
        self.replace(actions)

    def replace(self, actions: Iterable[tuple[str, Action | None]]) -> None:
        """The highlight stays on its line. A line with no action cannot be chosen."""
        labeled, line = list(actions), self.highlighted or 0
        self._actions = [action for _label, action in labeled]
        self.set_options(Option(Content(label), disabled=not action) for label, action in labeled)
        self.highlighted = line if line < len(labeled) and self._actions[line] else 0

    def extend(self, actions: Iterable[tuple[str, Callable[[], object]]]) -> None:
        for label, action in actions:
            self._actions.append(action)
            self.add_option(Content(label))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if action := self._actions[selected.option_index]:
            action()
