"""The form that chooses who plays: for a new game, for the next one, and in a host's lobby."""

from dataclasses import replace

import pytest
from textual.events import Paste

from manogame import Color, Game, Rules
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.storage.players import Player
from tests.evening.tables import Hosted, NoServer, at_keyboard, play_for_anyone
from tests.pictures import LAST_BALLS, prepared_record
from tests.tui.driving import Driven, in_a_loop

pytestmark = pytest.mark.usefixtures("no_waiting")
START = "Start the game"


def lobby(*names, is_hosted=False, **choices):
    client = LocalClient(Evening(Setup(tuple(map(Player, names)), **choices)))
    client.host = NoServer() if is_hosted else None
    return client


def listed(client):
    return [person.name for person in client.people]


async def click_in_row(form, name, label, times=1):
    row = form.find(name)[1]
    await form.pilot.click(offset=(form.lines[row].index(label), row), times=times)
    await form.settle()


@in_a_loop
async def test_enter_alone_starts_one_person_against_a_gnome():
    async with Driven(client := lobby()) as form:
        await form.press("enter")
        assert "Whoever is alone plays against a normal gnome." in form.words
        await form.press("enter")
    assert [seat.player for seat in client.seats] == [Player("Player 1"), Player("Pip", "normal")]


@in_a_loop
async def test_names_are_added_as_typed_or_pasted_and_a_wrong_one_is_refused():
    async with Driven(client := lobby()) as form:
        await form.press(*"[/", "enter", "q", "enter")
        await form.post(Paste("\n山田\u3000花子\n"))
        await form.press("enter")
        assert listed(client) == ["[/", "q", "山田 花子"]
        for typed, cause in ("Q", '"Q" is taken'), ("A" * 17, "up to 16 characters"):
            await form.post(Paste(typed))
            await form.click(START)
            assert cause in form.words
            await form.press("down", "down", "down", "down", "backspace")
        form.app.focused.insert_text_at_cursor("\x1b[2J")
        await form.settle()
        assert "?[2J" in form.text
        await form.press("ctrl+u", "up", "backspace", "enter")
        await form.click(START)
        assert "A name is empty" in form.words
        await form.press("down", "down", "down", "Ő", "enter", "Z")
        await form.click(START)
    assert client.names == ("[/", "q", "Ő", "Z")


@in_a_loop
async def test_people_move_sit_out_and_go_and_a_fifth_waits():
    async with Driven(client := lobby("Anna", "Bea", "Cili", "Dani", "Emma")) as form:
        assert "Dani ◀ plays ▶ ↑ × Emma ◀ waits ▶" in form.words
        await click_in_row(form, "Bea", "plays")
        await click_in_row(form, "Cili", "↑", times=2)
        assert "Cili ◀ plays ▶ ↑ × Bea ◀ sits out ▶" in form.words
        assert client.next == ["Anna", "Cili", "Dani", "Emma"]
        await click_in_row(form, "Anna", "×", times=2)
        await click_in_row(form, "Bea", "sits out")
        assert listed(client) == client.next == ["Cili", "Bea", "Dani", "Emma"]
        await click_in_row(form, "Bea", "↑")
        await form.press("up")
        assert "Playing, in this order: Bea, Cili, Dani, Emma." in form.words


@in_a_loop
async def test_a_long_list_scrolls_to_the_name_that_is_being_added():
    async with Driven(lobby(*"ABCDEFGHIJKLM"), size=(80, 20)) as form:
        await form.press("N", "enter", "O", "enter")
        assert "O ◀ waits ▶ ↑ × add a name" in form.words
        assert START in form.text


@in_a_loop
async def test_each_gnome_has_his_own_name_and_each_level_its_help_line():
    async with Driven(client := lobby()) as form:
        await form.press("A", "tab", "enter", "enter", "up")
        for words in (
            "normal gnome spares",
            "hard gnome works out",
            "Sitting out",
            "easy gnome plays",
        ):
            assert words in form.words
            await form.press("right")
        await form.press("left")
    gnomes = [(person.name, person.bot) for person in client.evening.next_people]
    assert gnomes == [("A", None), ("Pip", "normal"), ("Moha", "easy")]


