"""A list of things to do, one to a line."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from manogame.words.language import N_


class Actions(OptionList):
    """Enter or a click runs a line's action. Labels are plain text, never markup."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", N_("move")),
        Binding("down", "cursor_down", N_("move")),
        Binding("enter", "select", N_("choose")),
    ]

    def __init__(self, actions: Iterable[tuple[str, Callable[[], object]]]) -> None:
        labelled = list(actions)
        super().__init__(*(Content(label) for label, _action in labelled))
        self._actions = [action for _label, action in labelled]

    def extend(self, actions: Iterable[tuple[str, Callable[[], object]]]) -> None:
        for label, action in actions:
            self._actions.append(action)
            self.add_option(Content(label))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self._actions[selected.option_index]()
