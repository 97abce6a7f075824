import errno
import os
from dataclasses import replace
from unittest.mock import Mock

import pytest
from textual.events import MouseDown, MouseUp

from manogame.evening.lesson import SCRIPT
from manogame.evening.lesson import lesson as lesson_place
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.storage.settings import Look, load_settings
from manogame.tui import keys
from manogame.tui.screens.end import EndPage
from tests.evening.tables import at_keyboard, finish, resumed, started
from tests.pictures import LAST_BALLS, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import STILL

pytestmark = pytest.mark.usefixtures("no_waiting")


def saved(*names, whole=False):
    setup = Setup(read_players(names), seed="acorn")
    match = started(setup)
    if whole:
        finish(match)
    else:
        match.play("joker a1")
    return match.saving.path


@in_a_loop
async def test_play_now_seats_the_last_players():
    async with Driven(settings=replace(STILL, players=read_players(["Ede", "Ida"]))) as game:
        await game.press("enter")
        assert "Pass to Ede" in game.text


@in_a_loop
async def test_with_nothing_saved_it_says_what_to_type():
    async with Driven() as game:
        await game.click("Continue")
        assert "no unfinished game to resume. To start one: manogame play" in game.words


@in_a_loop
async def test_one_unfinished_game_opens_at_once_on_a_hand_over():
    saved("Anna", "Bea")
    async with Driven() as game:
        await game.click("Continue (turn 2)")
        assert "Pass to Bea" in game.text


@in_a_loop
async def test_several_are_listed_without_their_seeds_and_one_is_deleted_after_asking():
    old, new = saved("Anna", "Bea"), saved("[/", "[red]x")
    damaged = old.with_name("damaged.json")
    damaged.write_text("{")
    os.utime(damaged, (0, 0))
    async with Driven() as game:
        await game.click("Saved games")
        assert "turn 2 [/, [red]x" in game.words
        assert "1 file is skipped" in game.words
        assert "acorn" not in game.text
        await game.click("d delete")
        await game.press("enter")
        assert old.exists()
        assert new.exists()
        await game.press("d", "y")
        assert old.exists() != new.exists()
        await game.press("enter")
        assert "Pass to" in game.text
    assert damaged.read_text() == "{"


@in_a_loop
async def test_a_game_deleted_after_leaving_it_is_not_offered_in_the_farewell():
    saved("Ede", "Ida")
    async with Driven(started(Setup(read_players(["Anna", "Bea"]), seed="acorn"))) as game:
        await game.press("space", "enter", "enter", "q", "m")
        await game.click("Saved games")
        await game.press(*["down"] * ("Ede" in game.words.partition("Anna")[0]), "d", "y")
        assert game.app.place is None


@in_a_loop
async def test_replays_lists_finished_games_and_comes_back_to_the_list():
    saved("Anna", "Bea", whole=True)
    async with Driven() as game:
        await game.click("Replays")
        await game.press("enter")
        assert "All cards face up" in game.text
        await game.press("escape")
        assert "Anna, Bea" in game.text


@in_a_loop
async def test_the_language_changes_without_a_restart_and_is_kept():
    async with Driven() as game:
        await game.click("Magyar")
        assert "Play now" not in game.text
        assert load_settings()[0].language == "hu"
        await game.click("English")
        assert "Play now" in game.text


@in_a_loop
async def test_a_setting_takes_effect_and_is_kept():
    async with Driven() as game:
        await game.click("Settings")
        await game.press("down", "left", "down", "down", "down", "space")
        assert game.text.replace("ó", "o").isascii()
    assert load_settings()[0] == replace(STILL, look=Look.ASCII, bell=True)


@in_a_loop
async def test_the_lesson_can_be_left_at_any_time():
    async with Driven() as game:
        await game.click("Learn to play")
        await game.press("space", "q", "m")
        assert "Play now" in game.text


@in_a_loop
async def test_a_small_terminal_gets_a_note_takes_no_move_and_a_large_one_a_larger_board():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker", face_up=True))
    async with Driven(match) as game:
        small = game.app.screen.table_layout
        await game.pilot.resize_terminal(79, 24)
        await game.press("enter", "enter", "enter")
        assert game.words.startswith("This window is 79×24. Please make it at least 80×20 or 48×36")
        assert "--plain" in game.words
        await game.pilot.resize_terminal(160, 50)
        await game.settle()
        assert game.app.screen.table_layout.board.width > small.board.width * 1.5
        assert "Turn 1" in game.text


@in_a_loop
async def test_a_failed_save_is_a_warning_and_the_game_goes_on(home):
    home.write_text("a file where the folder should be")
    async with Driven(started(Setup(read_players(["Anna", "Bea"]), seed="acorn"))) as game:
        await game.press("space", "enter", "enter")
        assert "Not saved!" in game.text
        assert "Pass to Bea" in game.text


