"""The screen of a running game. It passes input to the table, and draws what comes back."""

from manogame.match.lesson import Lesson
from manogame.match.place import Place
from manogame.tui.art.canvas import Target
from manogame.tui.keys import Key
from manogame.tui.messages import ShowDialog, ShowEnd, ShowMenu
from manogame.tui.screens.help import HelpPage
from manogame.tui.screens.page import Surroundings
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.screens.scene import ScenePage
from manogame.tui.table.lesson import LessonTable
from manogame.tui.table.stage import Stage
from manogame.tui.table.table import Table
from manogame.words.language import _
from manogame.words.leaving import save_warning


class GamePage(ScenePage):
    def __init__(self, around: Surroundings, place: Place) -> None:
        kind = LessonTable if isinstance(place, Lesson) else Table
        self.table = kind(place, around.settings, around.guard, self)
        if around.notice:
            self.table.notice = _("Some settings could not be read or saved.")
        super().__init__(around, place.names, self.table.scene())

    def cover(self) -> bool:
        self.table.cover()
        return True

    def keys(self) -> list[Key]:
        return self.table.keys()

    def press(self, target: Target) -> bool:
        self.table.press(target)
        self.draw()
        return True

    def on_screen_resume(self) -> None:
        self.begin(self.table.stage)

    # What the table asks of its room

    def begin(self, stage: Stage) -> None:
        self.draw()
        if self.is_active:
            self.run_alone(stage.run)

    def draw(self) -> None:
        if not self.table.is_finished:
            self.show(self.table.scene())

    def ring(self) -> None:
        self.app.bell()

    def show_help(self) -> None:
        text, card = self.table.stage.help() or ("", None)
        self.table.stage.stray()
        self._interrupt(
            HelpPage(self.around, text, card, self.table.match.rules, self.ask_to_leave)
        )

    def ask_to_leave(self) -> None:
        self.table.cover()
        match = self.table.match
        saved = _("It is saved, so you can carry on later.") if match.saving.path else ""
        answers = [
            Answer(_("Leave"), self.leave, ("y", yes_key(), "q")),
            Answer(_("Keep playing"), lambda: None, ("n", "escape")),
            Answer(_("Go to the menu"), self.sender(ShowMenu), ("m",)),
        ]
        self._interrupt(
            Question(
                self.around, _("Leave this game?"), save_warning(match.saving) or saved, answers
            )
        )

    def show_end(self) -> None:
        self.halt()
        self.send(ShowEnd())

    def _interrupt(self, dialog: HelpPage | Question) -> None:
        self.halt()
        self.send(ShowDialog(dialog))
