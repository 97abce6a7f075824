"""A review in sentences: the chances, the turning point and better moves."""

from collections.abc import Sequence
from typing import assert_never

from manogame.engine.board import Color, hole_name
from manogame.engine.events import Step
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View
from manogame.review.review import Review, percentages
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.pieces import card_name, color_name, listed


def tell_chances(chances: Sequence[float], names: Sequence[str]) -> str:
    shares = (f"{name} {share}%" for name, share in zip(names, percentages(chances), strict=True))
    return _("Chances to win: {chances}.").format(chances=listed(shares))


def tell_turning_point(review: Review, names: Sequence[str]) -> str:
    """When and how a game turned, once it `has_chances`. A face-up game gets no percentages."""
    if (point := review.turning_point) is None:
        return _("This game had no single turning point.")
    what = _what_happened(point.step, review.replay.colors, names)
    told = _("The turning point was turn {turn}: {what}").format(turn=point.turn, what=what)
    if review.replay.rules.face_up:
        return told
    swing = _("{name}'s chances went from {before} to {after}.")
    if point.step.pushed == review.replay.colors[point.seat] and point.after > point.before:
        swing = _("But the cards favored {name}, whose chances went from {before} to {after}.")
    before, after = f"{point.before}%", f"{point.after}%"
    return f"{told} {swing.format(name=names[point.seat], before=before, after=after)}"


def _what_happened(step: Step, colors: Sequence[Color], names: Sequence[str]) -> str:
    """What the last step of a turn did, told with every seat's color known."""
    owner = colors.index(step.pushed) if step.pushed in colors else None
    if step.pushed is None:
        is_swap = isinstance(step.move, Swap)
        what = _("{name} swapped cards.") if is_swap else _("{name}'s bounce pushed nothing.")
    elif owner is None:
        what = _("{name} pushed {color}, which was nobody's.")
    elif step.loser == step.seat:
        what = _("{name} pushed their own last ball.")
    elif owner == step.seat:
        what = _("{name} pushed their own ball.")
    elif step.loser is not None:
        what = _("{name} pushed {other}'s last ball.")
    else:
        what = _("{name} pushed one of {other}'s balls.")
    other = None if owner is None else names[owner]
    color = step.pushed and color_name(step.pushed)
    return what.format(name=names[step.seat], other=other, color=color)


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
