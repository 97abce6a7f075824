"""Our own guest's client, at a real host."""

import socket
from random import Random

import pytest

from manogame import IllegalMove, Rules
from manogame.engine.problems import Problem
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import Person
from manogame.evening.saved_games import last_evening, summaries
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.links import Link, last_name
from manogame.storage.saves import open_game
from manogame.words.problems import explain
from tests.evening.tables import finish
from tests.net.clients import LOOPBACK, PATIENCE, link, play, until
from tests.pictures import LAST_BALLS, prepared_record


def seat(room, host, *names):
    guests = [room.guest(link(host), name) for name in names]
    until(lambda: all(guest.game_number for guest in guests))
    return guests


def steps(client):
    return len(list(client.view(None).history))


def trouble(guest):
    """Why a guest has given up, once it has."""
    return explain(until(lambda: guest.problem))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(open_hands=True, free_swap=True), Rules(face_up=True)], ids=str
)
def test_a_remote_client_shows_just_what_a_local_one_would(room, rules):
    host, chance = room.host(seats=3, rules=rules), Random(1)
    guests = seat(room, host, "Anna", "Bea", "Cili", None)
    twins = [LocalClient(host.evening, it) for it in (*host.people, Person(""))]
    while host.is_playing:
        mover = guests[host.view(None).current]
        room.do(mover.play, chance.choice(mover.private_view().legal_moves()), guess="nobody")
        until(lambda: all(guest.at == host.at for guest in guests))
        for guest, twin in zip(guests, twins, strict=True):
            assert (guest.own_seats, guest.guesses) == (twin.own_seats, twin.guesses)
            for count in steps(host) - 1, None:
                assert guest.screen_view(count) == twin.screen_view(count)
                assert guest.view(None, count) == twin.view(None, count)
    assert all(guest.record == host.record for guest in guests)


def test_a_guest_moves_for_its_own_seat_only_and_gets_the_hosts_hint(room):
    host = room.host(seats=2)
    anna, bea = seat(room, host, "Anna", "Bea")
    for guest, move, cause in (bea, "swap", "not your turn"), (anna, "stay", "being bounced"):
        with pytest.raises(Problem, match=cause):
            room.do(guest.play, move)
    with pytest.raises(IllegalMove):
        bea.view(0)
    assert room.do(anna.hint) == room.do(LocalClient(host.evening, host.people[0]).hint)


def test_a_lift_and_its_aim_go_as_two_moves(room):
    anna, _bea = seat(room, room.host(seats=2, seed="moss"), "Anna", "Bea")
    room.do(anna.play, "bounce b3", "aim b3")
    assert anna.view(None).history.notation() == ("bounce b3", "aim b3")


def test_a_move_made_while_the_host_is_away_is_played_once_it_is_back(room):
    host = room.host(seats=2, seed="moss")
    anna, bea = seat(room, host, "Anna", "Bea")
    room.do(anna.play, "bounce b3")
    room.do(host.close)
    until(lambda: "paused" in anna.notice)
    on_its_way = room.start(anna.play, "aim b3")
    resumed = room.resume(host.saving.path)
    on_its_way.result(PATIENCE)
    until(lambda: steps(bea) == 2)
    assert resumed.view(None).history.notation() == ("bounce b3", "aim b3")
    assert (anna.notice, anna.game_number) == ("", 1)


def test_a_move_made_while_the_host_is_away_is_dropped_if_the_game_has_moved_on(room):
    host = room.host(seats=2, rules=Rules(free_swap=True))
    anna, _bea = seat(room, host, "Anna", "Bea")
    room.do(host.close)
    until(lambda: not anna.is_connected)
    on_its_way = room.start(anna.play, "swap")
    for person in host.people:
        room.do(host.evening.play, "swap", guest=person)
    resumed = room.resume(host.saving.path)
    on_its_way.result(PATIENCE)
    room.do(anna.rename, "Ann")
    assert (steps(resumed), anna.mover) == (2, 0)


def test_positions_that_were_missed_show_no_made_up_cards(room):
    host, anna, bea = room.table(rules=Rules(open_hands=True))
    play([anna, bea], 2)
    (watcher,) = seat(room, host, None)
    assert watcher.view(None, 1).board == host.view(None, 1).board
    assert not any(card for hand in watcher.view(None, 1).hands for card in hand)


