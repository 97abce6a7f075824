"""The terminal's guest and its place, at a real host."""

import socket
from random import Random

import pytest

from manogame import IllegalMove, Rules
from manogame.bots.hints import hint
from manogame.evening import summaries
from manogame.net.guest.guest import last_name
from manogame.net.host.host import Host
from manogame.storage.saves import open_game
from tests.net.clients import LOOPBACK, play, until


def seat(room, host, *names):
    guests = [room.guest(host.links[0], name) for name in names]
    return [until(lambda guest=guest: guest.place) for guest in guests]


def steps(place):
    return len(list(place.public_view().history))


def news(place):
    return list(iter(place.take_news, None))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(open_hands=True, free_swap=True), Rules(7, face_up=True)], ids=str
)
def test_a_remote_place_shows_just_what_a_local_one_would(room, rules):
    host, chance = room.host(seats=3, rules=rules), Random(1)
    places = seat(room, host, "Anna", "Bea", "Cili", None)
    while not host.place.is_over:
        count, mover = steps(host.place), places[host.place.view(None).current]
        mover.play(chance.choice(mover.private_view().legal_moves()))
        until(lambda count=count: all(steps(place) == count + 1 for place in places))
        for name, place in zip(["Anna", "Bea", "Cili", None], places, strict=True):
            local = host.party.spot_of(name)
            assert (place.public_view(), place.view(None)) == (
                local.public_view(),
                local.view(None),
            )
            assert (place.seats, place.score) == (local.seats, local.score)
            assert [each.after for each in news(place)] == [local.public_view()]


def test_a_guest_moves_for_its_own_seat_only_and_gets_the_hosts_hint(room):
    host = room.host(seats=2)
    anna, bea = seat(room, host, "Anna", "Bea")
    for wrong in lambda: bea.play("swap"), lambda: bea.view(0), lambda: anna.play("stay"):
        with pytest.raises(IllegalMove):
            wrong()
    assert hint(anna.private_view()) == hint(host.party.spot_of("Anna").private_view())


def test_a_lift_and_its_aim_go_as_two_moves(room):
    host = room.host(seats=2, seed="moss")
    anna, _bea = seat(room, host, "Anna", "Bea")
    anna.play("bounce b3", "aim b3")
    until(lambda: steps(anna) == 2)
    assert [str(each.step.move) for each in news(anna)] == ["bounce b3", "aim b3"]


def test_a_move_made_while_the_host_is_away_is_played_once_it_is_back(room):
    host = room.host(seats=2, seed="moss")
    anna, bea = seat(room, host, "Anna", "Bea")
    anna.play("bounce b3")
    until(lambda: steps(anna))
    host.close()
    until(lambda: "lost" in anna.notice)
    anna.play("aim b3")
    assert anna.mover is None
    resumed = room.keep(Host.resume(host.place.saving.path))
    until(lambda: steps(anna) == steps(bea) == 2)
    assert resumed.place.view(None).history.notation() == ("bounce b3", "aim b3")
    until(lambda: "lost" not in anna.notice)
    assert anna.successor is None


def test_steps_missed_while_away_are_announced_in_order(room, monkeypatch):
    host, anna, bea = room.table()
    (watcher,) = seat(room, host, None)
    monkeypatch.setattr("manogame.net.guest.guest.RETRY_PAUSE", 0.5)
    host.close()
    resumed = room.keep(Host.resume(host.place.saving.path))
    play([room.join(resumed.link, key=each.key) for each in (anna, bea)], 4)
    until(lambda: steps(watcher) == 4)
    told = news(watcher)
    assert [each.step for each in told] == list(resumed.place.view(None).history)
    assert [each.before for each in told[1:]] == [each.after for each in told[:-1]]


def test_a_host_that_goes_back_to_an_older_save_gives_a_new_place(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    path = host.place.saving.path
    deal = path.read_bytes()
    host.place.play(host.place.private_view().legal_moves()[0])
    until(lambda: steps(anna))
    host.close()
    path.write_bytes(deal)
    room.keep(Host.resume(path))
    assert steps(until(lambda: anna.successor)) == 0


def test_joining_again_takes_the_seat_back_and_the_older_terminal_stays_away(room):
    host = room.host(seats=2)
    older, _bea = seat(room, host, "Anna", "Bea")
    (newer,) = seat(room, host, "anna")
    until(lambda: older.is_cut_off)
    assert "another device" in older.notice
    assert (older.mover, newer.mover) == (None, 0)
    assert last_name(host.links[0].upper()) == "Bea"


def test_a_finished_game_goes_into_the_guests_replays_and_a_rematch_follows(room, home):
    host = room.host("Zoe", "Max", seats=3, save=home.parent / "hosted.json")
    (anna,) = seat(room, host, "Anna")
    while not anna.is_over:
        for place in anna, host.place:
            if place.mover is not None:
                place.play(place.private_view().legal_moves()[0])
    (kept,) = summaries.newest_first(finished=True)
    assert open_game(kept.path).record == open_game(host.place.saving.path).record
    assert anna.code == host.place.code
    host.place.rematch()
    again = until(lambda: anna.successor)
    assert (again.names, again.seats, sum(again.score)) == (("Max", "Anna", "Zoe"), (1,), 1)


def test_whoever_loses_their_seat_while_away_watches_the_rest(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    host.close()
    host.place.give_to_gnome(1)
    room.keep(Host.resume(host.place.saving.path))
    until(lambda: "given to someone else" in anna.notice)
    assert anna.seats == ()
    assert anna.public_view().colors == (None, None)


def test_whoever_was_removed_from_the_lobby_can_join_afresh(room):
    host = room.host()
    first = room.guest(host.links[0], "Anna")
    host.party.remove("Anna")
    assert "taken you off" in str(until(lambda: first.problem))
    assert room.guest(host.links[0], "Anna").state.you == 0


def test_each_reason_for_not_getting_in_has_its_own_line(room, monkeypatch):
    full, lobby = room.table()[0], room.host("Zoe")
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        nowhere = f"http://{LOOPBACK}:{silent.getsockname()[1]}/0123456789"
        assert "No game answers" in str(room.guest(nowhere, "Cili").problem)
        silent.listen()
        with monkeypatch.context() as patch:
            patch.setattr("manogame.net.guest.guest.ANSWER_PATIENCE", 0.1)
            assert "No game answers" in str(room.guest(nowhere, "Cili").problem)
    assert "no game at this link" in str(room.guest(lobby.link[:-1], "Cili").problem)
    assert "full" in str(room.guest(full.link, "Cili").problem)
    assert '"Zoe" is taken' in str(room.guest(lobby.link, "zoe").problem)
