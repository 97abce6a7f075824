import errno
from dataclasses import replace
from unittest.mock import Mock

import pytest

from manogame import Rules
from manogame.storage.players import read_players
from manogame.storage.settings import Look, load_settings
from manogame.tui.screens.menu import game_against_gnome, game_with_friends
from manogame.tui.screens.page import LeaveClient, PlayClient
from tests.evening.tables import Hosted, acorn, finish, play_for_anyone
from tests.pictures import WORKED, prepared_record
from tests.tui.driving import STILL, Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")


def begun():
    client = acorn()
    play_for_anyone(client.evening, "joker a1")
    return client


def chosen_line(game):
    return str(game.app.focused.highlighted_option.prompt)


@in_a_loop
async def test_a_newcomer_begins_on_the_lesson_and_can_change_the_language_and_a_setting():
    async with Driven() as game:
        assert chosen_line(game) == "Learn to play"
        assert not any(line in game.words for line in ("Play again", "Continue", "Player 1"))
        await game.press("enter", "q", "m")
        assert "Play again" not in game.words  # the lesson is no game
        await game.click("Magyar")
        assert "New game" not in game.text
        assert load_settings()[0].language == "hu"
        await game.click("English")
        await game.click("Settings")
        await game.press("down", "left", "down", "down", "down", "space")
        assert game.text.replace("ó", "o").isascii()
    assert load_settings()[0] == replace(STILL, language="en", look=Look.ASCII, bell=True)


@in_a_loop
async def test_the_last_players_and_their_rules_are_offered():
    settings = replace(STILL, players=read_players(["Ede", "bot:easy"]), rules=Rules(size=7))
    async with Driven(game_with_friends(), settings) as game:
        assert game.client.names == ("Ede", "Pip")
        await game.press("escape")
        assert chosen_line(game) == "Play again: Ede, Pip"
        await game.press("enter")
        assert (game.client.own_seats, game.client.rules.size) == ((0,), 7)


@in_a_loop
async def test_whoever_plays_is_remembered():
    async with Driven(game_against_gnome("Anna")):
        assert load_settings()[0].players == read_players(["Anna", "bot:easy"])


@pytest.mark.parametrize("has_dealt_again", [False, True])
@in_a_loop
async def test_the_score_outlasts_a_restart(has_dealt_again):
    client = finish(acorn())
    wins = {person.name: person.wins for person in client.people}
    if has_dealt_again:
        client.evening.deal()
    async with Driven() as game:
        assert all(f"{name} {won}" in game.words for name, won in wins.items())
        assert ("Continue (turn 1)" in game.words) == has_dealt_again
        await game.click("Play again")
        assert {person.name: person.wins for person in game.client.people} == wins
        assert game.client.is_playing


@in_a_loop
async def test_clearing_the_score_asks_first_and_lasts():
    async with Driven(finish(acorn())) as game:
        await game.press("escape", "0", "enter")
        assert "Play again: Bea " in game.words
        await game.press("0", "y")
        assert chosen_line(game) == "Play again: Bea, Anna"
    async with Driven() as game:
        assert chosen_line(game) == "Play again: Bea, Anna"


@in_a_loop
async def test_an_unfinished_game_opens_on_a_hand_over_and_is_saved_again_if_its_file_goes():
    path = begun().saving.path
    async with Driven() as game:
        assert chosen_line(game) == "Continue (turn 2)"
        await game.press("enter")
        assert "Pass to Bea" in game.text
        await game.press("q")
        path.unlink()
        await game.press("m")
        assert list(path.parent.glob("*.json"))


@in_a_loop
async def test_continue_returns_to_the_game_in_memory_when_saving_has_failed(monkeypatch):
    client = begun()
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    while client.view(None).turn < 4:
        play_for_anyone(client.evening)
    async with Driven(client) as game:
        await game.press("q", "m")
        await game.click("Learn to play")
        await game.press("q", "m")
        await game.post(PlayClient(Hosted(prepared_record(WORKED), ["Bea"]).guest("Bea")))
        await game.press("q", "m")
        assert "It is lost if you leave or start another." in game.words
        await game.press("enter")
        assert game.client is client
        assert "Not saved!" in game.text


@in_a_loop
async def test_a_small_window_gets_a_note_and_takes_no_move():
    async with Driven(acorn()) as game:
        await game.press("space")
        await game.resize(79, 24)
        await game.press("enter", "enter", "enter")
        assert game.words.startswith("This window is 79×24. Please make it at least 80×20 or 48×36")
        await game.resize(160, 50)
        assert "Turn 1" in game.text


@in_a_loop
async def test_a_request_that_arrives_as_the_app_closes_is_dropped():
    async with Driven() as game:
        menu = game.app.screen
    await game.app.on_play_client(PlayClient(acorn(), menu))
    await game.app.on_leave_client(LeaveClient(menu, to_menu=True))
    assert game.client is None
