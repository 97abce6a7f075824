"""What a turn and a bounce share: a cursor, Enter to confirm, the color card and the hint."""

from abc import abstractmethod
from copy import copy
from functools import partial
from math import sin

from manogame.engine.board import Color, Hole, Holes, hole_at, hole_name, spot_of
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.storage.settings import Animation
from manogame.tui.art.board import Loose
from manogame.tui.art.scene import Hand, Scene
from manogame.tui.keys import Key
from manogame.tui.table.film import FRAME
from manogame.tui.table.hand_over import ColorLook, HandOver
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Stage
from manogame.tui.table.state import TableState
from manogame.words.language import _, pgettext
from manogame.words.pieces import color_with_symbol
from manogame.words.problems import explain

_SHAKE = 0.45  # seconds


class Choosing(Stage):
    """A person picks a move. `note` answers their last key, and the next one clears it.

    Where a keyboard is shared, the choice is either `private` or watched by all.
    """

    def __init__(self, state: TableState, view: View, private: bool) -> None:
        super().__init__(state)
        self.view = view
        self.is_private = private and self.privacy.is_shared
        self.color_up = not self.privacy.is_shared
        self.unplayable = tuple(card for card in view.hand if not view.targets(card))
        self.cursor: Hole | None = None
        self.note = ""
        self._asked: Move | None = None
        self._shake_left = 0.0

    @property
    def is_watched(self) -> bool:
        return self.privacy.is_shared and not self.is_private

    @abstractmethod
    def move_at(self, hole: Hole) -> Move:
        """The move that the present choice makes of a hole, legal or not."""

    @abstractmethod
    def select(self, move: Move) -> None:
        """Make `move` the one that Enter plays."""

    @abstractmethod
    def _scene(self) -> Scene: ...

    def scene(self) -> Scene:
        scene = self._scene()
        if self.view.rules.face_up:
            scene = scene.with_board(hats=self.view.color)
        if self._shake_left and self.cursor is not None and scene.board.board.at(self.cursor):
            board, color = scene.board.board.take(self.cursor)
            column, row = spot_of(self.cursor)
            ball = Loose(color, column + 0.18 * sin(self._shake_left * 45), row)
            scene = scene.with_board(board=board, loose=ball)
        return self.state.coach.guide(scene, self.view)

    @property
    def pause(self) -> float | None:
        return FRAME if self._shake_left else None

    def tick(self, seconds: float) -> None:
        self._shake_left = max(self._shake_left - seconds, 0)

    def _shake(self, note: str) -> None:
        """Say no, also to someone who cannot read."""
        self.note = note
        self._shake_left = 0 if self.state.settings.animation is Animation.OFF else _SHAKE

    def commit(self, move: Move) -> Outcome:
        return PlayMoves((move,))

    def holes(self) -> list[Hole]:
        """The holes where the present choice is legal, in reading order."""
        legal = self.view.legal_moves()
        on_holes = (move for move in legal if isinstance(move, Play | Aim | Push))
        return [move.hole for move in on_holes if self.move_at(move.hole) == move]

    def lit(self) -> Holes:
        return sum(1 << hole for hole in self.holes())

    def first_hole(self) -> Hole | None:
        """Where the cursor starts: away from one's own color, but only where that is no secret."""
        holes = self.holes()
        if not self.privacy.is_shared or self.place.is_lesson:
            safe = [hole for hole in holes if self.view.board.at(hole) != self.view.color]
            holes = safe or holes
        return holes[0] if holes else None

    def point(self, hole: Hole | None) -> None:
        self.cursor, self.note, self._asked, self._shake_left = hole, "", None, 0

    def _step(self, across: int, down: int) -> None:
        if self.cursor is None:
            self._start()
            return
        column, row = spot_of(self.cursor)
        if self.view.board.has_spot(column + across, row + down):
            self.point(hole_at(column + across, row + down))

    def _jump(self, direction: int) -> None:
        """To the next legal hole, or with -1 the one before. After the last comes the first."""
        holes, cursor = self.holes()[::direction], self.cursor
        if cursor is None or not holes:
            self._start()
        else:
            ahead = [hole for hole in holes if (hole - cursor) * direction > 0]
            self.point((ahead or holes)[0])

    def _start(self) -> None:
        if self.holes():
            self.point(self.first_hole())

    def confirm(self) -> Outcome:
        if self.cursor is not None:
            return self.attempt(self.move_at(self.cursor))
        self._start()
        return None

    def touch(self, hole: Hole) -> Outcome:
        """A child's own ball takes a second click, and her last one no click at all."""
        is_first_click = hole != self.cursor
        if is_first_click:
            self.point(hole)
        mood = self.mood()
        if mood and self.view.color and not self.view.must_push(self.view.color):
            if mood is Mood.HIDING:
                self._shake(_("That is your own last ball! Only Enter pushes it."))
                return None
            if is_first_click:
                self._shake(_("That ball is yours! Click again to push it anyway."))
                return Cue.ASK_AGAIN
        return self.attempt(self.move_at(hole))

    def mood(self) -> Mood | None:
        """In a face-up game, how the gnome takes it if the cursor is on the mover's own ball."""
        if not self.view.rules.face_up or self.cursor is None or self.cursor not in self.holes():
            return None
        color = self.view.would_push(self.move_at(self.cursor))
        if color is None or color != self.view.color:
            return None
        return Mood.HIDING if self.view.balls_left(color) == 1 else Mood.WORRIED

    def attempt(self, move: Move) -> Outcome:
        """Play a move, or say why not. The last ball of any color asks once more."""
        if refusal := self._refusal(move):
            self._shake(refusal)
            return None
        color = self.view.would_push(move)
        if color and self.view.balls_left(color) == 1 and move != self._asked:
            self._asked, self.note = move, self._last_ball_warning(color)
            return Cue.ASK_AGAIN
        return self.commit(move)

    def _refusal(self, move: Move) -> str | None:
        try:
            self.view.check(move)
        except IllegalMove as problem:
            return explain(problem)
        return self.state.coach.objection(self.view, move)

    def _last_ball_warning(self, color: Color) -> str:
        if color == self.view.color and not self.privacy.is_shared:
            return _("That is your own last ball! Press Enter or click again, and you are out.")
        warning = _("That is the last {color} ball! Press Enter or click again to push it.")
        return warning.format(color=color_with_symbol(color))

    def what_enter_pushes(self) -> str:
        if self.cursor is None or self.cursor not in self.holes():
            return ""
        color = self.view.would_push(self.move_at(self.cursor))
        if color is None:
            return ""
        return _("Enter pushes {color} at {hole}.").format(
            color=color_with_symbol(color), hole=hole_name(self.cursor)
        )

    def hand(self, selected: int | None) -> Hand:
        color = self.view.color if self.color_up else None
        return Hand(self.view.hand, color, selected, self.unplayable, self.mood())

    def turn_color_card(self) -> Outcome:
        if self.is_watched:
            return self._unwatched(ColorLook(self.state, self.seat, then=GoTo(self)))
        self.color_up = not self.color_up
        return None

    def hint(self) -> Outcome:
        if self.is_watched:
            in_private = copy(self)
            in_private.is_private = True
            in_private.hint()
            return self._unwatched(in_private)
        move, reason = self.state.coach.hint(self.view, self.state.short_names)
        self.select(move)
        self.note, self.color_up = reason, True
        return None

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    def _unwatched(self, stage: Stage) -> Outcome:
        """Go to a private stage, once the others have been asked to look away."""
        return GoTo(HandOver(self.state, self.seat, GoTo(stage), back=GoTo(self)))

    def cursor_keys(self) -> list[Key[Outcome]]:
        return [
            Key("left", partial(self._step, -1, 0), shown=True),
            Key("up", partial(self._step, 0, -1), shown=True),
            Key("down", partial(self._step, 0, 1), shown=True),
            Key("right", partial(self._step, 1, 0), _("move")),
            Key("tab", partial(self._jump, 1)),
            Key("shift+tab", partial(self._jump, -1)),
        ]

    def secret_keys(self) -> list[Key[Outcome]]:
        keys: list[Key[Outcome]] = [Key("h", self.hint, _("hint"))]
        if self.privacy.is_shared:
            keys.insert(0, Key("c", self.turn_color_card, pgettext("key caption", "color")))
        return keys
