import os
import shlex
from pathlib import Path

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code
from manogame.storage.players import read_players
from manogame.words.leaving import deal_command, farewell, farewell_after_app, nothing_saved
from manogame.words.program import command
from tests.cli.running import first_moves
from tests.evening.tables import acorn


def test_the_command_deals_the_same_game_again():
    rules = Rules(7, True, True, True, True, True)
    assert deal_command(Setup(read_players(["Anna", "bot:hard"]), rules, "oak", "GY")) == (
        "manogame play Anna bot:hard --seed oak --size 7 "
        "--face-up --free-swap --easy-lonely --corner-push --open-hands --colors GY"
    )


def test_a_name_or_a_seed_with_a_dash_is_not_taken_for_an_option():
    line = deal_command(Setup(read_players(["-x", "Bea"]), seed="--plain"))
    assert shlex.split(line) == ["manogame", "play", "--seed=--plain", "--", "-x", "Bea"]


def test_leaving_says_how_to_carry_on_and_keeps_the_seed_secret(tmp_path):
    line = farewell_after_app(acorn(tmp_path / "our game.json"))
    assert (
        line
        == f"The game is saved. To carry on: {command('resume', str(tmp_path / 'our game.json'))}"
    )


def test_a_file_with_a_dash_is_not_taken_for_an_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert farewell(acorn(Path("-g.json"))).endswith(f" resume .{os.sep}-g.json")


def test_leaving_a_finished_game_prints_its_deal_its_code_and_its_file_on_a_line_each():
    place = acorn()
    place.play(*first_moves())
    assert [line.partition(": ")[2] for line in farewell_after_app(place).splitlines()] == [
        "manogame play Anna Bea --seed acorn",
        f"manogame replay {place.code}",
        command("replay", str(place.saving.path)),
    ]


def test_a_finished_game_that_could_not_be_saved_lives_on_in_its_code(home):
    home.touch()
    place = acorn()
    place.play(*first_moves())
    code, warning = farewell(place).splitlines()
    assert "not saved" in warning
    assert list(decode_code(code.split()[-1]).moves) == first_moves()


def test_leaving_before_a_move_promises_no_saved_game():
    assert farewell(acorn()) == "Goodbye! To play again: manogame"


def test_with_nothing_saved_it_says_what_to_type_instead():
    assert nothing_saved(finished=True).endswith("manogame replay --seed 42")
    assert nothing_saved(finished=False).endswith("manogame play")
