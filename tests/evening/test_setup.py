import pytest

from manogame import Game, Rules
from manogame.engine.chance import read_seed
from manogame.evening.setup import Setup, invent_seed
from manogame.storage.players import read_players
from tests.evening.tables import started
from tests.pictures import WORKED, prepared_record

PLAYERS = read_players(["Anna", "Bea"])


def test_made_up_seeds_have_a_hundred_bits_and_need_no_quotes():
    seeds = {invent_seed() for _ in range(100)}
    assert (len(seeds), len(set("".join(seeds)))) == (100, 2**5)
    assert all(len(seed) == 20 and seed.isalnum() and read_seed(seed) == seed for seed in seeds)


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
        started(Setup(PLAYERS, **choice), tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []


def test_no_choices_deal_a_prepared_board():
    assert Setup.of(prepared_record(WORKED)) is None
