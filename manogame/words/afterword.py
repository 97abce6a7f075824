"""What is told of a game once it is over."""

from collections.abc import Sequence

from manogame.review.recap import Recap
from manogame.words.language import _, ngettext


def tell_recap(recap: Recap, names: Sequence[str]) -> list[str]:
    """Who put whom out, and who pushed their own color."""
    lines = [
        (
            _("Turn {turn}: {name} pushed their own last ball.")
            if out.pusher == out.seat
            else _("Turn {turn}: {pusher} put {name} out.")
        ).format(turn=out.turn, pusher=names[out.pusher], name=names[out.seat])
        for out in recap.knockouts
    ]
    own = [
        _own_pushes(recap.chosen[seat], recap.forced[seat], name)
        for seat, name in enumerate(names)
        if recap.chosen[seat] or recap.forced[seat]
    ]
    return lines + (own or [_("Nobody pushed a ball of their own.")])


def _own_pushes(chosen: int, forced: int, name: str) -> str:
    if chosen and forced:
        message = _("{name} pushed own balls: {chosen} by choice, {forced} forced.")
    elif chosen:
        message = ngettext(
            "{name} chose to push {chosen} ball of their own.",
            "{name} chose to push {chosen} balls of their own.",
            chosen,
        )
    else:
        message = ngettext(
            "{name} was forced to push {forced} ball of their own.",
            "{name} was forced to push {forced} balls of their own.",
            forced,
        )
    return message.format(name=name, chosen=chosen, forced=forced)
