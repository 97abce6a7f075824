"""Lets a suite skip, and say what to install, when its tool is missing."""

import sys

import pytest


def needs(module):
    return pytest.importorskip(module, reason=f'needs {module}: pip install -e ".[test]"')


def posix_only(reason):
    """Skips a test on Windows, and says what cannot be done there."""
    return pytest.mark.skipif(sys.platform == "win32", reason=f"on Windows {reason}")
