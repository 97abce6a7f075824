from manogame.words.narration import no_take_back
from tests.evening.tables import resumed, saved_moves, table
from tests.pictures import HIT, LAST_BALLS, WORKED, prepared, seed_rolling

CARDS = "joker bounce joker bounce joker"


def test_face_up_goes_back_a_turn_at_a_time_and_the_file_follows(home):
    client = table(WORKED, CARDS, "joker a1", "joker b1", face_up=True)
    assert client.evening.undo()
    assert client.screen_view() == prepared(WORKED, CARDS, face_up=True).play("joker a1").view(None)
    assert saved_moves(client.saving.path) == ["joker a1"]
    assert client.evening.undo()
    assert list((home / "saves").iterdir()) == []
    assert not client.evening.undo()
    assert no_take_back(client) == "There is no move to take back."
    client.evening.play("joker c3")
    assert saved_moves(client.saving.path) == ["joker c3"]


def test_a_bounce_goes_back_whole_whether_finished_or_not():
    for steps in (["aim c2"], ["aim c2", "push b2"]):
        moves = ["joker a1", "bounce a5", *steps]
        client = table(WORKED, CARDS, *moves, face_up=True, seed=seed_rolling(HIT, turn=2))
        assert client.evening.undo()
        assert saved_moves(client.saving.path) == ["joker a1"]


def test_a_lone_human_takes_back_the_gnomes_answer_too_but_not_its_opening():
    client = table(WORKED, CARDS, "joker a1", "joker b1", "joker c3", players=["bot:easy", "Anna"])
    assert client.evening.undo()
    assert (saved_moves(client.saving.path), client.mover) == (["joker a1"], 1)
    assert not client.evening.undo()


def test_a_secret_game_between_people_has_none():
    client = table(WORKED, CARDS, "joker a1")
    assert not client.evening.undo()
    assert saved_moves(client.saving.path) == ["joker a1"]
    assert "give away a card and a color" in no_take_back(client)


def test_a_losing_slip_can_be_taken_back_with_its_point():
    client = table(LAST_BALLS, CARDS, "joker a1", face_up=True)
    assert client.evening.undo()
    assert (client.is_over, client.games, client.seats[1].person.wins) == (False, [], 0)


def test_it_never_deletes_the_moves_of_another_terminal():
    client = table(WORKED, CARDS, "joker a1", face_up=True)
    path = client.saving.path
    resumed(path).evening.play("joker b1")
    assert client.evening.undo()
    assert saved_moves(path) == ["joker a1", "joker b1"]


def test_a_chosen_file_stays_when_every_move_is_taken_back(tmp_path):
    path = table(WORKED, CARDS, "joker a1", face_up=True).saving.path.rename(tmp_path / "ours.json")
    assert resumed(path).evening.undo()
    assert saved_moves(path) == []
