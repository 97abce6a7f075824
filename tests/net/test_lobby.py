import re

import pytest

from manogame import Rules
from manogame.evening.evening import Evening
from manogame.evening.saved_games import to_continue
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.storage.players import Player
from tests.net.clients import absent, link, play, until


def test_guests_take_the_next_seats_and_the_last_starts_the_game(room):
    host = room.host(Player("Pip", "normal"), "Zoe", seats=4)
    anna = room.join(link(host), name="Anna")
    assert (anna.state["you"], anna.state["view"]) == (2, None)
    assert re.fullmatch("[0-9a-f]{32}", anna.key)
    bea = room.join(link(host), name="Bea")
    assert bea.state["names"] == ["Pip", "Zoe", "Anna", "Bea"]
    assert anna.catch_up()["view"]
    assert host.own_seats == (1,)


def test_a_key_follows_its_person_through_reordering(room):
    host = room.host("Zoe")
    anna = room.join(link(host), name="Anna")
    room.do(host.evening.move, "Anna", -1)
    assert anna.catch_up()["you"] == 0
    room.do(host.evening.set_rules, Rules(size=7))
    room.do(host.evening.deal)
    again = room.join(link(host), key=anna.key)
    assert (again.state["you"], len(again.state["view"]["board"])) == (0, 7)
    assert again.state["view"]["legal"]


def test_a_removed_guest_is_told_and_their_key_ends(room):
    host = room.host()
    anna = room.join(link(host), name="Anna")
    room.do(host.evening.remove, "Anna")
    assert anna.last_words() == "removed"
    assert room.connect(link(host)).hello(key=anna.key).last_words() == "unknown_key"
    assert host.names == ()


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
    room.join(link(host), name="Anna")
    stranger = room.connect(link(host)).hello(**hello)
    assert stranger.last_words() == cause
    assert len(stranger.heard) == 1
    assert host.names == ("Zoe", "Anna")


def test_a_latecomer_is_refused_by_a_host_with_no_terminal(room):
    full, *_ = room.table(has_terminal=False)
    assert room.connect(link(full)).hello(name="Cili").last_words() == "full"
    begun = room.host("Zoe", "Max", has_terminal=False)
    room.do(begun.evening.deal)
    assert room.connect(link(begun)).hello(name="Cili").last_words() == "begun"


def test_a_lobby_is_not_saved_and_its_guests_hear_that_it_closed(room, home):
    host = room.host()
    anna = room.join(link(host), name="Anna")
    room.do(host.close)
    assert anna.expect("closed")["why"]
    assert not home.exists()


def test_the_host_passes_on_why_no_phone_will_reach_it(room):
    assert "No home network" in str(
        room.open(opening.host, Evening(Setup(())), port=0).host.warning
    )


def test_colors_that_the_host_chose_go_to_the_seats_in_order(room):
    host = room.host("Zoe", colors="GB", seats=2)
    assert room.join(link(host), name="Anna").state["view"]["colors"] == ["G", "B"]


@pytest.mark.parametrize(
    ("moves", "ends_evening", "goodbye"),
    [(1, False, "paused"), (1, True, "paused"), (None, False, "paused"), (None, True, "closed")],
)
def test_guests_are_told_whether_the_host_will_be_back(room, moves, ends_evening, goodbye):
    host, anna, bea = room.table()
    play([anna, bea], moves)
    room.do(host.close, for_good=ends_evening)
    assert anna.expect(goodbye)["why"]
    assert bool(to_continue()) == bool(host.evening.link) == (goodbye == "paused")


def test_guests_are_told_when_the_host_chose_the_deal(room):
    assert "chose" in room.join(link(room.host(seed="acorn"))).state["notice"]
    assert "notice" not in room.join(link(room.host(seed=None))).state


def test_the_note_on_a_chosen_deal_goes_with_each_guests_first_move(room):
    host, anna, bea = room.table()
    watcher = room.join(link(host))
    assert "notice" in watcher.state
    play([anna, bea], 1)
    assert ["notice" in each.catch_up() for each in (anna, bea, watcher)] == [False, True, False]


def test_each_guest_is_refused_in_their_own_language(room):
    host = room.host("Zoe")
    reasons = {
        room.connect(link(host)).hello(name="", lang=lang).expect("refused")["why"]
        for lang in ("en", "hu-HU", "xx")
    }
    assert len(reasons) == 2


@pytest.mark.parametrize("is_allowed", [True, False])
def test_coming_back_without_the_key_needs_the_hosts_consent(room, is_allowed):
    host, anna, _bea = room.table()
    anna.close()
    until(lambda: absent(host) == {0})
    asker = room.connect(link(host)).hello(name="anna")
    asker.expect("waiting")
    assert room.connect(link(host)).hello(name="Anna").last_words() == "name_taken"
    (claim,) = host.host.claims
    assert (claim.person.name, claim.person.is_away) == ("Anna", True)
    assert asker.catch_up() is None
    room.do(host.host.answer, claim, is_allowed)
    assert host.host.claims == []
    if is_allowed:
        assert asker.expect("state")["you"] == 0
        assert room.connect(link(host)).hello(key=anna.key).last_words() == "unknown_key"
    else:
        assert asker.last_words() == "not_allowed"
        assert room.join(link(host), key=anna.key).state["you"] == 0


def test_a_request_ends_when_the_owner_of_the_key_is_back(room):
    host, anna, _bea = room.table()
    anna.close()
    until(lambda: absent(host))
    asker = room.connect(link(host)).hello(name="Anna")
    asker.expect("waiting")
    (claim,) = host.host.claims
    back = room.join(link(host), key=anna.key)
    room.do(host.host.answer, claim, is_allowed=True)
    assert asker.last_words() == "name_taken"
    assert back.catch_up()["you"] == 0


def test_a_host_with_nobody_to_ask_refuses(room):
    host, anna, _bea = room.table(has_terminal=False)
    anna.close()
    until(lambda: absent(host))
    assert room.connect(link(host)).hello(name="Anna").last_words() == "nobody_to_ask"
