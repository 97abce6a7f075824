"""The page in WebKit, the engine of every iPhone."""

from math import cos, sin, tau

import pytest

from tests.net.clients import until
from tests.phone.browser import LARGE, Table
from tests.phone.webkit import iphone
from tests.pictures import HIT, seed_rolling

BOARD = """
    R . . . Y
    . B . . .
    . . . . .
    . . . . .
    G . . . R
"""


def has_whole_ring(picture):
    """Whether every ray from the middle meets the orange of a chosen ball."""
    middle = picture.width // 2

    def is_orange(angle, radius):
        red, green, blue = picture.getpixel(
            (middle + int(radius * cos(angle)), middle + int(radius * sin(angle)))
        )
        return red > 235 and 115 < green < 155 and blue < 40

    angles = (tau * ray / 24 for ray in range(24))
    return all(any(is_orange(angle, radius) for radius in range(middle)) for angle in angles)


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")  # it warns of its own call
def test_a_game_with_a_bounce_a_reload_a_guess_and_a_whole_ring_round_a_ball(room, tmp_path):
    table = Table.prepared(room, BOARD, "bounce joker", seed=seed_rolling(HIT))
    with iphone(tmp_path / "iphone", LARGE) as anna:
        anna.open(table.link)
        anna.find("#name").send_keys("Anna")
        anna.tap("#entry .main")
        anna.find("#seats .is-you")
        table.seat("Bea")
        anna.tap(".choice", "[name=a1]")
        until(lambda: has_whole_ring(anna.picture("[name=a1]", margin=9)))
        anna.tap("[name=a1]")
        until(lambda: table.moves)
        anna.driver.refresh()  # rather than sit through each move
        anna.tap("[name=c3]", "[name=c2]", "[name=c2]")
        until(lambda: len(table.moves) == 2)
        anna.driver.refresh()
        anna.tap("#table:not(.busy) .bright[name=b2]", "#rivals button")
        until(lambda: len(table.moves) == 3)
        anna.driver.refresh()
        assert anna.find("#winner").text == "Anna wins!"
        assert not anna.run("return isSecureContext")
    assert table.moves == ["bounce a1", "aim c2", "push b2"]
    assert table.evening.guesses == {2: 1}
