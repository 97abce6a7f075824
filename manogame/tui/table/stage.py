"""The base class of the table's stages, the state that they share, and their outcomes."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from manogame.engine.board import Hole
from manogame.engine.cards import Card
from manogame.engine.events import Swapped
from manogame.engine.evidence import PastTurn, last_push, turns
from manogame.engine.guesses import Guess
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.lesson import Lesson
from manogame.showing.gnome import Mood, Talk, talk
from manogame.showing.privacy import Privacy
from manogame.storage.settings import Settings
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Gnome, Pile, Scene, fitted
from manogame.tui.keys import Key, RepeatGuard
from manogame.words.evening import seat_names
from manogame.words.language import _
from manogame.words.narration import kind_words


@dataclass(frozen=True, slots=True)
class GoTo:
    stage: "Stage"


@dataclass(frozen=True, slots=True)
class PlayMoves:
    moves: tuple[Move, ...]
    guess: Guess | None = None


class Cue(Enum):
    """An outcome that needs no details."""

    CARRY_ON = auto()  # go to whatever the game needs next
    ASK_AGAIN = auto()  # stay, and take the next key only if it is clearly meant
    COVER = auto()  # go back to the hand-over, if the stage is private
    COVER_ALL = auto()  # hide the secrets of the one person at this screen from passers-by
    UNCOVER = auto()
    COLOR_SEEN = auto()
    WATCH_GNOMES = auto()
    SKIP_GNOMES = auto()
    TAKE_BACK = auto()


class Request(Enum):
    """An outcome that the table passes on to its screen."""

    HELP = auto()
    LEAVE = auto()
    BELL = auto()
    LOG = auto()
    MUTE_GNOME = auto()
    WHO_IS_BACK = auto()


Outcome = GoTo | PlayMoves | Cue | Request | None  # None: stay
Work = Callable[[], Awaitable[Outcome]]


class TableState:
    """What all stages share: the client, the settings, and the words that everyone may read."""

    def __init__(self, client: Client, settings: Settings, guard: RepeatGuard) -> None:
        self.client, self.settings, self.guard = client, settings, guard
        self.is_lesson = isinstance(client.evening, Lesson)

    @property
    def names(self) -> list[str]:
        """Each seat's name, marked where a gnome plays for its person."""
        names = self.client.names
        each = zip(seat_names(self.client), names, fitted(names), strict=True)
        return [marked.replace(name, short, 1) for marked, name, short in each]

    @property
    def has_two_people(self) -> bool:
        """Whether two or more people play, at this screen or at others."""
        return sum(not seat.bot for seat in self.client.seats) > 1

    def log(self, view: View) -> tuple[PastTurn, ...]:
        """The turns to list beside the board. A child and a learner have enough to read."""
        is_brief = view.rules.face_up or self.is_lesson
        return () if is_brief else tuple(turns(view, self.client.guesses))

    def talk(self, view: View) -> Talk | None:
        return talk(self.client, view) if self.settings.stories and not self.is_lesson else None

    def aside(self, view: View) -> str:
        """The gnome's remark, or his comfort for whoever is out first."""
        last, said = view.history.last, self.talk(view)
        if said and not said.is_question:
            return _("Gnome: {words}").format(words=said.words)
        comfort = last and kind_words(last, self.client, self.names)
        return _("Gnome: {words}").format(words=comfort) if comfort else ""

    def with_question(self, scene: Scene) -> Scene:
        """If the gnome has a question this turn, it takes the place of all other words."""
        said = self.talk(scene.view)
        if said and said.is_question:
            return replace(scene, advice=said.words, prompt="", aside="")
        return scene

    def between_turns(self, view: View) -> Scene:
        """The last turn as a picture: its card or swap, and the ghost of the ball it pushed."""
        last, said = view.history.last, self.talk(view)
        gnome = Gnome(said.mood if said else Mood.CALM)
        if last:
            pile = Pile(None if last.event(Swapped) else view.last_card, last.pushed)
            gnome = Gnome(gnome.mood if last.loser is None else Mood.SORRY, pile)
        landed = view.bounce.at if view.bounce else None
        board = BoardScene(view.visible_board, ringed=landed, ghost=last_push(view))
        return Scene(view, board, gnome, aside=self.aside(view), log=self.log(view))


class Stage(ABC):
    """One thing that the table is doing or waiting for. Only the table applies its outcomes."""

    is_behind = False  # it shows a move that the game has already made
    is_private = False  # the others at the keyboard must look away
    work: Work | None = None  # awaited once for an outcome. With none the game carries on.

    def __init__(self, state: TableState) -> None:
        self.state, self.client = state, state.client
        self.privacy = Privacy.of(state.client)

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def keys(self) -> list[Key[Outcome]]: ...

    def touch(self, hole: Hole) -> Outcome:
        """Answer a click on a hole."""
        return self.other_input()

    def other_input(self) -> Outcome:
        """Answer input that is none of `keys`."""
        return None

    def interrupt(self) -> None:  # noqa: B027
        """Called when a key was pressed that the table answers itself, such as help."""

    @property
    def pause(self) -> float | None:
        """The seconds until it wants a `tick`, or None if it only waits for input."""
        return None

    def tick(self, seconds: float) -> Outcome:
        """Let some seconds pass."""
        return None

    def help(self) -> tuple[str, Card | None] | None:
        """What to do now, and the selected card. None on a stage that does not wait for anyone."""
        return None
