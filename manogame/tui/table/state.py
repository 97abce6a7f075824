"""The people at this screen, as every stage knows them."""

from manogame.engine.events import Swapped
from manogame.engine.evidence import last_push, turns
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.showing.gnome import Mood, Talk, talk
from manogame.storage.settings import Settings
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Gnome, Pile, Scene, fitted
from manogame.tui.keys import Guard
from manogame.tui.table.coach import Coach, Teacher
from manogame.words.evening import seat_names
from manogame.words.language import _
from manogame.words.narration import in_brief, kind_words

_LOG_TURNS = 40  # more than the tallest panel has room for


class TableState:
    """What all stages share: the place, the settings, and the words that everyone may read."""

    def __init__(self, place: Place, settings: Settings, guard: Guard) -> None:
        self.place, self.settings, self.guard = place, settings, guard
        self.coach = Teacher() if place.is_lesson else Coach()

    @property
    def names(self) -> list[str]:
        """Each seat's name, marked where a gnome plays for its person."""
        each = zip(seat_names(self.place), self.place.names, fitted(self.place.names), strict=True)
        return [marked.replace(name, short, 1) for marked, name, short in each]

    @property
    def has_two_people(self) -> bool:
        """Whether two or more people play, at this screen or at others."""
        return len(self.place.people) > 1

    def log(self, view: View) -> tuple[str, ...]:
        """The last turns. A child's game keeps them behind a key."""
        recent = [] if view.rules.face_up else turns(view)[-_LOG_TURNS:]
        names = self.names
        return tuple(line for turn in recent for line in in_brief(turn, names))

    def talk(self, view: View) -> Talk | None:
        is_wanted = self.settings.stories and not self.place.is_lesson
        return talk(view, self.names, asks=self.has_two_people) if is_wanted else None

    def aside(self, view: View) -> str:
        """What the gnome has to say: comfort for whoever is out first, a remark or a question."""
        last, said = view.history.last, self.talk(view)
        if said and said.is_question:
            return _("{question} (x: no more)").format(question=said.words)
        words = said.words if said else last and kind_words(last, self.place, self.names)
        return _("Gnome: {words}").format(words=words) if words else ""

    def between_turns(self, view: View) -> Scene:
        """The last turn as a picture: its card or swap, and the ghost of the ball it pushed."""
        last, said = view.history.last, self.talk(view)
        gnome = Gnome(said.mood if said else Mood.CALM)
        if last:
            pile = Pile(None if last.event(Swapped) else view.last_card, last.pushed)
            gnome = Gnome(gnome.mood if last.loser is None else Mood.SORRY, pile)
        landed = view.bounce.at if view.bounce else None
        board = BoardScene(view.in_sight, ringed=landed, ghost=last_push(view))
        gnome = self.coach.gnome(view) or gnome
        return Scene(view, board, gnome, aside=self.aside(view), log=self.log(view))
