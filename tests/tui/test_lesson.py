from manogame.engine.board import hole_name
from manogame.engine.cards import Kind
from manogame.engine.events import Played
from manogame.engine.moves import Play
from manogame.evening.lesson import SCRIPT
from manogame.evening.lesson import lesson as lesson_place
from manogame.tui.table.choosing import Choosing
from tests.tui.sitting import Sitting


def learn(until=None):
    """Follow the gnome up to a place in the script. Returns the sitting and what he said."""
    lesson, advice = Sitting(lesson_place("Anna")), []
    while not lesson.client.is_over:
        if not isinstance(lesson.uncover().table.stage, Choosing):
            lesson.press("enter" if lesson.scene.banner else "space").wait()
            continue
        if len(lesson.moves) == until:
            break
        advice.append(lesson.scene.advice)
        move = lesson.table.state.coach.wanted(lesson.table.stage.view)
        if isinstance(move, Play):
            lesson.press(str(lesson.scene.display.cards.index(move.card) + 1))
        lesson.press(hole_name(move.hole))
        if "click again" in lesson.words:
            lesson.press("enter")
    return lesson, advice


def test_the_learner_plays_every_card_sees_a_swap_and_wins(home):
    lesson, advice = learn()
    history = list(lesson.client.public_view().history)
    own = [event for step in history if step.seat == 0 for event in step.events]
    assert {event.card.kind for event in own if isinstance(event, Played)} == set(Kind)
    assert "swap" in lesson.moves
    assert lesson.client.public_view().winner == 0
    assert all(advice)
    assert not home.exists()


def test_it_opens_on_a_hand_over():
    assert Sitting(lesson_place("Anna")).is_covered


def test_each_instruction_names_the_ringed_hole_but_for_the_riddle():
    for step, move in enumerate(SCRIPT[:-1]):
        lesson, _ = learn(until=step)
        if len(lesson.moves) == step:
            assert lesson.scene.board.ringed == move.hole
            assert hole_name(move.hole) in lesson.scene.advice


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
    view = lesson.client.public_view()
    by_gnome = [step for step in view.history if step.seat == 1 and isinstance(step.move, Play)]
    assert {step.board.at(step.move.hole).letter for step in by_gnome} == set("RYG")
    assert (view.colors[1], lesson.scene.board.ringed) == (None, None)
    assert "Pip 1 2 1 ·◀" in lesson.words
    assert "I pushed yellow myself" in lesson.press("d4").words


def test_the_cursor_starts_on_the_aim_that_the_gnome_asks_for():
    assert learn(until=8)[0].press("1", "a1").cursor == "c2"
    assert learn(until=10)[0].cursor == "c2"
