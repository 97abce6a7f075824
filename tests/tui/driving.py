"""The whole app under Textual's Pilot."""

import asyncio
from functools import wraps
from time import monotonic

from rich.cells import cell_len

from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.tui.app import ManoApp
from tests.tui.sitting import STILL


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


class Driven:
    def __init__(self, opening=None, settings=STILL, size=(80, 24), **options):
        opening = LocalPlace(opening) if isinstance(opening, Match) else opening
        self.app = ManoApp(opening, settings, **options)
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        await self.pilot.pause()
        return self

    async def __aexit__(self, *error):
        try:
            return await self._running.__aexit__(*error)
        finally:
            self.app.leave()

    async def settle(self):
        """Wait until nothing more happens by itself."""
        await self.pilot.pause(0)
        while any(not worker.is_finished for worker in self.app.workers):
            await asyncio.sleep(0.002)
        await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def post(self, *events):
        """Send events the way that a terminal's driver does."""
        for event in events:
            self.app.post_message(event)
        await self.pilot.pause()
        await self.settle()

    def find(self, text):
        """The first cell that shows a text."""
        assert text in self.text, self.text
        row = next(row for row, line in enumerate(self.lines) if text in line)
        return cell_len(self.lines[row].partition(text)[0]), row

    async def click(self, place):
        """Click a cell, or the first place that shows a text."""
        if isinstance(place, str):
            await self.until(" ".join(place.split()))
            seen = None
            while seen != self.lines:  # a list that has just changed is still being moved
                seen = self.lines
                await self.pilot.pause()
            place = self.find(place)
        await self.pilot.click(offset=place)
        await self.settle()

    async def until(self, words):
        """Wait for what another thread brings about."""
        deadline = monotonic() + 20
        while words not in self.words:
            assert monotonic() < deadline, self.text
            await self.pilot.pause(0.01)

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        """Only the letters, so that neither the shading nor Textual's styles matter."""
        return [strip.text.replace("▀", " ").rstrip() for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        return " ".join(self.text.split())
