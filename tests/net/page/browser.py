"""Chromium as a phone, at a real host on loopback."""

import os
import re
import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import pytest

from manogame.match.setup import Setup
from manogame.net.host import Host
from manogame.storage.players import Player
from tests.net.clients import LOOPBACK, PATIENCE
from tests.pictures import prepared_record
from tests.tools import needs

playwright = needs("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=PATIENCE * 1000)

SMALL, LARGE = (320, 568), (390, 844)
# Browsers trust loopback as they do HTTPS. Under a name they hold back what they do on a Wi-Fi.
HOST_NAME = "table.test"
_FLAGS = (
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
)
_PROGRAMS = "chromium", "chromium-browser", "google-chrome"
_NO_BROWSER = "needs a browser: sudo apt install chromium, or set MANOGAME_BROWSER to Chrome's path"


@contextmanager
def chromium():
    """While it is open, this thread cannot run an event loop of its own."""
    found = (os.environ.get("MANOGAME_BROWSER"), *map(shutil.which, _PROGRAMS))
    program = next(filter(None, found), None) or pytest.skip(_NO_BROWSER)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_FLAGS)


@dataclass(frozen=True)
class _PreparedSetup(Setup):
    deal: dict = field(default_factory=dict)

    def record(self):
        return replace(super().record(), deal=self.deal)


def prepared_host(room, picture, cards="", colors="RB", **rules):
    """A lobby that will deal `prepared_record`'s game to whoever takes its seats."""
    record = prepared_record(picture, cards, colors=colors, **rules)
    setup = _PreparedSetup((), record.rules, record.seed, deal=record.deal)
    return room.keep(Host.open(setup, seats=len(colors), bind=LOOPBACK, port=0))


def seat(host, *names):
    """People at the host's keyboard, whom a test moves with `host.place.play`."""
    for name in names:
        host.party.add(Player(name))


class Phone:
    """One tab. `complaints` has its script errors, and whatever its policy had to block."""

    def __init__(self, context, link, speed=50):
        self.page, self.complaints = context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self._tools = context.new_cdp_session(self.page)
        self._tools.send("Animation.enable")
        self.animate_at(speed)
        self.page.goto(link.replace(LOOPBACK, HOST_NAME))

    def _hear(self, message):
        if message.type == "error" and not message.text.startswith("WebSocket connection"):
            self.complaints.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def animate_at(self, speed):
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def join(self, name):
        self["#name"].fill(name)
        self["#entry .main"].tap()
        expect(self["body"]).not_to_have_attribute("data-screen", "connecting")
        return self

    def hole(self, name):
        return self[f".hole[name={name}]"]

    def choice(self, name):
        return self[".choice"].filter(has_text=name).first

    def tap(self, *targets):
        """Holes such as `c3`, and cards by their names."""
        for target in targets:
            is_hole = re.fullmatch("[a-g][1-7]", target)
            self._touch(self.hole(target) if is_hole else self.choice(target), "Start", "End")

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

    def says(self, words):
        expect(self["#prompt"]).to_contain_text(words)

    def shows(self, host):
        """Wait until the steps so far have been acted out."""
        view = host.place.view(None)
        if view.winner is None:
            expect(self[f'#table:not(.busy)[data-at="{host.party.at}"]']).to_be_visible()
        else:
            expect(self["#end"]).to_be_visible()


def phone_context(browser, size=SMALL, language="en-US", **options):
    """One device: its tabs share their storage."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    return browser.new_context(
        viewport=viewport, is_mobile=True, has_touch=True, locale=language, **options
    )
