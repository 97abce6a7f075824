"""The end of a game, and the finale of an evening."""

from dataclasses import replace
from functools import cache

import pytest

from manogame import Color, Rules
from manogame.evening.client import LocalClient
from manogame.evening.lesson import SCRIPT, lesson
from manogame.evening.people import Finale, FinishedGame
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import Player, read_players
from manogame.tui.art.canvas import Canvas, Pen
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import ASCII, WOOD
from manogame.tui.art.victory import Finisher, Foot, Victory, paint_finale, paint_victory
from manogame.tui.screens import end
from manogame.words.language import speak
from manogame.words.story import closing_line, tell_finale
from tests.evening.tables import Hosted, at_keyboard, finish, play_for_anyone, started
from tests.pictures import LAST_BALLS, played_out, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import lines_of

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")
SIZES = (80, 18), (48, 34), (80, 22), (200, 48)
NOTES = ("Not saved!", Pen(0)), ("Well played", Pen(0))


@cache
def played(names=("Anna", "Bea"), seed="acorn", **rules):
    return played_out(Setup(read_players(names), Rules(**rules), seed).record())


def about_to_end(score=(), cards="joker joker", **choices):
    """A record in which `joker a1` makes Bea the winner."""
    return replace(prepared_record(LAST_BALLS, cards, **choices), score=score)


def painted(paint, subject, size, palette=WOOD):
    canvas = Canvas(*size, palette)
    paint(canvas, subject, Foot(NOTES, "Enter: again"))
    return canvas


def words_on(canvas):
    return " ".join(" ".join(lines_of(canvas)).split())


@pytest.mark.parametrize("palette", [WOOD, ASCII], ids=["wood", "ascii"])
@pytest.mark.parametrize("name", ["Győző", "W" * 16, "山田"])
def test_the_winner_the_score_and_the_button_show_at_any_size(name, palette):
    everyone = tuple(map(Finisher, [name, "B", "C", "D"], Color, [3, 0, 1, 0]))
    for size in SIZES:
        victory = Victory(everyone[0], f"{name} wins!", everyone)
        words = words_on(painted(paint_victory, victory, size, palette))
        assert f"{name} wins!" in words
        assert "3 wins 0 wins 1 win 0 wins Not saved! Well played Enter: again" in words


@pytest.mark.parametrize("name", ["Anna", "W" * 16, "山田"])
def test_the_winners_color_fills_the_top_of_the_screen_with_something_giant_on_it(name):
    everyone = Finisher(name, Color.BLUE, 1), Finisher("Bea", Color.RED, 0)
    rows = painted(paint_victory, Victory(everyone[0], "", everyone), (80, 22)).cells()
    papers = [cell[2] for row in rows[:11] for cell in row[24:]]
    assert papers.count(WOOD.balls[Color.BLUE]) > len(papers) / 2
    assert papers.count(WOOD.on_balls[Color.BLUE]) > 40


def test_each_hungarian_letter_has_a_large_form_of_its_own():
    letters = "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz0123456789"
    assert len({tuple(lettering(letter)) for letter in letters}) == len(letters)
    assert lettering("Anna 山") is None


@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize(("names", "count"), [(("Anna", "Bea"), 5), (("W" * 16, "X" * 16), 13)])
def test_the_finale_names_every_games_winner_and_tells_as_many_as_fit(names, count, language):
    speak(language)
    finale = Finale(names[0], tuple(FinishedGame(played(names, str(it))) for it in range(count)))
    told = tell_finale(finale)
    for size in SIZES:
        words = words_on(painted(paint_finale, finale, size))
        assert told.heading in words
        assert words.endswith("Not saved! Well played Enter: again")
        for number, (winner, _line) in enumerate(told.rows, 1):
            assert f" {number}. {winner[:4]}" in words
        whole = told.rows if count == 5 else told.rows[-2:]
        assert all(row.closing_line in words for row in whole)


@in_a_loop
async def test_the_end_has_a_closing_line_the_story_the_code_and_a_score_to_clear():
    client = at_keyboard(record := played())
    async with Driven(client) as page:
        assert closing_line(Replay(record), client.names) in page.words
        await page.press("c")
        assert page.app.clipboard == client.games[-1].code
        await page.press("f")
        assert "turning point" in page.words
        assert page.app.clipboard in "".join(page.text.split())
        assert "The seed of this deal: acorn" in page.words
        await page.press("escape")
        for answer, is_cleared in ("enter", False), ("y", True):
            await page.press("0", answer)
            assert ("0 wins 0 wins" in page.words) == is_cleared


@in_a_loop
async def test_a_command_is_never_shown_wrapped_and_a_child_hears_nothing_of_codes():
    client = at_keyboard(played(size=7, face_up=True, free_swap=True, easy_lonely=True))
    async with Driven(client) as page:
        assert "code" not in page.text
        await page.press("f")
        assert "--seed" not in page.text
        assert "The seed of this deal: acorn" in page.text


