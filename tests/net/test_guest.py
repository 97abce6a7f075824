"""The terminal's guest and its place, at a real host."""

import socket
from random import Random

import pytest

from manogame import IllegalMove, Rules
from manogame.bots.hints import hint
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.evening.stored import summaries
from manogame.net.host.host import Host
from manogame.net.links import Link, last_name
from manogame.storage.saves import open_game
from tests.net.clients import LOOPBACK, now, play, settled, trouble, until


def seat(room, host, *names):
    guests = [room.guest(host.links[0], name) for name in names]
    until(lambda: all(now(guest).has_begun for guest in guests))
    return [guest.place for guest in guests]


def steps(place):
    place.refresh()
    return len(list(place.public_view().history))


def notice(place):
    place.refresh()
    return place.notice


def local(host, name):
    public = host._evening.public_state()
    return Place(host._evening.guest_state(public, name) if name else public)


def news(place):
    return list(iter(place.take_news, None))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(open_hands=True, free_swap=True), Rules(7, face_up=True)], ids=str
)
def test_a_remote_place_shows_just_what_a_local_one_would(room, rules):
    host, chance = room.host(seats=3, rules=rules), Random(1)
    places = seat(room, host, "Anna", "Bea", "Cili", None)
    while not settled(host).is_over:
        count, mover = steps(settled(host)), places[settled(host).view(None).current]
        mover.play(chance.choice(mover.private_view().legal_moves()))
        until(lambda count=count: all(steps(place) == count + 1 for place in places))
        for name, place in zip(["Anna", "Bea", "Cili", None], places, strict=True):
            twin = local(host, name)
            assert place.state.views == twin.state.views
            assert (place.seats, place.score) == (twin.seats, twin.score)
            assert [each.after for each in news(place)] == [twin.public_view()]


def test_a_guest_moves_for_its_own_seat_only_and_gets_the_hosts_hint(room):
    host = room.host(seats=2)
    anna, bea = seat(room, host, "Anna", "Bea")
    for wrong in lambda: bea.play("swap"), lambda: bea.view(0), lambda: anna.play("stay"):
        with pytest.raises(IllegalMove):
            wrong()
    assert hint(anna.private_view()) == hint(local(host, "Anna").private_view())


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
    until(lambda: "paused" in notice(anna))
    anna.play("aim b3")
    assert anna.mover is None
    resumed = room.resume(settled(host).saving.path)
    until(lambda: steps(anna) == steps(bea) == 2)
    assert settled(resumed).view(None).history.notation() == ("bounce b3", "aim b3")
    until(lambda: "paused" not in notice(anna))
    assert not anna.has_next_game


def test_steps_missed_while_away_are_announced_in_order(room, monkeypatch):
    host, anna, bea = room.table()
    (watcher,) = seat(room, host, None)
    monkeypatch.setattr("manogame.net.guest.guest.RETRY_PAUSE", 0.5)
    host.close()
    resumed = room.resume(settled(host).saving.path)
    play([room.join(resumed.links[0], key=each.key) for each in (anna, bea)], 2)
    until(lambda: steps(watcher) == 2)
    told = news(watcher)
    assert [each.step for each in told] == list(settled(resumed).view(None).history)
    assert [each.before for each in told[1:]] == [each.after for each in told[:-1]]


def test_a_host_that_goes_back_to_an_older_save_gives_a_new_game(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    path = settled(host).saving.path
    deal = path.read_bytes()
    settled(host).play(settled(host).private_view().legal_moves()[0])
    until(lambda: steps(anna))
    host.close()
    path.write_bytes(deal)
    room.resume(path)
    until(lambda: steps(now(anna.owner)) == 0)


def test_joining_again_takes_the_seat_back_and_the_older_terminal_stays_away(room):
    host = room.host(seats=2)
    older, _bea = seat(room, host, "Anna", "Bea")
    (newer,) = seat(room, host, "anna")
    trouble(older.owner)
    assert "another device" in older.notice
    assert (older.mover, newer.mover) == (None, 0)
    assert last_name(host.links[0].upper()) == "Bea"


def test_a_finished_game_goes_into_the_guests_replays_and_a_rematch_follows(room, home):
    host = room.host("Zoe", "Max", seats=3, save=home.parent / "hosted.json")
    (anna,) = seat(room, host, "Anna")
    while not all([now(anna.owner).is_over, now(host).is_over]):
        for place in anna, host.place:
            if place.mover is not None:
                place.play(place.private_view().legal_moves()[0])
    (again,) = seat(room, host, "Anna")
    again.close()
    (kept,) = summaries(finished=True)
    assert kept.path == anna.saving.path == again.saving.path
    assert open_game(kept.path).game == open_game(host.place.saving.path).game
    assert anna.code == host.place.code
    (anna,) = seat(room, host, "Anna")
    host.deal()
    until(lambda: not now(anna.owner).is_over)
    assert (anna.names, anna.seats, sum(anna.score)) == (("Max", "Anna", "Zoe"), (1,), 1)


def test_whoever_loses_their_seat_while_away_watches_until_they_sit_down_again(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    host.close()
    host._evening.give_to_gnome(1)
    room.resume(now(host).saving.path)
    until(lambda: now(anna.owner).state.stand_ins)
    assert (anna.seats, anna.public_view().colors) == ((), (None, None))
    anna.owner.sit()
    until(lambda: now(anna.owner).seats == (1,))
    assert anna.public_view().color


def test_a_guest_who_leaves_before_the_first_deal_forgets_the_name_too(room):
    host = room.host(seed=None)
    guest = room.guest(host.links[0], "Anan")
    guest.leave()
    until(lambda: now(guest).state.me is None)
    assert (guest.place.notice, last_name(host.links[0]), settled(host).names) == ("", None, ())


def test_a_claim_that_the_host_allows_takes_the_seat_from_the_other_device(room):
    host, anna, _bea = room.table()
    guest = room.guest(host.links[0], "anna", claim=True)
    assert "Asking the host" in guest.place.notice
    host.answer(settled(host).claims[0], is_allowed=True)
    anna.expect("replaced")
    until(lambda: now(guest).seats == (0,))


def test_a_new_table_on_the_old_port_ends_the_wait(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    host.close()
    room.keep(Host.open(Setup(()), bind=LOOPBACK, port=Link.read(anna.owner.link).port))
    assert "new link" in str(trouble(anna.owner))


def test_whoever_was_removed_from_the_lobby_can_join_afresh(room):
    host = room.host()
    first = room.guest(host.links[0], "Anna")
    host.change(lambda roster: roster.removing("Anna"))
    assert "taken you off" in str(trouble(first))
    assert room.guest(host.links[0], "Anna").place.seats == (0,)


def test_each_reason_for_not_getting_in_has_its_own_line(room, monkeypatch):
    full, lobby = room.table(has_terminal=False)[0], room.host("Zoe")
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        nowhere = f"http://{LOOPBACK}:{silent.getsockname()[1]}/0123456789"
        assert "No game answers" in str(trouble(room.guest(nowhere, "Cili")))
        silent.listen()
        with monkeypatch.context() as patch:
            patch.setattr("manogame.net.guest.guest.ANSWER_PATIENCE", 0.1)
            assert "No game answers" in str(trouble(room.guest(nowhere, "Cili")))
    assert "no game at this link" in str(trouble(room.guest(lobby.links[0][:-1], "Cili")))
    assert "full" in str(trouble(room.guest(full.links[0], "Cili")))
    assert '"Zoe" is taken' in str(trouble(room.guest(lobby.links[0], "zoe")))