@in_a_loop
async def test_one_choice_gives_each_kind_of_game_and_house_rules_lie_behind_a_button():
    child = Rules(face_up=True, free_swap=True, easy_lonely=True)
    kinds = [
        ("open hands", "only colors are secret", Rules(open_hands=True)),
        ("everything face up", "everyone picks a color", Rules(face_up=True)),
        ("for a small child", "swapping is free", child),
        ("as on the rule sheet", "look away on every turn", Rules()),
    ]
    async with Driven(client := lobby("Anna", "Bea")) as form:
        await form.press("down")
        for kind, about, rules in kinds:
            await form.press("right")
            assert (f"◀ {kind} ▶" in form.words, about in form.words) == (True, True)
            assert client.rules == rules
        assert "Push at corners" not in form.text
        await form.press("down", "right", "down", "enter", "up", "down", "down", "down", "right")
        await form.press("down")
        await form.post(Paste("acorn\u200b\xa0\t"))
        await form.click(START)
    assert client.rules == Rules(size=7, corner_push=True)
    assert client.view(None).board == Game.new(2, "acorn", client.rules).view(None).board


@in_a_loop
async def test_the_command_lines_choices_are_shown_and_no_two_get_one_color():
    client = lobby("Anna", "Bea", rules=Rules(corner_push=True), seed="acorn", colors="YG")
    async with Driven(client) as form:
        assert "Push at corners ◀ yes ▶ Repeat a deal acorn" in form.words
        await form.click("yellow ★")
        assert client.evening.next_colors == "GR"
        for letters in "GY", "GB":
            await click_in_row(form, "Bea", "▶  ↑")
            assert client.evening.next_colors == letters
        await form.click(START)
    assert client.view(None).colors == (Color.GREEN, Color.BLUE)


@in_a_loop
async def test_between_games_a_new_name_keeps_its_wins_and_removing_them_asks_first():
    record = prepared_record(LAST_BALLS, "joker joker")
    client = at_keyboard(replace(record, players=(Player("Anna"), Player("Bee")), score=(1, 0)))
    play_for_anyone(client.evening, "joker a1")
    async with Driven(client) as form:
        await form.press("n", "up", "up", "end", "backspace", "a", "escape")
        assert "Bea wins!" in form.words
        await form.press("n")
        assert "Bea ◀ plays ▶ 1 ↑ × Anna ◀ plays ▶ 1" in form.words
        for answer, names in ("enter", ["Bea", "Anna"]), ("y", ["Bea"]):
            await click_in_row(form, "Anna", "×")
            assert "Remove Anna?" in form.words
            await form.press(answer)
            assert listed(client) == names
        await form.press("enter", "enter")
    assert [(seat.person.name, seat.person.wins) for seat in client.seats] == [
        ("Bea", 1),
        ("Pip", 0),
    ]


@in_a_loop
async def test_guests_come_and_rename_themselves_while_the_host_types():
    client = lobby(is_hosted=True, rules=Rules(face_up=True))
    evening = client.evening
    evening.seats_wanted = 3
    async with Driven(client) as form:
        await form.click(START)
        assert "2 to 4 players, not 0" in form.words
        await form.click("add a name")
        await form.press("A")
        guest = evening.add("Baa", key="key")
        await form.press("l", "enter", "up", "up")
        evening.rename("Baa", "Bea")
        await form.settle()
        await form.press("down")
        assert "Bea ◀ guest ▶ ◀ red ♥ ▶" in form.words
        guest.is_away = True
        evening.notify()
        await form.until("Bea ◀ away ▶")
        evening.add("Cili", key="another")
    assert client.names == ("Bea", "Al", "Cili")
    assert client.view(None).colors == (Color.RED, Color.YELLOW, Color.GREEN)


@in_a_loop
async def test_during_a_game_the_link_page_changes_names_and_nothing_else():
    table = Hosted(prepared_record(LAST_BALLS), ["Bea"])
    async with Driven(table.host) as form:
        await form.press("space", "p")
        assert table.host.host.links[0] in form.text
        assert not {"◀", "×", "Kind"} & set(form.words.split())
        await form.press("up", *"Bo", "enter", "enter")
        assert "Pass to Anna" in form.text
    assert table.host.names == ("Anna", "Bo")


@in_a_loop
async def test_enter_in_the_footer_adds_a_name_as_the_key_does():
    async with Driven(client := lobby()) as form:
        await form.press("A")
        await form.click("Enter next")
    assert listed(client) == ["A"]
