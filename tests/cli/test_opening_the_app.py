"""What the app is opened on, and what is said once it has closed."""

import asyncio
import shlex
import sys
from unittest.mock import AsyncMock, Mock

import pytest

from manogame import Rules
from manogame.evening.client import Client
from manogame.review.replay import Replay
from tests.cli.running import ACORN, first_moves, run


@pytest.fixture
def run_app(monkeypatch):
    def leave_at_once(start, *_):
        assert isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)
        return start if isinstance(start, Client) else None

    app = AsyncMock(side_effect=leave_at_once)
    monkeypatch.setitem(sys.modules, "manogame.tui.launch", Mock(run_app=app))
    monkeypatch.setattr("manogame.cli.launch.can_draw", lambda: True)
    return app


def test_no_command_opens_the_menu_which_tells_of_damaged_settings_itself(run_app, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert run("--lang", "en") == (0, "Goodbye! To play again: manogame\n", "")
    start, _, problem = run_app.call_args.args
    assert start is None
    assert problem is not None


def test_no_players_open_a_lobby_that_keeps_the_options(run_app, tmp_path):
    run("--seed", "42", "--size", "7", "--colors", "GB", "--save", "game.json")
    evening = run_app.call_args.args[0].evening
    assert (evening.people, evening.first_seed) == ([], "42")
    evening.add("Anna")
    evening.deal()
    assert evening.rules == Rules(size=7, face_up=True)
    assert evening.view(0).color.letter == "G"
    assert (tmp_path / "game.json").exists()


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


@pytest.mark.usefixtures("hasty_review")
def test_the_farewell_after_a_finished_game_leads_back_to_the_score(run_app):
    farewell = run(*ACORN, "--plain", piped=first_moves()).out.splitlines()[-1]
    run(*shlex.split(farewell.partition(": manogame ")[2]))
    people = run_app.call_args.args[0].people
    assert {person.name: person.wins for person in people} == {"Anna": 1, "Bea": 0}
