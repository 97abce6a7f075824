"""The reason for a hint, in one sentence."""

from collections.abc import Sequence

from manogame.bots.hints import Hint
from manogame.words.language import _


def explain_hint(hint: Hint, names: Sequence[str]) -> str:
    return _("This move gives you the best chance.")
