import pytest

from manogame import Game, Rules
from manogame.engine.chance import read_seed
from manogame.match.local import LocalPlace
from manogame.match.running import Match
from manogame.match.setup import Setup, invent_seed
from manogame.storage.players import read_players
from manogame.storage.saves import open_game
from manogame.words.narration import tell_score
from tests.match.tables import resumed, table
from tests.pictures import LAST_BALLS, WORKED, prepared_record

PLAYERS = read_players(["Anna", "Bea"])


def test_made_up_seeds_differ_and_are_typed_as_they_are_shown():
    seeds = {invent_seed() for _ in range(100)}
    assert len(seeds) > 95
    assert all(seed.isascii() and read_seed(seed) == seed for seed in seeds)


def test_chosen_colors_lie_face_up_on_the_seeds_board():
    record = Setup(PLAYERS, seed="acorn", colors="gy").record()
    assert record.game() == Game.new(2, "acorn", Rules(face_up=True), colors=["G", "Y"])
    assert Setup.of(record).record() == record


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"colors": "RR"}, "same color"),
        ({"colors": "R"}, "need 2 colors"),
        ({"colors": "RX"}, "R, Y, G and B"),
        ({"seed": ""}, "seed is empty"),
    ],
)
def test_a_wrong_choice_starts_nothing(tmp_path, choice, cause):
    with pytest.raises(ValueError, match=cause):
        Match.start(Setup(PLAYERS, **choice), tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []


def test_no_choices_deal_a_prepared_board():
    assert Setup.of(prepared_record(WORKED)) is None


def test_a_rematch_keeps_the_table_and_its_colors_on_a_new_deal():
    place = LocalPlace(Match.start(Setup(PLAYERS, Rules(size=7), "acorn", "GY")))
    rematch = place.rematch()
    assert (rematch.players, rematch.rules) == (PLAYERS, Rules(size=7, face_up=True))
    assert rematch.public_view().snapshot()["colors"] == ["G", "Y"]
    assert rematch.public_view().board != place.public_view().board


def test_the_score_runs_on_through_rematches_and_bedtime():
    first = table(LAST_BALLS, "joker", "joker a1")
    assert tell_score(first) == "Score: Anna 0, Bea 1"
    second = first.rematch()
    second.play(second.private_view().legal_moves()[0])
    second = resumed(second.saving.path)
    assert second.score == (0, 1)
    while not second.is_over:
        second.play(second.private_view().legal_moves()[0])
    assert second.rematch().score == [(1, 1), (0, 2)][second.public_view().winner]
    assert open_game(first.saving.path).game.winner == 1
