"""Lets a suite skip, and say what to install, when its tool is missing."""

import sys
from contextlib import suppress

import pytest


def needs(module):
    return pytest.importorskip(module, reason=f'needs {module}: pip install -e ".[test]"')


def needs_links(folder):
    """Skips a test where symbolic links cannot be made."""
    with suppress(OSError):
        (link := folder / "trial-link").symlink_to(folder, target_is_directory=True)
        if link.is_symlink():
            return link.unlink()
    pytest.skip("needs symbolic links, which Wine lacks and Windows keeps for its developer mode")


def posix_only(reason):
    """Skips a test on Windows, and says what cannot be done there."""
    return pytest.mark.skipif(sys.platform == "win32", reason=f"on Windows {reason}")