def test_a_host_that_goes_back_to_an_older_save_is_followed(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    deal = host.saving.path.read_bytes()
    room.do(host.play, host.private_view().legal_moves()[0])
    until(lambda: steps(anna))
    room.do(host.close)
    host.saving.path.write_bytes(deal)
    room.resume(host.saving.path)
    assert until(lambda: steps(anna) == 0)


def test_joining_again_takes_the_seat_back_and_the_older_terminal_stays_away(room):
    host = room.host(seats=2)
    older, _bea = seat(room, host, "Anna", "Bea")
    (newer,) = seat(room, host, "anna")
    assert "another device" in trouble(older)
    assert (older.mover, newer.mover) == (None, 0)
    assert last_name(link(host).upper()) == "Anna"


def test_a_new_name_keeps_the_seat_and_opens_it_the_next_time(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anan")
    with pytest.raises(Problem, match="is taken"):
        room.do(anna.rename, "zoe")
    room.do(anna.rename, " Anna ")
    room.do(anna.close)
    assert last_name(link(host)) == "Anna"
    assert room.guest(link(host), "Anna").own_seats == (1,)


def test_a_finished_game_goes_into_the_guests_replays_once_and_a_rematch_follows(room, home):
    host = room.host("Zoe", "Max", seats=3, save=home.parent / "hosted.json")
    (anna,) = seat(room, host, "Anna")
    room.do(finish, host)
    until(lambda: anna.saving.path)
    room.do(host.evening.rename, "Zoe", "Zoé")
    (again,) = seat(room, host, "Anna")
    (kept,) = summaries(finished=True)
    assert kept.path == anna.saving.path == again.saving.path
    assert open_game(kept.path).game == open_game(host.saving.path).game
    assert last_evening() is None
    room.do(host.evening.deal)
    until(lambda: again.is_playing)
    assert (again.names, again.own_seats) == (("Max", "Anna", "Zoé"), (1,))
    assert list(again.games) == host.games


def test_a_guest_is_told_of_a_guess(room):
    host = room.host_game(prepared_record(LAST_BALLS, "joker"))
    (watcher,) = seat(room, host, None)
    room.do(host.play, "joker e5", guess=1)
    assert open_game(until(lambda: watcher.saving.path)).record.guesses == {0: 1}


@pytest.mark.parametrize("way", ["leave", "take_to_keyboard"])
def test_whoever_loses_their_seat_while_away_watches_until_they_sit_down_again(room, way):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    room.do(host.close)
    room.do(getattr(host.evening, way), "Anna")
    room.resume(host.saving.path)
    until(lambda: not anna.own_seats)
    assert anna.screen_view().colors == (None, None)
    assert (anna.seats[1].has_stand_in, anna.seats[1].is_taken_over) == (
        way == "leave",
        way != "leave",
    )
    room.do(anna.sit)
    assert anna.screen_view().color


def test_a_guest_who_leaves_before_the_first_deal_forgets_the_name_too(room):
    host = room.host(seed=None)
    guest = room.guest(link(host), "Anan")
    room.do(guest.leave)
    assert (guest.me, guest.notice, last_name(link(host)), host.names) == (None, "", None, ())


def test_a_claim_that_the_host_allows_takes_the_seat_from_the_other_device(room):
    (host, anna, _bea), told = room.table(), []
    joining = room.start(opening.join, link(host), "anna", True, told.append)
    assert "Asking the host" in until(lambda: told)[0]
    room.do(host.host.answer, host.host.claims[0], is_allowed=True)
    anna.expect("replaced")
    guest = joining.result(PATIENCE)
    room.do(guest.close)
    assert guest.own_seats == (0,)


def test_whoever_loses_their_key_while_away_comes_back_to_watch(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    room.do(host.close)
    room.do(host.evening.renew_key, "Anna", "another's")
    room.resume(host.saving.path)
    until(lambda: anna.me is None)
    assert "given to someone else" in anna.notice


def test_a_new_table_on_the_old_port_ends_the_wait(room):
    host = room.host("Zoe", seats=2)
    (anna,) = seat(room, host, "Anna")
    room.do(host.close)
    room.open(opening.host, Evening(Setup(())), LOOPBACK, Link.read(anna.link).port)
    assert "new link" in trouble(anna)


def test_whoever_was_removed_from_the_lobby_can_join_afresh(room):
    host = room.host()
    first = room.guest(link(host), "Anna")
    room.do(host.evening.remove, "Anna")
    assert "taken you off" in trouble(first)
    assert room.guest(link(host), "Anna").own_seats == (0,)


def test_each_reason_for_not_getting_in_has_its_own_line(room, monkeypatch):
    full, lobby = room.table(has_terminal=False)[0], room.host("Zoe")
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        nowhere = f"http://{LOOPBACK}:{silent.getsockname()[1]}/0123456789"
        assert "No game answers" in explain(room.refused(nowhere, "Cili"))
        silent.listen()
        with monkeypatch.context() as patch:
            patch.setattr("manogame.net.guest.client.ANSWER_PATIENCE", 0.1)
            assert "No game answers" in explain(room.refused(nowhere, "Cili"))
    assert "no game at this link" in explain(room.refused(link(lobby)[:-1], "Cili"))
    assert "full" in explain(room.refused(link(full), "Cili"))
    assert '"Zoe" is taken' in explain(room.refused(link(lobby), "zoe"))
