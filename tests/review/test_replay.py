from dataclasses import replace

import pytest

from manogame import Game, Rules
from manogame.review.replay import Everyone, Replay
from manogame.storage.code import decode_code
from manogame.storage.saves import open_game
from tests.pictures import WORKED, played_out, prepared_record
from tests.storage.files import FIXTURES

FINISHED = played_out(prepared_record(WORKED))
UNFINISHED = open_game(FIXTURES / "records-v1" / "mid-bounce.json").record


def test_a_finished_game_is_seen_from_any_viewpoint():
    replay = Replay(FINISHED)
    seen = {
        viewpoint: replay.view(0, viewpoint).snapshot()["colors"] for viewpoint in replay.viewpoints
    }
    assert seen == {Everyone.FACE_UP: ["R", "B"], None: [None] * 2, 0: ["R", None], 1: [None, "B"]}


def test_each_snapshot_has_the_move_made_from_it_in_notation():
    shouted = replace(FINISHED, moves=tuple(move.upper() for move in FINISHED.moves))
    assert list(Replay(shouted).snapshots()) == [
        game.snapshot() | {"move": move}
        for game, move in zip(FINISHED.positions(), [*FINISHED.moves, None], strict=True)
    ]


def test_an_unfinished_game_shows_only_what_an_onlooker_saw():
    replay = Replay(UNFINISHED)
    assert (replay.viewpoints, replay.setup, replay.code) == ([None], None, None)
    for position, (game, line) in enumerate(
        zip(UNFINISHED.positions(), replay.snapshots(), strict=True)
    ):
        assert line == game.view(None).snapshot() | {"move": line["move"]}
        assert (
            replay.view(position, Everyone.FACE_UP) == replay.view(position, 0) == game.view(None)
        )


def test_reveal_spoils_it_on_purpose():
    replay = Replay(UNFINISHED, reveal=True)
    assert list(replay.snapshots())[-1] == UNFINISHED.game().snapshot() | {"move": None}
    assert replay.setup.seed == "moss"
    assert decode_code(replay.code).game() == UNFINISHED.game()


def test_a_seed_is_played_out_the_same_every_time():
    rules = Rules(corner_push=True)
    first, second = (list(Replay.of_seed(seed, 3, rules).snapshots()) for seed in ("Oak", "oak "))
    assert first == second
    assert Game.new(3, "oak", rules).snapshot().items() <= first[0].items()
    assert first[-1]["winner"] is not None


@pytest.mark.parametrize("players", [1, 5])
def test_a_seed_needs_two_to_four_players(players):
    with pytest.raises(ValueError, match=f"2 to 4 players, not {players}"):
        Replay.of_seed("oak", players, Rules())
