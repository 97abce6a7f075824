"""Debian's WebKitGTK as an iPhone, on a screen of its own. Touches arrive as mouse events."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.net.clients import LOOPBACK, PATIENCE, until
from tests.tools import needs

webdriver = needs("selenium.webdriver")
ImageGrab = needs("PIL.ImageGrab")

# Without this style, the browser's toolbar keeps its window wider than a phone.
_NARROW = "* { min-width: 0; padding: 0; margin: 0; }"
_SHOWN = "const it = document.querySelector(arguments[0]); return it?.getClientRects()[0] && it"
_BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"


@contextmanager
def iphone(home, size):
    browsers = list(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    if not (browsers and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKit: sudo apt install webkit2gtk-driver xvfb")
    (home / "gtk-3.0").mkdir(parents=True)
    (home / "gtk-3.0" / "gtk.css").write_text(_NARROW)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browsers[-1])
    options.add_argument("--automation")
    with ExitStack() as stack:
        display = stack.enter_context(_screen())
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), str(home))
        env = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11", "no_proxy": "*"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        yield WebKitPhone(stack.enter_context(webdriver.WebKitGTK(options, service)), display, size)


@contextmanager
def _screen():
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class WebKitPhone:
    def __init__(self, driver, display, size):
        self.driver, self._display = driver, display
        driver.set_page_load_timeout(PATIENCE)
        self.resize(*size)

    def resize(self, width, height):
        """Size the page itself, without the toolbar."""
        self.driver.set_window_rect(0, 0, width, height)
        until(lambda: self.run("return innerWidth") == width)
        self._toolbar = height - self.run("return innerHeight")
        self.driver.set_window_rect(0, 0, width, height + self._toolbar)
        until(lambda: self.run("return innerHeight") == height)

    def open(self, link):
        """This form of loopback is, like a home network, not a secure context."""
        self.driver.get(link.replace(LOOPBACK, f"[::ffff:{LOOPBACK}]"))

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        """The element, once it shows."""
        return until(lambda: self.run(_SHOWN, selector))

    def tap(self, *selectors):
        for selector in selectors:
            finger = webdriver.ActionChains(self.driver, duration=0)
            finger.click(self.find(selector)).perform()

    def picture(self, selector, margin=0):
        """From the X server, since the driver's own screenshot hangs while a ball throbs."""
        box = self.run(_BOX, selector)
        left, top = box["left"] - margin, box["top"] - margin + self._toolbar
        right, bottom = box["right"] + margin, box["bottom"] + margin + self._toolbar
        return ImageGrab.grab(xdisplay=self._display).crop((left, top, right, bottom))
