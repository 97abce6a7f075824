from dataclasses import replace
from unittest.mock import Mock

import pytest

from manogame import Color, Rules
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.players import read_players
from manogame.tui.art.canvas import Pen
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import ASCII, WOOD
from manogame.tui.art.victory import Finisher, Victory, paint_victory
from manogame.words.afterword import closing_line
from tests.evening.tables import Hosted, at_keyboard, finish, started
from tests.pictures import LAST_BALLS, played_out, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import lines_of

pytestmark = pytest.mark.usefixtures("no_waiting", "hasty_review")


def played(names=("Anna", "Bea"), score=(), **rules):
    record = Setup(read_players(names), Rules(**rules), "acorn").record()
    return played_out(replace(record, score=score))


def finished(*names, **choices):
    return at_keyboard(played(*names, **choices))


@pytest.mark.parametrize("palette", [WOOD, ASCII], ids=["wood", "ascii"])
@pytest.mark.parametrize("size", [(80, 18), (48, 34), (80, 22), (120, 28), (200, 48)])
@pytest.mark.parametrize("name", ["Ő", "Győző", "W" * 16, "山田"])
def test_the_winner_the_score_and_the_button_show_at_any_size(name, size, palette):
    everyone = tuple(map(Finisher, [name, "B", "C", "D"], Color, [3, 0, 1, 0]))
    notes = ("Not saved!", Pen(palette.alarm)), ("Well played", Pen(palette.text))
    victory = Victory(everyone[0], f"{name} wins!", everyone, notes, "Enter: again")
    text = " ".join(" ".join(lines_of(paint_victory(victory, *size, palette))).split())
    assert f"{name} wins!" in text
    assert "3 wins 0 wins 1 win 0 wins Not saved! Well played Enter: again" in text


def test_the_winners_color_fills_the_top_of_the_screen():
    everyone = Finisher("Anna", Color.BLUE, 1), Finisher("Bea", Color.RED, 0)
    rows = paint_victory(Victory(everyone[0], "Anna wins!", everyone), 80, 22, WOOD).cells()
    papers = [cell[2] for row in rows[:11] for cell in row]
    assert papers.count(WOOD.balls[Color.BLUE]) > len(papers) / 2


def test_each_hungarian_letter_has_a_large_form_of_its_own():
    letters = "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz0123456789"
    assert len({tuple(lettering(letter)) for letter in letters}) == len(letters)
    assert lettering("Anna 山") is None


@in_a_loop
async def test_the_story_is_one_key_away_and_names_the_turning_point():
    match = finished()
    async with Driven(match) as game:
        assert "manogame" not in game.text
        await game.press("f")
        assert "turning point" in game.words
        assert match.code in "".join(game.text.split())
        assert "play Anna Bea --seed acorn" in game.words
        await game.press("escape")
        assert " wins!" in game.text


@in_a_loop
async def test_a_command_is_never_shown_wrapped():
    async with Driven(finished([letter * 16 for letter in "WXYZ"], size=7)) as game:
        await game.press("f")
        assert "--seed" not in game.text
        assert "The seed of this deal: acorn" in game.text


@in_a_loop
async def test_c_copies_the_code():
    match = finished()
    async with Driven(match) as game:
        await game.press("c")
        assert game.app.clipboard == match.code


@in_a_loop
async def test_a_childs_game_ends_with_no_word_of_codes():
    async with Driven(finished(face_up=True)) as game:
        assert "code" not in game.text


@in_a_loop
async def test_0_resets_the_score():
    async with Driven(finished(score=(2, 2))) as game:
        assert "3 wins" in game.text
        await game.press("0")
        assert "0 wins 0 wins" in game.words


@in_a_loop
async def test_the_end_says_one_true_line_about_this_game():
    place = finished()
    async with Driven(place) as game:
        assert closing_line(Replay(place.record), place.names) in game.words


@pytest.mark.parametrize(
    ("score", "words"), [((0, 1), "One win away from champion"), ((2, 2), "is the champion")]
)
@in_a_loop
async def test_the_end_says_who_is_champion_or_could_be(score, words):
    place = at_keyboard(replace(prepared_record(LAST_BALLS, "joker joker"), score=score))
    place.play("joker a1")
    async with Driven(place) as game:
        assert words in game.words


