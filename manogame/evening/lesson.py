"""The lesson: one real game on a prepared deal, in which both sides follow a script.

The learner is red. The gnome is blue, and has blue on every card that he plays.
"""

from collections import Counter

from manogame.bots.levels import Bot
from manogame.engine.cards import DECK
from manogame.engine.moves import Move, read_move
from manogame.engine.rules import Rules
from manogame.engine.view import View
from manogame.evening.evening import Evening
from manogame.storage.players import Player, gnome_name
from manogame.storage.record import Record

_SEED = "lesson 45"  # its first throw bumps into a ball, and its second lands
_BOARD = ["RB..Y", "...G.", "Y.Y..", "GG.YB", "B.RGR"]
_FIRST_CARDS = (
    "either:RG side:RB either:GB side:RY diagonal:YG either:YB lonely diagonal:RB bounce "
    "either:RB either:YB joker"
)
_MOVES = (
    "either:RG b4, either:GB a4, diagonal:YG e1, either:YB a3, side:RB b1, swap, lonely a5, "
    "either:RB c5, bounce a1, aim c2, aim c2, push d2, either:YB c3, joker e4"
)
SCRIPT = tuple(map(read_move, _MOVES.split(", ")))


class _ScriptedGnome:
    def choose(self, view: View) -> Move:
        return SCRIPT[len(list(view.history))]


class Lesson(Evening):
    """An evening whose gnome follows the script."""

    def _gnome(self, level: str, seed: str, seat: int) -> Bot:
        return _ScriptedGnome()


def lesson(learner: str) -> Lesson:
    """The lesson, dealt. It is not saved."""
    first = _FIRST_CARDS.split()
    rest = Counter(map(str, DECK)) - Counter(first)
    deal = {"board": _BOARD, "colors": ["R", "B"], "deck": [*first, *rest.elements()]}
    players = Player(learner), Player(gnome_name([learner]), "easy")
    return Lesson.resume(Record(_SEED, Rules(), players, deal=deal), None)
