"""Seats that change hands in the middle of a game."""

import pytest

from manogame import Color
from manogame.tui.art.scene import Hand
from manogame.tui.table.stage import Request
from tests.evening.tables import Hosted, at_keyboard, play_for_anyone
from tests.pictures import WORKED, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import Sitting


def client_of(colors, **rules):
    return at_keyboard(prepared_record(WORKED, "joker joker joker lonely", colors=colors, **rules))


def hosted(colors="RB", guests=("Anna", "Bea"), **rules):
    record = prepared_record(WORKED, "joker joker joker lonely", colors=colors, **rules)
    return Hosted(record, guests)


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_a_gnome_takes_over_for_someone_who_goes_home():
    client = client_of("RBG")
    async with Driven(client) as game:
        await game.press("q", "g", "1")
        assert [seat.bot for seat in client.seats] == ["normal", None, None]
        assert "Pass to Bea" in game.text
        assert "Anna (gnome)" in game.text


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_the_one_who_stays_is_not_shown_their_secrets_while_the_other_still_looks():
    async with Driven(client_of("RB")) as game:
        await game.press("q", "g", "2")
        assert "Pass to Anna" in game.text
        assert "? Anna" in game.text


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_a_guests_move_during_the_question_still_leaves_someone_to_choose():
    table = hosted("RBG")
    async with Driven(table.host) as game:
        await game.press("q")
        play_for_anyone(table.evening, "joker b1")
        await game.press("g", "3")
        assert table.host.seats[2].bot


def test_a_stand_in_is_marked_in_the_tally_and_the_sentences():
    table = Sitting(client_of("RBG"))
    table.give_seat(0, to_gnome=True)
    assert "? Anna (gnome) ·" in table.words
    assert table.wait().scene.prompt.startswith("Anna (gnome) plays")


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_at_one_keyboard_j_takes_a_seat_back_and_the_cards_stay_covered():
    client = client_of("RBG")
    for name in "Bea", "Cili":
        client.evening.leave(name)
    async with Driven(client) as game:
        await game.press("space", "j")
        assert "2 Bea  3 Cili" in game.lines[-1]
        await game.press("escape")
        assert client.own_seats == (0,)
        await game.press("j", "2")
        assert client.own_seats == (0, 1)
        assert "Pass to Anna" in game.text
        assert "? Anna" in game.text


def test_a_guest_who_takes_their_seat_back_sees_their_cards_again():
    game = hosted()
    bea = Sitting(game.guest("Bea"))
    game.evening.leave("Bea")
    bea.table.catch_up()
    assert not isinstance(bea.scene.display, Hand)
    game.evening.sit("Bea")
    bea.table.catch_up()
    assert bea.scene.display.color is Color.BLUE


def test_a_seat_that_goes_to_a_gnome_is_owed_no_look_at_its_color():
    table = Sitting(client_of("RBG", open_hands=True))
    table.give_seat(1, to_gnome=True)
    for name in "Anna", "Cili":
        assert f"Pass to {name}" in table.words
        table.uncover().press("enter")
    assert not table.is_covered


def test_a_seat_that_comes_to_the_keyboard_is_owed_one():
    table = Sitting(client_of("RBG", open_hands=True))
    table.give_seat(1, to_gnome=True)
    table.uncover().press("enter").uncover().press("enter")
    table.give_seat(1, to_gnome=False)
    assert "You are blue" in table.uncover().words
    assert not table.press("enter").is_covered


def test_a_waiting_guest_sees_their_own_cards_and_can_ask_for_help():
    bea = Sitting(hosted().guest("Bea"))
    assert ([str(card) for card in bea.scene.display.cards]) == ["joker", "lonely"]
    assert bea.press("question_mark").table.requests == [Request.HELP]


def test_c_covers_a_screen_of_ones_own_until_space():
    game = hosted()
    anna = Sitting(game.guest("Anna")).press("b1").settle()
    assert "♥ Anna" in anna.words
    anna.press("c")
    play_for_anyone(game.evening, "joker e1")
    anna.table.catch_up()
    assert (anna.is_covered, any(anna.scene.view.colors)) == (True, False)
    assert "♥ Anna" in anna.uncover().words


def test_a_face_up_game_with_guests_is_not_called_secret():
    anna = Sitting(hosted(guests=["Bea"], face_up=True).host)
    assert "A game with guests has" in anna.press("b1", "u").words


def waiting_for_anna(connected):
    game = hosted()
    game.evening.person("Anna").is_away = "Anna" not in connected
    return Sitting(game.host).settle()


def test_the_table_marks_whoever_is_away_and_waits():
    words = waiting_for_anna(["Bea"]).words
    assert "Anna (away)" in words
    assert "Waiting for Anna to come back." in words


@pytest.mark.parametrize("connected", [["Bea"], ["Anna", "Bea"]])
def test_the_host_can_give_an_awaited_seat_to_a_gnome_or_to_the_keyboard(connected):
    assert waiting_for_anna(connected).press("g").client.evening.is_gnomes_turn
    host = waiting_for_anna(connected).press("k")
    assert host.is_covered
    assert host.uncover().press("b1").moves == ["joker b1"]
