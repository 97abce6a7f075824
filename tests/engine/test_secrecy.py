from tests.tools import needs

needs("hypothesis")

import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manogame import Game
from tests.pictures import after, deck_starting
from tests.strategies import finished_records, seeds, unfinished_records, with_other_secrets


@pytest.mark.parametrize("open_hands", [False, True])
@given(data=st.data(), luck=st.integers(0, 999))
def test_a_view_is_the_same_whatever_it_may_not_know(open_hands, data, luck):
    record = data.draw(unfinished_records(face_up=False, open_hands=open_hands))
    game = record.game()
    for seat in (None, *range(len(record.players))):
        view, other = game.view(seat), with_other_secrets(game, seat, luck).view(seat)
        assert view == other
        assert view.snapshot() == other.snapshot()


@given(seeds, st.sampled_from(["RY", "RG"]), st.sampled_from(["lonely", "bounce", "side:RG"]))
def test_the_history_does_not_tell_what_the_other_seat_kept_or_drew(seed, colors, kept):
    def seen(seed, colors, kept):
        deck = deck_starting("joker", "side:YB", "joker", kept, "either:GB", "either:RY")
        deck[5:] = deck[5:][:: 1 if kept == "lonely" else -1]
        game = Game.new(2, seed, board=["RYGB."] * 5, colors=list(colors), deck=deck)
        return after(game, "joker a1", "joker b1").view(0)

    assert seen(seed, colors, kept) == seen("acorn", "RB", "diagonal:RY")


@given(unfinished_records())
def test_nothing_in_a_view_leads_to_the_seed_or_the_game(record):
    game = Game.new(2, f"secret {record.seed}", record.rules)
    for _ in record.moves[:8]:
        game = game.play(game.legal_moves()[0]) if game.winner is None else game
    everything = pickle.dumps(game.view(0))
    assert b"secret" not in everything
    assert b"engine.game" not in everything


@given(finished_records(open_hands=False))
def test_open_hands_change_neither_the_deal_nor_the_play(record):
    opened = replace(record, rules=replace(record.rules, open_hands=True))
    assert opened.game().snapshot() == record.game().snapshot()
