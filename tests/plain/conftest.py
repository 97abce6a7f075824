import pytest

from manogame.plain.console import Console, Leaving
from manogame.plain.launch import run_plain
from manogame.storage.settings import Settings
from tests.net.conftest import room

__all__ = ["room"]


class Scripted(Console):
    """Whenever it would wait, the script's next line is typed, or its next action happens."""

    def __init__(self, script, has_keyboard):
        super().__init__()
        self.has_keyboard = self.is_terminal = has_keyboard
        self._script = list(script)

    def _has_input(self, patience):
        if not self._script:
            raise Leaving
        if callable(self._script[0]):
            self._script.pop(0)()
            return False
        return True

    def wait(self):
        if self.has_keyboard:  # a guest is being let in
            super().wait()
        while not self.changed.is_set():
            assert not self._has_input(0), "the pipe's next line is not wanted yet"

    def readline(self, limit):
        return f"{self._script.pop(0)}\n" if self._script else ""

    @property
    def _input(self):
        return self

    def drop_pending(self):
        pass


@pytest.fixture
def converse(capsys, monkeypatch, hasty_review):
    """Runs plain mode at a place until the script ends, and returns the output."""

    def converse(place, *script, has_keyboard=True):
        monkeypatch.setattr("manogame.plain.launch.Console", lambda: Scripted(script, has_keyboard))
        run_plain(lambda console: place, Settings())
        return capsys.readouterr().out

    return converse
