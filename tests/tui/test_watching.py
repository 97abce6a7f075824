from math import dist

import pytest

from manogame.engine.board import spot_of
from manogame.storage.settings import Animation, Settings
from manogame.tui.art.scene import Gnome
from manogame.tui.table.watching import Animating, OnlyGnomesLeft
from tests.pictures import LAST_BALLS, WORKED, seed_rolling
from tests.tui.sitting import sit


def scenes(turn):
    assert isinstance(turn.table.stage, Animating)
    return turn.watch()


def test_a_pushed_ball_sinks_with_the_hand_covered():
    shown = scenes(sit(WORKED, "joker joker", Settings()).press("b1"))
    sizes = [scene.board.loose.scale for scene in shown if scene.board.loose]
    assert len(sizes) > 3
    assert sizes == sorted(set(sizes), reverse=True)
    assert all(isinstance(scene.display, Gnome) and not any(scene.view.colors) for scene in shown)


@pytest.mark.parametrize("key", ["enter", "space", "2", "c3", "u", "question_mark"])
def test_any_key_skips_an_animation_and_does_nothing_else(key):
    turn = sit(WORKED, "joker joker joker", Settings(), face_up=True).press("b1", key)
    assert (turn.moves, turn.cursor, turn.scene.display.selected) == (["joker b1"], None, 0)
    assert not turn.table.requests


@pytest.mark.parametrize("roll", range(20))
def test_the_ball_comes_down_where_the_roll_took_it(roll):
    turn = sit(WORKED, "bounce joker", Settings(), seed=seed_rolling(roll)).press("a5", "c1")
    view = turn.client.screen_view()
    *flying, last = scenes(turn.wait().press("enter"))
    path = [(scene.board.loose.column, scene.board.loose.row) for scene in flying]
    place = view.history.last.events[0].spot
    assert place is None or min(dist(place, spot) for spot in path) < 0.2
    if view.bounce.at is None:
        assert not all(-0.5 < coordinate < 4.5 for coordinate in path[-1])
    else:
        assert dist(path[-1], spot_of(view.bounce.at)) < 0.2
        assert last.board.board.at(view.bounce.at) == view.bounce.color
    assert {scene.prompt for scene in flying} == {"Try 1 of 3..."}


@pytest.mark.parametrize("animation", Animation)
def test_a_gnome_shows_its_card_then_its_target_then_the_push(animation):
    settings = Settings(animation=animation)
    turn = sit(WORKED, "joker joker", settings, players=["bot:easy", "Bea"]).wait()
    shown = scenes(turn)
    card, pushed = shown[0], shown[-1]
    target = next(scene for scene in shown if scene.board.cursor is not None)
    move = turn.client.screen_view().history.last.move
    assert (card.display.beside.card, card.board.cursor) == (move.card, None)
    assert (target.board.cursor, pushed.board.board.at(move.hole)) == (move.hole, None)
    assert all(scene.view.colors[0] is None for scene in shown)
    assert any(scene.board.loose for scene in shown) == (animation is not Animation.OFF)


def test_a_late_tick_drops_pictures_and_does_not_stretch_the_move():
    def seconds_until_over(tick):
        turn, ticks = sit(WORKED, "bounce joker", Settings()).press("a5", "c1"), 0
        turn.wait().press("enter")
        while isinstance(turn.table.stage, Animating):
            turn.table.tick(tick)
            ticks += 1
        return ticks * tick

    assert seconds_until_over(0.25) == pytest.approx(seconds_until_over(0.01), abs=0.25)


def test_keys_pressed_while_a_gnome_thinks_never_play_the_humans_move():
    turn = sit(WORKED, "joker joker joker", players=["bot:easy", "Bea"])
    turn.press("enter", "enter", "enter").wait().wait()
    assert (len(turn.moves), turn.cursor, turn.is_covered) == (1, None, False)


def test_when_the_people_are_out_they_may_watch_or_skip_to_the_end():
    def out():
        players = ["Anna", "bot:easy", "bot:easy"]
        turn = sit(LAST_BALLS, "joker joker", colors="RBG", players=players).press("a1", "a1")
        turn.settle()
        assert isinstance(turn.table.stage, OnlyGnomesLeft)
        return turn

    watching = out().press("enter").wait()
    assert isinstance(watching.table.stage, Animating)
    for skipping in out().press("s"), watching.press("s"):
        while not skipping.table.is_finished:
            assert skipping.client.is_over or not isinstance(skipping.table.stage, Animating)
            skipping.wait()
        assert skipping.client.is_over


def test_a_played_card_flies_to_the_pile():
    shown = scenes(sit(WORKED, "joker joker", Settings()).press("b1"))
    ways = [scene.display.beside.flown for scene in shown]
    assert ways == sorted(ways)
    assert (ways[0], ways[-1], len(set(ways)) > 4) == (0, 1, True)
