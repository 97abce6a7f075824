from tests.tools import needs

needs("hypothesis")

import json
from dataclasses import replace
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from manogame import Game
from manogame.storage.record import Record
from tests.net.clients import Room, link, play
from tests.strategies import unfinished_records, with_other_secrets


def heard_by(seat, game, names):
    """All that a page in a seat, or a watcher, is sent while it tries a hint and wrong moves."""
    with patch.object(Record, "positions", lambda record: iter([game])), Room() as room:
        host, *clients = room.table(names, rules=game.rules)
        hello = {} if seat is None else {"key": clients[seat].key}
        client = room.join(link(host), page=True, **hello)
        at, legal = client.state["at"], client.state["view"]["legal"]
        client.send("hint", at=at)
        client.expect("hint" if legal else "refused")
        for move in {"joker a1", "bounce b2", "lonely c3", "swap", "stay"} - set(legal):
            client.send("move", at=at, move=move)
        client.catch_up()
        return [message for message in client.heard if message["type"] != "welcome"]


@settings(max_examples=12)
@given(unfinished_records(face_up=False), st.integers(0, 999))
def test_games_that_differ_only_in_what_a_seat_may_not_know_send_it_the_same(room, record, luck):
    game, names = record.game(), [player.name for player in record.players]
    seat = [None, game.current, *range(len(names))][luck % (len(names) + 2)]
    other = with_other_secrets(game, seat, luck)
    assert heard_by(seat, game, names) == heard_by(seat, other, names)


def test_the_states_of_moves_tell_nothing_of_the_other_seat_either(room):
    def heard(colors, deck):
        game = replace(dealt, colors=colors, deck=deck)
        with patch.object(Record, "positions", lambda record: iter([game])), Room() as room:
            _host, anna, bea = room.table()
            play([anna, bea], 2)
            return [message for message in anna.heard if message["type"] == "state"]

    dealt = Game.new(2, "acorn")
    own, rival = dealt.colors
    spare = next(color for color in type(own) if color not in dealt.colors)
    first, *rest = dealt.deck
    assert heard((own, rival), dealt.deck) == heard((own, spare), (first, *reversed(rest)))


def test_no_message_holds_the_seed_or_the_code_before_the_end(room):
    host, anna, bea = room.table(seed="very secret")
    page = room.join(link(host), page=True)
    play([anna, bea])
    page.catch_up()
    for client in anna, bea, page:
        for message in client.heard:
            is_over = (message.get("view") or {}).get("winner") is not None
            assert "very secret" not in json.dumps(message)
            assert ("mano1" in json.dumps(message)) == is_over
