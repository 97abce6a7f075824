"""The whole app under Textual's Pilot."""

import asyncio
import os
from functools import cached_property, wraps
from time import monotonic

from rich.cells import cell_len
from textual._context import active_app
from textual.geometry import Offset

from manogame.storage.settings import Animation, Settings
from manogame.tui.app import ManoApp
from manogame.tui.screens.page import AppState

STILL = Settings(animation=Animation.OFF)


def cases(every, *chosen):
    """The chosen cases, or with `MANOGAME_EVERY_CASE=1` all of them."""
    return list(every if os.environ.get("MANOGAME_EVERY_CASE") else chosen)


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


async def until_idle(min_sleep=0, max_sleep=1):
    """Pilot's wait, without its naps: run all that is ready, and draw what that has changed."""
    app, loop, deadline = active_app.get(), asyncio.get_running_loop(), monotonic() + max_sleep
    while monotonic() < deadline:
        await asyncio.sleep(0)
        if loop._ready or app._resize_timer:
            continue
        if not (app.screen_stack and app.screen._update_timer._active.is_set()):
            return
        app.screen._on_timer_update()


class Driven:
    """The app, begun with a client, a replay or the menu. `options` are those of `AppState`."""

    def __init__(self, start=None, settings=STILL, size=(80, 24), **options):
        self.app = ManoApp(start, AppState(settings, **options))
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        await self.pilot.pause()
        return self

    async def __aexit__(self, *error):
        try:
            return await self._running.__aexit__(*error)
        finally:
            await self.app.close_client()

    @property
    def client(self):
        """The client that is open now."""
        return self.app._client

    async def show(self, page, *arguments):
        """Lay a page over the present one. Returns it."""
        self.app.push_screen(shown := page(*arguments))
        await self.settle()
        return shown

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        await self.settle()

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
        for row, line in enumerate(self.lines):
            if text in line:
                return cell_len(line.partition(text)[0]), row
        raise AssertionError(self.text)

    async def click(self, place):
        """Click a cell, or the first place that shows a text."""
        if isinstance(place, str):
            await self.until(" ".join(place.split()))
            await self.pilot.pause()  # a list that has just changed is still being moved
            place = self.find(place)
        widget, region = self.app.get_widget_at(*place)  # a real click names its widget too
        await self.pilot.click(widget, offset=Offset(*place) - region.offset)
        await self.settle()

    async def until(self, words):
        """Wait for what another task or thread brings about."""
        deadline = monotonic() + 20
        while words not in self.words:
            assert monotonic() < deadline, self.text
            await self.pilot.pause(0.01)

    @cached_property
    def strips(self):
        """The screen, which cannot change before the test next waits."""
        asyncio.get_running_loop().call_soon(delattr, self, "strips")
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
