from manogame.words.narration import no_take_back
from tests.evening.tables import resumed, saved_moves, table
from tests.pictures import HIT, LAST_BALLS, WORKED, prepared, seed_rolling

CARDS = "joker bounce joker bounce joker"


def test_face_up_goes_back_a_turn_at_a_time_and_the_file_follows(home):
    place = table(WORKED, CARDS, "joker a1", "joker b1", face_up=True)
    assert place.controls.take_back()
    assert place.public_view() == prepared(WORKED, CARDS, face_up=True).play("joker a1").view(None)
    assert saved_moves(place.saving.path) == ["joker a1"]
    assert place.controls.take_back()
    assert list((home / "saves").iterdir()) == []
    assert not place.controls.take_back()
    assert no_take_back(place) == "There is no move to take back."
    place.play("joker c3")
    assert saved_moves(place.saving.path) == ["joker c3"]


def test_a_bounce_goes_back_whole_whether_finished_or_not():
    for steps in (["aim c2"], ["aim c2", "push b2"]):
        moves = ["joker a1", "bounce a5", *steps]
        place = table(WORKED, CARDS, *moves, face_up=True, seed=seed_rolling(HIT, turn=2))
        assert place.controls.take_back()
        assert saved_moves(place.saving.path) == ["joker a1"]


def test_a_lone_human_takes_back_the_gnomes_answer_too_but_not_its_opening():
    place = table(WORKED, CARDS, "joker a1", "joker b1", "joker c3", players=["bot:easy", "Anna"])
    assert place.controls.take_back()
    assert (saved_moves(place.saving.path), place.mover) == (["joker a1"], 1)
    assert not place.controls.take_back()


def test_a_secret_game_between_people_has_none():
    place = table(WORKED, CARDS, "joker a1")
    assert not place.controls.take_back()
    assert saved_moves(place.saving.path) == ["joker a1"]
    assert "give away a card and a color" in no_take_back(place)


def test_a_losing_slip_can_be_taken_back_with_its_point():
    place = table(LAST_BALLS, CARDS, "joker a1", face_up=True)
    assert place.controls.take_back()
    assert (place.is_over, place.score) == (False, (0, 0))


def test_it_never_deletes_the_moves_of_another_terminal():
    place = table(WORKED, CARDS, "joker a1", face_up=True)
    path = place.saving.path
    resumed(path).play("joker b1")
    assert place.controls.take_back()
    assert saved_moves(path) == ["joker a1", "joker b1"]


def test_a_chosen_file_stays_when_every_move_is_taken_back(tmp_path):
    path = table(WORKED, CARDS, "joker a1", face_up=True).saving.path.rename(tmp_path / "ours.json")
    assert resumed(path).controls.take_back()
    assert saved_moves(path) == []
