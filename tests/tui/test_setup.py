import pytest

from manogame import Color, Rules
from manogame.match.setup import Setup
from manogame.storage.players import Player
from manogame.storage.settings import load_settings
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")
BLANK = Setup(())


@in_a_loop
async def test_enter_alone_accepts_the_defaults():
    async with Driven(BLANK) as game:
        await game.press("enter")
        assert (game.app.place.names, game.app.place.rules) == (("Player 1", "Player 2"), Rules())
        assert "Pass to Player 1" in game.text


@in_a_loop
async def test_typed_names_show_as_typed_and_are_remembered():
    async with Driven(BLANK) as game:
        await game.press(*"[/", "down", *"Ő", "down", *"q", "enter")
        assert "Pass to [/." in game.text
        assert load_settings()[0].players == (Player("[/"), Player("Ő"), Player("q"))


@in_a_loop
async def test_two_gnomes_of_one_level_get_different_names():
    async with Driven(BLANK) as game:
        await game.press("down", "tab", "right", "down", "right", "right", "enter")
        assert game.app.place.players[1:] == (Player("Pip", "easy"), Player("Moha", "easy"))


@in_a_loop
async def test_with_a_small_child_turns_on_three_rules_and_colors_are_chosen():
    async with Driven(Setup((), Rules(size=7), "acorn")) as game:
        await game.click(
            (50, next(n for n, line in enumerate(game.lines) if "small child" in line))
        )
        await game.click("red ♥")
        await game.press("enter")
        assert "Two players have the same color" in game.words
        await game.press("right")
        await game.click("Start the game")
        match = game.app.place
        assert match.rules == Rules(size=7, face_up=True, free_swap=True, easy_lonely=True)
        assert match.public_view().colors == (Color.GREEN, Color.YELLOW)
    async with Driven(settings=load_settings()[0]) as game:
        assert "Younger players, Free swap, Easy lonely, 7 × 7" in game.words
        await game.press("enter")
        assert game.app.place.rules == match.rules


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (["backspace"], "A name is empty"),
        (["end", *"123456789"], "up to 16 characters"),
        (["end", "backspace", "2"], "the same name"),
        (["tab", "left"], "2 to 4 players, not 1"),
        (["up", "space"], "The seed is empty"),
    ],
)
@in_a_loop
async def test_a_wrong_choice_gets_a_note_and_the_form_stays(keys, cause):
    async with Driven(BLANK) as game:
        await game.press(*keys, "enter")
        assert cause in game.words
        assert game.app.place is None


@in_a_loop
async def test_a_pasted_control_character_never_reaches_the_screen():
    async with Driven(BLANK) as game:
        game.app.focused.insert_text_at_cursor("\x1b[2J")
        await game.settle()
        assert "?[2J" in game.text


@in_a_loop
async def test_a_seats_three_choices_fit_their_row():
    async with Driven(Setup((), colors="YB")) as game:
        assert "1. Player 1 ◀ person ▶ ◀ yellow ★ ▶ 2." in game.words
