from dataclasses import replace

import pytest
from textual.events import Paste

from manogame import Color, Game, Rules
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.storage.settings import load_settings
from tests.evening.tables import at_keyboard
from tests.pictures import LAST_BALLS, prepared_record
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")
BLANK = Setup(())


START = "Start the game"


@in_a_loop
async def test_enter_alone_accepts_the_defaults():
    async with Driven(BLANK) as game:
        await game.press(*["enter"] * 4)
        assert (game.app.place.names, game.app.place.rules) == (("Player 1", "Player 2"), Rules())
        assert "Pass to Player 1" in game.text


@in_a_loop
async def test_enter_goes_to_the_next_name_and_names_show_as_typed_and_are_remembered():
    async with Driven(BLANK) as game:
        await game.press(*"[/", "enter", *"Ő", "enter", *"q", "enter")
        assert game.app.place is None
        await game.press("enter", "enter")
        assert "Pass to [/" in game.text
        assert load_settings()[0].players == (Player("[/"), Player("Ő"), Player("q"))


@in_a_loop
async def test_two_gnomes_of_one_level_get_different_names():
    async with Driven(BLANK) as game:
        await game.press("down", "tab", "right", "down", "right", "right")
        await game.click(START)
        assert game.app.place.players[1:] == (Player("Pip", "easy"), Player("Moha", "easy"))


@pytest.mark.parametrize(
    ("steps", "answer", "rules"),
    [(1, "only colors", Rules(open_hands=True)), (2, "nothing", Rules(face_up=True))],
)
@in_a_loop
async def test_what_is_secret_chooses_one_rule_and_is_offered_again(steps, answer, rules):
    async with Driven(BLANK) as game:
        await game.press(*["down"] * 4, *["right"] * steps)
        await game.click(START)
        assert game.app.place.rules == rules
        await game.press("q", "m")
        await game.click("New game")
        assert f"What is secret ◀ {answer} ▶" in game.words


@in_a_loop
async def test_with_a_small_child_turns_on_three_rules_and_colors_are_chosen():
    async with Driven(Setup((), Rules(size=7), "acorn")) as game:
        await game.press(*["down"] * 5, "right")
        assert "What is secret ◀ nothing ▶" in game.words
        await game.click("red ♥")
        await game.click(START)
        assert "Two players have the same color" in game.words
        await game.click("yellow ★")
        await game.click(START)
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
    ],
)
@in_a_loop
async def test_a_wrong_choice_gets_a_note_and_the_form_stays(keys, cause):
    async with Driven(BLANK) as game:
        await game.press(*keys)
        await game.click(START)
        assert cause in game.words
        assert game.app.place is None


@in_a_loop
async def test_a_pasted_control_character_never_reaches_the_screen():
    async with Driven(BLANK) as game:
        game.app.focused.insert_text_at_cursor("\x1b[2J")
        await game.settle()
        assert "?[2J" in game.text


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("\nAnna\n", "Anna"), ("👩\u200d🚀", "👩\u200d🚀"), ("山田\u3000花子", "山田 花子")],
)
@in_a_loop
async def test_a_name_and_a_seed_are_taken_as_people_paste_them(pasted, name):
    async with Driven(BLANK) as game:
        await game.post(Paste(pasted))
        await game.press("up", "up", "enter", "down", "down", "down")
        await game.post(Paste("acorn\u200b\xa0\t"))
        await game.click(START)
        place = game.app.place
        assert place.names[0] == name
        assert place.view(None).board == Game.new(2, "acorn").view(None).board


@in_a_loop
async def test_a_seats_three_choices_fit_their_row():
    async with Driven(Setup((), colors="YB")) as game:
        assert "Player 1 ◀ person ▶ ◀yellow ★▶ ... Player 2" in game.words


@in_a_loop
async def test_typing_after_a_click_replaces_a_name_that_nobody_has_typed():
    async with Driven(BLANK) as game:
        await game.click("Player 2")
        await game.press(*"Dad")
        assert " Dad ◀" in game.words
        await game.click("Dad")
        await game.press("X")
        assert " XDad ◀" in game.words


@in_a_loop
async def test_house_rules_lie_behind_more_unless_one_is_in_use():
    async with Driven(BLANK) as game:
        assert "Corner push" not in game.text
        await game.click("More...")
        await game.press("down", "down", "right")
        await game.click(START)
        assert game.app.place.rules == Rules(corner_push=True)
        await game.press("q", "m")
        await game.click("New game")
        assert "Corner push ◀ yes ▶" in game.words


@in_a_loop
async def test_two_names_can_be_typed_over_each_other():
    async with Driven(BLANK) as game:
        await game.press(*"Player 2", "enter", *"Player 1", "enter", "enter", "enter")
        assert game.app.place.names == ("Player 2", "Player 1")


def won_by_bea(name="Bea"):
    record = prepared_record(LAST_BALLS, "joker joker")
    place = at_keyboard(replace(record, players=(Player("Anna"), Player(name))))
    place.play("joker a1")
    return place


@in_a_loop
async def test_between_games_people_come_and_move_and_the_rules_change_but_the_wins_stay():
    async with Driven(place := won_by_bea()) as game:
        await game.press("n")
        assert "Bea ◀ person ▶ 1 ... Anna ◀ person ▶ 0 ..." in game.words
        await game.press("down", "down", *"Cili", "tab", "down", "down", "right")
        await game.click((game.find("...")[0], game.find("Cili")[1]))
        await game.click("Move up")
        await game.click("More...")
        await game.press("down", "down", "down", *"acorn")
        await game.click(START)
        assert (place.names, place.score) == (("Bea", "Cili", "Anna"), (1, 0, 0))
        assert place.view(None).board == Game.new(3, "acorn").view(None).board
        assert load_settings()[0].rules == place.rules == Rules(open_hands=True)


@in_a_loop
async def test_a_gnome_in_someones_seat_has_his_own_name_and_none_of_their_wins():
    async with Driven(place := won_by_bea()) as game:
        await game.press("n", "tab", "right", "escape")
        assert "Sitting out: Bea." in game.words
        await game.press("enter")
        assert (place.names, place.score) == (("Pip", "Anna"), (0, 0))
        assert {person.name: person.wins for person in place.state.people}["Bea"] == 1


@pytest.mark.parametrize(
    ("winner", "keys", "name", "wins"),
    [
        ("Bee", ["end", "backspace", "a"], "Bea", 1),
        ("Player 2", "Bea", "Bea", 1),
        ("Bea", "Cili", "Cili", 0),
    ],
)
@in_a_loop
async def test_a_mended_name_keeps_its_wins_and_a_new_one_has_none(winner, keys, name, wins):
    async with Driven(place := won_by_bea(winner)) as game:
        await game.press("n", *keys, "escape", "enter")
        assert (place.names, place.score) == ((name, "Anna"), (wins, 0))


@in_a_loop
async def test_a_friend_who_plays_on_takes_a_gnomes_seat_by_typing_a_name(hasty_review):
    async with Driven(Replay.of_seed("acorn", 2, Rules())) as game:
        await game.press("p", *"Marci", "enter", "enter", "enter")
        assert game.app.place.players == (Player("Marci"), Player("Moha", "normal"))
