"""What a turn and a bounce share: a cursor, Enter to confirm, the color card and the hint."""

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from manogame.engine.board import Color, Hole, Holes, hole_at, hole_name, place_of
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.tui.keys import Key
from manogame.tui.table.scene import Hand
from manogame.tui.table.stage import Stage
from manogame.words.language import _, pgettext
from manogame.words.pieces import color_with_symbol
from manogame.words.problems import explain

if TYPE_CHECKING:
    from manogame.tui.table.table import Table

_ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


class Choosing(Stage):
    """A person picks a move. `note` answers their last key, and goes with the next one."""

    def __init__(self, table: "Table", view: View, color_up: bool = False) -> None:
        super().__init__(table)
        self.view = view
        self.color_up = color_up or not self.match.hands_over
        self.unplayable = tuple(card for card in view.hand if not view.targets(card))
        self.cursor: Hole | None = None
        self.note = ""
        self._asked: Move | None = None

    @abstractmethod
    def move_at(self, hole: Hole) -> Move:
        """The move that the present choice makes of a hole, legal or not."""

    @abstractmethod
    def select(self, move: Move) -> None:
        """Make `move` the one that Enter plays."""

    def commit(self, move: Move) -> None:
        self.table.play(move)

    def holes(self) -> list[Hole]:
        """The holes where the present choice is legal, in reading order."""
        places = ((getattr(move, "hole", None), move) for move in self.view.legal_moves())
        return [hole for hole, move in places if hole is not None and self.move_at(hole) == move]

    def lit(self) -> Holes:
        return sum(1 << hole for hole in self.holes())

    def first_hole(self) -> Hole | None:
        """Where the cursor starts: away from one's own color, but only where that is no secret."""
        holes = self.holes()
        if not self.match.hands_over:
            holes.sort(key=lambda hole: self.view.board.at(hole) == self.view.color)
        return holes[0] if holes else None

    def point(self, hole: Hole | None) -> None:
        self.cursor, self.note, self._asked = hole, "", None

    def _step(self, across: int, down: int) -> None:
        if self.cursor is None:
            self._start()
            return
        column, row = place_of(self.cursor)
        if self.view.board.has_place(column + across, row + down):
            self.point(hole_at(column + across, row + down))

    def _jump(self, direction: int) -> None:
        holes, cursor = self.holes()[::direction], self.cursor
        if cursor is None or not holes:
            self._start()
        else:
            self.point(next((hole for hole in holes if (hole - cursor) * direction > 0), holes[0]))

    def _start(self) -> None:
        if self.holes():
            self.point(self.first_hole())

    def confirm(self) -> None:
        if self.cursor is None:
            self._start()
        else:
            self.attempt(self.move_at(self.cursor))

    def touch(self, hole: Hole) -> None:
        if hole != self.cursor:
            self.point(hole)
        self.attempt(self.move_at(hole))

    def attempt(self, move: Move) -> None:
        """Play a move, or say why not. The last ball of any color asks once more."""
        try:
            self.view.check(move)
        except IllegalMove as problem:
            self.note = explain(problem)
            return
        color = self.view.would_push(move)
        if objection := self.table.objection(move):
            self.note = objection
        elif color and self.view.balls_left(color) == 1 and move != self._asked:
            self._asked = move
            self.note = self._last_ball_warning(color)
            self.table.guard.arm()
        else:
            self.commit(move)

    def _last_ball_warning(self, color: Color) -> str:
        if color == self.view.color and not self.match.hands_over:
            return _("That is your own last ball! Press Enter or click again, and you are out.")
        warning = _("That is the last {color} ball! Press Enter or click again to push it.")
        return warning.format(color=color_with_symbol(color))

    def what_enter_pushes(self) -> str:
        color = None if self.cursor is None else self.view.would_push(self.move_at(self.cursor))
        if self.cursor is None or color is None or self.cursor not in self.holes():
            return ""
        return _("Enter pushes {color} at {hole}.").format(
            color=color_with_symbol(color), hole=hole_name(self.cursor)
        )

    def hand(self, selected: int | None) -> Hand:
        color = self.view.color if self.color_up else None
        return Hand(self.view.hand, color, selected, self.unplayable)

    def turn_color_card(self) -> None:
        self.color_up = not self.color_up

    def hint(self, after: Move | None = None) -> None:
        move, reason = self.table.hint(after)
        self.select(move)
        self.note, self.color_up = reason, True

    def cursor_keys(self) -> list[Key]:
        arrows = [Key(name, partial(self._step, *way), shown=True) for name, way in _ARROWS.items()]
        return [
            *arrows[:-1],
            arrows[-1]._replace(caption=_("move")),
            Key("tab", partial(self._jump, 1)),
            Key("shift+tab", partial(self._jump, -1)),
        ]

    def secret_keys(self) -> list[Key]:
        color = (
            [Key("c", self.turn_color_card, pgettext("key caption", "color"))]
            if self.match.hands_over
            else []
        )
        return [*color, Key("h", self.hint, _("hint"))]
