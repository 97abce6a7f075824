import pytest

from manogame.engine.problems import Problem
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code, encode_code
from manogame.storage.players import Player, PlayerFault, read_players
from manogame.storage.record import decode
from manogame.storage.saves import SaveFile
from manogame.storage.settings import Settings, load_settings, save_settings
from manogame.words.problems import explain
from tests.evening.tables import at_keyboard, finish, resumed
from tests.pictures import ODD_NAMES
from tests.storage.files import good_but

INVISIBLE = ["\u3164", "\u0301", "\u2800\u2800", "\uffa0 \u115f", "\ufe0f", "\u034f\u200d\u20dd"]


@pytest.mark.parametrize("name", [*ODD_NAMES, "x", "ű" * 16, "-5", "bot", "❤\ufe0f", "कि", "ＡＢ"])
def test_an_odd_name_is_an_ordinary_name(name):
    assert read_players([f" {name} ", "Bea"]) == (Player(name), Player("Bea"))


def test_gnomes_get_names_that_nobody_has():
    players = read_players(["bot:easy", "pip", "BOT:Hard", " ｂｏｔ：ｎｏｒｍａｌ "])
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


@pytest.mark.parametrize("name", INVISIBLE)
def test_an_invisible_name_is_refused_when_it_is_typed(name):
    evening = Evening(Setup(read_players(["Anna", "Bea"])))
    for enter in (
        lambda: read_players([name, "Bea"]),
        lambda: evening.add(name),
        lambda: evening.rename("Anna", name),
    ):
        with pytest.raises(Problem) as refused:
            enter()
        assert refused.value.why is PlayerFault.INVISIBLE


@pytest.mark.parametrize("name", INVISIBLE[:2])
def test_a_stored_invisible_name_opens_and_is_dealt_in_again(name):
    record = decode(good_but(players=[{"name": name}, {"name": "Bea"}]).encode())
    assert decode_code(encode_code(record)).players == (Player(name), Player("Bea"))
    save_settings(Settings(players=record.players))
    assert load_settings() == (Settings(players=record.players), None)
    client = finish(at_keyboard(record, SaveFile.in_folder()))
    client.evening.deal()
    later = resumed(client.saving.path)
    assert (later.names, len(later.games), later.saving.warning) == (("Bea", name), 1, None)
