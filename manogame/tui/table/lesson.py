"""The table of the lesson: a real one, where the gnome says what to do and stops a wrong move."""

from dataclasses import replace

from manogame.engine.moves import Move
from manogame.match.lesson import SCRIPT, Lesson
from manogame.tui.art.gnome import Mood
from manogame.tui.table.bouncing import Bouncing
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.scene import Gnome, Scene
from manogame.tui.table.stage import Stage
from manogame.tui.table.table import Table
from manogame.words.language import _
from manogame.words.lesson import correction, instruction, remark


class LessonTable(Table):
    match: Lesson

    @property
    def _step(self) -> int:
        """The place in the script. A lifted ball is one ahead of the match until it is thrown."""
        lifted = isinstance(self.stage, Bouncing) and self.match.public_view().bounce is None
        return len(list(self.match.public_view().history)) + lifted

    def enter(self, stage: Stage) -> None:
        self.stage = stage
        if isinstance(stage, Bouncing):  # or the cursor would start on a better aim than ours
            stage.select(SCRIPT[self._step])
        super().enter(stage)

    def objection(self, move: Move) -> str | None:
        assert isinstance(self.stage, Choosing)
        wanted = SCRIPT[self._step]
        return None if move == wanted else correction(self._step, wanted, move, self.stage.view)

    def hint(self, after: Move | None) -> tuple[Move, str]:
        return SCRIPT[self._step], _("Now press Enter.")

    def gnome(self) -> Gnome:
        return Gnome(Mood.GLAD, remark(len(list(self.match.public_view().history))))

    def scene(self) -> Scene:
        scene = super().scene()
        if not isinstance(self.stage, Choosing):
            return scene
        is_riddle = self._step == len(SCRIPT) - 1
        ringed = None if is_riddle else getattr(SCRIPT[self._step], "hole", None)
        board = replace(scene.board, ringed=ringed)
        # The task of a card that happens to be selected would be a second order.
        is_task = self.stage.cursor is None and not self.stage.note
        prompt = "" if is_task else scene.prompt
        advice = instruction(self._step)
        return replace(scene, board=board, advice=advice, prompt=prompt, aside="", news=())
