"""What a host sends is input too."""

from tests.tools import needs

needs("hypothesis")

import json
from copy import deepcopy
from random import Random

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st

from manogame.bots.hints import hint
from manogame.net.guest.client import RemoteClient
from manogame.net.guest.state import read_state
from manogame.net.wire import NetFault, NetProblem
from manogame.phone import screen as phone
from manogame.words.problems import explain
from tests.net.clients import link
from tests.net.made_up import made_up_host, saying, state_of
from tests.strategies import finished_records

ODD = [
    None,
    True,
    0,
    1,
    -1,
    3,
    10**30,
    0.5,
    "",
    "R",
    "joker",
    "swap",
    "aim a1",
    "\x1b[2J",
    "\ud800",
]
ODD += [[], [None], [[]], ["joker"] * 2, {}, {"color": 1}]


def spoil(value, chance):
    """Replace, remove or copy one part, at any depth."""
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and chance.random() < 0.8:
        spoil(value[key], chance)
    elif chance.random() < 0.2:
        del value[key]
    elif isinstance(value, list) and chance.random() < 0.4:
        value[key] = deepcopy(chance.choice(value))
    else:
        value[key] = deepcopy(chance.choice(ODD))


@given(finished_records(), st.integers(0, 999))
def test_every_view_comes_back_from_its_state(record, luck):
    chance = Random(luck)
    games = list(record.positions())
    for game in *chance.sample(games, 3), games[-1]:
        seat = chance.choice([None, *range(len(record.players))])
        state = read_state(state_of(record, game, seat))
        assert state.positions[-1] == {seat: game.view(seat), None: game.view(None)}


@settings(max_examples=15)
@given(finished_records(size=5), st.integers(0, 999))
def test_a_spoiled_state_is_refused_or_else_can_be_shown(record, luck):
    chance, games = Random(luck), list(record.positions())
    game = chance.choice([*games[:8], games[-1], games[-2]])
    honest = state_of(record, game, game.current)
    for _ in range(25):
        spoil(state := deepcopy(honest), chance)
        try:
            read = read_state(state)
        except NetProblem:
            continue
        client = RemoteClient("http://127.0.0.1:1/0123456789", None, False, print)
        client._source = read
        assert "".join([*client.names, *client.next]).isprintable()
        if client.game_number:
            assert phone.screen(client)["table"]
            if client.mover is not None and client.screen_view() != game.view(game.current):
                assert hint(client.private_view())


@pytest.mark.parametrize(
    "frame", ["{", "[]", b"{}", "[" * 50_000, '{"type": "state"}'], ids=lambda it: ascii(it[:9])
)
def test_nonsense_ends_the_visit_with_a_line(room, frame):
    with saying('{"type": "news"}', '{"type": "welcome", "key": 7}', frame) as made_up:
        assert room.refused(made_up, "Anna").why is NetFault.GARBLED


def test_a_hosts_words_put_no_control_characters_on_the_terminal(room):
    why = "Upgrade\x1b]0;x\x07\u202e\x9b{0}" + "!" * 9999
    with saying(json.dumps({"type": "refused", "why": why})) as made_up:
        line = explain(room.refused(made_up, "Anna"))
    assert line.startswith("Upgrade?]0;x???{0}!")
    assert len(line) <= 200


def test_a_newer_host_says_so(room, monkeypatch):
    host = room.host()
    monkeypatch.setattr(
        "manogame.net.guest.client.RemoteClient._hello", lambda _: {"type": "hello", "protocol": 0}
    )
    assert "different versions" in explain(room.refused(link(host), "Anna"))


def test_a_redirect_is_not_followed(room):
    real = room.host()

    async def answer(request):
        return web.Response(status=302, headers={"Location": f"{link(real)}/ws"})

    with made_up_host(answer) as made_up:
        assert room.refused(made_up, "Anna").why is NetFault.WRONG_LINK
    assert real.names == ()
