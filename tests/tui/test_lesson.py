from manogame.engine.board import hole_name
from manogame.engine.cards import Kind
from manogame.engine.events import Played
from manogame.engine.moves import Play
from manogame.evening.client import LocalClient
from manogame.evening.lesson import SCRIPT
from manogame.evening.lesson import lesson as dealt
from manogame.tui.table.choosing import Guessing
from tests.tui.sitting import Sitting


def learn(until=None):
    """Follow the gnome up to a step of the script. Returns the sitting, and his scenes."""
    lesson, taught = Sitting(LocalClient(dealt("Anna"))), {}
    while not lesson.settle().client.is_over:
        assert not lesson.is_covered
        if isinstance(lesson.table.stage, Guessing):
            assert "If it is mine, press 1!" in lesson.words
            lesson.press("1")
            continue
        if len(lesson.moves) == until:
            break
        move = lesson.table.stage.lesson_move
        taught[SCRIPT.index(move)] = lesson.scene
        if isinstance(move, Play):
            lesson.press(str(lesson.scene.display.cards.index(move.card) + 1))
        lesson.press(hole_name(move.hole))
    return lesson, taught


def test_the_learner_plays_every_card_sees_a_swap_and_wins(home):
    lesson, _ = learn()
    history = list(lesson.client.screen_view().history)
    own = [event for step in history if step.seat == 0 for event in step.events]
    assert {event.card.kind for event in own if isinstance(event, Played)} == set(Kind)
    assert "swap" in lesson.moves
    assert lesson.client.screen_view().winner == 0
    assert lesson.client.guesses == {len(SCRIPT) - 1: 1}
    assert not home.exists()


def test_each_instruction_names_the_ringed_hole_but_for_the_riddle():
    *taught, _riddle = learn()[1].items()
    for step, scene in taught:
        assert scene.board.ringed == SCRIPT[step].hole
        assert hole_name(SCRIPT[step].hole) in scene.advice


def test_a_wrong_choice_is_explained_and_not_played():
    lesson, _ = learn(until=0)
    assert "that ball is yours" in lesson.press("a1").words
    assert "this time try b4" in lesson.press("d2").words
    assert "this card now: Either-or" in lesson.press("2", "b1").words
    assert lesson.moves == []


def test_the_cursor_does_not_start_on_the_learners_own_ball():
    assert "Enter pushes green" in learn(until=0)[0].press("tab").words


def test_the_first_enter_pushes_the_ringed_ball():
    for step in 0, 2:
        assert learn(until=step)[0].press("enter").moves[step] == str(SCRIPT[step])


def test_the_riddle_is_fair_and_not_given_away():
    lesson, _ = learn(until=len(SCRIPT) - 1)
    view = lesson.client.screen_view()
    by_gnome = [step for step in view.history if step.seat == 1 and isinstance(step.move, Play)]
    assert {step.board.at(step.move.hole).letter for step in by_gnome} == set("RYG")
    assert (view.colors[1], lesson.scene.board.ringed) == (None, None)
    assert "Pip 1 2 1 ·◀" in lesson.words
    assert "I pushed yellow myself" in lesson.press("d4").words


def test_the_cursor_starts_on_the_aim_that_the_gnome_asks_for():
    assert learn(until=8)[0].press("1", "a1").cursor == "c2"
    assert learn(until=10)[0].cursor == "c2"
