import asyncio
import json
import os
import stat
import sys
from random import Random
from threading import Event

import pytest

from manogame import Rules
from manogame.bots.hints import hint
from manogame.net.host.host import gnomes_pause
from manogame.showing import moments
from manogame.showing.privacy import Privacy
from manogame.storage.code import decode_code
from manogame.storage.hosted import HostedLink
from manogame.storage.players import Player
from manogame.storage.saves import open_game
from tests.net.clients import PATIENCE, link, play, until


def is_hosted(path):
    return HostedLink.of(open_game(path)) is not None


def record_of(host):
    return open_game(host.saving.path).record


def test_the_record_is_written_at_the_deal_and_before_each_state(room):
    host, anna, _bea = room.table()
    assert record_of(host).moves == ()
    move = anna.state["view"]["legal"][0]
    anna.move()
    anna.expect("state")
    assert record_of(host).moves == (move,)


def test_a_state_holds_the_seats_own_snapshot(room):
    host, anna, bea = room.table()
    watcher = room.join(link(host))
    play([anna, bea], 3)
    game = record_of(host).game()
    for client, seat in (anna, 0), (bea, 1), (watcher, None):
        assert client.catch_up()["you"] == seat
        assert client.state["view"] == game.view(seat).snapshot()


def test_a_move_is_refused_unless_it_is_the_movers_legal_and_in_time(room):
    host, anna, bea = room.table()
    watcher, move = room.join(link(host)), anna.state["view"]["legal"][0]
    for client, attempt, cause in [
        (bea, move, "not_your_turn"),
        (watcher, move, "watching"),
        (anna, "stay", "no_bounce"),
        (anna, "nonsense", "unreadable"),
    ]:
        client.move(attempt)
        assert client.expect("refused")["cause"] == cause
    anna.move()
    anna.move()
    assert anna.expect("refused")["cause"] == "late"
    assert record_of(host).moves == (move,)


def test_the_newer_tab_plays_and_the_older_is_told(room):
    host, older, _bea = room.table()
    newer = room.join(link(host), key=older.key)
    older.expect("replaced")
    assert older.next() is None
    assert newer.catch_up()["view"]["legal"]
    assert not any(seat.is_absent for seat in host.seats)


def test_a_hint_comes_from_the_guests_view_and_only_on_their_turn(room):
    host, anna, bea = room.table()
    anna.send("hint", at=anna.state["at"])
    answer = anna.expect("hint")
    assert answer["move"] == str(hint(record_of(host).game().view(0)).move)
    assert answer["why"]
    bea.send("hint", at=bea.state["at"])
    assert bea.expect("refused")["cause"] == "not_your_turn"


@pytest.mark.parametrize("luck", range(4))
def test_a_whole_game_with_drops_doubles_late_taps_and_a_host_that_stops(room, luck):
    chance, names = Random(luck), ["Anna", "Bea", "Cili"][: 2 + luck % 2]
    rules = Rules(open_hands=luck == 2, free_swap=luck == 3)
    host, *clients = room.table(names, seed=f"drops {luck}", rules=rules)
    first_link, path, meant, taps, seen = link(host), host.saving.path, [], [], {}
    while (view := clients[0].catch_up()["view"])["winner"] is None:
        mover = clients[view["seat"]]
        at, move = mover.catch_up()["at"], chance.choice(mover.state["view"]["legal"])
        assert seen.setdefault(at, len(meant)) == len(meant)
        for old_at, old_move in chance.sample(taps, min(2, len(taps))):
            mover.send("move", at=old_at, move=chance.choice([old_move, move]))
        for _ in range(chance.choice([1, 1, 2])):
            mover.send("move", at=at, move=move)
        mover.catch_up()
        chance.choice(clients).send("move", at=at, move=move)
        meant.append(move)
        taps.append((at, move))
        dropped = chance.sample(range(len(clients)), chance.choice([0, 0, 1]))
        if len(meant) % 9 == 0 and not host.is_over:
            dropped = range(len(clients))
            for client in clients:
                client.close()
            room.do(host.close)
            host = room.resume(path)
            assert link(host) == first_link
        for seat in dropped:
            clients[seat].close()
            clients[seat] = room.join(first_link, key=clients[seat].key)
            assert clients[seat].state["you"] == seat
    assert list(record_of(host).moves) == meant
    assert decode_code(clients[0].state["code"]).moves == tuple(meant)


def test_gnomes_guests_and_the_keyboard_share_a_game(room):
    host = room.host(Player("Pip", "normal"), "Zoe", seats=3)
    anna = room.join(link(host), name="Anna")
    assert Privacy.of(host) is Privacy.ONLOOKERS
    assert not host.evening.allows_undo
    while anna.catch_up()["view"]["winner"] is None:
        if host.mover is not None:
            room.do(host.play, host.private_view().legal_moves()[0])
        elif anna.state["view"]["legal"]:
            anna.move()
    assert {step["seat"] for step in anna.state["steps"]} == {0, 1, 2}


