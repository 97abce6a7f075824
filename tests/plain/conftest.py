import asyncio
import inspect

import pytest

from manogame.plain.console import Console, Leaving
from manogame.plain.launch import run_plain
from manogame.storage.settings import Settings
from tests.net.conftest import room

__all__ = ["room"]

CLEARED = "\n" * 24  # how a screen that cannot clear hides a hand


class Scripted(Console):
    """Whenever it would wait, the script's next line is typed, or its next action happens."""

    def __init__(self, script, has_keyboard):
        super().__init__()
        self.has_keyboard = self.is_terminal = has_keyboard
        self._script = list(script)

    async def wait(self, until):
        while not until():
            if not self._script:
                raise Leaving
            step = self._script.pop(0)
            if isinstance(step, str):
                assert self._reading, f"{step!r} is not wanted yet"
                self._reading.set_result(f"{step}\n")
            elif inspect.isawaitable(result := step()):
                await result
            await asyncio.sleep(0)

    def _next_line(self):
        self._reading = self._reading or asyncio.Future()
        return self._reading

    async def drop_pending(self):
        pass


@pytest.fixture
def converse(capsys, monkeypatch, hasty_review):
    """Runs plain mode until the script ends, and returns the output. `client` may be awaitable."""

    monkeypatch.setattr("manogame.plain.console._HOST_PATIENCE", 30)

    def converse(client, *script, has_keyboard=True):
        async def run():
            await run_plain(await client if inspect.isawaitable(client) else client, Settings())

        monkeypatch.setattr("manogame.plain.launch.Console", lambda: Scripted(script, has_keyboard))
        asyncio.run(run())
        return capsys.readouterr().out

    return converse
