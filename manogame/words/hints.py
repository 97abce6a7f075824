"""The reason for a hint, in one sentence that names a color, a card or a player."""

from collections.abc import Sequence

from manogame.bots.hints import Hint, Why
from manogame.words.language import N_, _
from manogame.words.pieces import card_name, color_name, kind_name

_REASONS = {
    Why.PUTS_OUT: N_("This is the last {color} ball, so it puts a player out."),
    Why.HAS_COLOR: N_("{name} is playing {color}."),
    Why.NEVER_PUSHED: N_("{name} has never pushed {color}, and may be protecting it."),
    Why.LIKELY_COLOR: N_("{name} seems to be playing {color}."),
    Why.BEST_GUESS: N_("I take {color} for {name}'s color."),
    Why.MAY_HAVE: N_("{name} may have {color}, so it is worth a try."),
    Why.NOT_OURS: N_("Probably nobody has {color}, but at least it is not yours."),
    Why.LAST_BALL: N_("This is the last {color} ball, and it may be somebody's."),
    Why.FEWEST: N_("Of the colors that you could go for, {color} is closest to gone."),
    Why.KEEPS_PUSHING: N_("{name} keeps pushing {color}, so go for another color."),
    Why.KEEPS_CARD: N_("This saves your {card} for later."),
    Why.SPARES: N_("This spares {color}, your own color."),
    Why.SHIELDS: N_("With this {color} ball gone, fewer cards can reach your color."),
    Why.EXPOSES: N_("This leaves the other {color} balls easiest to push next."),
    Why.ONLY_BALL: N_("This {color} ball is the only one in reach that is not yours."),
    Why.BLUFF: N_("Pushing your own color helps to hide it from {name}."),
    Why.FORCED: N_("You must play, and {kind} can push only your own color."),
    Why.NOTHING_PLAYABLE: N_("Neither {kind} nor your other card can be played."),
    Why.ONLY_OWN: N_("A push with {kind} would cost you a ball of your own."),
    Why.FRESH_CARDS: N_("Two new cards may do more against {color} than these."),
    Why.ONLY_BOUNCE: N_("Only a bounce can push a ball that is not yours."),
    Why.BOUNCE_REACHES: N_("Only a bounce can reach {color}, the color to go after."),
    Why.AIM: N_("This throw has the best chance to land beside {color}."),
    Why.NOTHING_NEAR: N_("The {color} ball has landed with nothing in reach."),
    Why.NO_GAIN: N_("Pushing {color} from here looks no better than staying."),
    Why.ANY_OF_COLOR: N_("The {color} balls in reach are about equal: push any of them."),
    Why.EQUAL: N_("The best moves are about equal, and this one goes for {color}."),
}


def explain_hint(hint: Hint, names: Sequence[str]) -> str:
    return _(_REASONS[hint.why]).format(
        name=None if hint.seat is None else names[hint.seat],
        color=hint.color and color_name(hint.color),
        card=hint.card and card_name(hint.card),
        kind=hint.card and kind_name(hint.card.kind),
    )
