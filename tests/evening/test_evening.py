"""Rematches, the score, and seats that change hands."""

from threading import Event

from manogame import Rules
from manogame.evening.setup import Setup
from manogame.storage.players import Player, read_players
from manogame.words.narration import tell_score
from tests.evening.tables import at_keyboard, resumed, started, table
from tests.pictures import LAST_BALLS, WORKED, prepared_record


def rematch(place):
    place.rematch()
    return place.successor


def test_a_rematch_moves_everyone_up_a_seat_with_their_color_on_a_new_deal():
    players = read_players(["Anna", "Bea", "bot:easy"])
    first = started(Setup(players, Rules(size=7), "acorn", "GYB"))
    second = rematch(first)
    assert (second.names, second.seats) == (("Bea", "Pip", "Anna"), (0, 2))
    assert second.rules == Rules(size=7, face_up=True)
    assert second.public_view().snapshot()["colors"] == ["Y", "B", "G"]
    assert second.public_view().board != first.public_view().board


def test_every_place_follows_its_people_into_the_rematch_and_a_guest_cannot_start_one():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker"))
    anna, bea = LocalPlace(match, [0]), LocalPlace(match, [1], is_guest=True)
    anna.play("joker a1")
    assert rematch(bea) is None
    assert (rematch(anna).seats, bea.successor.seats) == ((1,), (0,))


def test_the_score_runs_on_through_rematches_and_bedtime():
    first = table(LAST_BALLS, "joker", "joker a1")
    assert tell_score(first) == "Score: Anna 0, Bea 1"
    second = rematch(first)
    second.play(second.private_view().legal_moves()[0])
    assert tell_score(resumed(second.saving.path)) == "Score: Bea 1, Anna 0"


def test_a_score_that_is_reset_starts_again_with_the_next_game():
    place = table(LAST_BALLS, "joker", "joker a1")
    place.reset_score()
    assert place.score == rematch(place).score == (0, 0)


def test_a_gnome_plays_on_for_someone_who_went_home_also_after_resuming():
    place = table(WORKED, "joker", colors="RBG")
    place.give_to_gnome(0)
    place.ready()
    assert (place.seats, place.mover) == ((1, 2), 1)
    assert resumed(place.saving.path).players[0] == Player("Anna", "normal")


def test_the_keyboard_takes_only_the_seat_of_someone_who_is_absent():
    match = at_keyboard(prepared_record(WORKED))
    host, guest = LocalPlace(match, [0]), LocalPlace(match, [1], is_guest=True)
    host.take_seat(1)
    assert host.seats == (0,)
    match.mark_absent(frozenset([1]))
    host.take_seat(1)
    assert (host.seats, guest.seats, host.absent) == ((0, 1), (), frozenset())


def test_gnomes_that_keep_their_own_pace_wait_for_no_screen():
    match = at_keyboard(prepared_record(WORKED, players=["bot:easy", "bot:easy"]))
    place, over = match, Event()
    place.listen(lambda: place.is_over and over.set())
    match.keep_pace(0)
    assert over.wait(30)
