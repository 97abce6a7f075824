"""Moves from a pipe."""

import os
import subprocess

import pytest

from tests.cli.running import ACORN, ANNAS_SECRETS, PROGRAM, first_moves, run, saved

pytestmark = pytest.mark.usefixtures("hasty_review")
TWO_MOVES = ["joker a1", "side:RY c1"]


def test_a_whole_game_ends_with_the_winner_the_colors_and_the_recap(home):
    status, out, err = run(*ACORN, piped=[*first_moves(), "never read"])
    assert (status, err) == (0, "")
    assert saved(home)["moves"] == first_moves()
    game, _, ending = out.partition(" wins!\n")
    assert "acorn" not in game
    for part in "Anna is blue. Bea was red.", "--seed acorn", "turning point":
        assert part in ending
    assert ending.count("manogame replay mano1") == 1
    assert out.isascii()


@pytest.mark.parametrize(
    "data",
    [
        b"joker a1\nside:RY c1",
        b"\xef\xbb\xbfjoker a1\r\n\r\n  \r\n\xef\xbb\xbfside:RY c1\r\n",
        b"joker a1\rside:RY c1\r",
        "joker a1\r\nside:RY c1\r\n".encode("utf-16"),
        "\ufeffjoker a1\nside:RY c1\n".encode("utf-16-be"),
        b" JOKER\tA1 \nside : yr c1\n",
        b"11\n1\n",
        b"11)\n01.\n",
        "ｊｏｋｅｒ\u3000ａ１\nＢＯＡＲＤ\n１）\n".encode(),
    ],
)
def test_moves_are_read_however_they_were_saved(data, home):
    assert run(*ACORN, piped=data).status == 0
    assert saved(home)["moves"] == TWO_MOVES


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"side:RY b1", '"side:RY b1": b1 is empty.'),
        (b"0", '"0": The moves are numbered from 1 to 18.'),
        (b"19", '"19": The moves are numbered from 1 to 18.'),
        (b"\x1b[2J", '"?[2J": '),
        ("1 Zsófi".encode("cp1250"), '"1 Zs\ufffdfi": That is not UTF-8 text.'),
        (b"1 2", '"1 2": A guess names a rival'),
    ],
)
def test_a_wrong_line_is_named_and_the_game_so_far_is_saved(line, complaint, home):
    status, out, err = run(*ACORN, piped=b"joker a1\n\n" + line + b"\nside:RY c1\n")
    assert status == 1
    assert err.startswith(f"Line 3, {complaint}")
    assert "manogame resume " in out
    assert saved(home)["moves"] == ["joker a1"]


@pytest.mark.parametrize("ending", [[], ["QUIT", "1"]])
def test_the_end_of_input_or_quit_says_how_to_resume(ending, home):
    status, out, _ = run(*ACORN, piped=[*TWO_MOVES, *ending])
    assert status == 0
    assert f"manogame resume {home.as_posix()}" in out.splitlines()[-1]
    assert saved(home)["moves"] == TWO_MOVES


def test_a_game_with_no_moves_leaves_nothing(home):
    assert run().out.endswith("To play again: manogame\n")
    assert not home.exists()


def test_secrets_are_told_only_when_a_line_asks():
    unasked = run(*ACORN).out
    assert not [secret for secret in ANNAS_SECRETS if secret in unasked]
    asked = run(*ACORN, piped=["hand", "color"]).out
    assert "Anna holds: Either-or (red, blue); Joker.\nAnna is blue.\n" in asked
    assert "Bea holds" not in asked
    assert "Bea is" not in asked


def test_a_lone_human_sees_their_own_secrets_and_not_the_gnomes():
    out = run("play", "Anna", "bot:easy", "--seed", "acorn", piped=["hand", "color", "1"]).out
    assert all(secret in out for secret in ANNAS_SECRETS)
    assert "Pip plays " in out
    assert "Pip holds" not in out
    assert "Pip is " not in out


def test_gnomes_alone_play_to_the_end():
    out = run("play", "bot:easy", "bot:easy").out
    assert "Row 5: " in out
    assert " wins!" in out


def test_a_program_gets_each_answer_before_it_sends_the_next_line_or_closes_the_pipe():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*PROGRAM, *ACORN], **pipes) as game:
        for line, answer in (b"1\n", b"Anna pushes"), (b"1\n", b"Bea pushes"):
            os.write(game.stdin.fileno(), line)
            assert any(said.startswith(answer) for said in game.stdout)
        if os.name == "posix":
            game.terminate()
            assert (game.wait(), game.stderr.read()) == (0, b"")
