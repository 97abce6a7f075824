"""Keeps every test away from real saves, in English, the same on every run, and quick."""

import asyncio
import gc
import os
import re
import signal
import sys
import sysconfig
from contextlib import suppress

import pytest

# Without bytecode on disk, compiling is most of the work of each process that a test starts.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from manogame.words.language import speak

with suppress(ImportError):
    from hypothesis import HealthCheck, settings

    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=40,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
    )
    settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

LONG_FILES = re.compile(r"tests/(phone/|.*(real|terminal|whole))[^/]*$")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The folder that stands in for the player's saves and settings."""
    monkeypatch.setenv("MANOGAME_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("WT_SESSION", "1")  # or Windows would get the classic console's characters
    for name in ("NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    speak("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A host in this process finds no network, and looks up no route."""
    monkeypatch.setattr("psutil.net_if_addrs", dict)
    monkeypatch.setattr("manogame.net.host.addresses._routed_address", lambda: None)


@pytest.fixture
def hasty_review(monkeypatch):
    """A rougher review, in a tenth of the time."""
    monkeypatch.setattr("manogame.review.chances._GAMES", 10)
    monkeypatch.setattr("manogame.bots.hard._PLAYOUTS", 10)


@pytest.fixture
def slow_thinking(monkeypatch):
    """A thread's answer never comes at once, as it can from Python 3.14 on."""
    to_thread = asyncio.to_thread

    async def a_little_later(*call):
        await asyncio.sleep(0)
        return await to_thread(*call)

    monkeypatch.setattr(asyncio, "to_thread", a_little_later)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """Workers take whole files in order, so that a file's tests share a browser and caches."""
    from xdist.scheduler import LoadFileScheduling

    config.option.loadscopereorder = False
    return LoadFileScheduling(config, log)


def pytest_collection_modifyitems(items):
    """The long files come first, or one worker would still be busy when the others are done."""
    items.sort(key=lambda item: not LONG_FILES.search(item.path.as_posix()))


def pytest_collection_finish():
    """Keep the garbage collector from searching all that is loaded, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    if _forbidden_skips(terminalreporter):
        terminalreporter.write_line("CI allows no skipped tests.", red=True)


def pytest_sessionfinish(session):
    if _forbidden_skips(session.config.pluginmanager.get_plugin("terminalreporter")):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _forbidden_skips(reporter):
    return os.environ.get("MANOGAME_NO_SKIPS") and reporter and reporter.stats.get("skipped")
