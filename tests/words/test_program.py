import sys

import pytest

from manogame.words import program


@pytest.mark.parametrize(
    ("on_path", "started", "expected"),
    [
        (True, "/opt/bin/manogame", "manogame"),
        (False, ".venv/bin/manogame", ".venv/bin/manogame"),
        (False, "/lib/manogame/__main__.py", "python3 -m manogame"),
        (False, "my_script.py", "manogame"),
    ],
)
def test_a_suggested_command_works_where_the_game_was_started(
    monkeypatch, on_path, started, expected
):
    monkeypatch.setattr(program.shutil, "which", lambda name: on_path)
    monkeypatch.setattr(sys, "argv", [started])
    monkeypatch.setattr(sys, "orig_argv", ["python3"])
    assert program.command("resume", "my game.json") == f"{expected} resume 'my game.json'"
