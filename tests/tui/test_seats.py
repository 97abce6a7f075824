"""Seats that change hands in the middle of a game."""

import pytest

from tests.evening.tables import at_keyboard
from tests.pictures import WORKED, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import Sitting


def match_of(colors):
    return at_keyboard(prepared_record(WORKED, "joker joker joker lonely", colors=colors))


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_a_gnome_takes_over_for_someone_who_goes_home():
    match = match_of("RBG")
    async with Driven(match) as game:
        await game.press("q", "g", "1")
        assert [player.bot for player in match.players] == ["normal", None, None]
        assert "Pass to Bea" in game.text


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_the_one_who_stays_is_not_shown_their_secrets_while_the_other_still_looks():
    async with Driven(match_of("RB")) as game:
        await game.press("q", "g", "2")
        assert "Pass to Anna" in game.text
        assert "? Anna" in game.text


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_a_guests_move_during_the_question_still_leaves_someone_to_choose():
    match = match_of("RBG")
    async with Driven(LocalPlace(match, [2])) as game:
        await game.press("q")
        match.play("joker b1")
        await game.press("g", "3")
        assert match.players[2].bot


def test_a_stand_in_has_a_gnomes_name_in_the_rematch():
    match = match_of("RBG")
    match.give_to_gnome(1)
    assert [player.name for player in match.rematch().players] == ["Pip", "Cili", "Anna"]


def test_c_covers_a_screen_of_ones_own_until_space():
    match = match_of("RB")
    anna = Sitting(LocalPlace(match, [0])).press("b1").settle()
    assert "♥ Anna" in anna.words
    anna.press("c")
    match.play("joker e1")
    anna.table.catch_up()
    assert (anna.is_covered, any(anna.scene.view.colors)) == (True, False)
    assert "♥ Anna" in anna.uncover().words


def test_a_move_that_the_host_has_not_answered_yet_is_said_to_be_on_its_way():
    class Unanswered(LocalPlace):
        mover = None

    assert "Your move is on its way" in Sitting(Unanswered(match_of("RB"), [0])).words


def test_a_face_up_game_with_guests_is_not_called_secret():
    match = at_keyboard(prepared_record(WORKED, "joker joker", face_up=True))
    match.keep_pace(1)
    assert "A game with guests has no take-back." in Sitting(match).press("b1", "u").words


def waiting_for_anna():
    match = match_of("RB")
    LocalPlace(match, [0, 1], is_guest=True)
    host = Sitting(LocalPlace(match, []))
    match.mark_absent(frozenset({0}))
    return host.settle()


def test_the_table_marks_whoever_is_away_and_waits():
    words = waiting_for_anna().words
    assert "Anna (away)" in words
    assert "Waiting for Anna to come back." in words


def test_the_host_can_give_their_seat_to_a_gnome_or_to_the_keyboard():
    assert waiting_for_anna().press("g").settle().moves
    host = waiting_for_anna().press("k")
    assert host.is_covered
    assert host.uncover().press("b1").moves == ["joker b1"]
