"""The reason for a hint, in one sentence."""

from collections.abc import Sequence

from manogame.bots.hints import Hint, Why
from manogame.words.language import N_, _
from manogame.words.pieces import color_name

_REASONS = {
    Why.PUTS_OUT: N_("This is the last {color} ball, so it puts a player out."),
    Why.HAS_COLOR: N_("{name} is playing {color}."),
    Why.NEVER_PUSHED: N_("{name} has never pushed {color}, and may be protecting it."),
    Why.LIKELY_COLOR: N_("{name} seems to be playing {color}."),
    Why.LAST_BALL: N_("This is the last {color} ball, and it may be somebody's."),
    Why.FEWEST: N_("Of the colors that you could go for, {color} is closest to gone."),
    Why.KEEPS_PUSHING: N_("{name} keeps pushing {color}, so go for another color."),
    Why.KEEPS_JOKER: N_("This saves your joker for when you need it."),
    Why.SHIELDS: N_("With this ball gone, fewer cards can reach your color."),
    Why.EXPOSES: N_("This leaves the other {color} balls easiest to push next."),
    Why.ONLY_BALL: N_("This is the only ball in reach that is not yours."),
    Why.BLUFF: N_("Pushing your own color helps to keep it a secret."),
    Why.FORCED: N_("Your cards can push only your own color."),
    Why.NOTHING_PLAYABLE: N_("Neither of your cards can be played."),
    Why.ONLY_OWN: N_("Any push now would cost you a ball of your own."),
    Why.FRESH_CARDS: N_("Two new cards may do more for you than these."),
    Why.ONLY_BOUNCE: N_("Only a bounce can push a ball that is not yours."),
    Why.BOUNCE_REACHES: N_("Only a bounce can reach {color}, the color to go after."),
    Why.AIM: N_("This throw has the best chance to land beside {color}: {percent}%."),
    Why.NOTHING_NEAR: N_("There is no ball to push from here."),
    Why.NO_GAIN: N_("No push from here looks better than staying."),
    Why.LOOKS_AHEAD: N_("If you think a few turns ahead, this move comes out best."),
    Why.ANY_OF_COLOR: N_("The {color} balls in reach are about equal: push any of them."),
    Why.EQUAL: N_("The best moves are about equal here, and this is one of them."),
}


def explain_hint(hint: Hint, names: Sequence[str]) -> str:
    return _(_REASONS[hint.why]).format(
        name=None if hint.seat is None else names[hint.seat],
        color=hint.color and color_name(hint.color),
        percent=hint.percent,
    )
