"""Lets a suite skip, and say what to install, when its tool is missing."""

import pytest


def needs(module):
    return pytest.importorskip(module, reason=f'needs {module}: pip install -e ".[test]"')
