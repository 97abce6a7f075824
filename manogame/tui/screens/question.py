"""A question that covers the whole screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult

from manogame.tui.art.canvas import Canvas
from manogame.tui.art.gnome import GNOME_HEIGHT, GNOME_WIDTH, Mood, draw_gnome
from manogame.tui.keys import Key
from manogame.tui.messages import Back
from manogame.tui.screens.page import Page, Surroundings, text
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
    keys: tuple[str, ...]


class Question(Page):
    """The first answer is the one that Enter gives."""

    def __init__(
        self, around: Surroundings, question: str, note: str, answers: Sequence[Answer]
    ) -> None:
        super().__init__(around)
        self._question, self._note, self._answers = question, note, answers

    def body(self) -> ComposeResult:
        yield Poster(
            Picture(self._gnome),
            text(self._question, "heading"),
            text(self._note, "note"),
            Actions((answer.label, self.sender(Back, answer.action)) for answer in self._answers),
        )

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = []
        for answer in self._answers:
            *unseen, shown = answer.keys
            give = self.sender(Back, answer.action)
            keys += [Key(name, give) for name in unseen]
            keys.append(Key(shown, give, answer.label.lower()))
        return [*keys, Key("q", self.leave)]

    def _gnome(self) -> Canvas:
        canvas = Canvas(GNOME_WIDTH, GNOME_HEIGHT, self.palette)
        draw_gnome(canvas, 0, 0, Mood.CALM)
        return canvas