@in_a_loop
async def test_a_champion_is_crowned_and_enter_then_begins_a_new_evening():
    client = at_keyboard(about_to_end(score=(2, 1), colors="BR"))
    play_for_anyone(client.evening, "joker a1", guess=1)
    async with Driven(client) as page:
        assert "Anna wins!" in page.words
        assert "champion of the evening" not in page.words
        await page.press("enter")
        for words in "Anna is the champion", "1. Anna", "Best detective: Anna", "a new evening":
            assert words in page.words
        await page.press("enter")
    assert (client.is_playing, [person.wins for person in client.people]) == (True, [0, 0])


@in_a_loop
async def test_the_score_has_everyone_with_a_win_and_marks_a_stand_in():
    table = Hosted(about_to_end(score=(0, 1)), ["Bea"])
    table.evening.add("Cili").wins = 1
    table.evening.leave("Bea")
    play_for_anyone(table.evening, "joker a1")
    async with Driven(table.host) as page:
        assert "The gnome wins for Bea!" in page.words
        assert "Anna Bea (gnome) 0 wins 2 wins" in page.words
        assert "Score: Anna 0, Bea 2, Cili 1" in page.words
        assert "Sitting out: Bea." in page.words
        table.evening.sit("Bea")
        await page.until("One win away from champion of the evening: Bea.")
        for keys in "escape", "m", "q", "r q":
            await page.press(*keys.split())
            assert "Close the table?" in page.text
            await page.press("enter")
        assert "play on" not in page.text


@in_a_loop
async def test_three_people_who_hand_over_hear_of_open_hands_once():
    client = finish(started(Setup(read_players(["Anna", "Bea", "Cili"]), seed="acorn")))
    async with Driven(client) as page:
        assert "nobody has to look away" in page.words
        assert "play again, and Bea starts" in page.words
        await page.press("enter")
        finish(client)
        await page.until("The end")
        assert "look away" not in page.words


@in_a_loop
async def test_u_takes_the_last_move_back():
    client = at_keyboard(about_to_end(face_up=True))
    play_for_anyone(client.evening, "joker a1")
    async with Driven(client) as page:
        await page.press("u")
        assert "Anna's turn" in page.words


@pytest.mark.parametrize("answer", ["against a gnome", "with friends"])
@in_a_loop
async def test_the_lesson_ends_by_offering_a_real_game(answer):
    evening = lesson("Anna")
    for move in SCRIPT:
        play_for_anyone(evening, move)
    async with Driven(LocalClient(evening)) as page:
        await page.press("enter")
        await page.click(answer)
        if answer == "with friends":
            assert "Who plays?" in page.words
        else:
            assert [it.player for it in page.client.seats] == [
                Player("Anna"),
                Player("Pip", "easy"),
            ]


@in_a_loop
async def test_a_guest_keeps_the_result_until_enter_and_is_shown_one_that_they_missed(monkeypatch):
    monkeypatch.setattr(end, "GAME_STAY", 1000)
    table = Hosted(about_to_end(), ["Bea"])
    play_for_anyone(table.evening, "joker a1")
    async with Driven(table.guest("Bea")) as page:
        await page.press("enter")
        assert "The host can start a rematch." in page.words
        await page.press("r")
        table.evening.deal("acorn")
        await page.until("The next game has begun!")
        await page.press("escape", "escape")
        assert "Bea wins!" in page.words
        finish(table.host).evening.deal()
        missed = table.evening.games[-1]
        await page.press("enter")
        assert f"{missed.winner} wins!" in page.words
        await page.press("c", "enter")
        assert page.app.clipboard == missed.code
        await page.until("'s turn")


@in_a_loop
async def test_a_guest_is_led_through_the_finale_although_the_host_deals_at_once(monkeypatch):
    monkeypatch.setattr(end, "GAME_STAY", 0)
    monkeypatch.setattr(end, "FINALE_STAY", 1000)
    table = Hosted(about_to_end(score=(0, 2)), ["Bea"])
    play_for_anyone(table.evening, "joker a1")
    async with Driven(table.guest("Bea")) as page:
        table.evening.deal()
        await page.until("Bea is the champion")
        monkeypatch.setattr(end, "FINALE_STAY", 0)
        page.app.switch_screen(end.EndPage(page.client))  # as for a guest who has been away
        await page.until("Bea's turn")


@in_a_loop
async def test_the_leave_dialog_follows_the_game_behind_it():
    table = Hosted(about_to_end(), ["Anna"])
    async with Driven(table.host) as page:
        await page.press("q", "g")
        assert "Esc nobody  1 Anna  2 Bea" in page.lines[-1]
        await page.press("escape", "q")
        play_for_anyone(table.evening, "joker a1")
        await page.until("This game has just ended.")
        assert "gnome" not in page.words
        await page.press("enter")
        assert "Close the table?" in page.text
