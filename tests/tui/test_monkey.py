from tests.tui.monkey import romp


def test_a_monkey_breaks_nothing_and_is_shown_no_secret():
    seen = romp(400, longest_visit=80)
    assert seen["moves"]
    assert seen["HandOver"]
    assert seen["opened hands"]
    assert seen["PlayersPage"]
    assert seen["WaitingPage"]
