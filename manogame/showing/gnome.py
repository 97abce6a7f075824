"""The gnome who watches the game: his moods, his remarks and his questions."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from manogame.engine.board import Board, Color
from manogame.engine.chance import shuffled
from manogame.engine.events import Gone, History, Returned, Step
from manogame.engine.moves import Swap
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.people import FinishedGame
from manogame.words.language import N_, _
from manogame.words.rulebook import color_name

_REMARKS_A_TOPIC, _QUESTIONS_A_GAME = 2, 4  # at most, so that his sentences last for an evening
_LAST_TURN = 200  # only endless swaps make a longer game, and he would reread it at every move
_FIRST, _EVERY = 2, 5  # turns; no number of seats divides five, so the questions go round


class Mood(StrEnum):
    """The face that the gnome makes."""

    CALM = auto()
    GLAD = auto()
    SORRY = auto()
    WORRIED = auto()
    HIDING = auto()  # he covers his eyes


class Topic(Enum):
    """What the gnome may remark on. He teases the luck, and never a person."""

    ONE_LEFT = auto()  # a color's last ball but one was pushed
    MISSED = auto()  # a third throw missed
    SWAPS = auto()  # two turns in a row were swaps
    AGAIN = auto()  # one player's last three pushes were of one color
    NOBODYS = auto()  # a color that is gone was nobody's
    QUESTION = auto()  # a face-up game has time for a fairy-tale question


REMARKS = {
    Topic.ONE_LEFT: (
        N_("Only one {color} ball is left. Hold on tight, little one!"),
        N_("One {color} ball, all alone. I can hardly look!"),
        N_("Just one {color} ball now. My beard is trembling!"),
        N_("Hush! The last {color} ball is trying to hide."),
        N_("The last {color} ball is holding its breath."),
        N_("One {color} ball left. I am biting my hat!"),
        N_("Be brave, last {color} ball!"),
        N_("The last {color} ball wonders where its friends went."),
        N_("Only one {color} ball! My knees are knocking."),
        N_("The last {color} ball is pretending to be a pebble."),
        N_("One {color} ball to go. Who is getting nervous?"),
        N_("Tiptoe, everyone! One {color} ball is still awake."),
        N_("The last {color} ball wishes that it had wings."),
        N_("A single {color} ball! Tell me when I can look."),
    ),
    Topic.MISSED: (
        N_("I think somebody moved the holes!"),
        N_("That ball was just homesick."),
        N_("It was the wind. I felt it in my beard."),
        N_("Oops! Did I sneeze?"),
        N_("That ball only wanted a little walk."),
        N_("A mole must have bumped the table."),
        N_("That ball has frog legs, I am sure of it."),
    ),
    Topic.SWAPS: (
        N_("Two swaps in a row! Did a troll shuffle these cards?"),
        N_("Another swap! The balls are enjoying the rest."),
        N_("So many swaps! Is this a market?"),
        N_("These cards must be asleep. Wake up, cards!"),
        N_("Swap, swap! I have time for a cup of tea."),
    ),
    Topic.AGAIN: (
        N_("Another {color} one, {name}! Those balls have no luck today."),
        N_("The {color} balls keep rolling your way, {name}!"),
        N_("Three {color} balls in a row, {name}! They can have a party down there."),
        N_("Are you collecting {color} balls, {name}?"),
        N_("The {color} balls shiver when it is your turn, {name}!"),
        N_("Is it {color} soup for dinner, {name}?"),
        N_("Plop, plop, plop! All {color}, {name}!"),
        N_("What did the {color} balls do to you, {name}?"),
    ),
    Topic.NOBODYS: (
        N_("All that pushing, and {color} was nobody's! It fooled me too."),
        N_("So {color} was nobody's. Those balls only came to play!"),
        N_("Nobody had {color}! Those balls are giggling down there."),
        N_("No more {color}, and nobody is out. Phew!"),
        N_("The {color} balls were only guests here."),
        N_("Nobody was {color}? Then I will keep those balls!"),
        N_("Goodbye, {color}! Nobody has to cry this time."),
        N_("What a wild goose chase: {color} was nobody's!"),
        N_("The {color} balls kept their secret: they had no owner."),
        N_("I had bet a mushroom on {color}, and it was nobody's!"),
    ),
}
QUESTIONS = (
    N_("Who is your favorite fairy-tale character?"),
    N_("What special powers do fairy-tale folk have?"),
    N_("Can dwarves fly, as fairies do?"),
    N_("What does a gnome eat for breakfast?"),
    N_("Where do the balls go when they drop under the board?"),
    N_("What would you do with three wishes?"),
    N_("What do I keep under my hat?"),
    N_("Would you rather ride a dragon or a giant snail?"),
    N_("What would your house in a mushroom look like?"),
    N_("Which animal would you most like to talk to?"),
    N_("What do dragons dream about?"),
    N_("Where would you fly on a magic carpet?"),
    N_("What would you do if you were invisible for a day?"),
    N_("How does a giant play hide-and-seek?"),
    N_("What is the best birthday present for a fairy?"),
    N_("What would your own magic word be?"),
    N_("What grows in a gnome's garden?"),
    N_("What is at the end of the rainbow?"),
    N_("How would you cheer up a grumpy witch?"),
    N_("Where would you sleep if you were as small as a pea?"),
    N_("What do gnome children learn at school?"),
    N_("Which fairy tale would you like to step into?"),
    N_("What does the moon do all day?"),
    N_("What would you name a baby unicorn?"),
    N_("Who lives at the top of the tree that touches the sky?"),
    N_("What would your first law be as king or queen?"),
)
_SENTENCES = {**REMARKS, Topic.QUESTION: QUESTIONS}
_MOODS = {Topic.NOBODYS: Mood.GLAD, Topic.MISSED: Mood.SORRY, Topic.ONE_LEFT: Mood.WORRIED}


class Talk(NamedTuple):
    """What the gnome says, and his face as he says it."""

    words: str
    mood: Mood = Mood.CALM
    is_question: bool = False


def talk(client: Client, view: View) -> Talk | None:
    """What the gnome says as the turn of `view` begins, in the client's present game.

    It depends only on what everyone saw, so it is the same on every screen and after a resume.
    He uses no sentence twice in an evening, and asks questions only of two or more people.
    """
    if view.bounce or view.winner is not None or view.turn > _LAST_TURN:
        return None
    earlier = tuple(client.games[:-1] if client.is_over else client.games)
    line = _script(client.view(None).history, view.rules.face_up, _used_in(earlier)).get(view.turn)
    if line is None:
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
    unsaid = {topic: list(_sentences_for_game(topic, opening, used)) for topic in Topic}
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


@lru_cache(maxsize=len(Topic))
def _sentences_for_game(topic: Topic, opening: Board, used: frozenset[str]) -> Sequence[str]:
    """A game's sentences on a topic. The public board picks them, as the seed could leak."""
    order = shuffled(_SENTENCES[topic], "stories", "".join(opening.rows()))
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
