"""Small screens, keyboards, screen readers and reduced motion."""

import pytest

from tests.net.clients import link
from tests.phone.browser import LARGE, SIDEWAYS, SMALL, Table, new_device
from tests.phone.screens import BOOK, SCREENS, Visit
from tests.pictures import HIT, WORKED, seed_rolling
from tests.tools import needs

AXE = needs("axe_playwright_python.base").AXE_SCRIPT
# Its usual rules, and two that are off unless asked for.
AXE_OPTIONS = """{
  rules: { "label-content-name-mismatch": { enabled: true }, "target-size": { enabled: true } },
  resultTypes: ["violations"],
  preload: false,
}"""

LARGE_BOARD = """
    R G . . Y R G
    . B . G . Y B
    Y . R R . G Y
    . . . B G B R
    B . Y . R . G
    Y B R G Y B R
    G R B . G Y B
"""
LAST_BLUE = "RG..Y\n.B.G.\nY.RR.\n....G\n..Y.R"
LONG_NAMES = "Szentgyörgyi Éva", "Szentgyörgyi Pál", "WWWWWWWWWWWWWWWW"

# The names of whatever is too small to tap, is off the screen, or has text that does not fit.
# Only a hole may be under 44 px: seven of them need more than the smallest screen has to spare.
MISFITS = """{
  await new Promise(requestAnimationFrame);
  const side = (each) => Math.min(each.offsetWidth, each.offsetHeight);
  const isOff = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  return [
    ...shown("button").filter((each) => side(each) < (each.matches(".hole") ? 30 : 44)),
    ...shown("#hand .card > svg").filter((each) => each.getBoundingClientRect().height < 16),
    ...shown("button, p:not(#pages *), #players li")
      .filter((each) => isOff(each.getBoundingClientRect())),
    ...shown("html, main, #heading, #prompt, .word, #goal, #hand .card, #table li bdi, #guess bdi")
      .filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth),
  ].map((each) => each.id || each.parentElement.outerHTML.slice(0, 80));
}"""


@pytest.mark.parametrize(
    ("picture", "rules"),
    [
        (LARGE_BOARD, {"open_hands": True, "free_swap": True}),
        (LARGE_BOARD, {"face_up": True}),
        (LAST_BLUE, {}),
    ],
    ids=["open hands", "face up", "secret"],
)
def test_every_size_holds_a_turn_with_no_scrolling_and_tells_long_names_apart(
    room, open_phone, picture, rules
):
    def look_at(*sizes):
        for size in sizes:
            phone.resize(size)
            assert phone.run(MISFITS) == [], size
            assert len(set(phone.texts("#players bdi"))) == 4

    cards, seed = "bounce diagonal:RG joker", seed_rolling(HIT)
    table = Table.prepared(room, picture, cards, "RBGY", seed=seed, **rules)
    phone = open_phone(table.link, language="hu").join("Nagymama")
    table.evening.person("Nagymama").wins = 2
    table.seat(*LONG_NAMES)
    phone.shows(table)
    look_at((568, 240), (640, 280), SMALL)
    phone.tap(BOOK)
    look_at((568, 240), SMALL)
    phone.tap("#help .main")
    table.play("bounce a1", "aim c2")
    phone.shows(table)
    phone.tap("b2")  # a landing needs the most room, and in the secret game this is a last ball
    look_at(LARGE, SMALL, (568, 240), SIDEWAYS)
    phone.animate_at(0)
    table.play("push b2")
    phone.sees(".busy")  # a phone may be turned while a move is acted out
    look_at(SMALL)


def violations(phone):
    """What axe-core finds wrong with the screen, and where."""
    if not phone.run("'axe' in window"):
        phone.run(f"{{ {AXE} }}")
    # It judges no contrast in a dialog that has another screen behind it.
    phone.run("shown('body:has(dialog[open]) main').forEach((it) => (it.style.display = 'none'))")
    found = phone.run(f"(await axe.run({AXE_OPTIONS})).violations")
    phone.run("document.querySelectorAll('main').forEach((it) => (it.style.display = ''))")
    return [
        (each["id"], node["failureSummary"], node["html"])
        for each in found
        for node in each["nodes"]
    ]


@pytest.mark.parametrize("part", SCREENS)
def test_axe_finds_no_fault_on_any_screen(room, phone, part):
    visit = Visit(room, phone, size=LARGE)
    for screen, way in SCREENS[part].items():
        visit.go_to(*way)
        assert violations(phone) == [], screen


