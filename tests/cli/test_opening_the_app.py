"""What the app is opened on, and what is said once it has closed."""

import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from manogame import Rules
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from tests.cli.running import ACORN, run


@pytest.fixture
def run_app(monkeypatch):
    app = Mock(side_effect=lambda opening, *_: opening if isinstance(opening, Place) else None)
    monkeypatch.setitem(sys.modules, "manogame.tui.launch", Mock(run_app=app))
    monkeypatch.setattr("manogame.cli.streams.can_draw", lambda: True)
    return app


def test_no_command_opens_the_menu_which_tells_of_damaged_settings_itself(run_app, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert run("--lang", "en") == (0, "Goodbye! To play again: manogame\n", "")
    opening, _, problem, _ = run_app.call_args.args
    assert opening is None
    assert problem is not None


def test_no_players_open_the_set_up_filled_in(run_app):
    run("--seed", "42", "--size", "7", "--colors", "RGB", "--save", "game.json")
    opening, _, _, save = run_app.call_args.args
    assert (opening, save) == (Setup((), Rules(size=7), "42", "RGB"), Path("game.json"))


def test_players_go_straight_to_the_game_and_leaving_says_how_to_resume(run_app):
    out = run(*ACORN, "--save", "game.json").out
    assert run_app.call_args.args[0].names == ("Anna", "Bea")
    assert out == "The game is saved. To carry on: manogame resume game.json\n"


def test_a_replay_opens_the_viewer(run_app):
    run("replay", "--seed", "42")
    assert isinstance(run_app.call_args.args[0], Replay)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("--plain", 0),
        ("replay --seed 1 --text", 0),
        ("replay --seed 1 --json", 0),
        ("--colors RR", 2),
        ("--save nowhere/game.json", 1),
    ],
)
def test_text_and_errors_never_open_it(command, status, run_app):
    assert run(*command.split()).status == status
    run_app.assert_not_called()
