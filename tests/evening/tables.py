"""Hot-seat places on prepared deals."""

from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile, open_game
from tests.pictures import prepared_record


def acorn(save=None):
    """Anna holds `either:RB joker`, and Bea `side:RY either:YG`."""
    return LocalPlace(Match.start(Setup(read_players(["Anna", "Bea"]), seed="acorn"), save))


def table(picture, cards="", *moves, **choices):
    """A place whose match saves to the folder, after some moves."""
    match = Match(prepared_record(picture, cards, **choices), SaveFile.in_folder())
    for move in moves:
        match.play(move)
    return LocalPlace(match)


def resumed(path):
    return LocalPlace(Match.resume(path))


def saved_moves(path):
    return list(open_game(path).record.moves)
