"""Questions that cover the whole screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.widgets import Static

from manogame.evening.client import Claim, Host
from manogame.tui.art.gnome import paint_host_gnome
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.widgets import Action, Actions, Picture, Poster
from manogame.words.language import _, pgettext

TIME_TO_NOTICE = 1.0  # seconds before a question that nobody expects takes an answer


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


class ClaimQuestion(Question):
    """Asks whether someone without the key is the guest whom they name. It goes if they give up.

    It may come in the middle of a turn, so Enter says no.
    """

    def __init__(self, host: Host, claim: Claim) -> None:
        self._host, self._claim = host, claim
        question = _("Someone wants to come back as {name}. Is it really them?")
        super().__init__(question.format(name=claim.person.name), *self._now(), self._now)

    def _now(self) -> tuple[str, list[Answer]]:
        host, claim = self._host, self._claim
        if claim.person.is_away:
            note = _("{name} is not connected now.")
        else:
            note = _("{name} is connected right now, and a yes shuts that device out.")
        secrets = _("They will see the color and cards of that seat.")
        return f"{note.format(name=claim.person.name)} {secrets}", [
            Answer(_("No"), partial(host.answer, claim, False), ("escape", "n")),
            Answer(_("Yes, let them in"), partial(host.answer, claim, True), (yes_key(),)),
        ]

    def on_mount(self) -> None:
        """A key or click that was meant for the game must not answer."""
        self.query_one(Actions).disabled = True
        self.set_timer(TIME_TO_NOTICE, self._take_answers)

    def _take_answers(self) -> None:
        answers = self.query_one(Actions)
        answers.disabled = False
        answers.focus()

    def client_changed(self) -> None:
        super().client_changed()
        if self._claim not in self._host.claims:
            self.back()
