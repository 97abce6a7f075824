"""A review in sentences, and what is said of codes."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View
from manogame.review.review import Review, Secret
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.pieces import card_name, color_name, listed


def tell_chances(chances: Sequence[float], names: Sequence[str]) -> str:
    shares = (f"{name} {chance:.0%}" for name, chance in zip(names, chances, strict=True))
    return _("Chances to win: {chances}.").format(chances=listed(shares))


def tell_turning_point(review: Review, names: Sequence[str]) -> str | None:
    """None until `review.weigh()` has run to its end."""
    if (point := review.turning_point) is None:
        return None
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
    step = review.replay.steps[position]
    view = review.replay.view(position, step.seat)
    spares = step.pushed == view.color != view.would_push(better.move)
    reason = _("This spares your own color.") if spares else explain_hint(better, names)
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


def tell_findings(review: Review, names: Sequence[str]) -> Iterator[str]:
    """The turning point, and how well each player kept their color secret."""
    if point := tell_turning_point(review, names):
        yield point
    for secret in review.secrets:
        yield " ".join(_tell_secret(secret, names[secret.seat]))


def _tell_secret(secret: Secret, name: str) -> Iterator[str]:
    if secret.known is None:
        message = _("The others could not be fairly sure that {name} had {color}.")
    else:
        message = _("After turn {turn} the others could be fairly sure that {name} had {color}.")
    yield message.format(name=name, color=color_name(secret.color), turn=secret.known)
    for turn, decoy in secret.bluffs:
        if decoy:
            message = _("The bluff in turn {turn} misled them: {color} looked likelier.")
            yield message.format(turn=turn, color=color_name(decoy))
        else:
            yield _("The bluff in turn {turn} did not mislead them.").format(turn=turn)


def still_thinking() -> str:
    return _("The gnome is still thinking...")


def nothing_better() -> str:
    return _("The gnome saw no clearly better move in this game.")


def code_copied() -> str:
    return _("Copied, if this terminal can. The code is also printed when you leave.")


def viewer_help(is_open: bool) -> str:
    moving = _(
        "Left and right go one move, up, down and the wheel one turn, and Home and End to either "
        "end. Space plays the game, and s changes the speed."
    )
    reviewing = _(
        "The graph shows everyone's chances to win, and a click on it jumps there. "
        "n shows the next move that the gnome would have made otherwise, t goes to the turning "
        "point (!), and r tells how well each player kept their color secret."
    )
    sharing = _(
        "p plays on from this turn as a new game, c copies the game's code for a friend, "
        "and v changes whose cards you see."
    )
    return "\n\n".join([moving, reviewing, sharing] if is_open else [moving])


def gnomes_play() -> str:
    return _("Gnomes are playing this deal. To see a friend's own game, ask for its code.")


def needs_reveal(flag: str) -> str:
    message = _("This game is not finished, and {flag} would give its secrets away. Add --reveal.")
    return message.format(flag=flag)


def one_game() -> str:
    return _('Give one file, or a code that begins with "mano1".')
