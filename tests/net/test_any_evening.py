"""Whatever people do in whatever order, an evening keeps its promises."""

from tests.tools import needs

needs("hypothesis")

import os
from collections import defaultdict
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from manogame import Rules
from manogame.engine.problems import Problem
from manogame.net.guest.state import read_state
from manogame.storage.players import Player
from tests.net.socketless import Table

NAMES = st.sampled_from(["Anna", "anna", "Bea", "Cili", "Dani", "Emma", "Pip", "Moha"])
ANY = st.integers(0, 99)


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.table, self.phones = Table.open(), []
        self.finished = self.wins_of_the_removed = 0
        self.seats_seen = defaultdict(set)

    @property
    def evening(self):
        return self.table.evening

    def phone(self, number):
        connected = [phone for phone in self.phones if phone.is_open and phone.state]
        return connected[number % len(connected)] if connected else None

    def somebody(self, number):
        people = self.evening.roster.settled().people
        return people[number % len(people)]

    def edit(self, change):
        with suppress(Problem):
            self.evening.change(change)
            return True

    @initialize(begins=st.booleans())
    def arrive(self, begins):
        self.phones += [self.table.hello("Anna"), self.table.hello("Bea")]
        if begins:
            self.evening.deal()

    @rule(name=NAMES, claim=st.booleans())
    def join(self, name, claim):
        self.phones.append(self.table.hello(name, claim=claim))

    @rule(number=ANY)
    def come_back(self, number):
        self.phones.append(self.table.hello(key=self.phones[number % len(self.phones)].key))

    @rule(number=ANY, act=st.sampled_from(["leave", "sit", "sit", "drop"]))
    def guest(self, number, act):
        if phone := self.phone(number):
            phone.drop() if act == "drop" else phone.tell(act)

    @rule(is_allowed=st.booleans())
    def answer(self, is_allowed):
        for claim in self.table.reception.claims[:1]:
            self.table.reception.answer(claim.number, is_allowed)

    @rule(seat=st.integers(0, 3), to_gnome=st.booleans())
    def give_seat(self, seat, to_gnome):
        (self.evening.give_to_gnome if to_gnome else self.evening.give_to_keyboard)(seat)

    @precondition(lambda self: self.evening.roster.people)
    @rule(number=ANY)
    def remove(self, number):
        person = self.somebody(number)
        if self.edit(lambda roster: roster.removing(person.name)):
            self.wins_of_the_removed += person.wins

    @precondition(lambda self: self.evening.roster.people)
    @rule(number=ANY, other=NAMES, which=ANY)
    def rearrange(self, number, other, which):
        name = self.somebody(number).name
        changes = [
            lambda roster: roster.resting(name),
            lambda roster: roster.seating(name),
            lambda roster: roster.moving(name, -1),
            lambda roster: roster.reseating([name], {0: Player(other)}),
            lambda roster: roster.adding(Player(other)),
            lambda roster: roster.adding_gnome("easy"),
            lambda roster: roster.with_colors("GBRY"[: len(roster.table)]),
            lambda roster: roster.with_rules(Rules(open_hands=bool(number % 2))),
        ]
        self.edit(changes[which % len(changes)])

    @rule()
    def reset_score(self):
        self.evening.reset_score()
        self.finished = self.wins_of_the_removed = 0

    @precondition(lambda self: self.evening.is_playing)
    @rule()
    def move(self):
        """Whoever is to move can, and if they are away the host can give their seat to a gnome."""
        state = self.table.state
        seat = state.views[None].current
        movers = [it for it in self.phones if it.is_open and it.state.get("you") == seat]
        if movers:
            movers[0].move()
        elif seat in state.seats:
            self.evening.play(state.views[seat].legal_moves()[0])
        else:
            assert state.players[seat].bot or seat in state.absent
            self.evening.give_to_gnome(seat)
            self.evening.play_chosen(self.evening.gnomes_choice()())
        assert self.evening.at > state.at
        self.finished += not self.evening.is_playing

    @rule()
    def finish_or_deal(self):
        if self.evening.is_playing:
            self.table.finish()
            self.finished += 1
            return
        while not self.table.state.game and len(self.evening.roster.table) < 2:
            self.evening.change(lambda roster: roster.adding_gnome("easy"))
        promised = self.table.state.next
        self.evening.deal()
        assert tuple(player.name for player in self.table.state.players) == promised

    @precondition(lambda self: self.table.state.game)
    @rule()
    def kill_and_resume(self):
        before, self.table = self.evening, self.table.killed_and_resumed()
        assert self.evening.roster == before.roster
        assert self.evening.hosting.keys == before.hosting.keys
        assert self.table.state.views == before.keyboard_state().views
        keys = [phone.key for phone in self.phones if phone.is_open and phone.key]
        for phone in self.phones:
            phone.is_open = False
        self.phones += [self.table.hello(key=key) for key in keys]

    @invariant()
    def no_key_holds_two_seats_and_no_guest_sees_two(self):
        open_states = [phone.state for phone in self.phones if phone.is_open and phone.state]
        seats = [state["you"] for state in open_states if state["you"] is not None]
        assert len({*seats, *self.table.state.seats}) == len(seats) + len(self.table.state.seats)
        for phone in self.phones:
            for state in phone.heard:
                if state.get("view") and state["you"] is not None:
                    self.seats_seen[phone.key, state["game"]].add(state["you"])
            phone.heard = [phone.last("welcome") or {"type": ""}, phone.state or {"type": ""}]
        assert all(len(seen) == 1 for seen in self.seats_seen.values())
        for state in open_states[:1]:
            assert read_state(state).state.people == self.table.state.people

    @invariant()
    def the_wins_add_up(self):
        wins = sum(person.wins for person in self.table.state.people)
        assert wins + self.wins_of_the_removed == self.finished

    @invariant()
    def the_host_can_let_play_go_on(self):
        state = self.table.state
        if self.evening.is_playing:
            seat = state.views[None].current
            assert state.players[seat].bot or self.evening.roster.at_seat(seat)
        elif state.game:
            assert self.evening.roster.setup.record()


def test_any_evening(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # a real disk makes this slow
    run_state_machine_as_test(
        AnyEvening, settings=settings(max_examples=25, stateful_step_count=40)
    )
