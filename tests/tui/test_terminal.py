"""What the game needs from Textual beyond its documented interface."""

from pkgutil import resolve_name

import pytest

from tests.tools import posix_only


@pytest.mark.parametrize(
    "name",
    [
        "textual._xterm_parser:XTermParser.feed",
        "textual._styles_cache:StylesCache.get_inner_outer.cache_clear",
        "textual.app:App._handle_exception",
    ],
)
def test_textual_still_has_the_private_name(name):
    assert callable(resolve_name(name))


@pytest.mark.parametrize("name", ["run_input_thread", "exit_event", "fileno"])
@posix_only("Textual has another driver, which we leave as it is")
def test_textuals_driver_still_has_the_undocumented_name(name):
    driver = resolve_name("textual.drivers.linux_driver:LinuxDriver")
    assert hasattr(driver, name) or name in driver.__init__.__code__.co_names
