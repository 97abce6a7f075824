"""Random evenings: people come, go, sit, are renamed and play, with a resume after each step."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import astuple
from itertools import count
from random import Random

import pytest

from manogame.engine.problems import Problem
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net import wire
from manogame.net.guest.state import read_state
from manogame.storage.hosted import HostedLink
from tests.evening.tables import play_for_anyone, resumed

NAMES = "Anna", "Bea", "Cili", "Dani", "Éva", "Feri", "Gergő", "Pip"


class RandomEvening:
    def __init__(self, luck):
        self.chance = Random(luck)
        self.evening = Evening(Setup(()))
        self.evening.open_link(HostedLink(6266))
        self.wins = Counter()
        self.missed = Counter()  # the deals in a row without someone who was there and willing

    def step(self):
        """Do one thing. Returns whom it was about."""
        chance, evening = self.chance, self.evening
        person, name = chance.choice(evening.people or [None]), chance.choice(NAMES)
        actions = [
            lambda: evening.add(name, key=str(chance.random())),
            lambda: evening.add(name, key=str(chance.random())),
            lambda: evening.add(name),
            lambda: evening.add_gnome("easy"),
        ]
        if person:
            actions += [
                lambda: evening.leave(person.name),
                lambda: evening.sit(person.name),
                lambda: evening.sit(person.name),
                lambda: evening.rename(person.name, name),
                lambda: evening.take_to_keyboard(person.name),
                lambda: evening.remove(person.name),
                lambda: self.reorder(person),
                lambda: setattr(person, "is_away", person.is_guest and not person.is_away),
                *[self.play if evening.is_playing else self.deal] * 8,
            ]
        with suppress(Problem):
            chance.choice(actions)()
        return person

    def reorder(self, person):
        self.evening.move(person.name, self.chance.choice([-2, 1]))
        self.missed.clear()

    def deal(self):
        evening = self.evening
        names, had_champion = evening.next, evening.champion
        evening.deal()
        seated = [seat.person for seat in evening.seats]
        assert [person.name for person in seated[: len(names)]] == names
        if had_champion:
            self.wins.clear()
        for person in evening.people:
            is_owed = person.wants_to_play and not (person.bot or person.is_away)
            self.missed[person] = self.missed[person] + 1 if is_owed and person not in seated else 0
            assert self.missed[person] < len(evening.people)

    def play(self):
        evening = self.evening
        for _ in range(self.chance.choice([1, 50])):
            view = evening.view(evening.view(None).current)
            play_for_anyone(evening, self.chance.choice(view.legal_moves()), "nobody")
            if (winner := evening.view(None).winner) is not None:
                self.wins[evening.seats[winner].person] += 1
                return


def contents(evening):
    """All that a resume must bring back. Who is connected is no part of that."""
    return (
        [astuple(person)[:-1] for person in evening.people],
        [(seat.player, seat.is_taken_over) for seat in evening.seats],
        [evening.view(seat) for seat in range(len(evening.seats))],
        (evening.games, evening.guesses, evening.next_rules, evening.game_number),
    )


def told(client):
    """All that a guest's screen may ask of the people."""
    people = [(it.name, it.wins, it.is_away, client.status(it)) for it in client.people]
    seats = [(seat.player, seat.is_absent) for seat in client.seats]
    return people, seats, list(client.next), list(client.games), client.finale, client.guesses


@pytest.mark.parametrize("luck", range(8))
def test_any_evening(monkeypatch, luck):
    seeds = count()
    monkeypatch.setattr("manogame.evening.setup.invent_seed", lambda: f"{luck} {next(seeds)}")
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # a real disk makes this slow
    run = RandomEvening(luck)
    evening = run.evening
    for _ in range(70):
        wishes = {person: person.wants_to_play for person in evening.people}
        about = run.step()
        assert all(it.wants_to_play == wish for it, wish in wishes.items() if it is not about)
        assert all(person.wins == run.wins[person] for person in evening.people)
        assert len(evening.games) == run.wins.total()
        if evening.game_number:
            assert contents(resumed(evening.saving.path).evening) == contents(evening)
        if guest := next((person for person in evening.people if person.is_guest), None):
            local, remote = LocalClient(evening, guest), LocalClient(evening, guest)
            state = wire.decode(wire.encode(wire.public_state(evening) | wire.private_state(local)))
            remote._source = read_state(state)
            assert told(remote) == told(local)
    assert evening.game_number > 2
