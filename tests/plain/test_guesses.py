"""The guess at whose a last ball is, typed on the line of the move."""

import pytest

from manogame.engine.guesses import NOBODY
from tests.cli.running import run
from tests.evening.tables import table
from tests.pictures import LAST_BALLS
from tests.plain.conftest import CLEARED

CARDS = "joker either:RY either:GB either:GB joker either:RG"
THREE = "Anna", "Bea Kis", "Cili"


def last_balls(colors="RBG", players=THREE, **rules):
    """Anna can push each color's last ball: red at a1, yellow at e1, green at a5, blue at e5."""
    return table(LAST_BALLS, CARDS, colors=colors, players=players, **rules)


@pytest.mark.parametrize(
    ("line", "guess"),
    [
        ("joker e5 bea  kis", 1),
        ("e5 Cili", 2),
        ("joker e1 NOBODY", NOBODY),
        ("１） ｎｏｂｏｄｙ", None),  # her own ball
        ("2) Bea Kis", 1),
        ("joker e5", None),
    ],
)
def test_a_guess_follows_the_move_on_its_line(converse, line, guess):
    client = last_balls()
    converse(client, "a", line)
    assert client.view(None).turn == 2
    assert client.guesses.get(0) == guess


def test_everyone_hears_the_guess_and_the_log_and_the_replay_keep_it(converse):
    client = last_balls()
    out = converse(client, "a", "e5 Cili", "", "log").rpartition(CLEARED)[2]
    told = "Anna guesses that Cili is blue.", "Bea Kis was blue, and is out.", "Anna guessed wrong."
    assert out.index("Everyone, look!") < out.index("\n".join(told))
    assert "1. Anna: Joker, pushed blue. " + " ".join(told) in out
    assert "\n".join(told) in run("replay", client.saving.path, "--text").out


def test_a_private_screen_warns_of_ones_own_last_ball_and_offers_a_guess_for_the_others(converse):
    out = converse(last_balls(), "a")
    assert "  red: 1) a1. That is your own last ball!\n" in out
    assert "  blue: 4) e5. That is the last blue ball! Whoever is blue is out.\n" in out
    assert "add a name: 2 Bea Kis, 2 Cili, 2 nobody.\n" in out


@pytest.mark.parametrize("has_keyboard", [True, False])
def test_a_shared_screen_is_the_same_whoever_owns_the_last_ball(converse, has_keyboard):
    looks, wrong = (["a", "", "b", "", "c", ""], ["1 Anna", "1 Dani"]) if has_keyboard else ([], [])
    own, others = (
        converse(last_balls(colors, open_hands=True), *looks, *wrong, has_keyboard=has_keyboard)
        .rpartition(CLEARED)[2]
        .partition("To carry on")[0]
        for colors in ("RBG", "BRG")
    )
    assert own == others
    assert "add a name: 1 Bea Kis, 1 Cili, 1 nobody.\n" in own
    assert own.count("A guess names a rival") == len(wrong)


def test_hand_overs_stop_when_one_person_is_left(converse):
    client = last_balls(players=("Anna", "Bea", "bot:easy"))
    out = converse(client, "a", "joker a1", "").rpartition(CLEARED)[2]
    assert "Your color is red" not in out
    assert "Your color is blue" in out
    assert "Bea, your move:" in out
    assert "Pass to" not in out


def test_someone_who_plays_beside_stand_ins_is_covered_before_everyone_is_called(converse):
    client = last_balls()
    for name in THREE[1:]:
        client.evening.leave(name)
    out = converse(client, "a", "e5 Cili").partition("Everyone, look!")[0]
    assert "Your color is red" in out
    assert "Your color is red" not in out.rpartition(CLEARED)[2]
