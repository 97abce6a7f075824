"""An evening of rematches keeps no old pages or pictures."""

import gc
import weakref

from textual.strip import Strip

from manogame.tui.screens.page import PlayClient
from tests.evening.tables import acorn, finish
from tests.tui.driving import Driven, in_a_loop


@in_a_loop
async def test_a_rematch_leaves_no_page_no_listener_and_no_drawn_line_behind(no_waiting):
    async def play_one():
        await game.post(PlayClient(finish(client)))
        end_page = weakref.ref(game.app.screen)
        assert "wins!" in game.text
        client.evening.reset_score()
        client.evening.deal("acorn")
        await game.until("Pass to")
        gc.collect()
        assert end_page() is None
        return sum(isinstance(each, Strip) for each in gc.get_objects())

    async with Driven(client := acorn()) as game:
        lines = [await play_one() for _ in range(4)]
        assert (len(client.listeners), len(game.app.screen_stack)) == (1, 2)
        assert lines[3] - lines[1] < 24
