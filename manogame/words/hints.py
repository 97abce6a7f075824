"""The reason for a hint, in one sentence."""

from collections.abc import Sequence

from manogame.bots.hints import Hint, Why
from manogame.words.language import N_, _
from manogame.words.pieces import color_name

_REASONS = {
    Why.HAS_COLOR: N_("{name} is playing {color}."),
    Why.NEVER_PUSHED: N_("{name} has never pushed {color}."),
    Why.LIKELY_COLOR: N_("{name} seems to be playing {color}."),
    Why.LAST_BALL: N_("This is the last {color} ball."),
    Why.FEWEST: N_("Of the other colors, {color} has the fewest balls."),
    Why.SPARES: N_("This ball is {color}, so it is not one of yours."),
    Why.BLUFF: N_("Pushing your own color helps to keep it a secret."),
    Why.FORCED: N_("Your cards can push only your own color."),
    Why.NOTHING_PLAYABLE: N_("Neither of your cards can be played."),
    Why.ONLY_OWN: N_("Any push now would cost you a ball of your own."),
    Why.FRESH_CARDS: N_("Two new cards may do more for you than these."),
    Why.BOUNCE: N_("A bounce with this ball looks like your best chance."),
    Why.AIM: N_("If the ball lands there, you can push {color}."),
    Why.LANDING: N_("This throw lands {percent} times in 100."),
    Why.NOTHING_NEAR: N_("There is no ball to push from here."),
    Why.NO_GAIN: N_("No push from here looks better than staying."),
}


def explain_hint(hint: Hint, names: Sequence[str]) -> str:
    return _(_REASONS[hint.why]).format(
        name=None if hint.seat is None else names[hint.seat],
        color=hint.color and color_name(hint.color),
        percent=hint.percent,
    )
