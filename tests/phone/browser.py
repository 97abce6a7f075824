"""Chromium as a phone, at a real host on loopback."""

import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Play, Push
from manogame.evening.setup import Setup
from manogame.storage.players import Player
from tests.net.clients import LOOPBACK, PATIENCE, now, settled, until
from tests.pictures import prepared_record
from tests.tools import needs

playwright = needs("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=PATIENCE * 1000)

SMALL, LARGE, SIDEWAYS = (320, 454), (390, 664), (667, 331)
# Browsers trust loopback as they do HTTPS. Under a name they hold back what they do on a Wi-Fi.
HOST_NAME = "table.test"
_FLAGS = (
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    # Each new window would start processes for its address bar, at a third of a test's cost.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,PaintHolding",
)
_PROGRAMS = "chromium", "chromium-browser", "google-chrome"
_OUTAGES = "WebSocket connection", "Failed to load resource"
_NO_BROWSER = "needs a browser: sudo apt install chromium, or set MANOGAME_BROWSER to Chrome's path"


@contextmanager
def chromium():
    """While it is open, this thread cannot run an event loop of its own."""
    found = (os.environ.get("MANOGAME_BROWSER"), *map(shutil.which, _PROGRAMS))
    program = next(filter(None, found), None) or pytest.skip(_NO_BROWSER)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_FLAGS)


def prepared_host(room, picture, cards="", colors="RB", **choices):
    """A lobby that deals `prepared_record`'s game, every time, to whoever takes its seats."""
    prepared = prepared_record(picture, cards, colors=colors, **choices)

    def record(setup):
        deal = prepared.deal | {"colors": list((colors + "GY")[: len(setup.players)])}
        return replace(prepared, players=setup.players, deal=deal)

    room.enter_context(patch.object(Setup, "record", record))
    return room.host(seats=len(colors), seed=prepared.seed, rules=prepared.rules)


def seat(host, *players):
    """Gnomes, and people at the host's keyboard, whom a test moves with `play`."""
    for each in players:
        player = Player(each) if isinstance(each, str) else each
        host.change(lambda roster, player=player: roster.adding(player))
    settled(host)


def play(host, *moves):
    for move in moves:
        settled(host).play(move)
    settled(host)


def view_of(host, name):
    """What a guest sees, which the host's own place may not."""
    evening = host._evening
    state = evening.guest_state(evening.public_state(), name)
    return state.views[state.seats[0]]


def moves_of(host):
    place = now(host)
    return list(place.view(None).history.notation()) if place.has_begun else []


class Phone:
    """One tab. `complaints` has its script errors, and whatever its policy had to block."""

    def __init__(self, context, host, speed=50, link=None):
        self.page, self.complaints = context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self._tools = context.new_cdp_session(self.page)
        self._tools.send("Animation.enable")
        self.animate_at(speed)
        self.page.goto((link or host.links[0]).replace(LOOPBACK, HOST_NAME))

    def _hear(self, message):
        if message.type == "error" and not message.text.startswith(_OUTAGES):
            self.complaints.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def animate_at(self, speed):
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def join(self, name):
        self["#name"].fill(name)
        self["#entry .main"].tap()
        connecting = self["#awaited"].get_attribute("data-connecting")
        expect(self["#awaited"].filter(has_text=connecting, visible=True)).to_have_count(0)
        return self

    def hole(self, name):
        return self[f".hole[name={name}]"]

    def tap(self, *targets):
        """Holes such as `c3`, and the cards under the board by their places from 0."""
        for target in targets:
            button = self.hole(target) if isinstance(target, str) else self[".choice"].nth(target)
            self._touch(button, "Start", "End")

    def play(self, move, view):
        """Make a move of this view's seat by touch."""
        self.tap(self.pick(move, view))
        if self["#insist"].is_visible():
            self["#insist"].tap()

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
        if self[".choice"].nth(choice).get_attribute("aria-pressed") != "true":
            self.tap(choice)
        if hole is None:
            return choice
        if self.hole(hole_name(hole)).get_attribute("aria-pressed") != "true":
            self.tap(hole_name(hole))
        return hole_name(hole)

    @contextmanager
    def holding(self, selector):
        self._touch(self[selector], "Start")
        yield
        self._touch(self[selector], "End")

    def _touch(self, target, *phases):
        """A finger does not ask whether a button is enabled, as Playwright's own tap does."""
        target.wait_for()
        box = target.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for phase in phases:
            points = [middle] if phase == "Start" else []
            self._tools.send(
                "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
            )

    def screen_is(self, screen):
        expect(self["body"]).to_have_attribute("data-screen", screen)

    def says(self, words):
        expect(self["#prompt"]).to_contain_text(words)

    def shows(self, host, moves=0):
        """Wait until the host has had this many moves, and all are acted out here."""
        until(lambda: len(moves_of(host)) >= moves)
        place = settled(host)
        if not place.is_over:
            expect(self[f'#table:not(.busy)[data-at="{place.state.at}"]']).to_be_visible()
        else:
            expect(self["#end"]).to_be_visible()


def phone_context(browser, size=SMALL, language="en-US", **options):
    """One device: its tabs share their storage."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    return browser.new_context(
        viewport=viewport, is_mobile=True, has_touch=True, locale=language, **options
    )
