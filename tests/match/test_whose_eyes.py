import pytest

from manogame.match.running import Match
from manogame.storage.saves import open_game
from tests.match.tables import table
from tests.pictures import LAST_BALLS, WORKED


@pytest.mark.parametrize(
    ("players", "face_up", "hand_over"),
    [
        (["Anna", "Bea", "bot:easy"], False, True),
        (["Anna", "Bea", "bot:easy"], True, False),
        (["bot:easy", "Anna", "bot:easy"], False, False),
    ],
)
def test_only_people_with_secrets_hand_over(players, face_up, hand_over):
    assert table(WORKED, colors="RYB", players=players, face_up=face_up).has_hand_over is hand_over


def test_the_table_sees_nobodys_cards_and_the_mover_their_own():
    match = table(WORKED, "joker", "joker a1")
    assert match.public_view().snapshot()["colors"] == [None, None]
    assert match.private_view().snapshot()["colors"] == [None, "B"]


@pytest.mark.parametrize(
    ("third", "colors"), [("Bea", [None, None, None]), ("bot:easy", [None, "Y", None])]
)
def test_a_gnomes_cards_are_never_shown(third, colors):
    match = table(WORKED, colors="RYB", players=["bot:easy", "Anna", third])
    assert not match.is_humans_turn
    assert match.private_view() == match.public_view()
    assert match.public_view().snapshot()["colors"] == colors


def test_the_match_knows_when_only_gnomes_are_left():
    match = table(LAST_BALLS, "joker", colors="RYB", players=["Anna", "bot:easy", "bot:easy"])
    assert not match.humans_are_out
    match.play("joker a1")
    assert (match.humans_are_out, match.is_over) == (True, False)


def test_a_gnome_plays_the_same_after_resuming():
    match = table(WORKED, players=["bot:easy", "bot:normal"])
    match.play(match.gnome_move())
    while not match.is_over:
        move = match.gnome_move()
        assert Match.resume(open_game(match.path)).gnome_move() == move
        match.play(move)
