import pytest

from manogame import Color, Rules
from manogame.evening.setup import Setup
from manogame.storage.players import read_players
from manogame.tui.art.lettering import lettering
from manogame.tui.art.palette import ASCII, WOOD
from manogame.tui.art.victory import Finisher, Victory, paint_victory
from tests.evening.tables import at_keyboard
from tests.pictures import played_out
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import lines_of

pytestmark = pytest.mark.usefixtures("no_waiting")


def finished(names=("Anna", "Bea"), score=(), **rules):
    setup = Setup(read_players(names), Rules(**rules), "acorn", score=score)
    return at_keyboard(played_out(setup.record()))


@pytest.mark.parametrize("palette", [WOOD, ASCII], ids=["wood", "ascii"])
@pytest.mark.parametrize("size", [(80, 18), (48, 34), (80, 22), (120, 28), (200, 48)])
@pytest.mark.parametrize("name", ["Ő", "Győző", "W" * 16, "山田"])
def test_the_winner_the_score_and_the_button_show_at_any_size(name, size, palette):
    everyone = tuple(map(Finisher, [name, "B", "C", "D"], Color, [3, 0, 1, 0]))
    victory = Victory(everyone[0], everyone, "Not saved!", "Well played", "Enter: again", 0)
    text = " ".join(" ".join(lines_of(paint_victory(victory, *size, palette))).split())
    assert f"{name} wins!" in text
    assert "3 wins 0 wins 1 win 0 wins Not saved! Well played Enter: again" in text


def test_the_winners_color_fills_the_top_of_the_screen():
    everyone = Finisher("Anna", Color.BLUE, 1), Finisher("Bea", Color.RED, 0)
    rows = paint_victory(Victory(everyone[0], everyone, "", "", "", 0), 80, 22, WOOD).cells()
    papers = [cell[2] for row in rows[:11] for cell in row]
    assert papers.count(WOOD.balls[Color.BLUE]) > len(papers) / 2


def test_each_hungarian_letter_has_a_large_form_of_its_own():
    letters = "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz0123456789"
    assert len({tuple(lettering(letter)) for letter in letters}) == len(letters)
    assert lettering("Anna 山") is None


@in_a_loop
async def test_the_facts_are_one_key_away_and_name_the_turning_point():
    match = finished()
    async with Driven(match) as game:
        assert "manogame" not in game.text
        await game.press("f")
        assert "The turning point was turn" in game.text
        assert match.code in "".join(game.text.split())
        assert "play Anna Bea --seed acorn" in game.words
        await game.press("escape")
        assert " wins!" in game.text


@in_a_loop
async def test_a_command_is_never_shown_wrapped():
    async with Driven(finished([letter * 16 for letter in "WXYZ"], size=7)) as game:
        await game.press("f")
        assert "--seed" not in game.text
        assert "printed when you leave" in game.text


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
async def test_a_guest_follows_the_host_into_the_rematch_and_cannot_start_it():
    match = finished()
    async with Driven(LocalPlace(match, [1], is_guest=True)) as game:
        await game.press("enter")
        assert match.successor is None
        match.rematch()
        await game.pilot.pause()
        await game.settle()
        assert "Bea's turn" in game.text
