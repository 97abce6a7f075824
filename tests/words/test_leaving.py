import shlex
from pathlib import Path

import pytest

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code
from manogame.storage.players import read_players
from manogame.words.leaving import deal_again, farewell, farewell_after_app
from tests.cli.running import first_moves
from tests.evening.tables import Hosted, acorn, finish

HOSTILE_NAMES = read_players(["a\\", ";echo HI;#"])


def test_the_same_deal_has_its_rules_and_the_number_of_players_but_no_name():
    setup = Setup(HOSTILE_NAMES, Rules(7, True, True, True, True, True), "oak", "GY")
    assert deal_again(setup) == (
        "The same deal again, for 2 players: manogame play --size 7 "
        "--face-up --free-swap --easy-lonely --corner-push --open-hands --colors GY --seed oak"
    )


@pytest.mark.parametrize("seed", ["old oak", "a\\';echo hi;#", "--plain", "tündér", "%a%", "{0}"])
def test_a_seed_that_needs_quoting_stays_out_of_the_command(seed):
    text, command = deal_again(Setup(HOSTILE_NAMES, seed=seed)).splitlines()
    assert text == f"The seed of this deal: {seed}"
    assert command.endswith(": manogame play --seed")


@pytest.mark.parametrize(
    ("file", "argument"), [("our game.json", "'our game.json'"), ("-g.json", "./-g.json")]
)
def test_leaving_says_how_to_carry_on_and_not_the_seed(file, argument, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    line = farewell_after_app(acorn(Path(file)))
    assert line == f"The game is saved. To carry on: manogame resume {argument}"


def test_leaving_a_finished_game_prints_its_deal_its_code_and_its_file_on_a_line_each():
    client = finish(acorn())
    lines = farewell_after_app(client).splitlines()
    assert [shlex.split(line.partition(": manogame ")[2]) for line in lines] == [
        ["play", "--seed", "acorn"],
        ["replay", client.games[0].code],
        ["resume", client.saving.path.as_posix()],
    ]


def test_a_guests_way_back_is_the_link_alone():
    guest = Hosted(Setup(HOSTILE_NAMES).record(), [";echo HI;#"]).guest(";echo HI;#")
    assert farewell(guest) == f"Your seat is kept. To come back: manogame join {guest.link}"


def test_a_finished_game_that_could_not_be_saved_lives_on_in_its_code(home):
    home.touch()
    code, warning = farewell(finish(acorn())).splitlines()
    assert "not saved" in warning
    assert list(decode_code(code.split()[-1]).moves) == first_moves()


def test_leaving_before_a_move_promises_no_saved_game():
    assert farewell(acorn()) == "Goodbye! To play again: manogame"
