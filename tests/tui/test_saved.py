from dataclasses import replace

import pytest
from textual.events import Paste

from manogame import Rules
from manogame.evening.stored import summaries
from manogame.storage import saves
from manogame.storage.code import encode_code
from manogame.storage.folders import saves_folder
from manogame.storage.players import read_players
from manogame.storage.record import Record, encode
from tests.pictures import played_out
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")
RECORD = played_out(Record("acorn", Rules(), read_players(["Anna", "Bea"])))
WINNER = RECORD.players[RECORD.game().winner].name


def save(count, record=RECORD, name="game"):
    saves_folder().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (saves_folder() / f"{name}{number}.json").write_bytes(encode(record))


async def paste(game, text):
    game.app.post_message(Paste(text))
    await game.pilot.pause()
    await game.settle()


@pytest.mark.parametrize("size", [(80, 20), (48, 36)])
@in_a_loop
async def test_replays_shows_each_games_winner(size):
    save(1)
    async with Driven(size=size) as game:
        await game.click("Replays")
        assert f"{WINNER} wins! Anna, Bea" in game.words


@in_a_loop
async def test_games_are_opened_only_as_they_come_near_and_not_again_on_coming_back(monkeypatch):
    save(100)
    opened, open_game = [], saves.open_game
    monkeypatch.setattr(saves, "open_game", lambda path: opened.append(path) or open_game(path))
    async with Driven() as game:
        await game.click("Replays")
        at_first = len(opened)
        await game.press("enter", "escape")
        assert len(opened) == at_first < 50
        await game.press(*["end"] * 5)
        assert len(set(opened)) == 100


@in_a_loop
async def test_continue_finds_games_behind_finished_ones():
    save(3, replace(RECORD, moves=RECORD.moves[:1]), "a")
    save(30)
    async with Driven() as game:
        await game.click("Continue")
        assert game.words.count("Anna, Bea") == 3


@in_a_loop
async def test_a_pasted_code_opens_and_a_damaged_one_gets_its_cause():
    code = encode_code(RECORD)
    async with Driven() as game:
        await game.click("Replays")
        assert "paste its code" in game.words
        assert "choose" not in game.lines[-1]
        await paste(game, code[:-2])
        assert "cut short or mistyped" in game.words
        await paste(game, f"uv run manogame replay {code[:20]}\r{code[20:]}.")
        assert "As an onlooker saw it" in game.text
        await game.press("escape")
        assert "cut short" not in game.words


@in_a_loop
async def test_a_game_that_has_vanished_gets_its_cause():
    save(1)
    async with Driven() as game:
        await game.click("Replays")
        next(summaries(finished=True)).path.unlink()
        await game.press("enter")
        assert "no such file" in game.words
