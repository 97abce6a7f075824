"""Clients on prepared deals: at one keyboard, and hosted with no socket."""

import asyncio

from manogame.engine.moves import as_move
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import Person
from manogame.evening.saved_games import latest_of_evening
from manogame.evening.setup import Setup
from manogame.storage.hosted import HostedLink, digest
from manogame.storage.players import read_players
from manogame.storage.saves import SaveFile, open_game
from tests.pictures import prepared_record


def at_keyboard(record, file=None):
    return LocalClient(Evening.resume(record, file))


def started(setup, save=None):
    evening = Evening(setup, save)
    evening.deal()
    return LocalClient(evening)


def resumed(path):
    """The keyboard's client of a saved game, with its guests but with no server."""
    saved = latest_of_evening(path)
    return LocalClient(Evening.resume(saved.record, saved.file, HostedLink.of(saved)))


def acorn(save=None):
    """Anna holds `either:RB joker`, and Bea `side:RY either:YG`."""
    return started(Setup(read_players(["Anna", "Bea"]), seed="acorn"), save)


def table(picture, cards="", *moves, **choices):
    """A client whose game is saved to the folder, after some moves."""
    client = at_keyboard(prepared_record(picture, cards, **choices), SaveFile.in_folder())
    for move in moves:
        play_for_anyone(client.evening, move)
    return client


def play_for_anyone(evening, move=None, guess=None):
    """Make a move, or else the first legal one, whoever's turn it is. It needs no event loop."""
    match = evening._match
    match.play(as_move(move or match.view(match.current).legal_moves()[0]), guess)
    evening._moved(match)


def finish(client):
    """Play first legal moves for everyone, until the game is over."""
    while client.is_playing:
        play_for_anyone(client._source)
    return client


def let_gnomes_move(evening):
    """Outside an event loop: let the gnomes play, until a person is to move."""
    while evening.is_gnomes_turn:
        asyncio.run(evening.let_gnome_move())


def saved_moves(path):
    return list(open_game(path).record.moves)


class NoServer:
    """A `Host` that has a link, and nothing behind it."""

    def __init__(self):
        self.links, self.warning = ["http://127.0.0.1:6266/0123456789"], None
        self.claims, self.answers, self.closed_for_good = [], [], None

    def answer(self, claim, is_allowed):
        self.claims.remove(claim)
        self.answers.append(is_allowed)

    async def close(self, for_good):
        self.closed_for_good = self.closed_for_good or for_good


class Hosted:
    """A game whose `guests` are all connected. Nothing makes its gnomes move.

    `host` is the keyboard's client, and `guest(name)` makes a guest's, or with None a watcher's.
    """

    def __init__(self, record, guests):
        link = HostedLink(6266, keys={name: digest(name) for name in guests})
        self.evening = Evening.resume(record, None, link)
        for person in self.evening.people:
            person.is_away = False
        self.host = LocalClient(self.evening)
        self.host.host = NoServer()

    def guest(self, name):
        client = LocalClient(self.evening, self.evening.person(name) if name else Person(""))
        client.link = self.host.host.links[0]
        return client