def test_a_rematch_keeps_everyone_seated_and_keeps_the_score(room):
    host, anna, bea = room.table()
    play([anna, bea])
    first, old = host.saving.path, anna.state
    room.do(host.evening.deal)
    new = anna.catch_up()
    assert (new["you"], new["names"], new["steps"]) == (1, ["Bea", "Anna"], [])
    assert new["score"] == old["score"][::-1] != [0, 0]
    assert new["at"] > old["at"]
    assert "notice" not in new
    assert len(record_of(host).seed) * 5 >= 96
    room.do(host.close)
    assert not is_hosted(first)
    resumed = room.resume(host.saving.path)
    assert room.join(link(resumed), key=anna.key).state["you"] == 1


@pytest.mark.parametrize("to_gnome", [True, False])
def test_a_key_outlives_giving_its_seat_away(room, to_gnome):
    host, anna, bea = room.table()
    bea.close()
    assert anna.expect("state")["absent"] == [1]
    room.do(host.evening.leave if to_gnome else host.evening.take_to_keyboard, "Bea")
    assert (Privacy.of(host) is Privacy.ONLOOKERS) != to_gnome
    assert anna.catch_up()["absent"] == []
    anna.close()
    room.do(host.close)
    again = room.join(link(room.resume(host.saving.path)), key=bea.key)
    assert (again.state["me"], again.state["you"]) == ("Bea", None)


def test_gnomes_wait_for_no_screen_but_for_as_long_as_a_move_takes_to_show(room):
    host = room.host(Player("Pip", "easy"), Player("Moha", "easy"), seats=2)
    until(lambda: host.is_over)
    view = host.view(None)
    assert gnomes_pause(view) == moments.seconds(view.history.last, view) > 2


def test_a_gnome_who_is_thinking_when_the_host_leaves_makes_no_move(room, monkeypatch):
    host, anna, _bea = room.table()
    is_thinking, may_answer, has_answered = Event(), Event(), Event()

    def slowly(gnome, view):
        is_thinking.set()
        may_answer.wait(PATIENCE)
        has_answered.set()
        return view.legal_moves()[0]

    monkeypatch.setattr(host.evening, "_gnome", lambda *_: type("Slow", (), {"choose": slowly})())
    anna.send("leave")
    assert is_thinking.wait(PATIENCE)
    anna.close()
    room.do(host.close)
    may_answer.set()
    assert has_answered.wait(PATIENCE)
    room.do(asyncio.sleep, 0.05)
    assert record_of(host).moves == ()


def test_a_guest_whose_seat_goes_to_a_gnome_sees_only_what_an_onlooker_does(room):
    host, _anna, bea = room.table()
    room.do(host.evening.leave, "Bea")
    assert bea.catch_up()["you"] is None
    assert bea.state["view"]["colors"] == [None, None]


def test_the_link_and_the_keys_are_kept_apart_from_the_record(room, home):
    host, anna, _bea = room.table(seed=None)
    code, record = link(host).rpartition("/")[2], host.saving.path.read_text()
    assert " ".join(json.loads(record)) == "format version seed rules players evening moves"
    assert code not in record
    assert len(json.loads(record)["seed"]) * 5 >= 96
    (kept,) = (home / "hosted").iterdir()
    assert code in kept.read_text()
    assert anna.key not in kept.read_text()
    if sys.platform != "win32":
        assert stat.S_IMODE(kept.stat().st_mode) == 0o600
        assert stat.S_IMODE(kept.parent.stat().st_mode) == 0o700


def test_another_game_in_the_same_file_is_not_hosted(room, tmp_path):
    path = tmp_path / "game.json"
    host, *_ = room.table(save=path)
    assert is_hosted(path)
    path.write_text(path.read_text().replace("acorn", "moss"))
    assert not is_hosted(path)
    room.do(host.close)
    assert host.saving.path != path
    assert is_hosted(host.saving.path)


def test_play_goes_on_when_nothing_can_be_saved(room, monkeypatch):
    monkeypatch.setenv("MANOGAME_HOME", os.path.join(__file__, "home"))  # noqa: PTH118
    host, anna, bea = room.table()
    play([anna, bea], 2)
    assert len(bea.state["steps"]) == 2
    assert until(lambda: host.saving.problem)


def test_closing_a_host_again_brings_back_no_old_copy_of_its_game(room):
    host, _anna, _bea = room.table()
    room.do(host.close)
    path = host.saving.path
    resumed = room.resume(path)
    room.do(resumed.evening.leave, "Bea")
    room.do(host.close)
    assert list(path.parent.glob("*.json")) == [path]
