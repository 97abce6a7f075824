import errno
import json
import os
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from manogame.evening.saved_games import summaries
from manogame.storage import disk
from manogame.storage.disk import FileAction, FileProblem
from manogame.storage.record import decode
from manogame.storage.saves import SaveFile, newest_game, open_game, saved_games
from manogame.words.problems import explain
from tests.storage.files import FIXTURES, GOOD, failing, good_but, written

RECORD = decode(good_but().encode())
LONGER = replace(RECORD, moves=(*RECORD.moves, "joker c3"))


@pytest.fixture
def file(tmp_path):
    file = SaveFile(tmp_path / "game.json")
    file.write(RECORD)
    return file


def test_the_file_holds_the_keys_of_the_format_and_names_as_typed(file):
    switches = {"free_swap": False, "easy_lonely": False, "corner_push": False}
    assert json.loads(file.path.read_bytes()) == GOOD | {"rules": GOOD["rules"] | switches}
    assert "Zsófi".encode() in file.path.read_bytes()


def test_an_outside_edit_of_the_same_length_is_not_overwritten(file):
    edited = file.path.read_bytes().replace(b"acorn", b"maple")
    file.path.write_bytes(edited)
    with pytest.raises(FileProblem, match="changed"):
        file.write(LONGER)
    assert file.path.read_bytes() == edited


def test_a_game_too_long_to_open_is_not_written(file):
    with pytest.raises(FileProblem, match="limit is 1 MB"):
        file.write(replace(RECORD, moves=("swap",) * 140_000))
    assert open_game(file.path).record == RECORD


def test_a_path_can_be_checked_before_there_is_a_game(file, tmp_path):
    SaveFile.new(tmp_path / "new.json")
    for path, cause in [(file.path, "exists"), (tmp_path / "no" / "new.json", "folder does not")]:
        with pytest.raises(FileProblem, match=cause):
            SaveFile.new(path)
    assert list(tmp_path.iterdir()) == [file.path]


def test_a_game_is_deleted_only_as_it_was_listed(file):
    listed = open_game(file.path)
    file.write(LONGER)
    with pytest.raises(FileProblem, match="changed"):
        listed.file.delete()
    open_game(file.path).file.delete()
    assert not file.path.exists()


OLDEST, WON, TORN, NEWEST = (f"2020-03-0{day}-183000-abc123.json" for day in range(1, 5))


def order():
    return [saved.file.path.name for saved in saved_games() if not isinstance(saved, FileProblem)]


@pytest.fixture
def folder(home):
    finished = (FIXTURES / "records-v1" / "finished.json").read_bytes()
    files = {OLDEST: good_but(), WON: finished, TORN: "{", NEWEST: good_but()}
    for name, content in files.items():
        written(home / "saves" / name, content)
    written(home / "saves" / "notes.txt", "not a game")
    return home / "saves"


def test_a_damaged_file_is_noted_left_alone_and_hides_no_game(folder):
    newest, torn, _won, oldest = saved_games()
    assert (newest.file.path.name, oldest.file.path.name) == (NEWEST, OLDEST)
    assert f"{TORN}: It is not valid JSON" in explain(torn)
    assert (folder / TORN).read_text() == "{"
    assert newest.game.view(None).snapshot()["colors"] == [None, None]


def test_finished_games_are_listed_apart(folder):
    _, won = summaries(finished=True)
    assert won.path == folder / WON


def test_finding_the_newest_game_reads_no_other(folder, monkeypatch):
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    next(saved_games())
    assert read == [folder / NEWEST]


def test_a_game_is_dated_by_its_name(folder):
    assert newest_game().date == datetime(2020, 3, 4, 18, 30)


def test_a_file_with_no_time_in_its_name_comes_last_until_it_is_played(folder):
    written(folder / "zoo.json", good_but())
    assert order() == [NEWEST, WON, OLDEST, "zoo.json"]
    open_game(folder / "zoo.json").file.write(LONGER)
    assert order() == ["zoo.json", NEWEST, WON, OLDEST]


def test_games_are_in_the_order_in_which_they_were_last_played(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (new := SaveFile.in_folder()).write(RECORD)
    for name, other in (OLDEST, new.path.name), (new.path.name, OLDEST):
        open_game(Path(name)).file.write(LONGER)
        assert order() == [name, other, NEWEST, WON]


def test_only_the_first_move_lists_the_folder(folder, monkeypatch):
    (file := SaveFile.in_folder()).write(RECORD)
    monkeypatch.setattr(os, "listdir", pytest.fail)
    file.write(LONGER)
    assert open_game(file.path).record == LONGER


def test_a_game_from_a_clock_that_was_ahead_hides_no_later_one(folder):
    written(folder / "2999-01-01-000000-abc123.json", good_but())
    (file := SaveFile.in_folder()).write(RECORD)
    assert newest_game().file.path == file.path


def test_a_copy_of_the_folder_has_the_same_order_whatever_its_file_times(folder, monkeypatch):
    open_game(folder / OLDEST).file.write(LONGER)
    copy = shutil.copytree(folder, folder.parent / "copy" / "saves")
    monkeypatch.setenv("MANOGAME_HOME", str(copy.parent))
    for day, name in enumerate([OLDEST, NEWEST, WON], 1):
        os.utime(copy / name, (86400 * day,) * 2)
    assert order() == [OLDEST, NEWEST, WON]


def test_playing_the_newest_game_leaves_no_other_file(home):
    file = SaveFile.in_folder()
    file.write(RECORD)
    file.write(LONGER)
    assert [path for path in home.rglob("*") if path.is_file()] == [file.path]


@pytest.mark.parametrize("content", ["", "7", '[[], "gone.json", "../saves/notes.txt"]', None])
def test_a_damaged_list_of_recent_games_hides_no_game_and_stops_no_save(folder, content):
    if content is None:
        (folder / "recent").mkdir()
    else:
        written(folder / "recent", content)
    assert order() == [NEWEST, WON, OLDEST]
    open_game(folder / OLDEST).file.write(LONGER)
    assert open_game(folder / OLDEST).record == LONGER


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "listdir", failing(errno.EACCES))
        (problem,) = saved_games()
        assert newest_game() is None
    assert problem.why is FileAction.LISTING
    assert f"{folder}: Permission is denied" in explain(problem)


def test_looking_for_games_on_a_fresh_install_finds_and_makes_nothing(home):
    assert list(saved_games()) == []
    assert not home.exists()


def test_without_manogame_home_the_systems_folders_are_used(monkeypatch, tmp_path):
    monkeypatch.delenv("MANOGAME_HOME")
    for kind in ("data", "config"):
        usual = tmp_path / kind
        monkeypatch.setattr(f"platformdirs.user_{kind}_path", lambda app, _, at=usual: at / app)
    assert disk.saves_folder() == tmp_path / "data" / "manogame" / "saves"
    assert disk.settings_path() == tmp_path / "config" / "manogame" / "settings.json"
