import shlex

import pytest

from manogame import Rules
from manogame.match.setup import Setup
from manogame.storage.players import read_players
from manogame.words.leaving import deal_command, farewell, nothing_saved
from tests.match.tables import acorn, table
from tests.pictures import LAST_BALLS, ODD_NAMES


def test_the_command_deals_the_same_game_again():
    rules = Rules(7, face_up=True, free_swap=True, easy_lonely=True, corner_push=True)
    assert deal_command(Setup(read_players(["Anna", "bot:hard"]), rules, "old oak", "GY")) == (
        "manogame play Anna bot:hard --seed 'old oak' --size 7 "
        "--face-up --free-swap --easy-lonely --corner-push --colors GY"
    )


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_survives_the_shell(name):
    command = deal_command(Setup(read_players([name, "Bea"]), seed="42"))
    assert shlex.split(command) == ["manogame", "play", name, "Bea", "--seed", "42"]


def test_a_name_with_a_dash_is_not_taken_for_an_option():
    command = deal_command(Setup(read_players(["-x", "Bea"]), seed="42"))
    assert command == "manogame play --seed 42 -- -x Bea"


def test_leaving_says_how_to_carry_on_and_keeps_the_seed_secret(tmp_path):
    line = farewell(acorn(tmp_path / "our game.json"))
    assert shlex.split(line)[-3:] == ["manogame", "resume", str(tmp_path / "our game.json")]
    assert "acorn" not in line


def test_leaving_a_finished_game_offers_its_replay():
    place = table(LAST_BALLS, "joker", "joker a1")
    assert shlex.split(farewell(place))[-3:] == ["manogame", "replay", str(place.saving.path)]


def test_leaving_before_a_move_promises_no_saved_game():
    assert farewell(acorn()) == "Goodbye! To play again: manogame"


def test_with_nothing_saved_it_says_what_to_type_instead():
    assert nothing_saved(finished=True).endswith("manogame replay --seed 42")
    assert nothing_saved(finished=False).endswith("manogame play")
