"""Small screens, keyboards, screen readers and reduced motion."""

import pytest

from tests.phone.browser import LARGE, SMALL, expect, moves_of, prepared_host, seat
from tests.pictures import HIT, WORKED, seed_rolling

LARGE_BOARD = """
    R G . . Y R G
    . B . G . Y B
    Y . R R . G Y
    . . . B G B R
    B . Y . R . G
    Y B R G Y B R
    G R B . G Y B
"""
LONG_NAMES = "Nagymama Erzsike", "WWWWWWWWWWWWWWWW", "Győző Szűcs"

# The names of whatever is too small to tap, is off the screen, or has text that does not fit.
MISFITS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isOff = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  return [
    ...shown("button").filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
    ...shown("button, #prompt, #players li").filter((each) => isOff(each.getBoundingClientRect())),
    ...shown("html, #prompt, #hand .card").filter(
      (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth),
  ].map((each) => each.name || each.id || each.className || each.tagName);
}"""


@pytest.mark.parametrize(
    ("size", "language", "picture", "rules"),
    [
        (SMALL, "hu", LARGE_BOARD, {"open_hands": True}),
        (SMALL, "en", LARGE_BOARD, {"face_up": True, "free_swap": True}),
        (SMALL, "hu", LARGE_BOARD, {"free_swap": True}),
        (SMALL, "hu", WORKED, {"open_hands": True}),
        (LARGE, "hu", LARGE_BOARD, {"face_up": True}),
    ],
    ids=["open hands", "face up", "secret", "small board", "large phone"],
)
def test_a_turn_needs_no_scrolling_and_targets_are_44_px(
    room, open_phone, size, language, picture, rules
):
    cards, seed = "bounce diagonal:RG joker", seed_rolling(HIT)
    host = prepared_host(room, picture, cards, "RBGY", seed=seed, **rules)
    phone = open_phone(host.link, size=size, language=language).join("Zsófi")
    seat(host, *LONG_NAMES)
    for moves, taps in enumerate([(), (0, "a1", "a1"), ("c2", "c2"), ("b2", "b2")]):
        phone.tap(*taps)
        phone.shows(host, moves)
        assert phone.page.evaluate(MISFITS) == []
    host.place.play("joker e1")
    phone.shows(host)
    assert phone.page.evaluate(MISFITS) == []


def test_a_keyboard_plays_a_turn_and_a_held_key_plays_none(against_bea):
    host, anna = against_bea(WORKED, "side:RG joker")
    keyboard = anna.page.keyboard
    anna["#color"].focus()
    keyboard.down("Space")
    expect(anna[".color-card"]).to_be_visible()
    keyboard.up("Space")
    expect(anna[".color-card"]).to_have_count(0)
    for _ in range(2):
        keyboard.press("Shift+Tab")
    for _ in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    expect(anna.hole("a1")).to_be_focused()
    for key in "ArrowUp", "ArrowRight", "Enter", "Space":
        keyboard.press(key)
    anna.shows(host, 1)
    assert moves_of(host) == ["side:RG b1"]
    expect(anna.hole("b1")).to_be_focused()


def test_a_screen_reader_has_words_for_everything(against_bea):
    _host, anna = against_bea(WORKED, "side:RG joker")
    anna.page.get_by_role("button", name="Side by side (red, green)").tap()
    expect(anna.page.get_by_role("button", name="b1 green")).to_be_enabled()
    expect(anna.page.get_by_role("button", name="e1 yellow")).to_be_disabled()
    expect(anna.page.get_by_role("button", name="c1 empty")).to_be_disabled()
    for button in anna["button:visible"].all():
        expect(button).not_to_have_accessible_name("")
    anna.page.get_by_role("button", name="My color").tap()
    expect(anna["#whisper[aria-live]"]).to_have_text("Your color is red.")
    expect(anna["#heading[aria-live], #prompt[aria-live]"]).to_have_count(2)


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_someone_who_wants_less_motion(against_bea, wish, moves):
    _host, anna = against_bea(WORKED, "joker joker", device={"reduced_motion": wish})
    anna.animate_at(0)
    anna.tap(0, "b1", "b1")
    anna.says("Anna pushes the green ball at b1.")
    moving = anna.page.evaluate("""document.getAnimations()
        .filter((each) => each.effect.getKeyframes().length)
        .map((each) => each.effect.target.parentNode.name)""")
    assert "b1" in moving if moves else moving == []
