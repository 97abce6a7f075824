"""A question that covers the whole screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.widgets import Static

from manogame.tui.art.logo import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets.actions import Action, Actions, Poster
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _, pgettext


def yes_key() -> str:
    return pgettext("the key for yes", "y")


class Answer(NamedTuple):
    """A line under a question. `keys` choose it at once, and the footer shows the last of them."""

    label: str
    action: Action = lambda: None
    keys: tuple[str, ...] = ()
    is_name: bool = False


class Question(Page):
    """A question, whose first answer is the one that Enter gives.

    If its note and its answers depend on the game behind it, `renew` gives the present ones.
    """

    def __init__(
        self,
        question: str,
        note: str,
        answers: Sequence[Answer],
        renew: Callable[[], tuple[str, Sequence[Answer]]] | None = None,
    ) -> None:
        super().__init__()
        self._question, self._note, self._answers, self._renew = question, note, answers, renew

    def body(self) -> ComposeResult:
        yield Poster(
            Picture(lambda: paint_host_gnome(self.space.height, self.palette)),
            text(self._question, "heading"),
            text(self._note, "note"),
            Actions(self._actions()),
        )

    def _actions(self) -> list[tuple[str, Action]]:
        return [(answer.label, partial(self._answer, answer.action)) for answer in self._answers]

    def _answer(self, action: Action) -> None:
        self.dismiss()
        action()

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = []
        for label, action, names, is_name in self._answers:
            for name in dict.fromkeys(names):
                caption = "" if name != names[-1] else label if is_name else label.lower()
                keys.append(Key(name, partial(self._answer, action), caption, minor=True))
        return [*keys, Key("q", self.leave)]

    def client_changed(self) -> None:
        if self._renew:
            self._note, self._answers = self._renew()
            self.query_one(".note", Static).update(self._note)
            self.query_one(Actions).replace(self._actions())
            self.redraw()


def confirm(question: str, note: str, no: str, yes: str, action: Action) -> Question:
    """A question before something that cannot be taken back. Enter answers `no`."""
    answers = [Answer(no, keys=("n", "escape")), Answer(yes, action, ("y", yes_key()))]
    return Question(question, note, answers)


def confirm_reset(action: Action) -> Question:
    note = _("Everyone goes back to no wins.")
    return confirm(_("Clear the score?"), note, _("Keep the score"), _("Clear it"), action)
