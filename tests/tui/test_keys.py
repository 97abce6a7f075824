import asyncio

import pytest
from textual.events import AppBlur, AppFocus, Key, MouseDown, MouseUp

from manogame.tui import keys
from manogame.tui.keys import FOCUSING, Guard, GuardState
from tests.tui.driving import Driven, in_a_loop


def admitted(*presses):
    """Which of the presses get through, after an Enter at time 0 that ended a turn."""
    guard = Guard()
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
    guard = Guard()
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


@pytest.mark.parametrize(
    ("before", "button", "after", "acts"),
    [
        ([], 1, [], True),
        ([], 2, [], False),
        ([], 3, [], False),
        ([AppBlur, AppFocus], 1, [], False),
        ([AppBlur], 1, [AppFocus], False),
    ],
)
@in_a_loop
async def test_only_a_left_click_in_a_focused_window_acts(before, button, after, acts, no_waiting):
    async with Driven() as game:
        cell = game.find("Play now")
        await game.post(*(kind() for kind in before), *click(cell, button))
        await game.post(*(kind() for kind in after))
        assert (game.app.place is not None) == acts
        if not acts:
            await asyncio.sleep(FOCUSING)
            await game.post(*click(cell))
            assert game.app.place is not None


@in_a_loop
async def test_tapping_enter_says_that_the_game_waits_for_a_pause(monkeypatch):
    monkeypatch.setattr(keys, "REPEAT", 1000)
    monkeypatch.setattr(keys, "FIRST_REPEAT", 1000)
    async with Driven() as game:
        await game.post(Key("enter", None))
        await game.post(Key("enter", None), Key("enter", None))
        assert "Wait a moment" in game.lines[-1]
        await game.until("q leave")


@in_a_loop
async def test_a_key_in_the_bar_can_be_clicked(no_waiting):
    async with Driven() as game:
        await game.click("↓")
        await game.click("Enter choose")
        assert "Who plays?" in game.text
