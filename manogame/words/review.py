"""A review in sentences, and what is said of codes."""

from collections.abc import Sequence
from typing import assert_never

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View
from manogame.review.review import Review
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.pieces import card_name, color_name, listed


def tell_chances(chances: Sequence[float], names: Sequence[str]) -> str:
    shares = (f"{name} {chance:.0%}" for name, chance in zip(names, chances, strict=True))
    return _("Chances to win: {chances}.").format(chances=listed(shares))


def tell_turning_point(review: Review, names: Sequence[str]) -> str:
    """Where a game turned, once it `is_weighed`. A child's face-up game gets no percentages."""
    if (point := review.turning_point) is None:
        return _("This game had no single turning point.")
    if review.replay.rules.face_up:
        return _("The turning point was turn {turn}.").format(turn=point.turn)
    return _("The turning point was turn {turn}: {name} went from {before} to {after}.").format(
        turn=point.turn,
        name=names[point.seat],
        before=f"{point.before:.0%}",
        after=f"{point.after:.0%}",
    )


def tell_better(review: Review, position: int, names: Sequence[str]) -> str | None:
    """The move that the gnome would have made from a position, and his reason, if any."""
    if (better := review.better_at(position)) is None:
        return None
    view = review.replay.view(position, review.replay.steps[position].seat)
    reason = explain_hint(better, names)
    return _('{move} "{reason}"').format(move=_instead(better.move, view), reason=reason)


def _instead(move: Move, view: View) -> str:
    match move:
        case Swap():
            return _("The gnome would have swapped both cards.")
        case Stay():
            return _("The gnome would have pushed nothing.")
        case Aim(hole):
            return _("The gnome would have aimed at {hole}.").format(hole=hole_name(hole))
        case Push(hole) | Play(hole=hole):
            color = view.board.at(hole)
            assert color is not None
            facts = {"color": color_name(color), "hole": hole_name(hole)}
            if isinstance(move, Push):
                return _("The gnome would have pushed {color} at {hole}.").format(**facts)
            if not view.would_push(move):
                return _("The gnome would have bounced {color} from {hole}.").format(**facts)
            message = _("The gnome would have pushed {color} at {hole} with {card}.")
            return message.format(card=card_name(move.card), **facts)
        case _:
            assert_never(move)


def code_copied() -> str:
    return _("Copied, if this terminal can. The code is also printed when you leave.")


def gnomes_play() -> str:
    return _("Gnomes are playing this deal. To see a friend's own game, ask for its code.")
