"""The story of a game: who went after whom, where it turned, and how to share it."""

import asyncio
from collections.abc import Iterator

from rich.cells import cell_len

from manogame.review.replay import Everyone, Replay
from manogame.review.review import Review
from manogame.tui.art.canvas import Pen
from manogame.tui.screens.scroll_page import ScrollPage
from manogame.words.aloud import colors
from manogame.words.language import _
from manogame.words.leaving import deal_again
from manogame.words.review import tell_turning_point
from manogame.words.story import closing_line, story_lines


class StoryPage(ScrollPage):
    """The story of a replay that `shows_secrets`. Its turning point is added once it is found."""

    CLOSING_KEYS = ("f", "r", "q")

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self._review = replay, Review(replay)

    def heading(self) -> str:
        return _("The story")

    def on_mount(self) -> None:
        self.run_alone(self._find_turning_point)

    async def _find_turning_point(self) -> None:
        work = self._review.find_chances()
        while not self._review.has_chances:
            await asyncio.to_thread(next, work, None)
        self.redraw()

    def paragraphs(self, width: int) -> Iterator[tuple[str, Pen]]:
        replay, review, names = self._replay, self._review, self._replay.names
        usual, faint = Pen(self.palette.text), Pen(self.palette.faint)
        if replay.is_finished:
            yield closing_line(replay, names), Pen(self.palette.accent, bold=True)
            yield " ", usual
        owners = colors(replay.view(len(replay.steps), Everyone.FACE_UP), names)
        yield from ((line, usual) for line in owners + story_lines(replay, names))
        if review.has_chances:
            yield tell_turning_point(review, names), usual
        else:
            yield _("The gnome is still thinking..."), faint
        yield " ", usual
        yield _("A friend can paste this code into Replays: {code}").format(code=replay.code), faint
        if setup := replay.setup:  # a code survives being wrapped, but a command does not
            lines = deal_again(setup).splitlines()
            seed = _("The seed of this deal: {seed}").format(seed=setup.seed)
            yield next((line for line in lines if cell_len(line) <= width), seed), faint
