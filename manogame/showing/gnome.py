"""The gnome who watches the game: his moods, his remarks and his questions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from manogame.engine.board import COLORS, Board, Color
from manogame.engine.chance import shuffled
from manogame.engine.events import Returned
from manogame.engine.evidence import PastTurn, turns
from manogame.engine.view import View
from manogame.words.language import _
from manogame.words.pieces import color_name
from manogame.words.stories import QUESTIONS, REMARKS, Topic

_FIRST, _EVERY = 2, 5  # turns; no number of seats divides five, so the questions go round


class Mood(StrEnum):
    """The face that the gnome makes."""

    CALM = auto()
    GLAD = auto()
    SORRY = auto()
    WORRIED = auto()
    HIDING = auto()  # he covers his eyes


_MOODS = {Topic.NOBODYS: Mood.GLAD, Topic.MISSED: Mood.SORRY, Topic.ONE_LEFT: Mood.WORRIED}


class Talk(NamedTuple):
    """What the gnome says, and his face as he says it."""

    words: str
    mood: Mood = Mood.CALM
    is_question: bool = False


def talk(view: View, names: Sequence[str], asks: bool) -> Talk | None:
    """What the gnome says as this turn begins. He `asks` only a table of two or more people.

    It follows from what everyone saw alone, so it is the same on every screen and after a resume.
    He is silent in the turn after he has spoken, and uses no sentence twice.
    """
    past = turns(view)
    if not past or view.bounce or view.winner is not None:
        return None
    opening = next(iter(view.history)).board
    unsaid = {topic: _in_order(wordings, opening) for topic, wordings in REMARKS.items()}
    questions = _in_order(QUESTIONS, opening) if asks else []
    left = Counter({color: opening.balls[color].bit_count() for color in COLORS})
    noticed: set[_Sight] = set()
    said = None
    for count, turn in enumerate(past, 1):
        if turn.push:
            left[turn.push.color] -= 1
        if said or turn.last.loser is not None:  # whoever goes out is comforted instead
            said = None
            continue
        sights = _sights(past[:count], left, view.rules.face_up)
        fresh = (sight for sight in sights if sight not in noticed and unsaid[sight.topic])
        is_early = left.total() * 2 > opening.occupied.bit_count()  # later the game is the story
        if sight := next(fresh, None):
            noticed.add(sight)
            color = "" if sight.color is None else color_name(sight.color)
            words = _(unsaid[sight.topic].pop()).format(name=names[turn.seat], color=color)
            said = Talk(words, _MOODS.get(sight.topic, Mood.CALM))
        elif questions and is_early and turn.number % _EVERY == _FIRST:
            said = Talk(_(questions.pop()), is_question=True)
    return said


class _Sight(NamedTuple):
    """Something worth a remark. `mark` tells it from others of its topic and color."""

    topic: Topic
    color: Color | None = None
    mark: int = 0


def _sights(past: Sequence[PastTurn], left: Counter[Color], face_up: bool) -> Iterator[_Sight]:
    """What there is to say after these turns, the best first.

    What became of a color is still news a turn later, in case he had to be silent.
    """
    turn, recent = past[-1], past[-2:]
    for each in recent:
        if each.gone and each.gone.seat is None and not face_up:
            yield _Sight(Topic.NOBODYS, each.gone.color)
    if turn.last.event(Returned):
        yield _Sight(Topic.MISSED, mark=turn.number)
    for each in recent:
        if each.push and left[each.push.color] == 1:
            yield _Sight(Topic.ONE_LEFT, each.push.color)
    if [each.card for each in recent] == [None, None]:
        yield _Sight(Topic.SWAPS, mark=turn.number)
    pushed = [each.push.color for each in past if each.push and each.seat == turn.seat]
    if turn.push and left[turn.push.color] and pushed[-3:] == [turn.push.color] * 3:
        yield _Sight(Topic.AGAIN, turn.push.color, turn.seat)


def _in_order(sentences: Sequence[str], opening: Board) -> list[str]:
    """The opening board sets the order, because everyone has seen it. The seed would leak."""
    return list(shuffled(sentences, "stories", "".join(opening.rows())))[::-1]
