from manogame.tui.evening import next_setup

from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from tests.evening.tables import at_keyboard
from tests.pictures import played_out


def test_play_now_keeps_everyones_chosen_color():
    players = read_players(["Anna", "Bea", "Cili"])
    last = at_keyboard(played_out(Setup(players, seed="acorn", colors="GRY").record()))
    setup = next_setup(Settings(players=players, rules=last.rules), last)
    assert ([player.name for player in setup.players], setup.colors) == (
        ["Bea", "Cili", "Anna"],
        "RYG",
    )
