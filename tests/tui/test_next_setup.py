from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from manogame.tui.evening import next_setup
from tests.pictures import played_out


def test_play_now_keeps_everyones_chosen_color():
    players = read_players(["Anna", "Bea", "Cili"])
    last = LocalPlace(Match(played_out(Setup(players, seed="acorn", colors="GRY").record()), None))
    setup = next_setup(Settings(players=players, rules=last.rules), last)
    assert ([player.name for player in setup.players], setup.colors) == (
        ["Bea", "Cili", "Anna"],
        "RYG",
    )
