import errno
import json
import os
import stat
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from manogame.evening.stored import summaries
from manogame.storage import disk, folders
from manogame.storage.problems import FileAction, FileProblem
from manogame.storage.record import decode
from manogame.storage.saves import SaveFile, newest_game, open_game, saved_games
from manogame.words.problems import explain
from tests.storage.files import FIXTURES, GOOD, failing, good_but, written
from tests.tools import needs_links, posix_only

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


def test_a_write_is_flushed_before_it_replaces_the_file_and_the_folder_after(file, monkeypatch):
    flushes = []

    def flush(handle):
        status = os.fstat(handle)
        size = "folder" if stat.S_ISDIR(status.st_mode) else status.st_size
        flushes.append((size, open_game(file.path).record))

    monkeypatch.setattr(os, "fsync", flush)
    file.write(LONGER)
    folder = [] if sys.platform == "win32" else [("folder", LONGER)]  # Windows flushes no folder
    assert flushes == [(file.path.stat().st_size, RECORD), *folder]


def test_what_a_killed_write_left_behind_is_cleared_away(file, tmp_path, monkeypatch):
    def kill(handle):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", kill)
        with pytest.raises(SystemExit):
            file.write(LONGER)
    saved = open_game(file.path)
    assert saved.record == RECORD
    saved.file.write(LONGER)
    assert list(tmp_path.iterdir()) == [file.path]


def test_two_processes_writing_at_once_do_not_share_a_draft(file, tmp_path, monkeypatch):
    def let_another_process_write(handle):
        monkeypatch.setattr(os, "fsync", lambda handle: None)
        monkeypatch.setattr(os, "getpid", lambda: 1)
        disk.write_whole(tmp_path / "theirs", b"theirs")

    monkeypatch.setattr(os, "fsync", let_another_process_write)
    file.write(LONGER)
    assert open_game(file.path).record == LONGER
    assert (tmp_path / "theirs").read_bytes() == b"theirs"


@pytest.mark.parametrize("call", ["replace", "read_bytes"])
def test_a_file_that_a_scanner_holds_for_a_moment_is_saved(file, monkeypatch, call):
    tries = iter([failing(errno.EACCES), failing(errno.EACCES)])
    real = getattr(Path, call)
    monkeypatch.setattr(Path, call, lambda *arguments: next(tries, real)(*arguments))
    file.write(LONGER)
    assert open_game(file.path).record == LONGER


def test_an_outside_edit_of_the_same_length_is_not_overwritten(file):
    edited = file.path.read_bytes().replace(b"acorn", b"maple")
    file.path.write_bytes(edited)
    with pytest.raises(FileProblem, match="changed"):
        file.write(LONGER)
    assert file.path.read_bytes() == edited


@posix_only("a file has no permission bits")
def test_a_private_file_stays_private(file):
    file.path.chmod(0o600)
    file.write(LONGER)
    assert stat.S_IMODE(file.path.stat().st_mode) == 0o600


def test_a_link_stays_a_link(file, tmp_path):
    needs_links(tmp_path)
    (link := tmp_path / "link.json").symlink_to(file.path)
    open_game(link).file.write(LONGER)
    assert link.is_symlink()
    assert open_game(file.path).record == LONGER


@posix_only("a folder cannot be locked")
def test_nobody_writes_while_another_game_is_writing(file, tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_PATIENCE", 0)
    with disk.locked(tmp_path), pytest.raises(FileProblem):
        file.write(LONGER)
    assert open_game(file.path).record == RECORD


def test_a_game_too_long_to_open_is_not_written(file):
    with pytest.raises(FileProblem, match="over 1 MB"):
        file.write(replace(RECORD, moves=("swap",) * 140_000))
    assert open_game(file.path).record == RECORD


def test_a_path_can_be_checked_before_there_is_a_game(file, tmp_path):
    SaveFile(tmp_path / "new.json").check_new()
    assert list(tmp_path.iterdir()) == [file.path]
    for path, cause in [(file.path, "exists"), (tmp_path / "no" / "new.json", "no such folder")]:
        with pytest.raises(FileProblem, match=cause):
            SaveFile(path).check_new()


def test_a_forbidden_folder_is_tried_once(tmp_path, monkeypatch):
    tries, refuse = [], failing(errno.EACCES)
    monkeypatch.setattr(os, "open", lambda *arguments: tries.append(arguments) or refuse())
    with pytest.raises(FileProblem, match="no permission"):
        SaveFile(tmp_path / "new.json").check_new()
    assert len(tries) == 1


def test_a_game_is_deleted_only_as_it_was_listed(file):
    listed = open_game(file.path)
    file.write(LONGER)
    with pytest.raises(FileProblem, match="changed"):
        listed.file.delete()
    open_game(file.path).file.delete()
    assert not file.path.exists()


@pytest.fixture
def folder(home):
    finished = (FIXTURES / "records-v1" / "finished.json").read_bytes()
    oldest_first = {"z": good_but(), "won": finished, "torn": "{", "a": good_but()}
    for day, (name, content) in enumerate(oldest_first.items()):
        os.utime(written(home / "saves" / f"{name}.json", content), (86400 * day,) * 2)
    written(home / "saves" / "notes.txt", "not a game")
    return home / "saves"


def test_a_damaged_file_is_noted_left_alone_and_hides_no_game(folder):
    newest, torn, _won, oldest = saved_games()
    assert (newest.file.path.name, oldest.file.path.name) == ("a.json", "z.json")
    assert "torn.json: The file is cut short" in explain(torn)
    assert (folder / "torn.json").read_text() == "{"
    assert newest.game.view(None).snapshot()["colors"] == [None, None]


def test_finished_games_are_listed_apart(folder):
    _, won = summaries(finished=True)
    assert won.path == folder / "won.json"


def test_finding_the_newest_game_reads_no_other(folder, monkeypatch):
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    next(saved_games())
    assert read == [folder / "a.json"]


@pytest.mark.parametrize("hours_ahead", [1, 365 * 24])
def test_a_date_in_the_future_does_not_beat_newer_games(folder, hours_ahead):
    then = time.time() + hours_ahead * 3600
    os.utime(folder / "z.json", (then, then))
    assert newest_game().file.path.name == "a.json"
    *_, last = saved_games()
    assert last.file.path.name == "z.json"


def test_a_game_just_saved_on_a_drive_whose_clock_is_ahead_is_still_the_newest(folder):
    file, then = SaveFile.in_folder(), time.time() + 3600
    file.write(RECORD)
    os.utime(file.path, (then, then))
    assert newest_game().file.path == file.path


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", failing(errno.EACCES))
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
    assert folders.saves_folder() == tmp_path / "data" / "manogame" / "saves"
    assert folders.settings_path() == tmp_path / "config" / "manogame" / "settings.json"


@posix_only("a folder cannot be locked")
def test_a_drive_that_cannot_lock_still_saves(file, monkeypatch):
    monkeypatch.setattr("fcntl.flock", failing(errno.ENOLCK))
    file.write(LONGER)
    assert open_game(file.path).record == LONGER
