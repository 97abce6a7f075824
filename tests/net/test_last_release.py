"""The messages and files of version 1.0 go on working."""

import json
import shutil
import socket

from manogame.net.links import last_name
from manogame.storage.hosted import _link_file, own_keys
from tests.net.clients import LOOPBACK, link
from tests.net.socketless import Phone, Table
from tests.storage.files import FIXTURES

KEPT = FIXTURES / "hosting-v1"
LINK = "http://127.0.0.1:6266/484cdcp286"
TALK = [json.loads(line) for line in (KEPT / "messages.jsonl").read_text().splitlines()]
FROM_HOST = [line["message"] for line in TALK if line["from"] == "host"]


def test_its_guest_is_sent_every_key_that_it_was_sent_then(monkeypatch):
    monkeypatch.setattr("manogame.evening.setup.invent_seed", lambda: "second deal")
    table = Table.open("Zoe", seed="short 8")
    table.evening.seats_wanted = 2
    anna = Phone(table.reception)
    for line in TALK:
        message = line["message"]
        if line["from"] == "guest":
            anna.tell(message["type"], **message)
        elif message["type"] == "state":
            if message["game"] != anna.state["game"]:
                table.evening.deal()
            elif message["at"] != anna.state["at"]:  # Zoe has moved
                table.evening.play(message["steps"][-1]["move"])
            assert {key: anna.state[key] for key in message} == message
    assert (anna.refusal, anna.state["game"]) == (None, 2)


def test_its_hosted_game_resumes_and_its_guests_key_opens_her_seat(room, home, tmp_path):
    shutil.copytree(KEPT / "joined", home / "joined")
    path = shutil.copy(KEPT / "record.json", tmp_path / "game.json")
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    (home / "hosted").mkdir()
    _link_file(path).write_text((KEPT / "hosted.json").read_text().replace("6266", str(port), 1))
    host = room.resume(path)
    assert host.host.links == [LINK.replace("6266", str(port))]
    state = room.join(link(host), key=own_keys(LINK)[last_name(LINK)]).state
    for key in "you", "view", "score", "game":
        assert state[key] == FROM_HOST[-1][key]
    assert state["at"] > FROM_HOST[-1]["at"]
    assert host.own_seats == (1,)
