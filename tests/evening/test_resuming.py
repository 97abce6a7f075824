from tests.tools import needs

needs("hypothesis")

import os
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from manogame.evening.evening import Evening
from manogame.storage.saves import SaveFile, open_game
from tests.strategies import finished_records


@settings(max_examples=20)
@given(finished_records(), st.data())
def test_a_game_stopped_at_any_move_opens_and_ends_the_same(monkeypatch, record, data):
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # a real disk makes this slow
    stop = data.draw(st.integers(1, len(record.moves)))
    positions = list(record.positions())
    evening = Evening.of(replace(record, moves=record.moves[: stop - 1]), SaveFile.in_folder())
    evening.play_chosen(record.moves[stop - 1])

    saved = open_game(evening.keyboard_state().saving.path)
    assert saved.game == positions[stop]
    morning = Evening.of(saved.record, saved.file)
    assert morning.keyboard_state().views == evening.keyboard_state().views
    for move in record.moves[stop:]:
        morning.play_chosen(move)
    assert open_game(saved.file.path).game == positions[-1]
