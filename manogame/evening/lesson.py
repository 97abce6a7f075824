"""The lesson: one real game on a prepared deal, in which both sides follow a script.

The learner is red. The gnome is blue, and has blue on every card that he plays.
"""

from collections import Counter

from manogame.engine.cards import DECK
from manogame.engine.moves import Move, read_move
from manogame.engine.rules import Rules
from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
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


class _ScriptedMatch(Match):
    def _gnomes_choice(self, level: str, seat: int) -> Move:
        return SCRIPT[len(self._record.moves)]


class Lesson(LocalPlace):
    """It is not saved, and it has hand-overs although only one person plays."""

    is_lesson = True

    def __init__(self, learner: str) -> None:
        first = _FIRST_CARDS.split()
        rest = Counter(map(str, DECK)) - Counter(first)
        deal = {"board": _BOARD, "colors": ["R", "B"], "deck": [*first, *rest.elements()]}
        players = Player(learner), Player(gnome_name([learner]), "easy")
        super().__init__(_ScriptedMatch(Record(_SEED, Rules(), players, deal=deal), None))

    @property
    def hands_over(self) -> bool:
        return True

    @property
    def allows_take_back(self) -> bool:
        return False

    @property
    def runs_match(self) -> bool:
        return False
