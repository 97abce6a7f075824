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
async def test_a_rematch_adds_no_listener_and_no_page(tmp_path):
    place = resumed(write_record(tmp_path / "game.json", first_moves()))
    listeners = place.controls._evening.listeners
    async with Driven(place) as game:
        before = len(listeners), len(game.app.screen_stack)
        await game.press("n")
        await game.click("Start the game")
        assert "Pass to Bea" in game.text
        assert (len(listeners), len(game.app.screen_stack)) == before
