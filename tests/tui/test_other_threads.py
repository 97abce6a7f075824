"""A table whose game goes on without it, as when guests and gnomes move on other threads."""

from manogame.showing.moments import seconds
from manogame.storage.settings import Settings
from manogame.tui.table.stage import GiveSeat
from manogame.tui.table.watching import Showing
from tests.evening.tables import Hosted
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.tui.sitting import Sitting


def hosted(picture, cards, colors="RB", guests=("Anna", "Bea")):
    """The table, and the way to move for anyone."""
    table = Hosted(prepared_record(picture, cards, colors=colors), guests)
    return table, table.evening.play_chosen


def scenes_until_it_waits(sitting):
    sitting.table.catch_up()
    scenes = []
    while isinstance(sitting.table.stage, Showing):
        scenes += sitting.watch()
    return scenes


def test_a_move_that_is_still_being_saved_is_neither_shown_early_nor_missed(monkeypatch):
    game, play = hosted(LAST_BALLS, "joker")
    table, while_saving = Sitting(game.guest(None)), []
    before = table.scene

    def slow_save(*_what):
        while_saving.extend([*scenes_until_it_waits(table), table.scene])

    monkeypatch.setattr("manogame.evening.autosave.Autosave.save", slow_save)
    play("joker e5")
    assert while_saving == [before]
    assert "Bea is out!" in [scene.banner for scene in scenes_until_it_waits(table)]


def test_a_screen_that_is_drawn_before_it_has_caught_up_does_not_tell_who_is_out():
    game, play = hosted(LAST_BALLS, "joker", "RBG")
    table = Sitting(game.guest("Bea"))
    before = table.scene
    play("joker e5")
    assert table.scene == before


def test_moves_made_before_the_table_opened_are_not_shown_after_later_ones():
    game, play = hosted(WORKED, "joker lonely joker")
    place = game.guest(None)
    play("joker a1")
    table = Sitting(place)
    play("joker b1")
    assert {scene.view.turn for scene in scenes_until_it_waits(table)} == {2}


def test_whoever_gives_up_their_seat_leaves_no_secret_in_the_moves_still_to_be_shown():
    game, play = hosted(WORKED, "joker lonely joker lonely joker", "RBG", ["Bea", "Cili"])
    anna = Sitting(game.host).uncover()
    for move in "joker a1", "joker b1", "joker e1":
        play(move)
    anna.table.catch_up()
    anna.table.apply(GiveSeat(0, to_gnome=True))
    assert not any(any(scene.view.colors) for scene in [anna.scene, *scenes_until_it_waits(anna)])


def test_a_key_that_comes_just_as_the_seat_is_lost_does_nothing():
    game, _play = hosted(WORKED, "bounce joker")
    anna = Sitting(game.guest("Anna"))
    game.evening.give_to_gnome(0)
    assert "Anna (gnome) is thinking" in anna.press("b1").words


def test_a_table_that_has_fallen_behind_shows_a_move_faster_than_a_gnome_makes_one():
    game, play = hosted(WORKED, "joker lonely joker")
    table = Sitting(game.guest(None), Settings()).table
    play("joker a1")
    play("joker b1")
    view = game.host.view(None)
    half_a_move = seconds(view.history.last, view) / 2
    table.catch_up()
    table.tick(half_a_move)
    assert table.scene().view.turn == 2
    table.tick(half_a_move)
    assert isinstance(table.stage, Showing)  # the last one takes its time


def test_a_game_that_ends_just_before_its_table_opens_is_finished_there():
    game, play = hosted(LAST_BALLS, "joker")
    place = game.guest(None)
    play("joker e5")
    assert Sitting(place).table.is_finished
