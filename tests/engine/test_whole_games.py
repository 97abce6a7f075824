from tests.tools import needs

needs("hypothesis")

from collections import Counter
from contextlib import suppress
from dataclasses import FrozenInstanceError
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manogame import Game, IllegalMove, Rules
from manogame.engine.board import Board, hole_name, holes_in
from manogame.engine.cards import read_card, targets
from manogame.engine.chance import read_seed
from manogame.engine.moves import read_move
from tests.engine import naive
from tests.pictures import legal
from tests.strategies import boards, finished_records

KINDS = sorted(set(naive.CARDS))
EVERY_MOVE = [
    *(
        read_move(f"{verb} {hole}")
        for verb in [*KINDS, "aim", "push"]
        for hole in naive.by_hole(["." * 7] * 7)
    ),
    read_move("stay"),
    read_move("swap"),
]


def balls(position):
    lifted = position["bounce"]["color"] if position["bounce"] else ""
    return Counter("".join(position["board"]).replace(".", "") + lifted)


@given(boards(), st.booleans())
def test_every_card_has_the_targets_that_a_naive_search_finds(rows, easy_lonely):
    size = len(rows)
    board, rules = Board.filled(size, "".join(rows)), Rules(size, easy_lonely=easy_lonely)
    for card in KINDS:
        found = [hole_name(hole) for hole in holes_in(targets(read_card(card), board, rules))]
        assert found == naive.targets(naive.by_hole(rows), card, easy_lonely)


@given(finished_records())
def test_the_naive_rules_agree_on_every_position(record):
    table = naive.Table(len(record.players), record.seed, record.rules)
    for game, move in zip(record.positions(), [*record.moves, None], strict=True):
        assert game.snapshot() == table.snapshot()
        if move:
            table.play(move)


@given(finished_records())
def test_no_card_is_lost_and_only_the_pushed_ball_leaves(record):
    positions = [game.snapshot() for game in record.positions()]
    for (before, now), move in zip(pairwise(positions), record.moves, strict=True):
        held = [card for hand in now["hands"] for card in hand]
        assert sorted(held + now["deck"] + now["discard"]) == naive.CARDS
        verb, _, hole = move.partition(" ")
        pushed = [] if verb in ("bounce", "aim", "stay", "swap") else [hole]
        gone = Counter(naive.by_hole(before["board"])[hole] for hole in pushed)
        assert balls(now) + gone == balls(before)


@given(finished_records())
def test_the_game_ends_just_when_one_player_has_balls(record):
    for game in record.positions():
        position = game.view(game.current).snapshot()
        left = [seat for seat, color in enumerate(game.colors) if balls(position)[color.letter]]
        assert game.winner == (left[0] if len(left) == 1 else None)
    assert game.winner is not None


@settings(max_examples=12)
@given(finished_records(), st.integers(0, 9))
def test_legal_moves_play_the_others_are_refused_and_neither_changes_the_game(record, first):
    games = list(record.positions())
    bounces = [game for game in games if game.bounce]
    for game in [*games[first::10], *bounces[:4], games[-1]]:
        before, played = (game.snapshot(), list(game.history)), []
        for move in EVERY_MOVE:
            with suppress(IllegalMove):
                game.play(move)
                played.append(str(move))
        assert sorted(played) == sorted(legal(game))
        assert (game.snapshot(), list(game.history)) == before


def test_neither_assignment_nor_a_snapshot_can_change_a_game():
    game = Game.new(2, "acorn").play("joker a1")
    with pytest.raises(FrozenInstanceError):
        game.winner = 0
    game.snapshot()["hands"][0].clear()
    assert len(game.snapshot()["hands"][0]) == 2


@given(st.text(st.characters(categories=["L", "M", "N"]), min_size=1, max_size=20))
def test_a_seed_that_was_shown_can_be_typed_again(typed):
    assert read_seed(read_seed(typed)) == read_seed(typed)
