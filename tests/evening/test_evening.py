"""Rematches, the score, and seats that change hands: the same at one keyboard and hosted."""

import pytest

from manogame import IllegalMove, Rules
from manogame.engine.problems import Problem
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.code import decode_code
from manogame.storage.hosted import HostedLink
from manogame.storage.players import Player, read_players
from manogame.storage.saves import open_game
from manogame.words.evening import score_line, seat_names, who_is_missing, winner_line
from tests.evening.tables import at_keyboard, finish, let_gnomes_move, resumed, started, table
from tests.pictures import LAST_BALLS, WORKED, prepared_record


@pytest.fixture(params=["one keyboard", "hosted"])
def begin(request):
    def begin(*players, save=None):
        evening = Evening(Setup(read_players(players), seed="acorn"), save)
        if request.param == "hosted":
            evening.open_link(HostedLink(6266))
        evening.deal()
        return LocalClient(evening)

    return begin


def rematch(client):
    client.evening.deal()
    return client


def test_a_rematch_moves_everyone_up_a_seat_with_their_color_on_a_new_deal():
    players = read_players(["Anna", "Bea", "bot:easy"])
    client = started(Setup(players, Rules(size=7), "acorn", "GYB"))
    board = client.screen_view().board
    rematch(finish(client))
    assert (client.names, client.own_seats) == (("Bea", "Pip", "Anna"), (0, 2))
    assert client.rules == Rules(size=7, face_up=True)
    assert client.screen_view().snapshot()["colors"] == ["Y", "B", "G"]
    assert client.screen_view().board != board


def test_no_deal_and_no_change_of_seats_comes_in_the_middle_of_a_game(begin):
    evening = begin("Anna", "Bea").evening
    for change in evening.deal, lambda: evening.remove("Bea"), lambda: evening.move("Bea", -1):
        with pytest.raises(Problem, match="until this game is over"):
            change()


def test_the_score_runs_on_through_rematches_and_bedtime():
    client = table(LAST_BALLS, "joker", "joker a1")
    assert score_line(client) == "Score: Anna 0, Bea 1"
    assert score_line(resumed(rematch(client).saving.path)) == "Score: Bea 1, Anna 0"
    assert open_game(client.saving.path).record.score == (1, 0)


def test_a_score_that_is_reset_stays_so_after_a_resume(begin):
    client = finish(begin("Anna", "Bea"))
    client.evening.reset_score()
    again = resumed(client.saving.path)
    assert (score_line(again), again.games) == ("Score: Anna 0, Bea 0", [])


def test_whoever_has_a_stand_in_sits_out_the_rematch(begin):
    client = begin("Bogi", "Tobi", "bot:easy")
    client.evening.leave("Tobi")
    assert seat_names(finish(client)) == ("Bogi", "Tobi (gnome)", "Pip")
    client = rematch(resumed(client.saving.path))
    assert (client.names, who_is_missing(client)) == (("Pip", "Bogi"), "Sitting out: Tobi.")


def test_a_gnome_plays_on_for_someone_who_went_home_until_she_is_back():
    client = table(WORKED, "joker joker", colors="RBG")
    client.evening.leave("Anna")
    let_gnomes_move(client.evening)
    assert (client.own_seats, client.mover) == ((1, 2), 1)
    client = resumed(client.saving.path)
    assert client.seats[0].player == Player("Anna", "normal")
    client.evening.take_to_keyboard("Anna")
    assert (client.own_seats, client.next) == ((0, 1, 2), ["Bea", "Cili", "Anna"])


def test_a_stand_ins_win_is_its_persons_and_is_told_as_such():
    client = at_keyboard(prepared_record(LAST_BALLS, "joker"))
    client.evening.leave("Bea")
    client.evening.play("joker a1")
    assert winner_line(client) == "The gnome wins for Bea!"
    assert score_line(client) == "Score: Anna 0, Bea 1"


def test_someone_who_is_out_and_leaves_stays_a_person_in_the_record():
    client = table(LAST_BALLS, "joker", "joker a1", colors="RYB")
    client.evening.leave("Anna")
    assert decode_code(finish(client).games[-1].code).players[0] == Player("Anna")


def test_a_file_of_its_own_keeps_its_game_and_leads_on_to_the_latest(begin, tmp_path):
    path = tmp_path / "evening.json"
    client = finish(begin("Anna", "Bea", save=path))
    moves = client.record.moves
    for _ in range(2):
        view, score = rematch(client).screen_view(), score_line(client)
        client = resumed(path)
        assert (client.screen_view(), score_line(client)) == (view, score)
        finish(client)
    assert open_game(path).record.moves == moves


# Guesses. Anna is red, Bea yellow and Cili blue.


def last_balls(*moves, **choices):
    return table(LAST_BALLS, "joker joker joker", *moves, colors="RYB", **choices)


@pytest.mark.parametrize("guess", [1, 2, "nobody"])
def test_a_guess_is_saved_with_its_move_and_changes_nothing(guess):
    client = last_balls()
    client.evening.play("joker e1", guess)
    again = resumed(client.saving.path)
    assert again.guesses == {0: guess}
    assert again.view(None) == last_balls("joker e1").view(None)


@pytest.mark.parametrize("guess", [1, 2, 3, -1, "Bea"])
def test_a_guess_at_oneself_or_at_someone_who_is_out_plays_nothing(guess):
    client = table(LAST_BALLS, "joker bounce bounce lonely joker", colors="RYB")
    client.evening.play("joker e1")
    with pytest.raises(IllegalMove, match="A guess names"):
        client.evening.play("joker a5", guess)
    assert len(list(client.view(None).history)) == 1


def test_a_guess_that_nobody_asked_for_is_ignored():
    for client, move in [
        (last_balls(), "joker a1"),
        (last_balls(face_up=True), "joker e1"),
        (table(WORKED, "joker"), "joker b1"),
    ]:
        client.evening.play(move, 0)
        assert (client.view(None).turn, client.guesses) == (2, {})


def test_taking_a_move_back_takes_its_guess_back():
    client = last_balls(players=["Anna", "bot:easy", "bot:easy"])
    client.evening.play("joker e1", 1)
    assert client.evening.undo()
    client.evening.play("joker e1")
    assert resumed(client.saving.path).guesses == {}