@in_a_loop
async def test_a_stand_in_wins_for_its_person_who_can_be_seated_again():
    table = Hosted(prepared_record(LAST_BALLS, "joker joker"), ["Bea"])
    table.evening.give_to_gnome(1)
    table.evening.play_chosen("joker a1")
    async with Driven(table.host) as game:
        assert "The gnome wins for Bea!" in game.words
        assert "Anna Bea (gnome) 0 wins 1 win" in game.words
        assert "Sitting out: Bea." in game.words
        await game.press("n")
        await game.click((game.find("...")[0], game.find("Bea (sitting out)")[1]))
        await game.click("Give a seat")
        assert table.host.state.next == ("Bea", "Anna")


@in_a_loop
async def test_three_people_who_hand_over_hear_of_open_hands_once():
    place = finish(started(Setup(read_players(["Anna", "Bea", "Cili"]), seed="acorn")))
    for is_told in True, False:
        async with Driven(place) as game:
            assert ("nobody has to look away" in game.words) == is_told
            await game.press("enter")
        finish(place)
    async with Driven(finished()) as game:
        assert "look away" not in game.words


@in_a_loop
async def test_play_now_keeps_everyones_chosen_color():
    setup = Setup(read_players(["Anna", "Bea", "Cili"]), seed="acorn", colors="GRY")
    async with Driven(at_keyboard(played_out(setup.record()))) as game:
        await game.press("escape", "enter")
        assert game.app.place.names == ("Bea", "Cili", "Anna")
        assert game.app.place.view(None).colors == (Color.RED, Color.YELLOW, Color.GREEN)


@pytest.mark.parametrize(("stay", "keys"), [(0.001, []), (1000, ["enter"])])
@in_a_loop
async def test_a_guest_follows_the_host_into_the_rematch_and_cannot_start_it(
    stay, keys, monkeypatch
):
    monkeypatch.setattr("manogame.tui.screens.end.LEAST_STAY", stay)
    table = Hosted(played(), ["Bea"])
    async with Driven(table.guest("Bea")) as game:
        await game.press("enter")
        assert not table.evening.is_playing
        table.evening.deal()
        if keys:
            await game.until("the next game has begun")
            assert "wins!" in game.text
        await game.press(*keys)
        await game.until("Bea's turn")


@pytest.mark.parametrize("keys", ["r", "f", "r question_mark"])
@in_a_loop
async def test_a_guest_who_is_looking_back_is_told_of_the_rematch(keys):
    table = Hosted(played(), ["Bea"])
    async with Driven(table.guest("Bea")) as game:
        await game.press(*keys.split())
        table.evening.deal()
        await game.until("The next game has begun!")
        await game.press("enter")
        await game.until("Bea's turn")


@pytest.mark.parametrize("keys", ["escape", "m", "q", "r q", "n q", "r p up enter"])
@in_a_loop
async def test_a_host_is_asked_before_any_key_closes_the_table(keys):
    table = Hosted(played(), ["Bea"])
    table.host.controls.end_evening = ended = Mock()
    async with Driven(table.host) as game:
        for answer in "enter", "y":
            await game.press(*keys.split())
            assert "Close the table?" in game.text
            assert not ended.called
            await game.press(answer)
            while answer == "enter" and "The end" not in game.text:
                await game.press("escape")
    assert ended.called


@in_a_loop
async def test_the_leave_dialog_follows_the_game_behind_it():
    table = Hosted(prepared_record(LAST_BALLS, "joker joker"), ["Anna"])
    async with Driven(table.host) as game:
        await game.press("q")
        assert "Let a gnome take over" in game.words
        table.guest("Anna").play("joker a1")
        await game.until("This game has just ended.")
        assert "gnome" not in game.words
        await game.press("enter")
        assert "Close the table?" in game.text


@in_a_loop
async def test_a_footer_shows_names_as_they_are():
    async with Driven(at_keyboard(prepared_record(LAST_BALLS))) as game:
        await game.press("q", "g")
        assert "Esc nobody  1 Anna  2 Bea" in game.lines[-1]


@pytest.mark.parametrize("is_host_new", [True, False])
@in_a_loop
async def test_a_guest_can_sit_out_and_come_back_only_if_the_host_knows_how(is_host_new):
    table = Hosted(played(), ["Bea"])
    bea = table.guest("Bea")
    bea.owner.link = table.host.controls.links[0]
    bea.state = bea.state if is_host_new else replace(bea.state, next=None)
    async with Driven(bea) as game:
        await game.press("o")
        assert ("Bea" not in table.host.state.next) == is_host_new
        assert ("You are sitting out." in game.words) == is_host_new
        await game.press("j")
        assert "Bea" in table.host.state.next
        assert "The host can start a rematch." in game.words
