import errno
import os

import pytest

from manogame import IllegalMove
from manogame.storage.disk import FileProblem
from manogame.words.leaving import farewell, save_warning
from manogame.words.problems import explain
from tests.evening.tables import acorn, play_for_anyone, resumed, saved_moves
from tests.storage.files import failing, good_but, written


def test_a_game_with_no_moves_leaves_nothing(home):
    client = acorn()
    with pytest.raises(IllegalMove):
        client.evening.play("joker b1")
    client.evening.ensure_saved()
    assert (client.saving.path, list(home.rglob("*"))) == (None, [])


def test_a_move_is_on_disk_by_the_time_its_outcome_is_known(home):
    client = acorn()
    client.evening.play("JOKER  A1")
    assert list((home / "saves").iterdir()) == [client.saving.path]
    assert saved_moves(client.saving.path) == ["joker a1"]
    assert "acorn" not in client.saving.path.name


def test_two_games_begun_together_get_a_file_each():
    first, second = acorn(), acorn()
    first.evening.play("joker a1")
    second.evening.play("joker c3")
    assert (saved_moves(first.saving.path), saved_moves(second.saving.path)) == (
        ["joker a1"],
        ["joker c3"],
    )


def test_a_chosen_file_is_written_at_the_start(tmp_path, home):
    acorn(tmp_path / "ours.json")
    assert saved_moves(tmp_path / "ours.json") == []
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("taken", "manogame resume"), ("no/game", "folder does not exist"), (".", "is a folder")],
)
def test_a_bad_choice_of_file_is_reported_at_once(tmp_path, name, cause):
    taken = written(tmp_path / "taken", "a letter")
    with pytest.raises(FileProblem) as refused:
        acorn(tmp_path / name)
    assert cause in explain(refused.value)
    assert taken.read_text() == "a letter"


def test_a_resumed_game_writes_all_its_moves_in_notation(tmp_path):
    path = written(tmp_path / "game.json", good_but(moves=["EITHER:br\nA1"]))
    play_for_anyone(resumed(path).evening, "side:YR d1")
    assert saved_moves(path) == ["either:RB a1", "side:RY d1"]


@pytest.mark.parametrize(
    ("owner", "call", "broken", "warning"),
    [
        (os, "fsync", failing(errno.ENOSPC), "The disk is full."),
        (os, "fsync", failing(errno.EDQUOT), "The disk is full."),
        (os, "replace", failing(errno.EROFS), "read-only"),
        (os, "open", failing(errno.EACCES), "Permission is denied"),
        (os, "access", lambda *_: False, "read-only"),
        (os, "fsync", failing(errno.EIO), os.strerror(errno.EIO)),
    ],
    ids=["full", "quota", "read-only disk", "read-only folder", "read-only file", "broken disk"],
)
def test_a_failed_save_warns_keeps_the_old_file_and_is_tried_again(
    monkeypatch, owner, call, broken, warning
):
    client = acorn()
    client.evening.play("either:RB a1")
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, broken)
        client.evening.play("side:RY d1")
    assert warning in save_warning(client.saving)
    assert "not saved" in farewell(client)
    assert saved_moves(client.saving.path) == ["either:RB a1"]
    assert list(client.saving.path.parent.iterdir()) == [client.saving.path]

    client.evening.play("joker c3")
    assert save_warning(client.saving) is None
    assert saved_moves(client.saving.path) == ["either:RB a1", "side:RY d1", "joker c3"]


def test_the_game_goes_on_with_nowhere_to_save(home):
    written(home, "a file where the folder should be")
    client = acorn()
    client.evening.play("joker a1")
    assert (client.screen_view().turn, client.saving.path) == (2, None)
    assert save_warning(client.saving).startswith("Not saved!")


def test_a_file_deleted_during_the_game_comes_back():
    client = acorn()
    client.evening.play("joker a1")
    client.saving.path.unlink()
    client.saving.path.parent.rmdir()
    client.evening.play("side:RY d1")
    assert saved_moves(client.saving.path) == ["joker a1", "side:RY d1"]


