"""A game's review in words: the turning point, the secrets, and every better move."""

import asyncio
from collections.abc import Callable, Iterator

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from manogame.review.review import Review
from manogame.tui.keys import Key
from manogame.tui.messages import Back
from manogame.tui.screens.page import AppState, Page, text
from manogame.words.language import _
from manogame.words.prompts import turn
from manogame.words.review import nothing_better, still_thinking, tell_better, tell_findings

_GLANCE = 0.2  # seconds between looks at the review


class FindingsPage(Page):
    """It fills in while the viewer underneath works the review out."""

    def __init__(self, app_state: AppState, review: Review, leave: Callable[[], None]) -> None:
        super().__init__(app_state)
        self._review, self._leave = review, leave
        self._words = text(self._told())

    def heading(self) -> str:
        return _("The review")

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._words)

    def keys(self) -> list[Key[object]]:
        return [
            *self.scroll_keys(),
            *self.back_keys("r", "enter", "space"),
            Key("q", self.sender(Back, self._leave), _("leave")),
        ]

    def on_mount(self) -> None:
        self.run_alone(self._fill_in)

    async def _fill_in(self) -> None:
        while not self._review.is_done:
            self._words.update(self._told())
            await asyncio.sleep(_GLANCE)
        self._words.update(self._told())

    def _told(self) -> str:
        return "\n\n".join(self._paragraphs())

    def _paragraphs(self) -> Iterator[str]:
        review, names = self._review, self._review.replay.names
        yield from tell_findings(review, names)
        if not review.is_done:
            yield still_thinking()
            return
        for position, step in enumerate(review.replay.steps):
            if better := tell_better(review, position, names):
                yield f"{turn(step.turn, names[step.seat])}\n{better}"
        if not any(review.better):
            yield nothing_better()
