"""An evening of rematches keeps no old screens or games."""

import gc
import weakref

from tests.cli.running import first_moves, write_record
from tests.evening.tables import resumed
from tests.tui.driving import Driven, in_a_loop


@in_a_loop
async def test_the_end_screen_is_let_go_in_the_rematch(tmp_path):
    match = resumed(write_record(tmp_path / "game.json", first_moves()))
    async with Driven(match) as game:
        end_screen = weakref.ref(game.app.screen)
        await game.press("enter")
        assert "Pass to Bea" in game.text
        await game.press("q", "m")
        gc.collect()
        assert end_screen() is None


@in_a_loop
async def test_the_first_game_does_not_hold_on_to_those_after_it(tmp_path):
    first = resumed(write_record(tmp_path / "game.json", first_moves()))
    async with Driven(first) as game:
        await game.press("enter")
        assert "Pass to Bea" in game.text
        assert (first.successor, first.listeners) == (None, [])
