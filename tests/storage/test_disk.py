import errno
import os

import pytest

from manogame.storage.disk import locked, write_whole
from tests.tools import posix_only


@pytest.fixture
def left_after_a_write(tmp_path):
    """Two games were killed while they wrote: one just now, and one long ago."""
    (tmp_path / ".manogame-1-1.tmp").touch()
    for name in ".manogame-2-2.tmp", ".manogame.tmp":
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (86400, 86400))

    def write():
        with locked(tmp_path):
            write_whole(tmp_path / "game.json", b"{}")
        return {path.name for path in tmp_path.iterdir()}

    return write


@posix_only("a folder has no lock")
def test_the_next_write_clears_away_every_draft_that_a_kill_left(left_after_a_write):
    assert left_after_a_write() == {"game.json"}


def test_with_no_lock_a_fresh_draft_may_be_another_games_and_stays(left_after_a_write, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    if os.name == "posix":
        monkeypatch.setattr("fcntl.flock", refuse)
    assert left_after_a_write() == {"game.json", ".manogame-1-1.tmp"}
