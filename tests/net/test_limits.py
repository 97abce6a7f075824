"""Whatever a connection does wrong costs only that connection."""

import json
import socket
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from threading import Event

import pytest

from manogame.net.host import server
from manogame.net.links import Link
from manogame.phone import page
from tests.net.clients import PATIENCE, absent, link, play, until


def fetch(host, path, method="GET"):
    address, port, code = Link.read(link(host))
    connection = HTTPConnection(address, port, timeout=PATIENCE)
    connection.request(method, path.replace("CODE", code).replace("LOUD", code.upper()))
    answer = connection.getresponse()
    headers = [header for header in answer.getheaders() if header[0] != "Date"]
    return answer.status, headers, answer.read()


@contextmanager
def held_up(room):
    room.start((done := Event()).wait)
    try:
        yield
    finally:
        done.set()


def test_without_the_code_there_is_only_the_same_short_404(room):
    host = room.host()
    wrong = ["/", "/0123456789", "/0123456789/", "/0123456789/ws", "/0123456789/page/main.js"]
    wrong += ["/%C3%A9", "/CODEx", "/x/CODE", "/CODE/x", "/CODE/page/..%2F__init__.py"]
    answers = [fetch(host, path, method) for path in wrong for method in ("GET", "POST")]
    assert all(answer == answers[0] for answer in answers)
    assert (answers[0][0], answers[0][2]) == (404, page.not_found().body)


@pytest.mark.parametrize("stuck", [".", ")", "%20see%20you", "%E2%80%8B"])
def test_what_a_chat_sticks_to_a_link_is_forgiven(room, stuck):
    host = room.host()
    status, headers, _body = fetch(host, "/CODE" + stuck)
    assert (status, dict(headers)["Location"]) == (302, link(host)[-11:])


def test_the_code_works_in_any_letter_case(room):
    host = room.host()
    assert [fetch(host, path)[0] for path in ("/CODE", "/LOUD", "/CODE/")] == [200, 200, 302]
    assert room.join(link(host)[:-10] + link(host)[-10:].upper()).state


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("{", "unreadable"),
        ("", "unreadable"),
        ("[]", "unreadable"),
        ("{}", "unreadable"),
        ('{"type": []}', "unreadable"),
        ("[" * 2000 + "]" * 2000, "unreadable"),
        ('{"type": "move", "at": true, "move": "swap"}', "unreadable"),
        ('{"type": "move", "at": NaN, "move": "swap"}', "unreadable"),
        ('{"type": "move", "at": 1, "move": ["swap"]}', "unreadable"),
        ('{"type": "move", "at": 1, "move": "swap", "guess": [1]}', "unreadable"),
        ('{"type": "rename"}', "unreadable"),
        ('{"type": "hint"}', "unreadable"),
        (b'{"type": "ping"}', "unreadable"),
        (json.dumps({"type": "ping", "more": "x" * 4096}), "too_big"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_message_closes_only_its_own_connection(room, data, cause):
    host, anna, bea = room.table()
    anna.send_raw(data)
    assert anna.last_words() == cause
    play([room.join(link(host), key=anna.key), bea], 2)
    assert len(bea.state["steps"]) == 2


def test_a_huge_message_is_not_read(room):
    _host, anna, bea = room.table()
    anna.send_raw("x" * 70_000)
    while anna.next():
        pass
    assert bea.expect("state")["absent"] == [0]


@pytest.mark.parametrize("key", ["protocol", "name", "key", "lang", "page"])
def test_a_hello_with_a_wrong_type_is_refused(room, key):
    assert room.connect(link(room.host())).hello(**{key: [1]}).last_words() == "unreadable"


def test_unknown_types_and_keys_are_ignored_and_so_is_a_second_hello(room):
    host = room.host()
    anna = room.join(link(host), name="Anna", hat="red")
    anna.send("dance", steps=3)
    anna.hello(name="Bea")
    assert anna.catch_up()["names"] == ["Anna"]
    assert [message["type"] for message in anna.heard] == ["welcome", "state", "pong"]


def test_a_move_before_the_hello_is_refused(room):
    host, anna, _bea = room.table()
    stranger = room.connect(link(host))
    stranger.send("move", at=anna.state["at"], move=anna.state["view"]["legal"][0])
    assert stranger.last_words() == "no_hello"


def test_twenty_messages_in_a_second_pass_and_one_more_does_not(room, monkeypatch):
    monkeypatch.setattr("manogame.net.wire.MESSAGES_A_SECOND", 20)
    monkeypatch.setattr(server, "monotonic", lambda: 0)
    watcher = room.join(link(room.host()))
    for _ in range(19):
        watcher.catch_up()
    watcher.send("ping")
    assert watcher.last_words() == "too_fast"


def test_a_connection_must_say_hello_in_time(room, monkeypatch):
    monkeypatch.setattr(server, "HELLO_PATIENCE", 0.05)
    assert room.connect(link(room.host())).last_words() == "no_hello"


def test_of_nine_silent_connections_the_oldest_is_closed(room):
    host = room.host()
    oldest, second, *_ = [room.connect(link(host)) for _ in range(9)]
    assert oldest.last_words() == "no_hello"
    assert second.hello().expect("state")


def test_idle_sockets_cannot_pile_up(room, monkeypatch):
    monkeypatch.setattr(server, "STRANGER_LIMIT", 3)
    host, anna, _bea = room.table()
    site = Link.read(link(host))[:2]
    with held_up(room):  # and then it accepts all at once
        anna.send("ping")
        time.sleep(0.1)
        oldest, *_ = [room.keep(socket.create_connection(site, PATIENCE)) for _ in range(5)]
    assert oldest.recv(1) == b""
    assert anna.catch_up()


def test_the_29th_watcher_is_refused_but_a_key_gets_in(room):
    host, anna, _bea = room.table()
    for _ in range(28):
        room.join(link(host))
    assert room.connect(link(host)).hello().last_words() == "crowded"
    assert room.join(link(host), key=anna.key).state["you"] == 0


def test_a_guest_who_answers_no_heartbeat_is_dropped(room, monkeypatch):
    monkeypatch.setattr("manogame.net.wire.HEARTBEAT", 0.3)
    host = room.host("Zoe", seats=2)
    room.join(link(host), name="Anna")
    assert until(lambda: absent(host)) == {1}


def test_a_guest_who_stops_reading_is_dropped_and_nobody_waits(room, monkeypatch):
    monkeypatch.setattr("manogame.net.wire.HEARTBEAT", 1000)
    monkeypatch.setattr(server, "BACKLOG_LIMIT", 5)
    monkeypatch.setattr("manogame.phone.screen.screen", lambda *_: "x" * 1_000_000)
    host = room.host("Zoe")
    room.join(link(host), name="Anna", page=True)
    bea = room.join(link(host), name="Bea")
    for round in range(200):
        room.do(host.evening.move, "Zoe", (-1) ** round)
        if bea.catch_up()["absent"]:
            break
    assert bea.state["absent"] == [bea.state["names"].index("Anna")]
