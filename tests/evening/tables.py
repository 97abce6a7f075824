"""Places on prepared deals: at one keyboard, and hosted with no socket."""

from functools import partial

from manogame.evening.controls import Controls, Owner
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net.opening import resume as resumed
from manogame.storage.hosted import Hosting
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile, open_game
from tests.pictures import prepared_record

__all__ = ["Hosted", "acorn", "at_keyboard", "finish", "resumed", "saved_moves", "started", "table"]


def at_keyboard(record, file=None):
    return Place.at_keyboard(Evening.of(record, file))


def started(setup, save=None):
    return Place.at_keyboard(Evening.start(setup, save))


def acorn(save=None):
    """Anna holds `either:RB joker`, and Bea `side:RY either:YG`."""
    return started(Setup(read_players(["Anna", "Bea"]), seed="acorn"), save)


def table(picture, cards="", *moves, **choices):
    """A place whose game is saved to the folder, after some moves."""
    evening = Evening.of(prepared_record(picture, cards, **choices), SaveFile.in_folder())
    for move in moves:
        evening.play_chosen(move)
    return Place.at_keyboard(evening)


def finish(place):
    """Play first legal moves for the people at a keyboard, and let the gnomes play theirs."""
    while not place.is_over:
        if place.mover is None:
            place.owner.ready()
        else:
            place.play(place.private_view().legal_moves()[0])
    return place


def saved_moves(path):
    return list(open_game(path).record.moves)


class Hosted:
    """A game whose `guests` are all connected, on this thread. Gnomes move when `host` is ready.

    `guest(name)` makes a guest's place, or with None a watcher's. All places are kept up to date.
    """

    def __init__(self, record, guests):
        hosting = Hosting(6266, keys=dict.fromkeys(guests, ""))
        self.evening = Evening.of(record, None, hosting)
        self.evening.mark_connected(frozenset(guests))
        self.host = self._place(self.evening.keyboard_state, Controls(self.evening))
        self.host.controls.links = ["http://127.0.0.1:6266/0123456789"]

    def guest(self, name):
        def state():
            public = self.evening.public_state()
            return self.evening.guest_state(public, name) if name else public

        return self._place(state, _Direct(self.evening, name))

    def _place(self, state, owner):
        place = Place(state(), owner)
        self.evening.listeners += [lambda: place.tell(state()), place.refresh]
        return place


class _Direct(Owner):
    def __init__(self, evening, name):
        self._play = partial(evening.play, guest=name)
        self.sit, self.leave = partial(evening.sit, name), partial(evening.leave, name)

    def play(self, at, moves):
        for move in moves:
            self._play(move)
