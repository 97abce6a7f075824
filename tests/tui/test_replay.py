from dataclasses import replace

import pytest

from manogame.match.replay import Replay
from manogame.match.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from manogame.tui.screens import replay
from tests.pictures import HIT, WILD, WORKED, played_out, prepared_record, seed_rolling
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")
RECORD = played_out(Setup(read_players(["Anna", "Bea"]), seed="acorn").record())
GAMES = list(RECORD.positions())


def shown(viewer):
    return viewer.app.screen.scene.view


@in_a_loop
async def test_it_steps_both_ways_and_jumps_to_either_end_or_to_a_turn():
    async with Driven(Replay(RECORD)) as viewer:
        for key, position in ("left", 0), ("right", 1), ("end", -1), ("right", -1), ("left", -2):
            await viewer.press(key)
            assert shown(viewer).history == GAMES[position].history
        await viewer.press("home")
        await viewer.click(" 4 Bea")
        assert shown(viewer).turn == 4
        await viewer.press("pagedown")
        await viewer.click("↑")
        assert shown(viewer).turn == 13


@in_a_loop
async def test_it_plays_to_the_end_at_one_of_three_speeds(monkeypatch):
    monkeypatch.setattr(replay, "_PAUSE", 0)
    async with Driven(Replay(RECORD)) as viewer:
        for speed in "fast", "slow", "normal":
            await viewer.press("s")
            assert f"s {speed}" in viewer.lines[-1]
        await viewer.press("space")
        assert shown(viewer).winner == GAMES[-1].winner


@in_a_loop
async def test_v_goes_through_face_up_an_onlooker_and_each_player():
    async with Driven(Replay(RECORD)) as viewer:
        for letters in "BR", "??", "B?", "?R", "BR":
            assert "".join(c.letter if c else "?" for c in shown(viewer).colors) == letters
            await viewer.press("v")


@in_a_loop
async def test_an_unfinished_game_shows_only_an_onlookers_view():
    async with Driven(Replay(replace(RECORD, moves=RECORD.moves[:3]))) as viewer:
        for key in "v", "v", "end":
            await viewer.press(key)
            assert viewer.app.screen.scene.display[:2] == ((None, None), None)


@in_a_loop
async def test_a_bounce_replays_throw_by_throw():
    record = prepared_record(WORKED, "bounce joker", seed=seed_rolling(WILD, HIT))
    record = replace(record, moves=("bounce a5", "aim c2", "aim c2"))
    async with Driven(Replay(record), Settings()) as viewer:
        await viewer.press("right", "right")
        assert "flies wild" in viewer.words
        await viewer.pilot.press("right")
        await viewer.settle()
        assert shown(viewer).bounce.at is not None
