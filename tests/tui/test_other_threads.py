"""A table whose game goes on without it, as when guests and gnomes move on other threads."""

from threading import Thread

from manogame.net.host.party import GNOME_PACE

from manogame.storage.settings import Settings
from manogame.tui.table.stage import GiveSeat
from manogame.tui.table.watching import Showing
from tests.evening.tables import at_keyboard
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.tui.sitting import Sitting


def match_of(picture, cards, colors="RB"):
    return at_keyboard(prepared_record(picture, cards, colors=colors))


def scenes_until_it_waits(sitting):
    sitting.table.catch_up()
    scenes = []
    while isinstance(sitting.table.stage, Showing):
        scenes += sitting.watch()
    return scenes


def test_a_move_that_is_still_being_saved_is_neither_shown_early_nor_missed(monkeypatch):
    match = match_of(LAST_BALLS, "joker")
    table = Sitting(LocalPlace(match, []))
    screen = Thread(target=table.table.catch_up)

    def slow_save():
        screen.start()
        screen.join(0.1)

    monkeypatch.setattr(match, "save", slow_save)
    match.play("joker e5")
    screen.join()
    assert "Bea is out!" in [scene.banner for scene in scenes_until_it_waits(table)]


def test_a_screen_that_is_drawn_before_it_has_caught_up_does_not_tell_who_is_out():
    match = match_of(LAST_BALLS, "joker", "RBG")
    table = Sitting(LocalPlace(match, []))
    before = table.scene
    match.play("joker e5")
    assert table.scene == before


def test_moves_made_before_the_table_opened_are_not_shown_after_later_ones():
    match = match_of(WORKED, "joker lonely joker")
    place = LocalPlace(match, [])
    match.play("joker a1")
    table = Sitting(place)
    match.play("joker b1")
    assert {scene.view.turn for scene in scenes_until_it_waits(table)} == {2}


def test_whoever_gives_up_their_seat_leaves_no_secret_in_the_moves_still_to_be_shown():
    match = match_of(WORKED, "joker lonely joker lonely joker", "RBG")
    anna = Sitting(LocalPlace(match, [0]))
    for move in "joker a1", "joker b1", "joker e1":
        match.play(move)
    anna.table.catch_up()
    anna.table.apply(GiveSeat(0, to_gnome=True))
    assert not any(any(scene.view.colors) for scene in [anna.scene, *scenes_until_it_waits(anna)])


def test_a_key_that_comes_just_as_the_seat_is_lost_does_nothing():
    match = match_of(WORKED, "bounce joker")
    anna = Sitting(LocalPlace(match, [0], is_guest=True))
    match.give_to_gnome(0)
    assert "Anna is thinking" in anna.press("b1").words


def test_a_table_that_has_fallen_behind_shows_a_move_faster_than_a_gnome_makes_one():
    match = match_of(WORKED, "joker lonely joker")
    table = Sitting(LocalPlace(match, []), Settings()).table
    match.play("joker a1")
    match.play("joker b1")
    table.catch_up()
    table.tick(GNOME_PACE)
    assert table.scene().view.turn == 2
    table.tick(GNOME_PACE)
    assert isinstance(table.stage, Showing)  # the last one takes its time


def test_a_game_that_ends_just_before_its_table_opens_is_finished_there():
    match = match_of(LAST_BALLS, "joker")
    place = LocalPlace(match, [])
    match.play("joker e5")
    assert Sitting(place).table.is_finished
