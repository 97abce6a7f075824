import pytest

from manogame.engine.problems import Problem
from manogame.storage.players import Player, read_players
from manogame.words.problems import explain
from tests.pictures import ODD_NAMES


@pytest.mark.parametrize("name", [*ODD_NAMES, "x", "ű" * 16, "-5", "bot"])
def test_an_odd_name_is_an_ordinary_name(name):
    assert read_players([f" {name} ", "Bea"]) == (Player(name), Player("Bea"))


def test_gnomes_get_names_that_nobody_has():
    players = read_players(["bot:easy", "pip", "BOT:Hard", " bot:normal "])
    assert [player.bot for player in players] == ["easy", None, "hard", "normal"]
    assert len({player.name.lower() for player in players}) == 4


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["Anna"], "2 to 4 players, not 1"),
        (["bot:easy"] * 5, "2 to 4 players, not 5"),
        (["Anna", " aNNA"], "same name"),
        (["ZSÓFI", "zso\N{COMBINING ACUTE ACCENT}fi"], "same name"),
        (["Anna", "  "], "empty"),
        (["Anna", "x" * 17], "up to 16"),
        (["Anna", "B\x1b[0m"], "control or invisible"),
        (["Anna", "B\N{RIGHT-TO-LEFT OVERRIDE}ea"], "control or invisible"),
        (["Anna", "bot:"], "not a level"),
        (["Anna", "bot:wizard"], '"wizard" is not a level'),
    ],
)
def test_a_wrong_table_is_told_why(entries, cause):
    with pytest.raises(Problem) as refused:
        read_players(entries)
    assert cause in explain(refused.value)