def test_two_terminals_on_one_file_both_keep_their_moves(tmp_path):
    path = tmp_path / "ours.json"
    acorn(path).evening.play("joker a1")
    first, second = resumed(path), resumed(path)
    first.evening.play("side:RY d1")
    second.evening.play("side:RY c2")
    assert (first.saving.path, save_warning(first.saving)) == (path, None)
    assert "saved as a copy" in save_warning(second.saving)
    assert saved_moves(path) == ["joker a1", "side:RY d1"]
    assert saved_moves(second.saving.path) == ["joker a1", "side:RY c2"]


def test_a_game_whose_own_file_fails_is_rescued_into_the_folder_on_leaving(tmp_path, home):
    drive = tmp_path / "drive"
    drive.mkdir()
    client = acorn(drive / "game.json")
    drive.rename(tmp_path / "unplugged")
    client.evening.play("joker a1")
    assert client.saving.problem
    client.evening.ensure_saved()
    assert (client.saving.path.parent, saved_moves(client.saving.path)) == (
        home / "saves",
        ["joker a1"],
    )
    assert farewell(client).startswith("The game is saved.")


TWO_MOVES = ["joker a1", "side:RY d1"]


def after_two_moves(save=None):
    client = acorn(save)
    for move in TWO_MOVES:
        client.evening.play(move)
    return client


@pytest.mark.parametrize("name", ["g.json", None])
def test_a_file_deleted_after_the_last_move_is_written_again_on_leaving(tmp_path, name):
    client = after_two_moves(name and tmp_path / name)
    path = client.saving.path
    path.unlink()
    client.evening.ensure_saved()
    assert (client.saving.path, saved_moves(path)) == (path, TWO_MOVES)


@pytest.mark.parametrize(
    "other",
    [
        good_but(),
        good_but(players=[{"name": "Anna"}, {"name": "Bea"}], moves=TWO_MOVES[:1]),
        good_but(players=[{"name": "Anna"}, {"name": "Bea"}], moves=[*TWO_MOVES, "stay"]),
        "a letter",
    ],
    ids=["another game", "an older copy", "a spoiled sequel", "no game"],
)
def test_a_game_whose_file_was_replaced_is_rescued_and_the_other_is_kept(tmp_path, home, other):
    client = after_two_moves(tmp_path / "g.json")
    written(tmp_path / "g.json", other)
    client.evening.ensure_saved()
    assert (client.saving.path.parent, saved_moves(client.saving.path)) == (
        home / "saves",
        TWO_MOVES,
    )
    assert (tmp_path / "g.json").read_text() == other


def test_a_game_played_further_elsewhere_leaves_no_stale_copy_to_resume(home):
    client = after_two_moves()
    other = resumed(client.saving.path)
    other.evening.play(other.private_view().legal_moves()[0])
    client.evening.ensure_saved()
    assert list((home / "saves").iterdir()) == [client.saving.path]
    assert len(saved_moves(client.saving.path)) == 3


def test_nor_does_one_whose_seat_went_to_a_gnome_elsewhere(home):
    client = after_two_moves()
    resumed(client.saving.path).evening.leave("Bea")
    client.evening.ensure_saved()
    assert list((home / "saves").iterdir()) == [client.saving.path]


def test_leaving_does_not_touch_a_file_that_is_in_order(tmp_path):
    path = written(tmp_path / "game.json", good_but())
    resumed(path).evening.ensure_saved()
    assert path.read_text() == good_but()


def test_a_read_only_file_in_the_folder_is_rescued_to_a_new_one(home, monkeypatch):
    client = acorn()
    client.evening.play(TWO_MOVES[0])
    stuck = client.saving.path
    monkeypatch.setattr(os, "access", lambda path, _: path.name != stuck.name)
    client.evening.play(TWO_MOVES[1])
    client.evening.ensure_saved()
    client.evening.ensure_saved()
    assert set((home / "saves").iterdir()) == {stuck, client.saving.path}
    assert (saved_moves(stuck), saved_moves(client.saving.path)) == (TWO_MOVES[:1], TWO_MOVES)


def test_a_lost_file_that_cannot_be_written_anywhere_is_not_called_saved(monkeypatch):
    client = after_two_moves()
    client.saving.path.unlink()
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    client.evening.ensure_saved()
    assert "not saved" in farewell(client)


def test_a_resumed_file_that_is_deleted_before_any_move_is_written_again_on_leaving():
    client = resumed(after_two_moves().saving.path)
    client.saving.path.unlink()
    client.evening.ensure_saved()
    assert saved_moves(client.saving.path) == TWO_MOVES
