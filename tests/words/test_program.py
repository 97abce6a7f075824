"""A printed command works when it is pasted."""

import io
import os
import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest

from manogame.words import program
from manogame.words.program import command, escaped, shown_seed, unescaped
from tests.tools import posix_only


@posix_only("paths are written with backslashes")
@pytest.mark.parametrize(
    ("on_path", "started", "expected"),
    [
        ("/opt/bin", "/opt/bin/manogame", "manogame"),
        ("/opt/bin", ".venv/bin/manogame", ".venv/bin/manogame"),
        (None, "{here}/.venv/bin/manogame", ".venv/bin/manogame"),
        (None, "./manogame", "./manogame"),
        (None, "/my games/manogame", "'/my games/manogame'"),
        (None, "/lib/manogame/__main__.py", "/py/bin/python3 -m manogame"),
        ("/py/bin", "/lib/manogame/__main__.py", "python3 -m manogame"),
        (None, "my_script.py", "manogame"),
    ],
)
def test_the_program_is_named_as_it_was_started(monkeypatch, on_path, started, expected):
    monkeypatch.setattr(shutil, "which", lambda name: on_path and f"{on_path}/{name}")
    monkeypatch.setattr(sys, "argv", [started.format(here=Path.cwd())])
    monkeypatch.setattr(sys, "executable", "/py/bin/python3")
    assert command("resume", "my game.json") == f"{expected} resume 'my game.json'"


def test_under_uv_the_path_is_not_the_shells(monkeypatch, tmp_path):
    script = tmp_path / ".venv" / "bin" / "manogame"
    monkeypatch.setenv("UV", "uv")
    monkeypatch.setattr(shutil, "which", lambda name: str(script))
    monkeypatch.setattr(sys, "argv", [str(script)])
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    assert os.path.join(".venv", "bin", "manogame") in command()  # noqa: PTH118
    monkeypatch.chdir(tmp_path)
    assert command("resume") == "uv run manogame resume"


@pytest.fixture
def _on_windows(monkeypatch):
    monkeypatch.setattr(program, "_is_for_windows", lambda: True)


@pytest.mark.usefixtures("_on_windows")
@pytest.mark.parametrize(
    ("argument", "spelled"),
    [
        ("Kis Bea", 'play "Kis Bea"'),
        ("Zsófi", "play Zsófi"),
        ("O'Neil", 'play "O\'Neil"'),
        ("a&b", 'play "a&b"'),
        ("a,b", 'play "a,b"'),
        ("@ann", 'play "@ann"'),
        ("-a.b", 'play "-a.b"'),
        (r"C:\games\g.json", r"play C:\games\g.json"),
        ("Ke$ha", "--escaped play Ke+24ha"),
        ("%PATH%", "--escaped play +25PATH+25"),
        ('a "b"', '--escaped play "a +22b+22"'),
    ],
)
def test_windows_gets_what_suits_both_cmd_and_powershell(argument, spelled):
    assert command("play", argument) == f"manogame {spelled}"


@pytest.mark.usefixtures("_on_windows")
def test_a_windows_command_never_begins_with_a_quote(monkeypatch):
    monkeypatch.setattr(program, "_is_on_path", lambda _: False)
    script = PureWindowsPath(r"Q:\Users\Kis Bea\manogame.exe")
    assert program._shortest(script) == r'Q:\Users\"Kis Bea"\manogame.exe'


@pytest.mark.parametrize("stream", ["__stdout__", "__stderr__"])
def test_a_seed_keeps_its_accents_in_ascii_output(monkeypatch, stream):
    assert (command("--seed", "tündér"), shown_seed("tündér")) == (
        "manogame --seed tündér",
        "tündér",
    )
    monkeypatch.setattr(sys, stream, io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert command("--seed", "tündér") == "manogame --escaped --seed t+C3+BCnd+C3+A9r"
    assert shown_seed("tündér") == "t+C3+BCnd+C3+A9r (--escaped)"


@pytest.mark.parametrize("text", ["a+41", "100%41", "+", "👩\u200d🚀", "\x1b[2J\n", "\udcff.json"])
def test_escapes_give_back_the_very_text(text):
    assert escaped(text).isascii()
    assert escaped(text).isprintable()
    assert unescaped(escaped(text)) == text
