"""A secret color's last ball: the warning, the guess, and the turning of its card."""

import pytest

from manogame.evening.setup import Setup
from manogame.showing.gnome import Mood
from manogame.storage.players import read_players
from manogame.tui.art.palette import WOOD
from manogame.tui.art.scene import Gnome
from tests.evening.tables import at_keyboard
from tests.pictures import HIT, LAST_BALLS, seed_rolling
from tests.tui.sitting import ONLY_RED_IS_LONELY, Sitting, sit


def three(**choices):
    """Anna is red, Bea blue and Cili green, and every ball is a last one."""
    return sit(LAST_BALLS, "joker joker", colors="RBG", **choices)


def verdict(turn):
    return turn.watch()[-1]


def test_a_last_ball_covers_the_cards_calls_the_table_and_asks_whose_it_is():
    turn = three().press("a5")
    assert (turn.moves, turn.scene.banner, type(turn.scene.display)) == (
        [],
        "Everyone, look!",
        Gnome,
    )
    assert "1 Bea 2 Cili 3 Nobody's ▶ 4 No guess Anna, whose is green ♣?" in turn.words
    assert turn.targets() >= set("1234")


def test_space_and_three_enters_push_a_last_ball_with_no_guess():
    turn = three().press("enter", "enter", "enter")
    assert (turn.moves, turn.client.guesses) == (["joker e1"], {})
    assert verdict(turn).banner == "Nobody's!"


@pytest.mark.parametrize(
    ("keys", "guess", "result"),
    [("2", 2, "right!"), ("down enter", 1, "wrong."), ("up enter", "nobody", "wrong.")],
)
def test_the_table_hears_the_guess_and_then_whether_it_was_right(keys, guess, result):
    turn = three().press("a5", *keys.split())
    *_card, heard, shown = turn.watch()
    assert turn.client.guesses == {0: guess}
    assert heard.prompt.startswith("Anna guesses that")
    assert shown.prompt == f"Cili was green, and is out. Anna guessed {result}"
    assert turn.log[-1] == f"Anna guessed {result}"


def test_a_gnome_guesses_too():
    turn = sit(LAST_BALLS, "joker joker", colors="RB", players=["bot:hard", "Bea"]).wait()
    assert any("guesses that" in scene.prompt for scene in turn.watch())


def test_a_last_ball_after_a_landing_is_asked_about_too():
    turn = sit(LAST_BALLS, "bounce joker", seed=seed_rolling(HIT)).press("e1", "d5", "enter")
    assert turn.press("enter", "1").client.guesses == {2: 1}


def test_a_step_back_from_the_guess_asks_the_others_to_look_away_again():
    turn = three().press("a5", "escape")
    assert "Look away, everyone!" in turn.words
    assert (turn.uncover().cursor, turn.moves) == ("a5", [])
    alone = three(players=["Anna", "bot:easy", "bot:easy"]).press("a5", "escape")
    assert (alone.is_covered, alone.cursor) == (False, "a5")


def test_a_private_screen_says_that_a_last_ball_is_ones_own_and_takes_a_second_click():
    turn = three().press("a1")
    assert (turn.scene.warning, turn.scene.banner) == ("That is your own last ball!", "")
    assert "whose is red" in turn.press("a1").words
    assert "own" not in turn.words
    assert three().press("tab", "left", "left", "left", "left").scene.warning


def test_someone_alone_at_a_screen_is_not_asked_whose_their_own_ball_is():
    turn = three(players=["Anna", "bot:easy", "bot:easy"]).press("a1")
    assert "That is your own last ball! Press Enter again, and you are out." in turn.words
    assert turn.press("enter").moves == ["joker a1"]


def test_the_cursor_offers_ones_own_last_ball_only_if_there_is_no_other_push():
    turn = three()
    assert [turn.press("tab").cursor for _ in range(4)] == ["e1", "a5", "e5", "e1"]
    other_card = sit(ONLY_RED_IS_LONELY, "lonely either:RG").press("enter")
    assert (other_card.scene.display.selected, other_card.cursor) == (1, "e1")
    assert sit(ONLY_RED_IS_LONELY, "lonely side:RB").press("tab", "tab").cursor == "a1"


def test_only_a_forced_push_of_ones_own_last_ball_has_no_way_out():
    forced = verdict(sit(ONLY_RED_IS_LONELY, "lonely side:RB").press("a1", "a1", "enter"))
    assert (forced.banner, forced.display.mood) == ("No way out!", Mood.HIDING)
    assert forced.prompt.startswith("Anna had no other ball to push!")
    chosen = verdict(sit(ONLY_RED_IS_LONELY, "lonely joker").press("1", "a1", "a1", "1"))
    assert (chosen.banner, chosen.prompt) == ("Anna is out!", "Anna was red, and is out.")


def test_hand_overs_stop_when_one_person_is_left_among_gnomes():
    record = Setup(read_players(["Anna", "Bea", "bot:normal"]), seed="villa-opera-497").record()
    game, was_alone = Sitting(at_keyboard(record)), False
    while not game.settle().table.is_finished:
        is_alone = any(map(game.client.view(None).is_out, (0, 1)))
        assert not (is_alone and game.is_covered)
        assert not game.scene.warning or game.table.stage.view.must_push(
            game.table.stage.view.color
        )
        was_alone |= is_alone
        game.press("space" if game.is_covered else "enter")
    assert was_alone


def test_in_a_large_window_the_call_is_in_large_letters_too():
    turn = three(size=(200, 50)).press("e1")
    cells = [cell for row in turn.tabletop().cells() for cell in row]
    assert cells.count(("▀", WOOD.accent, WOOD.felt, False, False)) > 20
    assert "Everyone, look!" in "".join(turn.lines(turn.layout.board))


def test_someone_who_plays_beside_stand_ins_is_covered_once_everyone_is_called():
    turn = three()
    for seat in 1, 2:
        turn.give_seat(seat, to_gnome=True)
    assert turn.uncover().press("e1").scene.view.colors == (None, None, None)
    assert turn.press("escape").is_covered
    scenes = turn.uncover().press("enter", "enter").watch()
    assert {scene.view.colors for scene in scenes} == {(None, None, None)}
    assert turn.is_covered
