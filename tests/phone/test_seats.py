"""Getting a seat on a phone, and keeping it whatever happens."""

import pytest

from manogame import Rules
from manogame.net.host.host import Host
from manogame.storage.players import Player
from tests.net.clients import until
from tests.phone.browser import expect, moves_of, seat
from tests.pictures import LAST_BALLS, WORKED


def test_names_show_as_typed_and_nothing_is_fetched_from_elsewhere(room, open_phone):
    names = ["<b>x", '"><img>', "$link {0} &lt;"]
    host = room.host(seats=3)
    phone = open_phone(host.link).join(names[0])
    seat(host, names[1])
    expect(phone["#seats bdi"]).to_have_text(names[:2])
    seat(host, names[2])
    expect(phone["#players bdi"]).to_have_text(names)
    expect(phone["img, bdi *"]).to_have_count(0)
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert {url.rpartition("/page/")[0] for url in fetched} == {phone.page.url}


def test_the_lobby_shows_who_is_there_and_the_rules(room, open_phone):
    host = room.host(Player("Pip", "easy"))
    anna, bea = (open_phone(host.link).join(name) for name in ("Anna", "Bea"))
    bea.page.close()
    host.party.set_rules(Rules(size=7))
    expect(anna["#seats small"]).to_have_text(["gnome", "you", "(away)"])
    expect(anna["#lobby-rules"]).to_have_text("Rules: 7 × 7")


def test_a_taken_name_is_refused_and_one_may_watch_instead(room, open_phone):
    host = room.host("Anna", "Bea")
    phone = open_phone(host.link).join("anna")
    expect(phone["#refusal"]).to_contain_text("is taken")
    expect(phone["#name"]).to_have_value("anna")
    phone["#watch"].tap()
    host.party.start()
    phone.says("You are watching.")
    phone.page.reload()
    phone.says("You are watching.")
    expect(phone[".choice:visible, #color:visible, #hint:visible"]).to_have_count(0)


def test_a_guest_is_told_of_being_removed_and_of_a_closed_lobby(room, open_phone):
    host = room.host()
    phone = open_phone(host.link).join("Anna")
    host.party.remove("Anna")
    expect(phone["#refusal"]).to_have_text("The host has taken you off the table.")
    phone.page.reload()
    phone.screen_is("entry")
    expect(phone["#refusal"]).to_be_empty()
    phone.join("Anna")
    host.close()
    expect(phone["#closed"]).to_have_text("The host has closed the table.")


def test_the_end_still_shows_when_the_host_leaves_at_once(against_bea):
    host, anna = against_bea(LAST_BALLS, "joker joker")
    anna.animate_at(0)
    anna.tap(0, "e5", "e5")
    anna.says("Everyone, look!")
    host.close()
    expect(anna["#stay-on"]).to_have_attribute("hidden", "")
    expect(anna["#offline"]).to_be_hidden()
    anna.animate_at(50)
    expect(anna["#winner"]).to_have_text("Anna wins!")


def test_of_two_tabs_the_newer_plays_and_the_older_comes_back_when_asked(against_bea, open_phone):
    host, older = against_bea(WORKED, "joker joker")
    newer = open_phone(host.link.upper().replace("HTTP", "http"), beside=older)
    older.screen_is("replaced")
    older.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    newer.shows(host)
    newer.tap(0, "b1", "b1")
    newer.shows(host, 1)
    older["#come-back"].tap()
    older.shows(host)
    newer.screen_is("replaced")


def test_a_new_phone_gets_a_lost_seat_once_the_host_agrees(against_bea, open_phone):
    host, lost = against_bea(WORKED, "joker joker")
    lost.page.close()
    until(lambda: host.place.absent)
    found = open_phone(host.link).join("Anna")
    expect(found["#waiting"]).to_contain_text("Asking the host")
    host.answer("Anna", is_allowed=True)
    expect(found["#heading"]).to_have_text("Your turn!")


@pytest.mark.parametrize("is_unlocked", [True, False])
def test_a_dead_socket_is_replaced_on_unlocking_or_after_some_heartbeats(against_bea, is_unlocked):
    host, anna = against_bea(WORKED, "joker joker joker lonely")
    anna.page.clock.pause_at("2100-01-01")
    anna.page.reload()
    anna.shows(host)
    anna.tap(0, "b1", "b1")
    anna.shows(host, 1)
    (connection,) = host._reception._admitted
    connection.send = lambda text: None
    host.place.play("joker e1")
    if is_unlocked:
        anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        anna.page.clock.run_for(14_000)
    expect(anna["#heading"]).to_have_text("Your turn!")


def test_a_phone_comes_back_by_itself_to_a_resumed_bounce(room, open_phone):
    host = room.host(seats=2, seed="moss")
    anna = open_phone(host.link).join("Anna")
    seat(host, "Bea")
    while not (view := host.party.spot_of("Anna").private_view()).bounce or view.current:
        place = host.place if view.current else host.party.spot_of("Anna")
        place.play(min(place.private_view().legal_moves(), key=str))
    anna.shows(host)
    host.close()
    expect(anna["#offline"]).to_be_visible()
    resumed = room.keep(Host.resume(host.place.saving.path))
    anna.shows(resumed)
    expect(anna["#offline"]).to_be_hidden()
    aim = view.legal_moves()[0]
    anna.play(aim, view)
    anna.shows(resumed, len(moves_of(host)) + 1)
    assert moves_of(resumed) == [*moves_of(host), str(aim)]
