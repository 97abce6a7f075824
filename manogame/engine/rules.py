"""The choices that the players make before a game."""

import reprlib
from dataclasses import dataclass, fields

from manogame.engine.board import SIZES
from manogame.engine.problems import Problem, SetupFault

PLAYER_COUNTS = (2, 3, 4)


@dataclass(frozen=True, slots=True)
class Rules:
    """The board size, the younger players' variant and the house rules.

    Raises `ValueError` for a size other than 5 or 7, or a switch that is not a bool.
    """

    size: int = 5
    face_up: bool = False
    free_swap: bool = False
    easy_lonely: bool = False
    corner_push: bool = False
    open_hands: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.size, int) or self.size not in SIZES:
            raise Problem(SetupFault.SIZE, size=reprlib.repr(self.size))
        for rule in SWITCHES:
            if not isinstance(getattr(self, rule), bool):
                raise Problem(SetupFault.RULE, rule=rule)


SWITCHES = tuple(field.name for field in fields(Rules) if field.name != "size")
