"""The same evening, hosted, in plain mode and in the app, has the same seats and score.

Anna, Bea and Cili play three games. Bea goes home as the second begins, and the program is then
left and resumed.
"""

from tests.tools import needs

needs("textual")

import asyncio
from itertools import count

import pytest

from manogame import Rules, bots
from manogame.evening.saved_games import to_continue
from manogame.evening.setup import Setup
from manogame.net.guest.state import read_state
from manogame.storage.players import read_players
from manogame.tui.screens.game import GamePage
from manogame.tui.table.choosing import Choosing
from tests.evening.tables import resumed, started
from tests.net.clients import link
from tests.plain.conftest import converse, room  # noqa: F401
from tests.tui.conftest import no_waiting, quick_pilot  # noqa: F401
from tests.tui.driving import Driven

NAMES, RULES = ("Anna", "Bea", "Cili"), Rules(face_up=True)
SETUP = Setup(read_players(NAMES), RULES, "first")


def deal_alike(monkeypatch):
    deals = count()
    monkeypatch.setattr("manogame.evening.setup.invent_seed", lambda: f"deal {next(deals)}")


def choice(view):
    return bots.create("normal").choose(view)


def result(client):
    people = [(person.name, person.wins, client.status(person)) for person in client.people]
    return client.names, client.record.moves, people, client.next


def hosted(room):  # noqa: F811
    host, *guests = room.table(NAMES, seed=SETUP.seed, rules=RULES)

    def play():
        while not room.do(lambda: host.is_over):
            for guest in guests:
                state = read_state(guest.catch_up())
                if state.own_seat is not None and state.view(None).current == state.own_seat:
                    guest.move(str(choice(state.view(state.own_seat))))
        return result(host)

    yield play()
    room.do(host.evening.deal)
    guests[1].send("leave")
    guests[1].catch_up()
    room.do(host.close)
    host = room.resume(to_continue().path)
    guests = [room.join(link(host), key=guest.key) for guest in guests]
    yield play()
    room.do(host.evening.deal)
    yield play()


def in_plain_mode(converse, games):  # noqa: F811
    """The people type the moves that they made as guests."""

    def lines(game, gnome=None):
        names, moves, *_ = game
        position = Setup(read_players(names), RULES, next(seeds)).record().game()
        for move in moves:
            if position.current != gnome:
                yield move
            position = position.play(move)

    def note():
        results.append(result(client))

    seeds, results, client = iter([SETUP.seed, "deal 0", "deal 1"]), [], started(SETUP)
    converse(client, *lines(games[0]), note, "rematch", "gnome Bea", "quit")
    client = resumed(client.saving.path)
    converse(client, *lines(games[1], gnome=0), note, "rematch", *lines(games[2]), note, "quit")
    return results


async def in_the_app():
    async def play(game):
        while isinstance(game.app.screen, GamePage):
            table = game.app.screen.table
            if isinstance(stage := table.stage, Choosing):
                stage.select(choice(stage.view))
            while table.stage is stage and not table.is_finished:  # a last ball asks twice
                await game.press("enter")
            await game.settle()
        return result(game.client)

    async with Driven(started(SETUP)) as game:
        results = [await play(game)]
        await game.press("enter", "q", "g", "1")
    async with Driven() as game:
        await game.click("Continue")
        results.append(await play(game))
        await game.press("enter")
        return [*results, await play(game)]


@pytest.mark.usefixtures("no_waiting")
def test_three_front_ends_play_one_evening(room, converse, monkeypatch):  # noqa: F811
    deal_alike(monkeypatch)
    games = list(hosted(room))
    seats = [" ".join(names) for names, *_ in games]
    assert seats == ["Anna Bea Cili", "Bea Cili Anna", "Cili Anna"]
    assert sum(wins for _name, wins, _status in games[-1][2]) == 3
    deal_alike(monkeypatch)
    assert in_plain_mode(converse, games) == games
    deal_alike(monkeypatch)
    monkeypatch.setattr("manogame.tui.table.film.Film.is_over", True)  # a gnome takes no time
    monkeypatch.setattr("manogame.tui.table.film.Film.pause", 0)
    assert asyncio.run(in_the_app()) == games
