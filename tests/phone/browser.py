"""Chromium as a phone, at a real host on loopback."""

import os
import shutil
import time
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Play, Push
from manogame.evening.setup import Setup
from manogame.net.wire import position
from tests.evening.tables import play_for_anyone
from tests.net.clients import LOOPBACK, PATIENCE, link, until
from tests.pictures import prepared_record
from tests.tools import needs

playwright = needs("playwright.sync_api")

SMALL, LARGE, SIDEWAYS = (320, 454), (390, 664), (667, 331)
FAST = 100  # times the usual speed of animations
# Browsers trust loopback as they do HTTPS. Under a name they hold back what they do on a Wi-Fi.
HOST_NAME = "table.test"
_FLAGS = (
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    # Each new window would start processes for its address bar, at a third of a test's cost.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,PaintHolding,RenderDocument",
)
_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
_OUTAGES = "WebSocket connection", "Failed to load resource"
_NO_BROWSER = "needs a browser: sudo apt install chromium, or set MANOGAME_BROWSER to Chrome's path"
_SHOWN = """((selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility()))"""
# A fake clock stops `setTimeout`, but not the scheduler.
_GIVE_UP = f"scheduler.postTask(() => null, {{ delay: {PATIENCE}000 }})"
_WAIT = """new Promise((resolve) => {{
  const finish = (value) => (changes.disconnect(), resolve(value));
  const check = () => {{ const value = {expression}; if (value) finish(value) }};
  const changes = new MutationObserver(check);
  changes.observe(document, {{ subtree: true, childList: true, attributes: true }});
  check();
}})"""


@contextmanager
def chromium():
    """While it is open, this thread cannot run an event loop of its own."""
    found = (os.environ.get("MANOGAME_BROWSER"), *map(shutil.which, _PROGRAMS))
    program = next(filter(None, found), None) or pytest.skip(_NO_BROWSER)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_FLAGS)


class Table:
    """A host. A test seats people at its keyboard, and moves for them."""

    def __init__(self, room, client):
        self._room, self.client, self.evening = room, client, client.evening
        self.link = link(client)

    @classmethod
    def prepared(cls, room, picture, cards="", colors="RB", **choices):
        """A lobby that deals `prepared_record`'s game, every time, to whoever takes its seats."""
        prepared = prepared_record(picture, cards, colors=colors, **choices)

        def record(setup):
            deal = prepared.deal | {"colors": list((colors + "GY")[: len(setup.players)])}
            return replace(prepared, players=setup.players, deal=deal)

        room.enter_context(patch.object(Setup, "record", record))
        return cls(room, room.host(seats=len(colors), seed=prepared.seed, rules=prepared.rules))

    def do(self, action, *arguments):
        """Call one of the evening's methods, by name."""
        return self._room.do(getattr(self.evening, action), *arguments)

    def seat(self, *names):
        for name in names:
            self.do("add", name)

    def play(self, *moves, guess=None):
        for move in moves:
            self._room.do(play_for_anyone, self.evening, move, guess)

    def close(self, for_good=False):
        self._room.do(self.client.close, for_good)

    @property
    def moves(self):
        return list(self.evening.view(None).history.notation()) if self.evening.game_number else []

    @property
    def movers_view(self):
        return self.evening.view(self.evening.view(None).current)


def new_device(browser, device_scale_factor=0.25, **options):
    """A browser's context. Its tabs share their storage, and paint few pixels to save time."""
    scale = {"device_scale_factor": device_scale_factor}
    return browser.new_context(is_mobile=True, has_touch=True, **scale, **options)


def stop_clock(device):
    """Timers then wait for `device.clock.run_for`. Taps keep the times that `Phone` gives them."""
    stamp = "Event.prototype, 'timeStamp'"
    device.add_init_script(f"window.realStamp = Object.getOwnPropertyDescriptor({stamp})")
    device.clock.pause_at("2100-01-01")
    device.add_init_script(f"Object.defineProperty({stamp}, realStamp)")


