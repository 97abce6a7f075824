"""Whoever helps with a move: in a game only when asked, in the lesson at every step."""

from collections.abc import Sequence
from dataclasses import replace

from manogame.bots.hints import hint
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.view import View
from manogame.evening.lesson import SCRIPT
from manogame.showing.gnome import Mood
from manogame.tui.art.scene import Gnome, Scene
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.lesson import correction, instruction, remark

_GNOME = 1  # his seat in the lesson


class Coach:
    """The helper of an ordinary game, who only gives hints."""

    def hint(self, view: View, names: Sequence[str]) -> tuple[Move, str]:
        """A move, and the reason for it."""
        found = hint(view)
        return found.move, explain_hint(found, names)

    def wanted(self, view: View) -> Move | None:
        """The move that must be made, if the choice is not free."""
        return None

    def ringed(self, view: View) -> Play | Aim | Push | None:
        """The move that the board points out."""
        return None

    def objection(self, view: View, move: Move) -> str | None:
        """Why a legal move should not be played."""
        return None

    def gnome(self, view: View) -> Gnome | None:
        """The gnome between turns, if he has a part to play."""
        return None

    def guide(self, scene: Scene, view: View) -> Scene:
        """The scene of a choice, with whatever the coach adds."""
        return scene


class Teacher(Coach):
    """The gnome of the lesson. He says what to do, and stops a wrong move."""

    def hint(self, view: View, names: Sequence[str]) -> tuple[Move, str]:
        return self.wanted(view), _("Now press Enter.")

    def wanted(self, view: View) -> Move:
        return SCRIPT[_step(view)]

    def ringed(self, view: View) -> Play | Aim | Push | None:
        """The last move is a riddle, and has no ring."""
        wanted, is_riddle = self.wanted(view), _step(view) == len(SCRIPT) - 1
        return wanted if isinstance(wanted, Play | Aim | Push) and not is_riddle else None

    def objection(self, view: View, move: Move) -> str | None:
        wanted = self.wanted(view)
        return None if move == wanted else correction(_step(view), wanted, move, view)

    def gnome(self, view: View) -> Gnome | None:
        words = remark(_step(view))
        return Gnome(Mood.GLAD, words) if words else None

    def guide(self, scene: Scene, view: View) -> Scene:
        ringed = self.ringed(view)
        return replace(
            scene,
            board=replace(scene.board, ringed=ringed.hole if ringed else None),
            advice=instruction(_step(view)),
            aside="",
            log=(),
            marked=None if ringed else _GNOME,
        )


def _step(view: View) -> int:
    """The index of the next move in the script."""
    return len(list(view.history))
