"""The people at this screen: what every stage knows of them, and may tell them all."""

from manogame.match.place import Place
from manogame.storage.settings import Settings
from manogame.tui.art.gnome import Mood
from manogame.tui.art.scene import SHORT_NAME_WIDTH, Gnome, fitted
from manogame.tui.keys import Guard
from manogame.tui.table.coach import Coach, Teacher
from manogame.words.narration import briefly, kind_words, since_last_turn
from manogame.words.prompts import gnome_asks
from manogame.words.rulebook import goal
from manogame.words.stories import story_question


class Company:
    def __init__(self, place: Place, settings: Settings, guard: Guard) -> None:
        self.place, self.settings, self.guard = place, settings, guard
        self.names, self.short_names = fitted(place.names), fitted(place.names, SHORT_NAME_WIDTH)
        self.coach = Teacher() if place.is_lesson else Coach()

    @property
    def mover(self) -> str:
        return self.names[self.place.public_view().current or 0]

    def news(self, with_goal: bool = True) -> tuple[str, ...]:
        """What has happened since the mover's last turn, or else the goal of the game."""
        view = self.place.public_view()
        if with_goal and all(step.seat not in self.place.seats for step in view.history):
            return tuple(goal(view.rules))
        steps = since_last_turn(view.history, view.current or 0)
        return tuple(line for step in steps for line in briefly(step, self.short_names))

    def talk(self, in_bubble: bool = False) -> str:
        """What the gnome has to say: comfort for whoever is out first, or a story question."""
        view = self.place.public_view()
        last = view.history.last
        if last and (comfort := kind_words(last, self.place, self.names)):
            return comfort
        if self.settings.stories and (question := story_question(view)):
            return question if in_bubble else gnome_asks(question)
        return ""

    def gnome(self) -> Gnome:
        view = self.place.public_view()
        last = view.history.last
        mood = Mood.SORRY if last and last.loser is not None else Mood.CALM
        return self.coach.gnome(view) or Gnome(mood, self.talk(in_bubble=True))
