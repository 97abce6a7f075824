"""What is told of a game once it is over: its closing line, and its story."""

from collections.abc import Sequence

from manogame.review.replay import Replay
from manogame.review.story import Fact, Plot, Story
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
