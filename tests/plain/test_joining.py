"""Joining a real host from a terminal: names, claims, and a watcher who wants a seat."""

import threading

from manogame.net import opening
from manogame.storage.players import Player
from tests.cli.running import run
from tests.net.clients import link, until


def test_a_taken_name_asks_is_that_you_and_a_yes_goes_to_the_host(room):
    host, _anna, bea = room.table()
    allow = threading.Thread(
        target=lambda: room.do(host.host.answer, until(lambda: host.host.claims)[0], True)
    )
    allow.start()
    status, out, _ = run("join", link(host), "--name", "bea", typed=["yes"])
    allow.join()
    assert status == 0
    assert out.index("Is that you?") < out.index("Asking the host") < out.index("Your color is red")
    assert bea.expect("replaced")


def test_whoever_is_someone_else_is_asked_for_another_name_and_waits_for_a_seat(room):
    host = room.host(Player("Pip", "easy"), "Anna", seats=2)
    out = run("join", link(host), typed=["x" * 17, "Anna", "no", "Pip", "yes", "Cili"]).out
    assert out.count("What is your name?") == 4
    assert "Pip is a gnome" in out
    assert "You are watching this game, and will play in the next." in out
    assert "Cili" in host.next


def test_a_watcher_joins_by_giving_a_name_and_can_then_change_it(converse, room):
    host, *_guests = room.table()
    out = converse(opening.join(link(host), None), "sit", "name", "name Cii", "name Cili")
    assert out.count("To ask for a seat, type name") == 2
    assert "A name is empty" in out
    assert "will play in the next" in out
    assert [person.name for person in host.people] == ["Anna", "Bea", "Cili"]
