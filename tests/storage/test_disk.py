"""A write is whole, private, and leaves nothing behind."""

import errno
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest

from manogame.storage import disk
from manogame.storage.disk import FileProblem
from manogame.storage.hosted import HostedLink, keep_own_key
from manogame.storage.record import decode
from manogame.storage.saves import SaveFile, open_game
from manogame.storage.settings import Settings, save_settings
from tests.storage.files import failing, good_but, written
from tests.tools import needs_links, posix_only

RECORD = decode(good_but().encode())
LONGER = replace(RECORD, moves=(*RECORD.moves, "joker c3"))
DIES_WHILE_WRITING = """
import os, sys
from pathlib import Path
from manogame.storage.disk import write_file
os.fsync = lambda handle: os._exit(9)
write_file(Path(sys.argv[1]), b"{")
"""


@pytest.fixture
def file(tmp_path):
    file = SaveFile(tmp_path / "game.json")
    file.write(RECORD)
    return file


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_write_is_flushed_before_it_replaces_the_file(file, monkeypatch):
    flushes = []

    def flush(handle):
        flushes.append((os.fstat(handle).st_size, open_game(file.path).record))

    monkeypatch.setattr(os, "fsync", flush)
    file.write(LONGER)
    assert flushes == [(file.path.stat().st_size, RECORD)]


def test_a_kill_leaves_the_game_whole_and_the_next_write_clears_up(file, tmp_path):
    killed = subprocess.run([sys.executable, "-c", DIES_WHILE_WRITING, file.path], check=False)
    assert (killed.returncode, open_game(file.path).record) == (9, RECORD)
    file.write(LONGER)
    assert list(tmp_path.iterdir()) == [file.path]


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_write_names_its_cause_and_leaves_nothing(file, tmp_path, monkeypatch, call):
    monkeypatch.setattr(os, call, failing(errno.ENOSPC))
    with pytest.raises(FileProblem, match="The disk is full"):
        file.write(LONGER)
    assert (list(tmp_path.iterdir()), open_game(file.path).record) == ([file.path], RECORD)


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    with pytest.raises(FileProblem, match="read-only"):
        file.write(LONGER)


def test_nobody_writes_while_another_game_is_writing(file, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_TIMEOUT", 0)
    with disk.locked(file.path), pytest.raises(FileProblem, match="Another program is holding"):
        file.write(LONGER)
    assert open_game(file.path).record == RECORD


@posix_only("a file that is being read cannot be replaced")
def test_games_that_race_for_a_file_never_overwrite_each_other(file):
    def add_wins(_):
        added = 0
        for _try in range(15):
            saved = open_game(file.path)
            with suppress(FileProblem):
                saved.file.write(replace(RECORD, score=(sum(saved.record.score) + 1, 0)))
                added += 1
        return added

    with ThreadPoolExecutor(3) as pool:
        added = sum(pool.map(add_wins, range(3)))
    assert open_game(file.path).record.score == (added, 0)


def test_a_link_stays_a_link(file, tmp_path):
    needs_links(tmp_path)
    (link := tmp_path / "link.json").symlink_to(file.path)
    open_game(link).file.write(LONGER)
    assert link.is_symlink()
    assert open_game(file.path).record == LONGER


def test_a_link_to_itself_is_refused(tmp_path):
    needs_links(tmp_path)
    (link := tmp_path / "link.json").symlink_to(link)
    with pytest.raises(FileProblem, match="symbolic links"):
        open_game(link)
    with pytest.raises(FileProblem, match="symbolic links"):
        SaveFile(link).write(RECORD)


@posix_only("a path has 260 characters at most")
def test_a_file_may_have_the_longest_name(tmp_path):
    SaveFile(path := tmp_path / ("x" * 255)).write(RECORD)
    assert open_game(path).record == RECORD


@posix_only("a file has no permission bits")
def test_all_that_we_create_is_for_its_owner_only(tmp_path, monkeypatch):
    monkeypatch.setenv("MANOGAME_HOME", str(tmp_path / "on" / "the" / "way"))
    modes, usual = set(), os.umask(0)

    def look(handle=None):
        modes.update((path.is_dir(), mode(path)) for path in tmp_path.rglob("*"))

    monkeypatch.setattr(os, "fsync", look)
    try:
        save_settings(Settings())
        older, newer = SaveFile.in_folder(), SaveFile.in_folder()
        for file in newer, older, SaveFile(tmp_path / "game.json"):
            file.write(RECORD)
        HostedLink(6266).save(older.path)
        keep_own_key("link", "key", "Anna")
    finally:
        assert os.umask(usual) == 0
    look()
    assert modes == {(True, 0o700), (False, 0o600)}


@posix_only("a file has no permission bits")
def test_an_open_folder_of_saves_is_closed_but_the_users_own_choices_stay(home, file):
    old = written(home / "saves" / "old.json", good_but())
    for path, bits in (home, 0o755), (old.parent, 0o755), (file.path, 0o640):
        path.chmod(bits)
    open_game(old).file.write(LONGER)
    file.write(LONGER)
    assert (mode(old.parent), mode(home), mode(file.path)) == (0o700, 0o755, 0o640)
