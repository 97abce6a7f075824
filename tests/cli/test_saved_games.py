"""`--save`, `resume` and `replay`."""

import errno
import json
from pathlib import Path

import pytest

from manogame import Game
from tests.cli.running import ACORN, first_moves, run, write_record
from tests.storage.files import failing

pytestmark = pytest.mark.usefixtures("hasty_review")


def positions(*arguments):
    return [json.loads(line) for line in run("replay", *arguments, "--json").out.splitlines()]


@pytest.mark.parametrize("command", [ACORN, ["play"]])
def test_save_writes_its_file_at_the_start_and_never_over_another(command):
    assert "manogame resume game.json" in run(*command, "--save", "game.json").out
    before = Path("game.json").read_bytes()
    status, out, err = run(*command, "--save", "game.json", typed=["", "1", "1"])
    assert (status, out) == (1, "")
    assert "manogame resume" in err
    assert Path("game.json").read_bytes() == before


def test_resume_carries_on_in_the_same_file(home):
    path = write_record(Path("my game ő.json"), first_moves(3))
    assert "manogame resume 'my game ő.json'" in run("resume", path, piped=["1", "1"]).out
    assert json.loads(path.read_bytes())["moves"] == first_moves(5)
    assert not home.exists()


def test_with_no_file_each_command_takes_the_newest_of_its_kind_and_skips_damage(home):
    games = [first_moves(2), first_moves(1), first_moves()]
    for age, moves in enumerate(games):
        write_record(home / "saves" / f"{2020 - age}-03-01-183000-{age}.json", moves)
    (home / "saves" / "2021-03-01-183000-torn.json").write_text('{"format": ')
    status, out, err = run("resume")
    assert status == 0
    assert out.endswith("0.json\n")
    assert err.startswith("A file was skipped.")
    assert "torn.json" in err
    assert [position["move"] for position in positions()] == [*first_moves(), None]


@pytest.mark.parametrize(("command", "cure"), [("resume", "play"), ("replay", "replay --seed 42")])
def test_with_nothing_saved_it_says_what_to_type(command, cure):
    status, out, err = run(command)
    assert (status, out) == (1, "")
    assert f"manogame {cure}" in err


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_file_that_cannot_be_used_gets_status_1_and_one_line(command):
    write_record(Path("bad.json"), ["joker b1"])
    assert run(command, "bad.json") == (
        1,
        "",
        'Cannot open bad.json: Move 1, "joker b1", is illegal. b1 is empty.\n',
    )
    assert run(command, "\x1b[2J").err.startswith("Cannot open ?[2J: ")


def test_resuming_a_finished_game_tells_its_end():
    status, out, _ = run("resume", write_record(Path("over.json"), first_moves()))
    assert status == 0
    assert " wins!" in out
    assert "manogame resume over.json" in out


def test_json_has_each_snapshot_and_the_move_made_from_it():
    game = Game.new(2, "acorn")
    for position in positions(write_record(Path("over.json"), first_moves())):
        move = position.pop("move")
        assert position == game.snapshot()
        game = game.play(move) if move else game
    assert game.winner is not None


def test_the_story_of_a_finished_game_has_cards_boards_and_the_end():
    story = run("replay", write_record(Path("over.json"), first_moves())).out
    assert "Anna is blue. Bea is red." in story
    assert (
        "Turn 1: Anna.\n"
        "Anna holds: Either-or (red, blue); Joker.\n"
        "Anna plays Either-or (red, blue).\n"
        "Anna pushes the blue ball at a1.\n"
        "     a b c d e\n"
        "  1  . . Y Y R\n"
    ) in story
    assert story.endswith("manogame play --seed acorn\n")


def test_an_unfinished_game_keeps_its_secrets_unless_revealed():
    path = write_record(Path("open.json"), first_moves(1))
    hidden, revealed = run("replay", path).out, run("replay", path, "--reveal").out
    for secret in "Anna is blue", "Joker":
        assert secret in revealed
        assert secret not in hidden
    assert "--reveal" in hidden
    assert "acorn" not in hidden + revealed
    assert positions(path)[-1]["colors"] == [None, None]
    assert positions(path, "--reveal")[-1]["colors"] == ["B", "R"]


def test_a_seed_shows_the_same_game_every_time_and_saves_nothing(home):
    command = "--seed", "Acorn", "--players", "3", "--size", "7"
    game = positions(*command)
    assert game == positions(*command)
    assert (len(game[0]["board"]), game[0]["colors"]) == (7, ["B", "R", "Y"])
    assert game[-1]["winner"] is not None
    assert not home.exists()


def test_a_made_up_seed_is_told_only_at_the_end(monkeypatch):
    monkeypatch.setattr("manogame.evening.setup.invent_seed", lambda: "panda-tuba-417")
    out = run("play", "Anna", "bot:easy", piped=["1"] * 99).out
    assert out.count("panda") == 1
    assert "2 players: manogame play --seed panda-tuba-417\n" in out


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_folder_that_cannot_be_read_is_named_and_not_called_empty(command, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("os.listdir", failing(errno.EACCES))
        status, _, err = run(command)
    cause = "Permission is denied, or it is read-only."
    assert (status, err) == (1, f"Cannot read the saved games in {home / 'saves'}: {cause}\n")
