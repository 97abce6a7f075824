"""What is told of a game once it is over, and of an evening once it is won."""

from collections.abc import Sequence
from typing import NamedTuple

from manogame.evening.client import Client
from manogame.evening.people import Finale, FinishedGame
from manogame.review.replay import Replay
from manogame.review.story import Fact, Plot, Story, awards, highlights
from manogame.words.language import N_, _, ngettext
from manogame.words.pieces import color_name

_SENTENCES = {
    Plot.CHASED: N_("{name} went after {other}, and pushed {count} {color} balls."),
    Plot.MISLED: N_("{name} spent {count} turns on {color}, which was nobody's."),
    Plot.BLUFFED: N_("Turn {turn}: {name} bluffed, and seemed to be {color}."),
    Plot.PUT_OUT: N_("Turn {turn}: {name} put {other} out."),
    Plot.LEFT: N_("Turn {turn}: {name} pushed their own last ball."),
    Plot.NO_WAY_OUT: N_("What bad luck: {name} had to push their own last ball."),
    Plot.CAME_BACK: N_("{name} came back from {count} balls behind."),
    Plot.SPARED: N_("{name} was down to one ball, and a missed throw saved it."),
    Plot.HID: N_("{name} hid behind a bluff, and seemed to be {color}."),
    Plot.SWEPT: N_("{name} put all the others out, one by one."),
    Plot.ONE_BALL: N_("{name} won with a single ball left."),
    Plot.UNTOUCHED: N_("{name} never lost a ball."),
    Plot.THREW: N_("{name} won the game with a throw."),
    Plot.TRICKED: N_("The {color} balls played a trick on {name}: they were nobody's!"),
    Plot.LED: N_("{name} was in the lead for {count} turns."),
}


def closing_line(replay: Replay, names: Sequence[str]) -> str:
    """One true line that tells a finished game from the last one."""
    return _tell(Story(replay).highlight(), names)


def last_closing_line(client: Client) -> str:
    """The closing line of the game that a client has just finished, as the finale will have it."""
    assert client.record is not None
    games = tuple(client.games) or (FinishedGame(client.record),)  # none once the score is cleared
    return _tell(*highlights(games)[-1])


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
    closings = zip(finale.games, highlights(finale.games), strict=True)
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


def story_lines(replay: Replay, names: Sequence[str]) -> list[str]:
    """Who went after whom, which bluffs worked, and who put whom out, after the closing line."""
    story = Story(replay)
    facts = story.other_facts() if replay.is_finished else story.facts()
    return [_tell(fact, names) for fact in facts]


def _tell(fact: Fact, names: Sequence[str]) -> str:
    if fact.plot is Plot.CAME_CLOSE:
        sentence = ngettext(
            "So close, {name}! {other} had only {count} ball left.",
            "So close, {name}! {other} had only {count} balls left.",
            fact.count,
        )
    elif fact.plot is Plot.HELD_ON:
        sentence = ngettext(
            "{name} kept {count} ball safe to the very end.",
            "{name} kept {count} balls safe to the very end.",
            fact.count,
        )
    else:
        sentence = _(_SENTENCES[fact.plot])
    return sentence.format(
        name=names[fact.seat],
        other=None if fact.other is None else names[fact.other],
        color=fact.color and color_name(fact.color),
        count=fact.count,
        turn=fact.turn,
    )