@pytest.mark.parametrize("detour", [[], ["Learn to play"]])
@in_a_loop
async def test_continue_returns_to_the_game_in_memory_when_saving_has_failed(monkeypatch, detour):
    match = resumed(saved("Anna", "Bea"))
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    for _turn in range(3):
        match.play(match.view(match.view(None).current).legal_moves()[0])
    turn = match.view(None).turn
    async with Driven(match) as game:
        await game.press("q", "m")
        for entry in detour:
            await game.click(entry)
            await game.press("q", "m")
        assert "It is lost if you leave or start another." in game.words
        await game.press("enter")
        assert turn > 2
        assert game.app.place.view(None).turn == turn
        assert "Not saved!" in game.text


@in_a_loop
async def test_going_to_the_menu_saves_a_game_whose_file_was_deleted():
    path = saved("Anna", "Bea")
    async with Driven(resumed(path)) as game:
        await game.press("q")
        path.unlink()
        await game.press("m")
        assert game.app.place.saving.path.exists()


@in_a_loop
async def test_the_score_lasts_through_the_menu_while_the_same_people_play():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker", face_up=True))
    match.play("joker a1")
    anna, bea = match.score
    async with Driven(match) as game:
        await game.press("escape")
        assert f"Score: Bea {bea}, Anna {anna}" in game.words
        await game.click("Play now")
        assert (game.app.place.names, game.app.place.score) == (("Bea", "Anna"), (bea, anna))
        for name, score in ("Bea", (bea, anna)), ("Cili", (0, 0)):
            await game.press("q", "m")
            await game.click("New game")
            await game.press(*name)
            cell = game.find("Start the game")
            for kind in MouseDown, MouseUp:  # the button must stay put while Bea's row moves down
                await game.post(kind(None, *cell, 0, 0, 1, False, False, False))
            assert game.app.place.score == score


@in_a_loop
async def test_the_score_is_reset_in_the_menu():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker", face_up=True))
    match.play("joker a1")
    async with Driven(match) as game:
        await game.press("escape")
        await game.click("0 reset score")
        assert "Playing: Bea, Anna" in game.words
        await game.click("Play now")
        assert game.app.place.score == (0, 0)


@pytest.mark.parametrize("can_write", [True, False])
@in_a_loop
async def test_the_leave_dialog_says_saved_only_if_the_game_is_on_the_disk(monkeypatch, can_write):
    path = saved("Anna", "Bea")
    async with Driven(resumed(path)) as game:
        path.unlink()
        if not can_write:
            monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
        await game.press("q")
        assert ("It is saved" in game.words) == can_write
        assert ("Not saved!" in game.words) != can_write
        assert bool(list(path.parent.glob("*.json"))) == can_write


@in_a_loop
async def test_an_unreadable_folder_is_not_called_empty(monkeypatch):
    saved("Anna", "Bea")
    monkeypatch.setattr("os.scandir", Mock(side_effect=PermissionError(errno.EACCES, "no")))
    async with Driven() as game:
        await game.click("Continue")
        assert "permission" in game.words.lower()
        assert "no unfinished game" not in game.words


@in_a_loop
async def test_a_games_help_lists_its_keys():
    async with Driven(resumed(saved("Anna", "Bea"))) as game:
        await game.press("question_mark")
        assert "l Open the log" in game.words
        assert "Show the link" not in game.words


@in_a_loop
async def test_a_slip_that_ends_an_open_game_can_be_taken_back():
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker", face_up=True))
    match.play("joker a1")
    async with Driven(match) as game:
        assert isinstance(game.app.screen, EndPage)
        await game.press("u")
        assert "Anna's turn" in game.text
        assert match.score == (0, 0)


@in_a_loop
async def test_damaged_settings_get_a_note_even_when_the_menu_is_skipped():
    async with Driven(at_keyboard(prepared_record(LAST_BALLS)), notice="Cut short.") as game:
        await game.settle()
        assert "Some settings could not be read" in game.words
        await game.press("space")
        assert "settings" not in game.words


@in_a_loop
async def test_tapping_enter_does_not_skip_the_end_screen(monkeypatch):
    monkeypatch.setattr(keys, "FIRST_REPEAT", 1000)
    monkeypatch.setattr(keys.Guard, "arm", lambda guard: None)
    match = at_keyboard(prepared_record(LAST_BALLS, "joker joker", face_up=True))
    async with Driven(match) as game:
        await game.press("tab", "tab", "tab", *["enter"] * 5)
        assert "Anna wins!" in game.text


@in_a_loop
async def test_the_lesson_ends_on_a_closing_word_and_the_menu():
    lesson = lesson_place("Anna")
    for move in SCRIPT:
        lesson.owner.ready() if lesson.mover is None else lesson.play(move)
    async with Driven(lesson) as game:
        assert "so I was blue" in game.words
        await game.press("enter")
        assert "Playing: Player 1, Player 2" in game.text


@in_a_loop
async def test_the_end_outlasts_a_take_back_that_hides_the_colors_again():
    match = resumed(saved("Anna", "bot:easy", whole=True))
    async with Driven(match) as game:
        assert match.controls.take_back()
        await game.post()
        assert "wins!" in game.text


@in_a_loop
async def test_the_menu_says_who_is_a_gnome():
    async with Driven(settings=replace(STILL, players=read_players(["Ede", "bot:easy"]))) as game:
        assert "Playing: Ede, Pip (gnome)" in game.words
