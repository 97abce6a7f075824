"""Evidence, open hands, the last ball, and someone who has to go home."""

import re

import pytest

from tests.cli.running import ACORN, first_moves, run, saved, write_record
from tests.plain.conftest import CLEARED

pytestmark = pytest.mark.usefixtures("hasty_review")
OPEN_HANDS = *ACORN, "--open-hands"
LOOKS = ["a", "", "b", ""]


def test_pushes_and_log_give_the_evidence_even_at_a_hand_over():
    typed = ["pushes", "log", "a", "joker a1", "b", "side:RY c1"]
    out = run(*ACORN, typed=[*typed, "pushes", "log"]).out
    assert "Anna has pushed nothing.\nBea has pushed nothing.\n" in out
    assert "No turn has been played yet.\n" in out
    assert "Anna has pushed: 1 blue.\nBea has pushed: 1 yellow.\n" in out
    assert "1. Anna: Joker, pushed blue.\n2. Bea: Side by side (red, yellow), pushed y" in out


def test_the_table_is_called_before_a_first_throw_only_where_it_looked_away():
    moss, call = (
        ("play", "Anna", "Bea", "--seed", "moss"),
        "Everyone, look! Anna is about to throw!",
    )
    public = run(*moss, typed=["a", "bounce b3", "1", "1"]).out.partition(CLEARED)[2]
    assert public.count(call) == 1
    assert public.index(call) < public.index("Try 1 of 3")
    assert call not in run(*moss, "--face-up", typed=["bounce b3", "1"]).out


def test_with_open_hands_everyone_has_one_look_and_then_nothing_is_covered():
    out = run(*OPEN_HANDS, typed=[*LOOKS, "1", "hand", "1", "1"]).out
    annas, beas, game = (page for page in out.split(CLEARED) if page.strip())
    assert "Your color is blue" in annas
    assert "Your color is red" in beas
    assert not re.search("Your color|Pass to", game)
    assert "Turn 4: Bea." in game
    assert re.search("Anna holds: .*\nBea holds: ", game)


def test_with_open_hands_color_and_hint_first_ask_the_others_to_look_away():
    for word, secret in ("color", "Anna is blue."), ("hint", "Hint: "):
        out = run(*OPEN_HANDS, typed=[*LOOKS, word, "1", "a", ""]).out
        private, _, after = out.partition("look away!")[2].partition(CLEARED)
        assert private.index("Type A, or help") < private.index(secret)
        assert out.count(secret) == 1
        assert "blue: 1) a1" in after


def test_a_resumed_game_with_open_hands_gives_a_look_only_to_who_has_not_moved(home):
    run(*OPEN_HANDS, piped=["1"])
    out = run("resume", typed=["b", ""]).out
    assert re.findall(r"Pass to (\w+)", out) == ["Bea"]


def test_a_pipe_with_open_hands_gets_the_moves_but_no_color():
    out = run(*OPEN_HANDS, piped=["1"]).out
    assert "Side by side" in out
    assert "Your color" not in out


def test_a_last_ball_waits_until_everyone_looks(tmp_path):
    *earlier, last = first_moves()
    path = write_record(tmp_path / "game.json", earlier)
    out = run("resume", path, typed=["a", "b", last, ""]).out
    before, asked, after = out.rpartition(CLEARED)[2].partition("drop. Press Enter:")
    assert asked
    assert "is out" not in before
    assert "Bea was red, and is out." in after


def test_only_who_had_to_push_their_own_last_ball_gets_a_line_for_it():
    forced = run("play", "Anna", "Bea", "--seed", "7", "--face-up", typed=first_moves(seed="7")).out
    (loser,) = re.findall(r"(\w+) had no other ball to push!", forced)
    assert re.search(rf"{loser} was \w+, and is out", forced)
    assert "no other ball" not in run(*ACORN, "--face-up", typed=first_moves()).out


def test_where_everyone_watches_a_last_ball_does_not_wait_and_a_pipe_is_told_nothing_new():
    typed = run(*ACORN, "--face-up", typed=first_moves()).out
    assert "Everyone, look! A last ball is about to drop.\n" in typed
    assert " wins!" in typed
    piped = run(*ACORN, "--face-up", piped=first_moves()).out
    assert not re.search("Everyone, look|Score|rematch", piped)


def test_a_throw_has_one_percentage_the_balls_in_reach_and_every_aim():
    out = run("play", "Anna", "bot:easy", "--seed", "moss", piped=["bounce a1"]).out
    assert (
        "Tries left: 3.\n"
        "  Best: 4) c3, with a 45% chance to land beside a ball.\n"
        "  Within its reach: c1 yellow, b2 red, d2 blue, b3 blue, d3 yellow, a4 green, c4 yellow, "
        "b5 yellow.\n"
        "  Other holes: 1) a1, 2) c2, 3) a3, 5) b4, 6) e4\n"
    ) in out


def test_a_gnome_plays_on_for_whoever_leaves_and_the_last_person_is_still_handed_over_to(home):
    out = run(*ACORN, typed=["gnome", "gnome ANNA", "b", "1"]).out
    assert "Type one of these: gnome 1 (Anna), gnome 2 (Bea)." in out
    order = "A gnome plays on for Anna.", "Anna (gnome) plays", "Pass to Bea", "Your color is red"
    assert re.search(".*".join(map(re.escape, order)), out, re.S)
    assert out.count("Pass to Bea") == 1
    assert saved(home)["players"][0] == {"name": "Anna", "bot": "normal"}
