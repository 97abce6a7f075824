"""A question that covers the whole screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult

from manogame.tui.art.logo import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.messages import Back
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.tui.widgets.poster import Poster
from manogame.words.language import pgettext


def yes_key() -> str:
    return pgettext("the key for yes", "y")


class Answer(NamedTuple):
    """`keys` choose it at once, and the footer shows the last of them."""

    label: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()


class Question(Page):
    """The first answer is the one that Enter gives."""

    def __init__(
        self, app_state: AppState, question: str, note: str, answers: Sequence[Answer]
    ) -> None:
        super().__init__(app_state)
        self._question, self._note, self._answers = question, note, answers

    def body(self) -> ComposeResult:
        yield Poster(
            Picture(lambda: paint_host_gnome(self.space.height, self.palette)),
            text(self._question, "heading"),
            text(self._note, "note"),
            Actions((answer.label, self.sender(Back, answer.action)) for answer in self._answers),
        )

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = []
        for answer in self._answers:
            for name in answer.keys:
                caption = answer.label.lower() if name == answer.keys[-1] else ""
                keys.append(Key(name, self.sender(Back, answer.action), caption, minor=True))
        return [*keys, Key("q", self.leave)]
