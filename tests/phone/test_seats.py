"""Getting a seat on a phone, and keeping it whatever happens."""

from manogame import Rules
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.links import Link
from manogame.net.wire import NetFault, NetProblem
from manogame.storage.players import Player
from tests.net.clients import LOOPBACK, until
from tests.phone.browser import FAST, Table, new_device, stop_clock
from tests.pictures import LAST_BALLS, WORKED

UNLOCK = "document.dispatchEvent(new Event('visibilitychange'))"


def test_names_show_as_typed_and_nothing_is_fetched_from_elsewhere(room, open_phone):
    names = ["<b>x", '"><img>', "$link {0} &lt;"]
    table = Table(room, room.host(seats=3))
    phone = open_phone(table.link, size=(900, 600)).join(names[0])
    table.seat(names[1])
    until(lambda: phone.texts("#seats bdi") == names[:2])
    table.seat(names[2])
    until(lambda: phone.texts("#players bdi") == names)
    assert not phone.texts("img, bdi *, bdi:not([translate=no])")
    fetched = phone.run("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {url.rpartition("/page/")[0] for url in fetched} == {phone.page.url}


def test_the_lobby_shows_who_is_there_and_tells_of_a_removal_and_a_closed_table(room, open_phone):
    table = Table(room, room.host(Player("Pip", "easy")))
    anna = open_phone(table.link).join("Anna")
    open_phone(table.link).join("Bea").put_away()
    table.do("set_rules", Rules(size=7))
    until(lambda: anna.texts("#seats small") == ["gnome", "you", "(away)"])
    anna.sees("#lobby-rules", "Rules: 7 × 7")
    table.do("remove", "Anna")
    anna.sees("#refusal", "The host has taken you off the table.")
    anna.sees("#away", "Bea")
    anna.join("Anna")
    table.close()
    anna.sees("#word", "The host has closed the table. You can close this page. To play again,")


def test_a_taken_name_asks_is_that_you_and_one_may_watch_instead(room, open_phone):
    table = Table(room, room.host("Anna", "Bea"))
    phone = open_phone(table.link).join("anna")
    phone.sees("#taken", "Is that you?")
    phone.tap("#claim")
    phone.sees("#refusal", "Anna")
    assert phone.run("shown('input')[0].value") == "anna"
    phone.tap("#watch")
    table.do("deal")
    phone.says("You are watching.")
    phone.page.reload()
    phone.says("You are watching.")
    assert not phone.texts(".choice, #color, #hint")


def test_a_name_is_changed_at_any_time_and_never_costs_the_seat(room, open_phone):
    table = Table.prepared(room, WORKED, "joker joker")
    anna = open_phone(table.link).join("Ana")
    anna.tap(".asks-name")
    anna.type("Nobody")
    anna.tap("#keep-name", ".asks-name")
    assert anna.run("shown('input')[0].value") == "Ana"
    anna.type("Bea")
    table.seat("Bea")  # this deals, and her typing goes on
    anna.shows(table)
    anna.tap("#rename")
    anna.sees("#rename-refusal", "Bea")
    anna.type("Anna")
    anna.tap("#rename")
    anna.sees("#players .you", "Anna")
    anna.page.reload()
    anna.tap(0, "b1", "b1")
    assert until(lambda: table.moves)
    assert table.client.names == ("Anna", "Bea")


def test_a_latecomer_leaves_asks_again_and_is_dealt_in(against_bea, open_phone):
    table, anna = against_bea(LAST_BALLS, "joker joker")
    late = open_phone(table.link).join("Cili")
    late.sees("#standing", "You are in the next game.")
    late.tap("header [data-opens]", ".asks-to-leave", "#leave", "#sit")
    late.join("Cili")
    table.play("joker e5")
    until(lambda: anna.texts("#end .score li") == ["Anna 1", "Bea 0", "Cili 0"])
    table.do("deal")
    late.sees("#players .you", "Cili")


def test_a_guest_takes_her_seat_back_from_a_gnome_and_from_the_keyboard(against_bea):
    table, anna = against_bea(WORKED, "joker joker")
    table.play("joker b1")
    anna.tap("header [data-opens]", ".asks-to-leave")
    anna.sees("#leaving", "Do you want to leave the game?")
    anna.tap("#stay", ".asks-to-leave", "#leave")
    anna.sees("#players li:has(.stand-in) [aria-label='Anna (gnome)']")
    assert not anna.texts("#color, .choice")
    anna.tap("#sit")
    anna.sees("#color")
    table.do("take_to_keyboard", "Anna")
    anna.page.reload()
    anna.sees("#seating", "Your seat is at the host's keyboard.")
    anna.tap("#sit")
    anna.sees("#color")
    assert table.client.own_seats == (1,)


def test_two_tabs_take_one_seat_and_the_newer_plays(room, browser, open_phone):
    table, device = Table.prepared(room, WORKED, "joker joker"), room.keep(new_device(browser))
    first = open_phone(table.link, device)
    second = open_phone(table.link.upper().replace("HTTP", "http"), device)
    second.screen_is("entry")
    first.join("Anna")
    second.tap("#come-back")
    first.screen_is("replaced")
    first.run(UNLOCK)
    table.seat("Bea")
    second.tap(0, "b1", "b1")
    second.shows(table, 1)
    first.tap("#come-back")
    first.shows(table)
    second.screen_is("replaced")
    assert table.client.names == ("Anna", "Bea")


def test_a_new_phone_gets_a_lost_seat_once_the_host_agrees(against_bea, room, open_phone):
    table, lost = against_bea(WORKED, "joker joker")
    lost.put_away()
    found, host = open_phone(table.link), table.client.host
    for button in "#away button", "#give-up", "#away button":
        found.tap(button)
        until(lambda button=button: bool(host.claims) == (button != "#give-up"))
    found.sees("#waiting", "Asking the host")
    room.do(host.answer, host.claims[0], True)
    found.sees("#heading", "Your turn!")


def test_the_end_still_shows_when_the_host_leaves_at_once(against_bea):
    table, anna = against_bea(LAST_BALLS, "joker joker")
    anna.animate_at(0)
    table.play("joker e5")
    table.close(for_good=True)
    anna.sees("[data-word=closed] #prompt", "Anna plays Joker.")
    anna.animate_at(FAST)
    anna.sees("#winner", "Anna wins!")
    anna.sees("#word", "The host has closed the table.")


def test_a_phone_waits_out_a_pause_in_a_bounce_and_is_told_of_a_new_table(room, against_bea):
    table, anna = against_bea(WORKED, "bounce joker")
    table.play("bounce a1")
    table.close()
    anna.sees("#table-word", str(NetProblem(NetFault.PAUSED)))
    resumed = Table(room, room.resume(table.client.saving.path))
    anna.run(UNLOCK)
    anna.shows(resumed)
    anna.tap("a1", "a1")
    until(lambda: resumed.moves == ["bounce a1", "aim a1"])
    resumed.close()
    room.open(opening.host, Evening(Setup(())), LOOPBACK, Link.read(table.link).port)
    anna.run(UNLOCK)
    anna.sees("#table-word", "The host has opened a new table.")


def test_a_socket_that_never_opens_a_dead_one_and_a_lost_move(room, browser, open_phone):
    device = room.keep(new_device(browser))
    stop_clock(device)
    device.add_init_script("""{
      const Working = WebSocket;
      window.WebSocket = class {
        static OPEN = 1;
        constructor() { window.hasTried = true }
        close() {}
      };
      window.mend = () => { window.WebSocket = Working };
    }""")
    table = Table.prepared(room, WORKED, "joker joker joker lonely")
    anna = open_phone(table.link, device)
    until(lambda: anna.run("window.hasTried"))
    device.clock.run_for(9_500)
    anna.sees("#word", "Open the link in another browser.")
    anna.run("mend()")
    anna.join("Anna")
    table.seat("Bea")
    anna.shows(table)

    (connection,) = table.client.host._reception._admitted
    connection.read, connection.send = (lambda frame: None), (lambda text: None)
    anna.tap(0, "b1", "b1")
    anna.says("Your move is on its way...")
    device.clock.run_for(9_000)
    anna.sees("#table-word", "No connection. Trying again. Stay on this page.")
    assert not anna.texts("#prompt, #hint")
    device.clock.run_for(1_000)
    anna.shows(table, 1)
    assert table.moves == ["joker b1"]

    (connection,) = table.client.host._reception._admitted
    connection.send = lambda text: None
    table.play("joker e1")
    anna.run(UNLOCK)
    anna.sees("#heading", "Your turn!")
