"""The gnome who watches the game: his moods, his remarks and his questions."""

from collections import defaultdict, deque
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from manogame.engine.board import Board, Color
from manogame.engine.chance import shuffled
from manogame.engine.events import Gone, History, Returned, Step
from manogame.engine.moves import Swap
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.people import FinishedGame
from manogame.words.language import _
from manogame.words.pieces import color_name
from manogame.words.stories import SENTENCES, Topic

_REMARKS_A_TOPIC, _QUESTIONS_A_GAME = 2, 4  # at most, so that his sentences last for an evening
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


def talk(client: Client, view: View) -> Talk | None:
    """What the gnome says as the turn of `view` begins, in the client's present game.

    It follows from what everyone saw alone, so it is the same on every screen and after a resume.
    He uses no sentence twice in an evening, and asks questions only of two or more people.
    """
    if view.bounce:
        return None
    earlier = tuple(client.games[:-1] if client.is_over else client.games)
    line = _script(view.history, view.rules.face_up, _used_in(earlier)).get(view.turn)
    if line is None or view.winner is not None:
        return None
    sentence, (topic, color, seat) = line
    if topic is Topic.QUESTION and sum(not it.bot for it in client.seats) < 2:
        return None
    words = _(sentence).format(name=client.names[seat], color=color and color_name(color))
    return Talk(words, _MOODS.get(topic, Mood.CALM), topic is Topic.QUESTION)


class _Occasion(NamedTuple):
    """Something to speak about, with the color and the seat that his sentence may name."""

    topic: Topic
    color: Color | None = None
    seat: int = 0


@lru_cache(maxsize=1)
def _used_in(games: tuple[FinishedGame, ...]) -> frozenset[str]:
    """The sentences that he has used in these games."""
    used: frozenset[str] = frozenset()
    for record in (game.record for game in games):
        script = _script(record.game().history, record.rules.face_up, used)
        used |= {sentence for sentence, _occasion in script.values()}
    return used


@lru_cache(maxsize=4)
def _script(
    history: History, face_up: bool, used: frozenset[str]
) -> dict[int, tuple[str, _Occasion]]:
    """His sentence at the start of each turn that has one. After each he rests for a turn."""
    if history.last is None:
        return {}
    opening = next(iter(history)).board
    unsaid = {topic: _sentences_for_game(topic, opening, used) for topic in Topic}
    script: dict[int, tuple[str, _Occasion]] = {}
    for step, occasions in _occasions(history, opening, face_up):
        if step.turn in script or step.loser is not None:  # whoever goes out is comforted instead
            continue
        for occasion in (it for it in occasions if unsaid[it.topic]):
            is_old_news = occasion.color and any(occasion == it for _said, it in script.values())
            if not is_old_news:
                script[step.turn + 1] = unsaid[occasion.topic].pop(), occasion
                break
    return script


def _sentences_for_game(topic: Topic, opening: Board, used: frozenset[str]) -> list[str]:
    """The opening board picks them, because everyone has seen it. The seed would leak."""
    order = shuffled(SENTENCES[topic], "stories", "".join(opening.rows()))
    unused = [sentence for sentence in order if sentence not in used]
    return unused[: _QUESTIONS_A_GAME if topic is Topic.QUESTION else _REMARKS_A_TOPIC]


def _occasions(
    history: History, opening: Board, face_up: bool
) -> Iterator[tuple[Step, list[_Occasion]]]:
    """The last step of each turn, with what there is to say after it, the best first.

    What became of a color is still news a turn later, in case he had to be silent.
    """
    left = list(opening.counts())
    pushes: defaultdict[int, list[Color]] = defaultdict(list)
    recent: deque[Step] = deque(maxlen=2)
    for step in {step.turn: step for step in history}.values():
        recent.append(step)
        if step.pushed:
            left[step.pushed] -= 1
            pushes[step.seat].append(step.pushed)
        gone = [event for it in recent if (event := it.event(Gone)) and not face_up]
        found = [_Occasion(Topic.NOBODYS, it.color) for it in gone if it.seat is None]
        if step.event(Returned):
            found.append(_Occasion(Topic.MISSED))
        scarce = [it.pushed for it in recent if it.pushed and left[it.pushed] == 1]
        found += [_Occasion(Topic.ONE_LEFT, color) for color in scarce]
        if [it.move for it in recent] == [Swap(), Swap()]:
            found.append(_Occasion(Topic.SWAPS))
        if step.pushed and left[step.pushed] and pushes[step.seat][-3:] == [step.pushed] * 3:
            found.append(_Occasion(Topic.AGAIN, step.pushed, step.seat))
        is_early = sum(left) * 2 > opening.occupied.bit_count()  # later the game is exciting enough
        if face_up and is_early and step.turn % _EVERY == _FIRST:
            found.append(_Occasion(Topic.QUESTION))
        yield step, found
