"""The tally, the log, and the last turn as a picture."""

import pytest

from manogame import Color
from manogame.engine.board import HOLE_BY_NAME
from manogame.engine.cards import read_card
from manogame.tui.art.gnome import GNOME_COLORS
from manogame.tui.art.scene import Pile
from tests.evening.tables import at_keyboard
from tests.pictures import WORKED, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import Sitting, sit

CARDS = "joker lonely lonely joker either:YG"


def three_turns():
    turn = sit(WORKED, CARDS).press("b1").uncover().press("e1").uncover()
    return turn.press("2", "d2")


def test_the_tally_counts_each_players_pushes_by_color():
    assert "pushed ♥ ★ ♣ ♦ ○○○ ? Anna · · 2 · ▶ ○○○ ? Bea · 1 · ·" in three_turns().words


def test_the_log_gives_who_the_card_and_the_color():
    assert three_turns().log == [
        "1. Anna: joker, pushed ♣",
        "2. Bea: lonely, pushed ★",
        "3. Anna: ★/♣, pushed ♣",
    ]


def with_wins(size):
    client = at_keyboard(prepared_record(WORKED, CARDS))
    client.people[0].wins, client.evening.add("Cili").wins = 2, 1
    return Sitting(client, size=size).uncover().press("b1").uncover()


def test_the_tally_shows_each_persons_wins_out_of_three():
    assert "First to 3 wins pushed ♥ ★ ♣ ♦ ●●○ ? Anna" in with_wins((80, 24)).words


def test_a_large_window_has_the_log_in_words_the_gnome_and_the_whole_score():
    turn = with_wins((200, 50))
    assert "1. Anna: Joker, pushed green. Score: Anna 2, Bea 0, Cili 1" in turn.words
    below_cards = turn.tabletop().cells()[turn.layout.notes(seats=2).row :]
    assert any(cell[1] == GNOME_COLORS["g"] for row in below_cards for cell in row)


def test_a_hand_over_shows_the_last_card_and_the_ghost_of_its_ball():
    scene = three_turns().scene
    assert scene.display.beside == Pile(read_card("either:YG"), Color.GREEN)
    assert (scene.board.ghost.hole, scene.board.ghost.color) == (HOLE_BY_NAME["d2"], Color.GREEN)


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_l_opens_the_whole_log_and_leaves_the_hand_covered():
    client = at_keyboard(prepared_record(WORKED, CARDS))
    await client.play("joker b1")
    async with Driven(client) as game:
        await game.press("space", "l")
        assert "Every turn so far 1. Anna: Joker, pushed green." in game.words
        await game.press("escape")
        assert "Pass to Bea" in game.text
