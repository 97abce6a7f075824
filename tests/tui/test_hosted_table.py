"""A table whose game goes on without it, as at a host or a guest. There is no network."""

import asyncio
from functools import partial

import pytest

from manogame import IllegalMove
from manogame.evening.setup import Setup
from manogame.showing.moments import seconds
from manogame.storage.players import read_players
from manogame.storage.settings import Settings
from manogame.tui.art.scene import Hand
from manogame.tui.table.watching import Animating
from manogame.words.language import speaking
from tests.evening.tables import Hosted, play_for_anyone
from tests.pictures import LAST_BALLS, WORKED, prepared_record
from tests.tui.driving import Driven, in_a_loop
from tests.tui.sitting import Sitting


def hosted(picture, cards, colors="RB", guests=("Anna", "Bea")):
    """The table, and the way to move for anyone."""
    table = Hosted(prepared_record(picture, cards, colors=colors), guests)
    return table, partial(play_for_anyone, table.evening)


def scenes_until_it_waits(sitting):
    sitting.table.catch_up()
    scenes = []
    while isinstance(sitting.table.stage, Animating) and not sitting.table.is_finished:
        scenes += sitting.watch()
    return scenes


def test_a_screen_that_is_drawn_before_it_has_caught_up_does_not_tell_who_is_out():
    game, play = hosted(LAST_BALLS, "joker", "RBG")
    table = Sitting(game.guest("Bea"))
    before = table.scene
    play("joker e5")
    assert table.scene == before


def test_moves_made_before_the_table_opened_are_not_shown_after_later_ones():
    game, play = hosted(WORKED, "joker lonely joker")
    play("joker a1")
    table = Sitting(game.guest(None))
    play("joker b1")
    assert {scene.view.turn for scene in scenes_until_it_waits(table)} == {2}


def test_whoever_gives_up_their_seat_leaves_no_secret_in_the_moves_still_to_be_shown():
    game, play = hosted(WORKED, "joker lonely joker lonely joker", "RBG", ["Bea", "Cili"])
    anna = Sitting(game.host).uncover()
    for move in "joker a1", "joker b1", "joker e1":
        play(move)
    anna.table.catch_up()
    anna.give_seat(0, to_gnome=True)
    assert not any(any(scene.view.colors) for scene in [anna.scene, *scenes_until_it_waits(anna)])


def test_a_key_that_comes_just_as_the_seat_is_lost_does_nothing():
    game, _play = hosted(WORKED, "bounce joker")
    anna = Sitting(game.guest("Anna"))
    game.evening.leave("Anna")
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
    assert isinstance(table.stage, Animating)  # the last one takes its time


def test_a_game_that_ends_just_before_its_table_opens_is_finished_there():
    game, play = hosted(LAST_BALLS, "joker")
    play("joker e5")
    assert Sitting(game.guest(None)).table.is_finished


def test_a_screen_that_is_far_behind_shows_only_the_last_move():
    game = Hosted(prepared_record(WORKED, free_swap=True), ["Anna", "Bea"])
    table = Sitting(game.guest(None))
    for _turn in range(9):
        play_for_anyone(game.evening, "swap")
    assert {scene.view.turn for scene in scenes_until_it_waits(table)} == {9}


def test_the_last_move_is_shown_to_its_end_although_the_next_game_is_dealt():
    game, play = hosted(LAST_BALLS, "joker")
    table = Sitting(game.guest("Anna"))
    play("joker e5")
    table.table.catch_up()
    game.evening.deal()
    scenes = scenes_until_it_waits(table)
    assert (scenes[-1].banner, table.table.is_finished) == ("Bea is out!", True)
    assert {scene.standings.wins for scene in scenes} == {(0, 0)}


def test_the_last_person_at_a_hosts_keyboard_is_covered_from_the_guests():
    game, _play = hosted(LAST_BALLS, "joker joker", "RBG", ["Cili"])
    keyboard = Sitting(game.host).uncover().press("e5", "enter")
    assert not any(scene.view.colors[0] for scene in keyboard.watch())
    assert keyboard.is_covered


def test_a_move_that_the_host_is_slow_to_answer_says_so_and_takes_no_second_key():
    game, _play = hosted(WORKED, "joker joker")
    table = Sitting(game.guest("Anna")).press("tab").table
    table.press("enter")
    sending = table.stage
    table.tick(1)
    table.press("enter")
    assert (table.stage, table.scene().prompt) == (
        sending,
        "Your move is on its way to the host...",
    )


@pytest.mark.usefixtures("no_waiting")
@in_a_loop
async def test_a_guest_whose_seat_is_at_the_keyboard_is_told_so_and_takes_it_over():
    game, _play = hosted(WORKED, "joker joker")
    async with Driven(game.guest("Anna")) as anna:
        game.evening.take_to_keyboard("Anna")
        await anna.until("host's keyboard")
        await anna.press("j")
        assert "Push any ball." in anna.words


def test_two_tables_play_a_whole_game_in_two_languages_and_keep_their_secrets():
    names = ["Anna", "Bea"]
    hosted = Hosted(Setup(read_players(names), seed="acorn").record(), names)
    host, tables = hosted.host, [Sitting(hosted.guest(name), Settings()) for name in names]
    languages, prompts, pushes_seen = ["en", "hu"], [set(), set()], [0, 0]

    def follow(seat):
        table, other = tables[seat], 1 - seat
        scenes = scenes_until_it_waits(table)
        pushes_seen[seat] += any(s.board.loose and s.view.current == other for s in scenes)
        for scene in [*scenes, table.scene] if not host.is_over else []:
            prompts[seat].add(scene.prompt)
            assert scene.view.colors[other] is None
            assert not any(scene.view.hands[other])
            if isinstance(scene.display, Hand):
                assert scene.display.cards == table.client.view(seat).hand

    while not host.is_over:
        mover = host.view(None).current
        waiter, moves = tables[1 - mover], tables[mover].moves
        assert waiter.press("1", "enter", "enter", "c3", "s", "h").moves == moves
        with pytest.raises(IllegalMove):
            asyncio.run(waiter.client.play(tables[mover].client.view(mover).legal_moves()[0]))
        with speaking(languages[mover]):
            tables[mover].press("enter")
        for seat, language in enumerate(languages):
            with speaking(language):
                follow(seat)

    for seat, table in enumerate(tables):
        theirs = [step for step in host.view(None).history if step.seat != seat]
        assert pushes_seen[seat] >= sum(bool(step.pushed) for step in theirs) > 3
        assert table.table.is_finished
    assert "Bea is thinking..." in prompts[0]
    assert "Anna gondolkodik..." in prompts[1]


def test_a_host_whose_own_people_are_all_out_goes_on_showing_the_moves():
    game, play = hosted(LAST_BALLS, "joker lonely joker lonely lonely", "RBGY", ["Cili", "Dani"])
    keyboard = Sitting(game.host)
    for move in "joker a1", "joker e5":
        play(move)
        scenes_until_it_waits(keyboard)
    play("lonely e1")
    assert scenes_until_it_waits(keyboard)[-1].banner == "Dani is out!"
