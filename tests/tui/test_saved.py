import errno
from dataclasses import replace
from unittest.mock import Mock

import pytest
from textual.events import Paste

from manogame import Rules
from manogame.evening.saved_games import summaries
from manogame.storage import saves
from manogame.storage.code import encode_code
from manogame.storage.disk import saves_folder
from manogame.storage.players import read_players
from manogame.storage.record import Record, encode
from tests.evening.tables import acorn, play_for_anyone
from tests.pictures import played_out
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")
RECORD = played_out(Record("acorn", Rules(), read_players(["Anna", "Bea"])))
WINNER = RECORD.players[RECORD.game().winner].name


def save(count, record=RECORD, name="game"):
    saves_folder().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (saves_folder() / f"{name}{number}.json").write_bytes(encode(record))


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
        await game.click("Unfinished games")
        assert game.words.count("Anna, Bea") == 3


@in_a_loop
async def test_a_pasted_code_opens_and_a_damaged_one_gets_its_cause():
    code = encode_code(RECORD)
    async with Driven() as game:
        await game.click("Replays")
        assert "paste its code" in game.words
        assert "choose" not in game.lines[-1]
        await game.post(Paste(code[:-2]))
        assert "cut short or mistyped" in game.words
        await game.post(Paste(f"uv run manogame replay {code[:20]}\r{code[20:]}."))
        assert "As an onlooker saw it" in game.text
        await game.press("escape")
        assert "cut short" not in game.words


@in_a_loop
async def test_replays_show_their_winners_and_one_that_has_vanished_gets_its_cause():
    save(1)
    async with Driven() as game:
        await game.click("Replays")
        for size in (48, 36), (80, 20):
            await game.resize(*size)
            assert f"{WINNER} wins! Anna, Bea" in game.words
        next(summaries(finished=True)).path.unlink()
        await game.press("enter")
        assert "no such file" in game.words


@in_a_loop
async def test_games_are_listed_without_their_seeds_and_one_is_deleted_after_asking():
    save(1, replace(RECORD, players=read_players(["[/", "[red]x"]), moves=RECORD.moves[:1]), "0")
    (damaged := saves_folder() / "0damaged.json").write_text("{")
    client = acorn()
    play_for_anyone(client.evening)
    path = client.saving.path
    async with Driven(client) as game:
        await game.press("q", "m")
        await game.click("Unfinished games")
        assert "turn 2 [/, [red]x" in game.words
        assert "1 file is skipped" in game.words
        assert "acorn" not in game.text
        await game.press(*["down"] * ("[red]" in game.words.partition("Anna")[0]))
        await game.click("d delete")
        await game.press("enter")
        assert path.exists()
        await game.press("d", "y")
        assert game.app.app_state.client is None  # so the farewell does not offer it
        await game.press("enter")
        assert "Pass to [red]x" in game.text
    assert not path.exists()
    assert damaged.read_text() == "{"


@in_a_loop
async def test_an_empty_folder_is_told_from_an_unreadable_one(monkeypatch):
    async with Driven() as game:
        await game.click("Unfinished games")
        assert "no unfinished game" in game.words
        save(1)
        monkeypatch.setattr("os.listdir", Mock(side_effect=PermissionError(errno.EACCES, "no")))
        await game.press("escape")
        await game.click("Unfinished games")
        assert "permission" in game.words.lower()
        assert "no unfinished game" not in game.words
