"""What is told of a game once it is over, and of an evening once it is won."""

from collections.abc import Sequence
from typing import NamedTuple

from manogame.evening.people import Finale
from manogame.review.replay import Replay
from manogame.review.story import Fact, Story, awards, closing_facts
from manogame.words.language import _, ngettext
from manogame.words.pieces import color_name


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
