"""The older name for `Page.open_over`."""

from typing import Any, NamedTuple


class ShowDialog(NamedTuple):
    dialog: Any
