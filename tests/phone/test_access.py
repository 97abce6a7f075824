"""Small screens, keyboards, screen readers and reduced motion."""

import pytest

from tests.phone.browser import LARGE, SIDEWAYS, SMALL, expect, moves_of, play, prepared_host, seat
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
LONG_NAMES = "Szentgyörgyi Éva", "Szentgyörgyi Pál", "WWWWWWWWWWWWWWWW"

# The names of whatever is too small to tap, is off the screen, or has text that does not fit.
# Only a hole may be under 44 px: seven of them need more than the smallest screen has to spare.
MISFITS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const side = (each) => Math.min(each.offsetWidth, each.offsetHeight);
  const isOff = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  return [
    ...shown("button").filter((each) => side(each) < (each.matches(".hole") ? 32 : 44)),
    ...shown("button, p, #players li").filter(
      (each) => !each.closest("#rules") && isOff(each.getBoundingClientRect())),
    ...shown("html, main, #heading, #prompt, .word, #facts, #hand .card, #players bdi").filter(
      (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth),
  ].map((each) => each.id || each.className || each.tagName);
}"""


@pytest.mark.parametrize(
    ("picture", "rules"),
    [
        (LARGE_BOARD, {"open_hands": True, "free_swap": True}),
        (LARGE_BOARD, {"face_up": True}),
        (WORKED, {}),
    ],
    ids=["open hands", "face up", "secret"],
)
def test_every_size_holds_a_turn_with_no_scrolling_and_tells_long_names_apart(
    room, open_phone, picture, rules
):
    def look_at(*sizes):
        for width, height in sizes:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            assert phone.page.evaluate(MISFITS) == []
            names = phone["#players bdi"].all_inner_texts()
            assert len(set(names)) == 4
            assert names[0] == "Nagymama" or width != SIDEWAYS[0]

    cards, seed = "bounce diagonal:RG joker", seed_rolling(HIT)
    host = prepared_host(room, picture, cards, "RBGY", seed=seed, **rules)
    phone = open_phone(host, language="hu").join("Nagymama")
    seat(host, *LONG_NAMES)
    for moves, taps in enumerate([(), (0, "a1", "a1"), ("c2", "c2"), ("b2", "b2")]):
        phone.tap(*taps)
        phone.shows(host, moves)
        look_at(*([LARGE, SIDEWAYS, SMALL] if moves == 2 else [SMALL]))  # a landing needs most
    for label in phone["#players bdi"].all():  # or the accents of Ő and É would be cut off
        expect(label).to_have_css("overflow", "visible")


def test_a_phone_that_is_turned_during_a_push_fits_the_names_at_once(room, open_phone):
    host = prepared_host(room, LARGE_BOARD, "joker", "RBGY")
    phone = open_phone(host, size=SIDEWAYS).join("Nagymama")
    seat(host, *LONG_NAMES)
    phone.shows(host)
    phone.animate_at(0)
    phone.tap(0, "a1", "a1")
    phone.says("Nagymama plays Joker.")
    phone.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    assert phone.page.evaluate(MISFITS) == []


def test_a_browser_that_is_too_old_is_told_so_with_or_without_a_script(room, open_phone):
    host = room.host()
    phone = open_phone(host)
    phone.screen_is("entry")
    expect(phone["#too-old"]).to_have_count(0)
    phone.page.add_init_script("delete HTMLDialogElement.prototype.showModal")
    phone.page.reload()
    for page in phone, open_phone(host, java_script_enabled=False):
        expect(page["#too-old"]).to_be_visible()
        expect(page["#too-old"]).to_contain_text("iOS 15.4")
        expect(page["#waiting:visible, #entry:visible"]).to_have_count(0)


def test_ones_turn_chimes_until_one_tap_mutes_it_for_good(against_bea):
    host, anna = against_bea(WORKED, "joker joker either:RY either:GB")
    anna.page.evaluate("""() => {
        window.notes = 0;
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};
    }""")
    for turn, (own, other) in enumerate([("b1", "either:RY e1"), ("a1", "either:GB b2")]):
        if turn:
            anna["#mute"].tap()
        anna.tap(0, own, own)
        anna.shows(host, 2 * turn + 1)
        play(host, other)
        anna.shows(host)
        assert anna.page.evaluate("notes") == 2
    anna.page.reload()
    expect(anna["#mute"]).to_have_attribute("aria-pressed", "true")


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


def test_a_reader_gets_larger_text_as_far_as_it_fits_and_words_for_everything(against_bea):
    _host, anna = against_bea(WORKED, "side:RG joker", device={"size": LARGE})
    size = "parseFloat(getComputedStyle(document.querySelector('#table')).fontSize)"
    usual = anna.page.evaluate(size)
    anna.page.evaluate("document.documentElement.style.fontSize = '40px'")
    anna.page.evaluate("dispatchEvent(new Event('resize'))")
    assert anna.page.evaluate(size) > usual
    assert anna.page.evaluate(MISFITS) == []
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
    anna.says("Anna plays Joker.")
    moving = anna.page.evaluate("""document.getAnimations()
        .filter((each) => each.effect.getKeyframes().length)
        .map((each) => each.effect.target.className)""")
    assert "shown" in moving if moves else moving == []