class Phone:
    """One tab. `complaints` has its script errors, and whatever its policy had to block.

    Taps and keys carry a made-up time, so a test decides which are double taps, and never waits.
    """

    def __init__(self, device):
        self.page, self.complaints, self._time = device.new_page(), [], time.time()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self._tools = device.new_cdp_session(self.page)
        self._tools.send("Animation.enable")

    def _hear(self, message):
        if message.type == "error" and not message.text.startswith(_OUTAGES):
            self.complaints.append(message.text)

    def open(self, link, size=SMALL, language="en", motion="reduce", speed=FAST):
        """Motion is off unless a test needs it, since drawing it is most of a browser's work."""
        self.resize(size)
        self.page.emulate_media(reduced_motion=motion)
        self.page.set_extra_http_headers({"Accept-Language": language})
        self.page.goto(link.replace(LOOPBACK, HOST_NAME), wait_until="commit")
        self.animate_at(speed)
        self.page.wait_for_load_state()
        self._time = time.time()
        return self

    def _hide(self):
        """Playwright never hides a page, so it would reconnect even while it is being left."""
        self.run("void Object.defineProperty(document, 'hidden', { value: true })")

    def forget(self):
        """Be done with this table."""
        self._hide()
        self.run("location.host && localStorage.clear()")

    def put_away(self):
        self._hide()
        self.page.goto("about:blank")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def animate_at(self, speed):
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    # Looking

    def run(self, script):
        """The value of an expression, in which `shown(selector)` lists the visible elements.

        It is None if the expression waits too long.
        """
        expression = f"Promise.race([(async (shown) => {script})({_SHOWN}), {_GIVE_UP}])"
        options = {"expression": expression, "returnByValue": True, "awaitPromise": True}
        answer = self._tools.send("Runtime.evaluate", options)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        return self.run(f"shown({selector!r}).map((each) => each.textContent)")

    def wait_for(self, expression):
        """The first true value of an expression, which is tried after each change to the page."""
        value = self.run(_WAIT.format(expression=expression))
        assert value, f"never {expression}, in: {self.run('document.body.innerText')}"
        return value

    def sees(self, selector, words=""):
        self.wait_for(f"shown({selector!r}).some((each) => each.textContent.includes({words!r}))")

    def says(self, words):
        self.sees("#prompt", words)

    def screen_is(self, screen):
        self.sees(f"[data-screen={screen}]")

    def shows(self, table, moves=0):
        """Wait until the host has had this many moves, and all are acted out here."""
        until(lambda: len(table.moves) >= moves)
        at = table._room.do(position, table.evening)
        self.sees("#end" if table.client.is_over else f'#table:not(.busy)[data-at="{at}"]')

    # Touching

    def spot(self, target):
        """The middle of a selector's element, a hole such as `c3`, or a card by its index."""
        if isinstance(target, int):
            target = f".choice:nth-child({target + 1})"
        elif len(target) == 2:
            target = f".hole[name={target}]"
        find = f"""shown({target!r}).filter((each) => each.closest("dialog") === (
            shown("dialog").at(-1) ?? null)).map((each) => {{
          each.scrollIntoView({{ block: "nearest" }});
          const box = each.getBoundingClientRect();
          return {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }};
        }})[0]"""
        return self.wait_for(find)

    def tap(self, *targets):
        for target in targets:
            self.tap_at(self.spot(target))

    def tap_at(self, spot, seconds_later=2.0):
        self._touch([spot], seconds_later)
        self._touch([], 0.05)

    @contextmanager
    def holding(self, selector):
        self._touch([self.spot(selector)], 2.0)
        yield
        self._touch([], 0.05)

    def _touch(self, points, seconds_later):
        self._time += seconds_later
        touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        self._tools.send("Input.dispatchTouchEvent", touch | {"timestamp": self._time})

    def press_enter(self, seconds_later=2.0, is_repeat=False):
        self._time += seconds_later
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": self._time}
        down = {"type": "keyDown", "text": "\r", "autoRepeat": is_repeat}
        for event in down, {"type": "keyUp"}:
            self._tools.send("Input.dispatchKeyEvent", key | event)

    def type(self, text):
        self.sees("input")
        self.run(f"shown('input').at(-1).value = {text!r}")

    def join(self, name):
        self.type(name)
        self.tap("#entry .main")
        self.sees("#lobby, #table, #end, #taken, #give-up")
        return self

    def play(self, move, view):
        """Make a move of this view's seat by touch, with no guess."""
        last = self.pick(move, view)
        self.tap("#no-guess, #insist" if self.texts("#no-guess, #insist") else last)

    def pick(self, move, view):
        """Tap all of a move but its last tap, whose target is returned."""
        match move:
            case Play(card, hole):
                choice = view.hand.index(card)
            case Aim(hole):
                choice = 0 if view.bounce.at is None else 1
            case Push(hole):
                choice = 0
            case _:
                choice, hole = 2, None
        if not self.texts(f".choice:nth-child({choice + 1})[aria-pressed=true]"):
            self.tap(choice)
        if hole is None:
            return choice
        if not self.texts(f"[name={hole_name(hole)}][aria-pressed=true]"):
            self.tap(hole_name(hole))
        return hole_name(hole)
