"""The lesson: one real game on a prepared deal, in which both sides follow a script.

The learner is red. The gnome is blue, and has blue on every card that he plays.
"""

from collections import Counter
from collections.abc import Callable

from manogame.engine.cards import DECK
from manogame.engine.moves import Move, read_move
from manogame.engine.rules import Rules
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.storage.players import Player, gnome_name
from manogame.storage.record import Record

_SEED = "lesson 45"  # its first throw bumps into a ball, and its second lands
_BOARD = ["RB..Y", "...G.", "Y.Y..", "GG.YB", "B.RGR"]
_FIRST_CARDS = (
    "either:RG side:RB either:GB side:RY diagonal:YG either:YB lonely diagonal:RB bounce "
    "either:RB either:YB joker"
)
SCRIPT = tuple(
    read_move(move)
    for move in (
        "either:RG b4",
        "either:GB a4",
        "diagonal:YG e1",
        "either:YB a3",
        "side:RB b1",
        "swap",
        "lonely a5",
        "either:RB c5",
        "bounce a1",
        "aim c2",
        "aim c2",
        "push d2",
        "either:YB c3",
        "joker e4",
    )
)


class _Lesson(Evening):
    """An evening whose gnome follows the script."""

    def gnomes_choice(self) -> Callable[[], Move] | None:
        played = self.at - 1  # the deal was position 1
        return (lambda: SCRIPT[played]) if super().gnomes_choice() else None


def lesson(learner: str) -> Place:
    """A place in the lesson. It is not saved, and has hand-overs although one person plays."""
    first = _FIRST_CARDS.split()
    rest = Counter(map(str, DECK)) - Counter(first)
    deal = {"board": _BOARD, "colors": ["R", "B"], "deck": [*first, *rest.elements()]}
    players = Player(learner), Player(gnome_name([learner]), "easy")
    evening = _Lesson.of(Record(_SEED, Rules(), players, deal=deal), None)
    return Place.at_keyboard(evening, is_lesson=True)
