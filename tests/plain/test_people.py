"""Claims at a plain host, and the names of a terminal guest."""

from threading import Thread

import pytest

from manogame.storage.players import Player
from tests.cli.running import run
from tests.net.clients import now, play, settled, until


class Asker:
    """Someone on a new device who says that they are a guest, at a host that a script drives."""

    def __init__(self, room, host, name):
        self._room, self._host, self._name = room, host, name

    def ask(self):
        self.client = self._room.connect(self._host.links[0]).hello(name=self._name, claim=True)
        self.client.expect("waiting")
        settled(self._host)

    def give_up(self):
        self.client.close()
        until(lambda: not now(self._host).claims)


def test_a_claim_holds_up_neither_the_narration_nor_a_command(converse, room):
    host, anna, bea = room.table()
    asker = Asker(room, host, "Bea")
    out = converse(settled(host), asker.ask, lambda: play([anna, bea], 1), "log", "yes", "yes")
    question, _, rest = out.partition("Allow it? Type yes or no.\n")
    assert question.endswith("the seat of Bea, who is connected.\n")
    assert rest.index("Anna plays") < rest.index("1. Anna: ") < rest.index("Nobody is asking")
    assert asker.client.expect("welcome")
    assert bea.expect("replaced")


def test_the_host_is_told_that_a_claimed_guest_is_away_and_may_refuse(converse, room):
    host, _anna, bea = room.table()
    bea.close()
    until(lambda: now(host).absent)
    asker = Asker(room, host, "Bea")
    assert "Bea, who is not connected." in converse(host.place, asker.ask, "no")
    assert asker.client.last_words() == "not_allowed"


@pytest.mark.parametrize(("answers", "word"), [(["yes"], "paused"), (["yes", "yes"], "welcome")])
def test_a_yes_meant_for_an_asker_who_left_lets_no_other_in(converse, room, answers, word):
    host, *_guests = room.table()
    first, second = Asker(room, host, "Bea"), Asker(room, host, "Bea")
    out = converse(settled(host), first.ask, first.give_up, second.ask, *answers)
    assert "Whoever asked for the seat of Bea has left." in out
    assert out.count("Allow it?") == 3
    assert second.client.next()["type"] == word


def test_a_taken_name_asks_is_that_you_and_a_yes_goes_to_the_host(room):
    host, _anna, bea = room.table()
    allow = Thread(target=lambda: host.answer(until(lambda: now(host).claims)[0], True))
    allow.start()
    status, out, _ = run("join", host.links[0], "--name", "bea", typed=["yes"])
    allow.join()
    assert status == 0
    assert out.index("Is that you?") < out.index("Your color is red")
    assert bea.expect("replaced")


def test_whoever_is_someone_else_is_asked_for_another_name_and_waits_for_a_seat(room):
    host = room.host(Player("Pip", "easy"), "Anna", seats=2)
    out = run("join", host.links[0], typed=["x" * 17, "Anna", "no", "Pip", "yes", "Cili"]).out
    assert out.count("What is your name?") == 4
    assert "Pip is a gnome" in out
    assert "You are watching this game, and will play in the next." in out
    assert "Cili" in settled(host).state.next


def test_a_name_is_mended_before_the_first_deal(converse, room):
    host = room.host(seats=2)
    out = converse(room.guest(host.links[0], "Ana").place, "name", "name Anna")
    assert "A name is empty" in out
    assert [person.name for person in settled(host).state.people] == ["Anna"]
    assert out.endswith(f"join {host.links[0]} --name=Anna\n")


def test_a_watcher_is_told_how_to_get_a_seat(converse, room):
    host, *_guests = room.table()
    out = converse(room.guest(host.links[0], None).place, "sit", "name Cili")
    assert out.count("To ask for a seat, type name") == 2
    assert "will play in the next" in out
    assert "Cili" in settled(host).state.next