def test_axe_finds_no_fault_in_a_reveal_a_notice_or_a_wrong_link(room, phone):
    (visit := Visit(room, phone, size=LARGE)).turn()
    with phone.holding("#color"):
        phone.sees(".peek")
        assert violations(phone) == []
    phone.run("""new MutationObserver(() => spotlight.querySelector(".color-card")?.getAnimations()
      .forEach((each) => each.pause())).observe(spotlight, { childList: true })""")
    visit.table.play("joker e1", guess=1)
    phone.sees("#spotlight .color-card")
    assert violations(phone) == []
    visit.table.close()
    phone.sees("#table-word")
    assert violations(phone) == []
    phone.open(link(room.host()) + "x").sees("h2", "There is no game here.")
    assert violations(phone) == []


def test_a_browser_that_is_too_old_is_told_so_with_or_without_a_script(room, browser, open_phone):
    table = Table(room, room.host())
    for has_script in True, False:
        device = room.keep(new_device(browser, java_script_enabled=has_script))
        device.add_init_script("delete HTMLDialogElement.prototype.showModal")
        page = (phone := open_phone(table.link, device)).page
        page.get_by_text("iOS 15.4").wait_for()
        assert page.locator("#waiting:visible, #entry:visible").count() == 0
        assert not has_script or violations(phone) == []


def test_ones_turn_chimes_until_one_tap_mutes_it_for_good(against_bea):
    table, anna = against_bea(WORKED, "joker joker either:RY either:GB")
    anna.run("""{
      window.notes = 0;
      OscillatorNode.prototype.start = () => notes++;
      OscillatorNode.prototype.stop = () => {};
    }""")
    for turn, (own, other) in enumerate([("b1", "either:RY e1"), ("a1", "either:GB b2")]):
        anna.tap(*["#mute"] * turn, 0, own, own)
        anna.shows(table, 2 * turn + 1)
        table.play(other)
        anna.shows(table)
        assert anna.run("notes") == 2
    anna.page.reload()
    anna.sees("#mute[aria-pressed=true]")


def test_a_keyboard_plays_a_turn_and_a_held_or_doubled_key_does_one_thing(against_bea):
    def focused():
        return anna.run("document.activeElement.name")

    table, anna = against_bea(WORKED, "side:RG joker")
    keyboard = anna.page.keyboard
    anna.run("shown('header [data-opens]')[0].focus()")
    for seconds in 2, 0.2:
        anna.press_enter(seconds)
        assert anna.texts("#help")
    keyboard.press("Escape")
    anna.run("color.focus()")
    keyboard.down("Space")
    anna.sees(".color-card")
    keyboard.up("Space")
    assert not anna.texts(".color-card")
    for _ in range(2):
        keyboard.press("Shift+Tab")
    for is_repeat in False, True, True:
        anna.press_enter(is_repeat=is_repeat)
    assert focused() == "a1"
    keyboard.press("ArrowRight")
    for seconds in 2, 0.2:
        anna.press_enter(seconds)
    anna.shows(table, 1)
    assert (table.moves, focused()) == (["side:RG b1"], "b1")


def test_a_reader_gets_larger_text_as_far_as_it_fits_and_words_for_everything(against_bea):
    _table, anna = against_bea(WORKED, "side:RG joker", phone={"size": LARGE})
    size, button = "parseFloat(getComputedStyle(table).fontSize)", anna.page.get_by_role
    usual = anna.run(size)
    anna.run("document.documentElement.style.fontSize = '40px'")
    anna.run("dispatchEvent(new Event('resize'))")
    assert anna.run(size) > usual
    assert anna.run(MISFITS) == []
    anna.tap(".choice:has([aria-label='Side by side (red, green)'])")
    for name, is_enabled in ("b1 green", True), ("e1 yellow", False), ("c1 empty", False):
        assert button("button", name=name).is_enabled() == is_enabled
    anna.run("shown('#color')[0].click()")
    assert anna.run("whisper.textContent") == "Your color is red."
    assert len(anna.texts("#heading[aria-live], #prompt[aria-live], #whisper[aria-live]")) == 3


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_someone_who_wants_less_motion(against_bea, wish, moves):
    table, anna = against_bea(WORKED, "joker joker", phone={"motion": wish})
    anna.animate_at(0)
    table.play("joker b1")
    anna.says("Anna plays Joker.")
    moving = anna.run("""document.getAnimations()
        .filter((each) => each.effect.getKeyframes().length)
        .map((each) => each.effect.target.className)""")
    assert "shown" in moving if moves else moving == []
