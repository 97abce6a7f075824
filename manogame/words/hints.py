"""The reason for a hint, in one sentence that names a color, a card or a player."""

from collections.abc import Sequence

from manogame.bots.hints import Hint
from manogame.words.language import _
from manogame.words.pieces import card_name, color_name, kind_name


def explain_hint(hint: Hint, names: Sequence[str]) -> str:
    return _(hint.reason.value).format(
        name=None if hint.seat is None else names[hint.seat],
        color=hint.color and color_name(hint.color),
        card=hint.card and card_name(hint.card),
        kind=hint.card and kind_name(hint.card.kind),
    )
