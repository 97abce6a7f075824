import re

import pytest

from manogame import Rules
from manogame.engine.problems import Problem
from manogame.evening.setup import Setup
from manogame.evening.stored import to_continue
from manogame.net.host.host import Host
from manogame.storage.players import Player
from tests.net.clients import LOOPBACK, now, play, settled, until


def test_guests_take_the_next_seats_and_the_last_starts_the_game(room):
    host = room.host(Player("Pip", "normal"), "Zoe", seats=4)
    anna = room.join(host.links[0], name="Anna")
    assert (anna.state["you"], anna.state["view"]) == (2, None)
    assert re.fullmatch("[0-9a-f]{32}", anna.key)
    bea = room.join(host.links[0], name="Bea")
    assert bea.state["names"] == ["Pip", "Zoe", "Anna", "Bea"]
    assert anna.catch_up()["view"]
    assert settled(host).seats == (1,)


def test_a_key_follows_its_person_through_reordering(room):
    host = room.host("Zoe")
    anna = room.join(host.links[0], name="Anna")
    host.change(lambda roster: roster.moving("Anna", -1))
    settled(host)
    assert anna.catch_up()["you"] == 0
    host.change(lambda roster: roster.with_rules(Rules(size=7)))
    host.deal()
    again = room.join(host.links[0], key=anna.key)
    assert (again.state["you"], len(again.state["view"]["board"])) == (0, 7)
    assert again.state["view"]["legal"]


def test_a_removed_guest_is_told_and_their_key_ends(room):
    host = room.host()
    anna = room.join(host.links[0], name="Anna")
    host.change(lambda roster: roster.removing("Anna"))
    assert anna.last_words() == "removed"
    assert room.connect(host.links[0]).hello(key=anna.key).last_words() == "unknown_key"
    assert settled(host).names == ()


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"name": " zoe "}, "name_taken"),
        ({"name": "anna"}, "name_taken"),
        ({"name": ""}, "empty"),
        ({"name": "x" * 17}, "long"),
        ({"name": "\x1b[2J"}, "unprintable"),
        ({"name": "\ud800"}, "unprintable"),
        ({"name": "Bea", "protocol": 2}, "protocol"),
        ({"name": "Anna", "key": "0" * 32}, "unknown_key"),
        ({"key": "\ud800"}, "unknown_key"),
    ],
    ids=ascii,
)
def test_a_refused_hello_changes_nothing_and_is_sent_no_state(room, hello, cause):
    host = room.host("Zoe")
    room.join(host.links[0], name="Anna")
    stranger = room.connect(host.links[0]).hello(**hello)
    assert stranger.last_words() == cause
    assert len(stranger.heard) == 1
    assert settled(host).names == ("Zoe", "Anna")


def test_a_latecomer_is_refused_by_a_host_with_no_terminal(room):
    full, *_ = room.table(has_terminal=False)
    assert room.connect(full.links[0]).hello(name="Cili").last_words() == "full"
    begun = room.host("Zoe", "Max", has_terminal=False)
    begun.deal()
    assert room.connect(begun.links[0]).hello(name="Cili").last_words() == "begun"


def test_the_host_cannot_seat_a_wrong_table(room):
    host = room.host("Zoe")
    host.deal()
    assert "2 to 4 players" in settled(host).refusal
    with pytest.raises(Problem):
        host.change(lambda roster: roster.adding_gnome("clever"))
    with pytest.raises(Problem, match="taken"):
        host.change(lambda roster: roster.adding(Player("ZOE")))
    for _ in range(3):
        host.change(lambda roster: roster.adding_gnome("normal"))
    settled(host)
    with pytest.raises(Problem, match="no free seat"):
        host.change(lambda roster: roster.adding_gnome("normal"))


def test_a_lobby_is_not_saved_and_its_guests_hear_that_it_closed(room, home):
    host = room.host()
    anna = room.join(host.links[0], name="Anna")
    host.close()
    assert anna.expect("closed")["why"]
    assert not home.exists()


def test_the_host_passes_on_why_no_phone_will_reach_it(room):
    assert "No home network" in room.keep(Host.open(Setup(()), port=0)).warning


def test_colors_that_the_host_chose_go_to_the_seats_in_order(room):
    host = room.keep(Host.open(Setup((Player("Zoe"),), colors="GB"), 2, bind=LOOPBACK, port=0))
    assert room.join(host.links[0], name="Anna").state["view"]["colors"] == ["G", "B"]


@pytest.mark.parametrize(
    ("moves", "ends_evening", "goodbye"),
    [(1, False, "paused"), (1, True, "paused"), (None, False, "paused"), (None, True, "closed")],
)
def test_guests_are_told_whether_the_host_will_be_back(room, moves, ends_evening, goodbye):
    host, anna, bea = room.table()
    play([anna, bea], moves)
    if ends_evening:
        host.end_evening()
    host.close()
    assert anna.expect(goodbye)["why"]
    assert bool(to_continue()) == now(host).saving.is_hosted == (goodbye == "paused")


def test_guests_are_told_when_the_host_chose_the_deal(room):
    assert "chose" in room.join(room.host(seed="acorn").links[0]).state["notice"]
    assert "notice" not in room.join(room.host(seed=None).links[0]).state


def test_the_note_on_a_chosen_deal_goes_with_each_guests_first_move(room):
    host, anna, bea = room.table()
    watcher = room.join(host.links[0])
    assert "notice" in watcher.state
    play([anna, bea], 1)
    assert ["notice" in each.catch_up() for each in (anna, bea, watcher)] == [False, True, False]


def test_each_guest_is_refused_in_their_own_language(room):
    host = room.host("Zoe")
    reasons = {
        room.connect(host.links[0]).hello(name="", lang=lang).expect("refused")["why"]
        for lang in ("en", "hu-HU", "xx")
    }
    assert len(reasons) == 2


@pytest.mark.parametrize("is_allowed", [True, False])
def test_coming_back_without_the_key_needs_the_hosts_consent(room, is_allowed):
    host, anna, _bea = room.table()
    anna.close()
    until(lambda: settled(host).absent == {0})
    asker = room.connect(host.links[0]).hello(name="anna")
    asker.expect("waiting")
    assert room.connect(host.links[0]).hello(name="Anna").last_words() == "name_taken"
    (claim,) = settled(host).claims
    assert (claim.name, claim.is_connected) == ("Anna", False)
    assert asker.catch_up() is None
    host.answer(claim, is_allowed)
    assert host.place.claims == []
    if is_allowed:
        assert asker.expect("state")["you"] == 0
        assert room.connect(host.links[0]).hello(key=anna.key).last_words() == "unknown_key"
    else:
        assert asker.last_words() == "not_allowed"
        assert room.join(host.links[0], key=anna.key).state["you"] == 0


def test_a_request_ends_when_the_owner_of_the_key_is_back(room):
    host, anna, _bea = room.table()
    anna.close()
    until(lambda: settled(host).absent)
    asker = room.connect(host.links[0]).hello(name="Anna")
    asker.expect("waiting")
    (claim,) = settled(host).claims
    back = room.join(host.links[0], key=anna.key)
    host.answer(claim, is_allowed=True)
    assert asker.last_words() == "name_taken"
    assert back.catch_up()["you"] == 0


def test_a_host_with_nobody_to_ask_refuses(room):
    host, anna, _bea = room.table(has_terminal=False)
    anna.close()
    until(lambda: settled(host).absent)
    assert room.connect(host.links[0]).hello(name="Anna").last_words() == "nobody_to_ask"
