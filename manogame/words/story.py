"""What is told afterwards: a game's story and review, and an evening's finale."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from manogame.engine.board import Color, hole_name
from manogame.engine.events import Step
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.view import View
from manogame.evening.people import Finale
from manogame.review.replay import Replay
from manogame.review.review import Review, percentages
from manogame.review.story import Fact, Story, awards, closing_facts
from manogame.words.language import _, ngettext
from manogame.words.narration import explain_hint
from manogame.words.rulebook import card_name, color_name, listed


def closing_line(replay: Replay, names: Sequence[str]) -> str:
    """One true sentence on what made a finished game special."""
    return _tell(Story(replay).closing_fact(), names)


def story_lines(replay: Replay, names: Sequence[str]) -> list[str]:
    """The story after the closing line: chases, bluffs, guesses, and who put whom out."""
    story = Story(replay)
    facts = story.other_facts() if replay.is_finished else story.facts()
    return [_tell(fact, names) for fact in facts]


class FinaleRow(NamedTuple):
    winner: str
    closing_line: str


class FinaleWords(NamedTuple):
    """A finale in words: who is champion, a row for each game, and up to two awards."""

    heading: str
    rows: list[FinaleRow]
    awards: list[str]


def tell_finale(finale: Finale) -> FinaleWords:
    """The words of a finale, which are the same on every device."""
    closings = zip(finale.games, closing_facts(finale.games), strict=True)
    rows = [FinaleRow(game.winner, _tell(*closing)) for game, closing in closings]
    detective, bluffer = awards(finale.games)
    prizes = []
    if detective:
        sentence = ngettext(
            "Best detective: {name}, with {times} right guess.",
            "Best detective: {name}, with {times} right guesses.",
            detective.times,
        )
        prizes.append(sentence.format(name=detective.name, times=detective.times))
    if bluffer:
        sentence = ngettext(
            "Best bluffer: {name}, who caused {times} wrong guess.",
            "Best bluffer: {name}, who caused {times} wrong guesses.",
            bluffer.times,
        )
        prizes.append(sentence.format(name=bluffer.name, times=bluffer.times))
    heading = _("{name} is the champion of the evening!").format(name=finale.champion)
    return FinaleWords(heading, rows, prizes)


def _tell(fact: Fact, names: Sequence[str]) -> str:
    return _(fact.kind.value).format(
        name=names[fact.seat],
        other=None if fact.other is None else names[fact.other],
        guessed=None if fact.guessed is None else names[fact.guessed],
        color=fact.color and color_name(fact.color),
        count=fact.count,
        turn=fact.turn,
    )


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
