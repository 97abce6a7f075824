"""A crash tells where it happened, and no secret."""

import errno
import tempfile
from pathlib import Path

import pytest

from manogame.showing import moments
from tests.cli.running import ACORN, run, saved
from tests.tools import posix_only


@pytest.fixture
def crashing(monkeypatch):
    def crash_in_narration(*_):
        secret = "acorn"
        try:
            raise KeyError(secret)
        except KeyError as error:
            raise ExceptionGroup(secret, [ZeroDivisionError(secret)]) from error

    monkeypatch.setattr(moments, "in_words", crash_in_narration)


def report_named_in(err):
    return Path(err.splitlines()[-1].partition(": ")[2])


def test_the_report_has_stacks_and_types_but_no_values(crashing, home):
    status, _, err = run(*ACORN, piped=["joker a1"])
    assert (status, len(err.splitlines())) == (1, 2)
    assert report_named_in(err).parent == home
    report = report_named_in(err).read_text()
    for clue in "crash_in_narration", "\nKeyError\n", "\nZeroDivisionError\n":
        assert clue in report
    assert "acorn" not in report + err
    assert saved(home)["moves"] == ["joker a1"]


def test_only_the_command_that_finds_the_game_is_printed(crashing):
    _, out, err = run(*ACORN, "--save", "game.json", piped=["joker a1"])
    assert out.endswith("To carry on: manogame resume game.json\n")
    assert "resume" not in err


def test_with_no_data_folder_the_report_goes_to_the_temp_folder(
    crashing, home, tmp_path, monkeypatch
):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    assert report_named_in(run(*ACORN, piped=["1"]).err).parent == tmp_path / "temp"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, "The disk is full."),
        (errno.EDQUOT, "The disk is full."),
        (errno.EFBIG, "The system says: File too large."),
    ],
)
def test_output_to_a_full_disk_is_an_error_and_no_crash(monkeypatch, code, cause):
    def fill_disk(*_):
        raise OSError(code, "File too large")

    monkeypatch.setattr("manogame.plain.story.tell_story", fill_disk)
    assert run("replay", "--seed", "1") == (1, "", f"The output cannot be written. {cause}\n")


@posix_only("files have no modes")
def test_the_report_and_its_folder_are_for_their_owner_only(home, monkeypatch):
    monkeypatch.setattr("manogame.cli.rules.print_rules", None)
    report = report_named_in(run("rules").err)
    assert (report.stat().st_mode & 0o777, home.stat().st_mode & 0o777) == (0o600, 0o700)
