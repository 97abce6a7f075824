from unittest.mock import patch

import pytest
from textual._xterm_parser import XTermParser
from textual.events import AppBlur, AppFocus, Key, MouseDown, MouseUp

from manogame.tui import keys
from manogame.tui.keys import GuardState, RepeatGuard, SequenceFilter, key_name
from manogame.tui.screens.page import PlayClient
from tests.evening.tables import acorn
from tests.tui.driving import Driven, in_a_loop


def admitted(*presses):
    """Which of the presses get through, after an Enter at time 0 that ended a turn."""
    guard = RepeatGuard()
    guard.admits("enter", 0)
    guard.arm()
    return [guard.admits(name, time) for name, time in presses]


def test_a_held_key_stays_out_until_it_is_let_go():
    held = [("enter", tick / 30) for tick in range(1, 90)]
    assert admitted(*held, ("enter", 4)) == [False] * len(held) + [True]


def test_a_burst_of_different_keys_stays_out():
    assert admitted(("tab", 0.001), ("enter", 0.002)) == [False, False]


def test_after_one_meant_key_a_quick_hand_is_not_slowed():
    assert admitted(("tab", 0.1), ("tab", 0.12), ("enter", 0.13)) == [True, True, True]


def test_what_may_be_a_first_repeat_counts_only_if_no_second_follows():
    guard = RepeatGuard()
    guard.admits("enter", 0)
    guard.arm()
    assert (guard.admits("enter", 0.5), guard.state) == (False, GuardState.IN_DOUBT)
    assert (guard.admits("enter", 0.53), guard.state) == (False, GuardState.ARMED)
    assert not guard.admits_doubtful(0.5)
    assert not guard.admits("enter", 1)
    assert guard.admits_doubtful(1)
    assert guard.admits("enter", 1.2)


def click(cell, button=1):
    return [kind(None, *cell, 0, 0, button, False, False, False) for kind in (MouseDown, MouseUp)]


@in_a_loop
async def test_only_a_left_click_in_a_focused_window_acts(no_waiting, monkeypatch):
    monkeypatch.setattr(keys, "FOCUSING", 1000)
    async with Driven() as game:
        cell = game.find("Settings")
        await game.post(*click(cell, 2), *click(cell, 3))
        await game.post(AppBlur(), *click(cell), AppFocus())
        await game.post(AppBlur(), AppFocus(), *click(cell))
        assert "Animation" not in game.text
        monkeypatch.setattr(keys, "FOCUSING", 0)
        await game.post(*click(cell))
        assert "Animation" in game.text


@in_a_loop
async def test_tapping_enter_says_that_the_game_waits_for_a_pause(monkeypatch):
    monkeypatch.setattr(keys, "REPEAT", 1000)
    monkeypatch.setattr(keys, "FIRST_REPEAT", 1000)
    async with Driven() as game:
        await game.post(Key("enter", None))
        await game.post(Key("enter", None), Key("enter", None))
        assert "Wait a moment" in game.lines[-2]


@in_a_loop
async def test_a_key_that_does_nothing_says_so_and_one_in_the_bar_can_be_clicked(no_waiting):
    async def says_so():
        for key in "й", "λ", "é", "ampersand":
            await game.press(key)
            assert "That key does nothing here" in game.lines[-2], game.text
            game.app.screen.say("")

    async with Driven() as game:
        await says_so()
        await game.press("z", "down")
        assert "does nothing" not in game.text
        await game.click("↑")
        await game.click("Enter choose")
        assert "Turn 1" in game.text
        await game.press("q")
        await says_so()
        game.app.screen.post_message(PlayClient(acorn()))
        await game.until("Pass to Anna")
        await game.post(Key("ideographic_space", "\u3000"), Key("２", "２"))
        assert "2◀" in game.text
        await says_so()


def test_a_key_is_the_same_with_caps_lock_and_in_full_width():
    typed = [
        ("Q", "Q"),
        ("ｑ", "ｑ"),
        ("１", "１"),
        ("fullwidth_question_mark", "？"),
        ("up", None),
    ]
    assert [key_name(*each) for each in typed] == ["q", "q", "1", "question_mark", "up"]


def let_through(*pieces, delay):
    """The keys that get past Textual's parser and our filter, from input that comes in pieces."""
    parser, sequences, names = XTermParser(), SequenceFilter(), []
    for number, piece in enumerate(pieces):
        with patch("textual._parser.get_time", return_value=0):
            events = [*parser.feed(piece)]
        with patch("textual._parser.get_time", return_value=delay):
            events += parser.tick()
        names += [
            event.key
            for event in events
            if isinstance(event, Key)
            and sequences.admits(event.key, event.character, number * delay)
        ]
    return names


SEQUENCES = ["\x1b[C", "\x1bOC", "\x1b[H", "\x1bOS", "\x1b[1;2C", "\x1b[3~", "\x1b[[C"]
SEQUENCES += ["\x1b[<0;12;2M", "\x1b[?2026;2$y", "\x1b[M 1c"]


@pytest.mark.parametrize("delay", [0.12, 0.4, 5])
def test_no_piece_of_a_split_sequence_counts_as_a_key(delay):
    for sequence in SEQUENCES:
        cuts = [(sequence[:cut], sequence[cut:]) for cut in range(1, len(sequence))]
        for pieces in [*cuts, tuple(sequence)]:
            assert set(let_through(*pieces, delay=delay)) <= {"escape"}, pieces
            assert let_through(*pieces, "\x01", "\x01", "\x01", delay=5)[-1] == "ctrl+a"
    assert let_through("\x1b[20", "0~ 1\r\r", delay=delay) == []


def test_keys_count_again_after_a_sequence_an_escape_or_a_bracket():
    assert let_through("\x1b[", "C", "c", delay=1) == ["c"]
    assert let_through("\x1b", "c", "[", "\r", delay=1) == ["escape", "c", "enter"]
