"""The people at this screen, as every stage knows them."""

from manogame.engine.events import Swapped
from manogame.engine.evidence import last_push, turns
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.showing.gnome import Mood
from manogame.storage.settings import Settings
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import SHORT_NAME_WIDTH, Gnome, Pile, Scene, fitted
from manogame.tui.keys import Guard
from manogame.tui.table.coach import Coach, Teacher
from manogame.words.language import _
from manogame.words.narration import in_brief, kind_words
from manogame.words.stories import story_question

_LOG_TURNS = 40  # more than the tallest panel has room for


class TableState:
    """What all stages share: the place, the settings, and the words that everyone may read."""

    def __init__(self, place: Place, settings: Settings, guard: Guard) -> None:
        self.place, self.settings, self.guard = place, settings, guard
        self.names, self.short_names = fitted(place.names), fitted(place.names, SHORT_NAME_WIDTH)
        self.coach = Teacher() if place.is_lesson else Coach()

    @property
    def has_two_people(self) -> bool:
        """Whether two or more people play, at this screen or at others."""
        return sum(not player.bot for player in self.place.players) > 1

    def log(self, view: View) -> tuple[str, ...]:
        recent = turns(view)[-_LOG_TURNS:]
        return tuple(line for turn in recent for line in in_brief(turn, self.short_names))

    @property
    def story(self) -> str | None:
        is_wanted = self.settings.stories and not self.place.is_lesson
        return story_question(self.place.view(None)) if is_wanted else None

    def talk(self) -> str:
        """What the gnome has to say: comfort for whoever is out first, or a story question."""
        last = self.place.view(None).history.last
        if last and (comfort := kind_words(last, self.place, self.short_names)):
            return comfort
        return _("{question} (x: no more)").format(question=self.story) if self.story else ""

    def between_turns(self, view: View) -> Scene:
        """The last turn as a picture: its card, and the ghost of the ball that it pushed."""
        last, card = view.history.last, view.last_card
        gnome = Gnome(Mood.SORRY if last and last.loser is not None else Mood.CALM)
        if last and card and not last.event(Swapped):
            gnome = gnome._replace(beside=Pile(card, last.pushed))
        landed = view.bounce.at if view.bounce else None
        board = BoardScene(view.in_sight, ringed=landed, ghost=last_push(view))
        return Scene(view, board, self.coach.gnome(view) or gnome, log=self.log(view))
