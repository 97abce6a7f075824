"""What a turn and a bounce share: a cursor, Enter to confirm, the color card and the hint."""

from abc import abstractmethod
from copy import copy
from functools import partial
from math import sin

from manogame.engine.board import Hole, Holes, hole_at, hole_name, spot_of
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.showing.offers import Caution, Choice, caution, choices, refusal, rival_colors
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

_SHAKE = 0.45  # seconds


class Choosing(Stage):
    """The stage where a person picks a move: one of the `choices`, and a hole for it.

    `note` answers their last key, and the next one clears it. Where a keyboard is shared, the
    stage is either `private` or watched by all.
    """

    def __init__(self, state: TableState, view: View, private: bool) -> None:
        super().__init__(state)
        self.view = view
        self.is_private = private and self.privacy.is_shared
        self.color_up = not self.privacy.is_shared
        self.choices, self.selected = choices(view), 0
        self.cursor: Hole | None = None
        self.note = ""
        self._asked: Move | None = None
        self._shake_left = 0.0

    @property
    def is_watched(self) -> bool:
        return self.privacy.is_shared and not self.is_private

    @property
    def choice(self) -> Choice:
        return self.choices[self.selected]

    def select(self, move: Move) -> None:
        """Make `move` the one that Enter plays."""
        self.selected = next(at for at, choice in enumerate(self.choices) if move in choice.moves)
        self.point(move.hole if isinstance(move, Play | Aim | Push) else None)

    @abstractmethod
    def _scene(self) -> Scene: ...

    def scene(self) -> Scene:
        scene = self._scene()
        if self.view.rules.face_up:
            scene = scene.with_board(hats=self.view.color, rivals=rival_colors(self.view))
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

    def lit(self) -> Holes:
        return sum(1 << hole for hole in self.choice.holes)

    def first_hole(self) -> Hole | None:
        """Where the cursor starts: away from one's own color, but only where that is no secret."""
        holes = self.choice.holes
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
        holes, cursor = self.choice.holes[::direction], self.cursor
        if cursor is None or not holes:
            self._start()
        else:
            ahead = [hole for hole in holes if (hole - cursor) * direction > 0]
            self.point((ahead or holes)[0])

    def _start(self) -> None:
        if self.choice.holes:
            self.point(self.first_hole())

    def confirm(self) -> Outcome:
        if self.cursor is None and (ringed := self.state.coach.ringed(self.view)):
            self.select(ringed)
        if self.cursor is not None:
            return self.attempt(self.choice.move_at(self.cursor))
        self._start()
        return None

    def touch(self, hole: Hole) -> Outcome:
        """A child's own ball takes a second click, and her last one no click at all."""
        is_first_click = hole != self.cursor
        if is_first_click:
            self.point(hole)
        warning = self._caution()
        if warning and warning.is_guarded:
            self._shake(f"{warning.words} " + _("Only Enter pushes it."))
            return None
        if warning and not warning.is_last and is_first_click:
            self._shake(f"{warning.words} " + _("Click again to push it anyway."))
            return Cue.ASK_AGAIN
        return self.attempt(self.choice.move_at(hole))

    def _pointed(self) -> Move | None:
        """The move at the cursor, if it is legal."""
        if self.cursor is None or self.cursor not in self.choice.holes:
            return None
        return self.choice.move_at(self.cursor)

    def _caution(self) -> Caution | None:
        if (move := self._pointed()) is None:
            return None
        return caution(self.view, move, not self.privacy.is_shared, color_with_symbol)

    def mood(self) -> Mood | None:
        """In a face-up game, how the gnome takes it if the cursor is on the mover's own ball."""
        warning = self._caution()
        return warning.mood if warning else None

    def attempt(self, move: Move) -> Outcome:
        """Play a move, or say why not. The last ball of any color asks once more."""
        if why_not := refusal(self.view, move) or self.state.coach.objection(self.view, move):
            self._shake(why_not)
            return None
        warning = self._caution() if move == self._pointed() else None
        if warning and warning.is_last and move != self._asked:
            again = _("Press Enter or click again to push it.")
            if warning.is_guarded:
                again = _("Press Enter again, and you are out.")
            self._asked, self.note = move, f"{warning.words} {again}"
            return Cue.ASK_AGAIN
        return self.commit(move)

    def what_enter_pushes(self) -> str:
        move = self._pointed()
        color = self.view.would_push(move) if move else None
        if color is None or self.cursor is None:
            return ""
        return _("Enter pushes {color} at {hole}.").format(
            color=color_with_symbol(color), hole=hole_name(self.cursor)
        )

    def hand(self, selected: int | None) -> Hand:
        color = self.view.color if self.color_up else None
        dull = tuple(card for card in self.view.hand if not self.view.targets(card))
        return Hand(self.view.hand, color, selected, dull, self.mood())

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
        move, reason = self.state.coach.hint(self.view, self.state.names)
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
