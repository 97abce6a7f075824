from manogame.tui.keys import Guard, GuardState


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
    assert not guard.relents(0.5)
    assert not guard.admits("enter", 1)
    assert guard.relents(1)
    assert guard.admits("enter", 1.2)
