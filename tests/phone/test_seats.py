"""Getting a seat on a phone, and keeping it whatever happens."""

import pytest

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.net.host.host import Host
from manogame.net.links import Link
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.players import Player
from tests.net.clients import LOOPBACK, now, settled, until
from tests.phone.browser import expect, moves_of, play, seat, view_of
from tests.pictures import LAST_BALLS, WORKED


def test_names_show_as_typed_and_nothing_is_fetched_from_elsewhere(room, open_phone):
    names = ["<b>x", '"><img>', "$link {0} &lt;"]
    host = room.host(seats=3)
    phone = open_phone(host).join(names[0])
    seat(host, names[1])
    expect(phone["#seats bdi"]).to_have_text(names[:2])
    seat(host, names[2])
    expect(phone["#players bdi"]).to_have_count(3)
    assert [each.get_attribute("aria-label") for each in phone["#players bdi"].all()] == names
    expect(phone["img, bdi *, bdi:not([translate=no])"]).to_have_count(0)
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert {url.rpartition("/page/")[0] for url in fetched} == {phone.page.url}


def test_the_lobby_shows_who_is_there_and_the_rules(room, open_phone):
    host = room.host(Player("Pip", "easy"))
    anna, bea = (open_phone(host).join(name) for name in ("Anna", "Bea"))
    bea.page.close()
    host.change(lambda roster: roster.with_rules(Rules(size=7)))
    expect(anna["#seats small"]).to_have_text(["gnome", "you", "(away)"])
    expect(anna["#lobby-rules"]).to_have_text("Rules: 7 × 7")


def test_a_taken_name_asks_is_that_you_and_one_may_watch_instead(room, open_phone):
    host = room.host("Anna", "Bea")
    phone = open_phone(host).join("anna")
    expect(phone["#taken"]).to_contain_text("Is that you?")
    phone["#claim"].tap()
    expect(phone["#refusal"]).to_contain_text("Anna")
    expect(phone["#name"]).to_have_value("anna")
    phone["#watch"].tap()
    host.deal()
    phone.says("You are watching.")
    phone.page.reload()
    phone.says("You are watching.")
    expect(phone[".choice:visible, #color:visible, #hint:visible"]).to_have_count(0)
    expect(phone["#heading [translate=no]"]).to_have_text("Anna")


def test_a_latecomer_changes_her_name_waits_and_is_dealt_in(against_bea, open_phone):
    host, anna = against_bea(LAST_BALLS, "joker joker")
    late = open_phone(host).join("Cilli")
    late["#rename"].tap()
    late.join("Cili")
    expect(late["#standing"]).to_have_text("You are in the next game.")
    late["#leave"].tap()
    late["#sit"].tap()
    late.join("Cili")
    anna.tap(0, "e5", "e5")
    expect(anna["#end .score li"]).to_have_text(["Anna 1", "Bea 0", "Cili 0(waiting)"])
    host.deal()
    expect(late["#players .you bdi"]).to_have_text("Cili")
    expect(late["#rename"]).to_have_attribute("hidden", "")


def test_a_guest_leaves_her_seat_to_a_marked_gnome_and_takes_it_back(against_bea):
    host, anna = against_bea(WORKED, "joker joker")
    anna.tap(0, "b1", "b1")
    anna.shows(host, 1)
    anna["header [data-opens]"].tap()
    anna["#leave"].tap()
    expect(anna["#players li:has(.stand-in) bdi"]).to_have_accessible_name("Anna (gnome)")
    expect(anna["#color:visible, .choice:visible"]).to_have_count(0)
    anna["#take-over"].tap()
    expect(anna["#color"]).to_be_visible()
    assert not settled(host).state.stand_ins


def test_two_tabs_at_the_name_form_take_one_seat(room, open_phone):
    host = room.host()
    first = open_phone(host)
    second = open_phone(host, beside=first)
    second.screen_is("entry")
    first.join("Anna")
    second["#come-back"].tap()
    expect(second["#seats .is-you bdi"]).to_have_text("Anna")
    assert settled(host).names == ("Anna",)


def test_a_guest_is_told_of_being_removed_and_of_a_closed_lobby(room, open_phone):
    host = room.host()
    phone = open_phone(host).join("Anna")
    settled(host)
    host.change(lambda roster: roster.removing("Anna"))
    expect(phone["#refusal"]).to_have_text("The host has taken you off the table.")
    phone.page.reload()
    phone.screen_is("entry")
    expect(phone["#refusal"]).to_be_empty()
    phone.join("Anna")
    host.close()
    expect(phone["#word"]).to_have_text("The host has closed the table.")


def test_the_end_still_shows_when_the_host_leaves_at_once(against_bea):
    host, anna = against_bea(LAST_BALLS, "joker joker")
    anna.animate_at(0)
    anna.tap(0, "e5", "e5")
    expect(anna[".call"]).to_be_visible()
    host.end_evening()
    host.close()
    expect(anna["body"]).to_have_attribute("data-word", "closed")
    expect(anna["#prompt"]).to_be_visible()
    anna.animate_at(50)
    expect(anna["#winner"]).to_have_text("Anna wins!")
    expect(anna["#word"]).to_be_visible()
    expect(anna["#word"]).to_have_text("The host has closed the table.")


def test_a_lost_connection_a_pause_and_a_new_table_each_have_their_own_words(room, against_bea):
    host, anna = against_bea(WORKED, "joker joker")
    anna.page.context.set_offline(True)
    anna.page.evaluate("dispatchEvent(new Event('online'))")
    expect(anna["#table-word"]).to_contain_text("No connection.")
    expect(anna["#prompt:visible, #heading:visible, #hint:visible"]).to_have_count(0)
    anna.page.context.set_offline(False)
    expect(anna["#heading"]).to_be_visible()
    host.close()
    expect(anna["#table-word"]).to_have_text(str(NetProblem(NetFault.PAUSED)))
    room.keep(Host.open(Setup(()), bind=LOOPBACK, port=Link.read(host.links[0]).port))
    expect(anna["#table-word"]).to_contain_text("The host has opened a new table.")


def test_of_two_tabs_the_newer_plays_and_the_older_comes_back_when_asked(against_bea, open_phone):
    host, older = against_bea(WORKED, "joker joker")
    newer = open_phone(host, beside=older, link=host.links[0].upper().replace("HTTP", "http"))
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
    found = open_phone(host)
    for button in "#away button", "#give-up", "#away button":
        found[button].tap()
        until(lambda button=button: bool(now(host).claims) == (button != "#give-up"))
    expect(found["#waiting"]).to_contain_text("Asking the host")
    host.answer(host.place.claims[0], is_allowed=True)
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
    play(host, "joker e1")
    if is_unlocked:
        anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        anna.page.clock.run_for(14_000)
    expect(anna["#heading"]).to_have_text("Your turn!")


def test_a_phone_comes_back_by_itself_to_a_resumed_bounce(room, against_bea):
    host, anna = against_bea(WORKED, "bounce joker")
    anna.tap(0, "a1", "a1")
    anna.shows(host, 1)
    view = view_of(host, "Anna")
    host.close()
    expect(anna["#table-word"]).to_be_visible()
    resumed = room.resume(now(host).saving.path)
    anna.shows(resumed)
    expect(anna["#table-word"]).to_be_hidden()
    aim = view.legal_moves()[0]
    anna.play(aim, view)
    anna.shows(resumed, len(moves_of(host)) + 1)
    assert moves_of(resumed) == [*moves_of(host), str(aim)]
