import re

import pytest

from manogame.engine.board import spot_of
from manogame.engine.moves import Aim, Play, Push, Stay
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.saves import open_game
from tests.evening.tables import started
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")


def start(*players):
    return started(Setup(read_players(players), seed="acorn"))


@in_a_loop
async def test_space_and_enter_alone_finish_a_game_and_start_a_rematch():
    client = start("Anna", "Bea", "Cili")
    async with Driven(client) as game:
        while " wins!" not in game.text:
            await game.press("space" if "Pass to" in game.text else "enter")
        saved = open_game(client.saving.path)
        assert f"{client.names[saved.game.winner]} wins!" in game.text
        winner = client.names[saved.game.winner]
        await game.press("enter")
        assert "Pass to Bea" in game.text
        assert f"●○○ ? {winner}" in game.text


@in_a_loop
async def test_the_mouse_alone_finishes_a_game():
    client = start("Anna", "Bea")
    async with Driven(client) as game:

        async def click_hole(hole):
            layout = game.app.screen.table_layout
            x, row = layout.grid.center(*spot_of(hole))
            await game.click((layout.board.x + x, layout.board.row + row + 1))

        while " wins!" not in game.text:
            if button := re.search(
                "Space: show my cards|Enter: everyone is looking|Nobody's", game.text
            ):
                await game.click(button[0])
                continue
            view = game.app.screen.table.stage.view
            match view.legal_moves()[-1]:
                case Play(card, hole):
                    await game.click((50 + 14 * view.hand.index(card), 8))
                    await click_hole(hole)
                    if "lick again" in game.words:
                        await click_hole(hole)
                case Aim(hole) if view.bounce.at is None:
                    await click_hole(hole)
                case Aim() | Push() | Stay():
                    await game.click("Stay here")
                case _:
                    await game.click("swap both cards")
        assert {"aim", "joker"} <= {
            move.split()[0] for move in open_game(client.saving.path).record.moves
        }
        assert client.guesses
        await game.click("menu")
        assert "Play again" in game.text
