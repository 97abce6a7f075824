"""A double tap does one thing, once, whatever has come under the finger since the first tap."""

from itertools import cycle
from threading import Event

import pytest

from tests.net.clients import PATIENCE
from tests.phone.browser import LARGE, SMALL, Table
from tests.phone.screens import BOOK, SCREENS, Visit
from tests.pictures import WORKED

GAPS = 0.06, 0.12, 0.45  # seconds

# Notes the controls that hear a click, and what the page asks of the host. `settled` waits until
# the host has answered, and the answer has been drawn.
SPY = """{
  window.heard = [], window.sent = [];
  if (window.settled) return;
  document.addEventListener("click", (tap) => heard.push(tap.composedPath().find(
    (each) => each.matches?.("button, summary, input"))));
  const send = WebSocket.prototype.send;
  let socket;
  WebSocket.prototype.send = function (text) {
    const { type, name, key } = JSON.parse(text);
    if (type === "hello" ? name || key : type !== "ping") sent.push(type);
    send.call((socket = this), text);
  };
  window.settled = () => socket?.readyState !== WebSocket.OPEN || new Promise((resolve) => {
    socket.addEventListener("message", ({ data }) => data.includes('"pong"') && resolve(true));
    socket.addEventListener("close", resolve);
    socket.send('{"type": "ping"}');
  });
}"""
# What each control within a finger's reach looks like, and a selector for it.
CONTROLS = """{
  const path = (it) => it.id ? `#${it.id}` :
    `${path(it.parentElement)} > :nth-child(${[...it.parentElement.children].indexOf(it) + 1})`;
  const looks = (it) => it.matches(".hole") ? `${it.className} ${it.ariaDisabled} ${it.innerHTML}`
    : `${document.body.dataset.screen} ${path(it)} ${it.textContent}`;
  const isOnTop = (it) => {
    it.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return Object.fromEntries(
    shown("button, summary, input").filter(isOnTop).map((it) => [looks(it), path(it)]));
}"""
# A ball or a hole with no warning, Swap and Stay: the second tap confirms what the first picked.
AWAITS_SECOND_TAP = """!sent.length && heard[0].matches(
  "#table:has(#speaker .calm) [aria-pressed=true]:is(.hole:not(.alarming), :has(.swap, .stay))")"""


def outcome(phone):
    """The screen, its dialogs, the requests and the clicks, once the host has answered."""
    phone.run("settled()")
    phone.wait_for("!shown('#table.busy, #waiting:has([hidden])').length")
    dialogs = "shown('dialog').map((each) => each.id)"
    return phone.run(f"[document.body.dataset.screen, {dialogs}, sent, heard.length]")


@pytest.mark.parametrize("part", SCREENS)
@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["320", "390"])
def test_no_control_on_any_screen_takes_a_repeated_tap(room, phone, size, part):
    visit, tried, gaps = Visit(room, phone, size=size), set(), cycle(GAPS)
    for screen, way in SCREENS[part].items():
        visit.go_to(*way)
        controls, is_as_found = phone.run(CONTROLS), True
        assert controls, screen
        for looks, control in controls.items():
            if looks in tried:
                continue
            tried.add(looks)
            if not is_as_found:
                visit.go_to(*way)
            phone.run(SPY)
            phone.tap_at(spot := phone.spot(control))
            assert phone.run("heard.length") == 1, (screen, control)
            if phone.run(AWAITS_SECOND_TAP):
                phone.tap_at(spot, next(gaps))
                assert phone.run("sent") == ["move"], (screen, control)
            after_one = outcome(phone)
            phone.tap_at(spot, next(gaps))
            assert outcome(phone) == after_one, (screen, control)
            is_as_found = not phone.run("sent") and phone.run(CONTROLS) == controls


def double_tap(phone, control, gap):
    """The second tap comes once the first has had its effect."""
    phone.run(SPY)
    phone.tap_at(spot := phone.spot(control))
    outcome(phone)
    phone.tap_at(spot, gap)
    return outcome(phone)


def test_the_book_opens_and_nothing_in_it_is_tapped(room, phone):
    Visit(room, phone).turn()
    for width, gap in zip((360, 390, 430), GAPS, strict=True):
        phone.resize((width, LARGE[1]))
        assert double_tap(phone, BOOK, gap) == ["table", ["help"], [], 1]
        phone.tap("#help .main")


def test_the_fourth_player_joins_and_keeps_the_key_however_slow_the_host_is(room, open_phone):
    table, is_awake = Table(room, room.host("Bea", "Cili", "Dani")), Event()
    anna = open_phone(table.link, size=LARGE)
    anna.type("Anna")
    anna.run(SPY)
    room.start(is_awake.wait, PATIENCE)
    spot = anna.spot("#entry .main")
    for gap in 2, 0.06:
        anna.tap_at(spot, gap)
    is_awake.set()
    anna.screen_is("lobby")
    anna.tap_at(spot, 0.45)
    assert outcome(anna) == ["lobby", [], ["hello"], 1]
    anna.page.reload()
    anna.sees("#seats .is-you", "Anna")


def test_leaving_and_asking_for_a_seat_do_not_undo_each_other(room, phone):
    (visit := Visit(room, phone)).end()
    anna = visit.table.evening.person("Anna")
    for gap in GAPS[1:]:
        assert double_tap(phone, ".asks-to-leave", gap) == ["end", ["leaving"], [], 1]
        assert double_tap(phone, "#leave", gap) == ["end", [], ["leave"], 1]
        assert not anna.wants_to_play
        assert double_tap(phone, "#sit", gap) == ["end", [], ["sit"], 1]
        assert anna.wants_to_play


def test_a_third_tap_on_a_lifted_ball_does_not_throw_it(against_bea):
    table, anna = against_bea(WORKED, "bounce joker")
    anna.tap(0)
    anna.tap_at(spot := anna.spot("b2"))
    anna.tap_at(spot, 0.12)
    anna.sees("[name=b2] .target")
    anna.run(SPY)
    anna.tap_at(spot, 0.45)
    assert outcome(anna) == ["table", [], [], 0]
    assert table.moves == ["bounce b2"]
