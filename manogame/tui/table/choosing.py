"""Choosing a move, in a turn or a bounce, and the guess that confirms a color's last ball."""

from abc import abstractmethod
from copy import copy
from dataclasses import replace
from functools import partial
from math import sin

from manogame.engine.board import Hole, Holes, hole_at, hole_name, spot_of
from manogame.engine.cards import Card
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.view import View
from manogame.evening.lesson import SCRIPT
from manogame.showing.gnome import Mood
from manogame.showing.offers import Caution, Choice, caution, choices, refusal, rival_colors
from manogame.showing.privacy import Privacy
from manogame.storage.settings import Animation
from manogame.tui.art.board import BoardScene, Loose
from manogame.tui.art.scene import Gnome, Hand, Options, Scene
from manogame.tui.keys import Key
from manogame.tui.table.film import FRAME
from manogame.tui.table.hand_over import ColorLook, HandOver
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Stage, TableState
from manogame.tui.table.watching import Busy
from manogame.words import lesson
from manogame.words.language import _
from manogame.words.narration import explain_hint
from manogame.words.rulebook import color_with_symbol

_SHAKE = 0.45  # seconds


class Choosing(Stage):
    """The stage where a person picks a move: one of the `choices`, and a hole for it.

    `note` answers their last key, and the next one clears it. Where a keyboard is shared, the
    stage is either `private` or watched by all. In the lesson only the `lesson_move` is played.
    """

    def __init__(self, state: TableState, view: View, private: bool) -> None:
        super().__init__(state)
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.is_private = private and self.privacy.is_shared
        self.color_up = not self.privacy.is_shared
        self.choices, self.selected = choices(view), 0
        self.cursor: Hole | None = None
        self.note = ""
        self._step = len(list(view.history))
        self.lesson_move = SCRIPT[self._step] if state.is_lesson else None
        self._to_confirm: Move | None = None
        self._shake_left = 0.0

    @property
    def is_watched(self) -> bool:
        return self.privacy.is_shared and not self.is_private

    @property
    def choice(self) -> Choice:
        return self.choices[self.selected]

    # The picture

    @abstractmethod
    def _scene(self) -> Scene: ...

    def scene(self) -> Scene:
        scene, warning = self._scene(), self._caution()
        if warning and self._is_own_last(self._pointed()):
            scene = replace(scene, warning=warning.words)
        if self.view.rules.face_up:
            scene = scene.with_board(hats=self.view.color, rivals=rival_colors(self.view))
        if self._shake_left and self.cursor is not None and scene.board.board.at(self.cursor):
            board, color = scene.board.board.take(self.cursor)
            column, row = spot_of(self.cursor)
            ball = Loose(color, column + 0.18 * sin(self._shake_left * 45), row)
            scene = scene.with_board(board=board, loose=ball)
        return self._with_lesson(scene) if self.lesson_move else replace(scene, mood=self.mood())

    def _with_lesson(self, scene: Scene) -> Scene:
        gnome = 1 - self.seat
        remark, instruction = lesson.words_before(self._step, self.client.names[gnome])
        scene = replace(scene, advice=instruction, aside=remark, footnote="")
        if ringed := self._ringed():
            return scene.with_board(ringed=ringed.hole)
        return replace(scene, marked=gnome)

    def _ringed(self) -> Play | Aim | Push | None:
        """The move that the lesson points out. Its last move is a riddle, and has no ring."""
        wanted = None if self._step == lesson.RIDDLE else self.lesson_move
        return wanted if isinstance(wanted, Play | Aim | Push) else None

    @property
    def pause(self) -> float | None:
        return FRAME if self._shake_left else None

    def tick(self, seconds: float) -> None:
        self._shake_left = max(self._shake_left - seconds, 0)

    def _shake(self, note: str) -> None:
        """Show a refusal, and shake the ball for someone who cannot read."""
        self.note = note
        self._shake_left = 0 if self.state.settings.animation is Animation.OFF else _SHAKE

    def lit(self) -> Holes:
        return sum(1 << hole for hole in self.choice.holes)

    def mood(self) -> Mood:
        """In a face-up game the gnome worries while the cursor is on the mover's own ball."""
        warning = self._caution()
        return (warning and warning.mood) or Mood.CALM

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
        return Hand(self.view.hand, color, selected, dull)

    # The cursor

    def select(self, move: Move) -> None:
        """Make `move` the one that Enter plays."""
        self.selected = next(at for at, choice in enumerate(self.choices) if move in choice.moves)
        self.point(move.hole if isinstance(move, Play | Aim | Push) else None)

    def point(self, hole: Hole | None) -> None:
        self.cursor, self.note, self._to_confirm, self._shake_left = hole, "", None, 0

    def _pointed(self) -> Move | None:
        """The move at the cursor, if it is legal."""
        if self.cursor is None or self.cursor not in self.choice.holes:
            return None
        return self.choice.move_at(self.cursor)

    def _is_own_last(self, move: Move | None) -> bool:
        """Whether a move pushes the mover's last ball. A screen that all watch must not tell."""
        color = self.view.would_push(move) if move and not self.is_watched else None
        return color is not None and color == self.view.color and self.view.balls_left(color) == 1

    def offered(self) -> list[tuple[int, Move]]:
        """Each move with the index of its choice, without one's own last ball unless forced."""
        every = [(at, move) for at, choice in enumerate(self.choices) for move in choice.moves]
        return [(at, move) for at, move in every if not self._is_own_last(move)] or every

    def first_hole(self) -> Hole | None:
        """Where the cursor starts. It avoids one's own color wherever that color is on show."""

        def risk(hole: Hole) -> tuple[bool, bool]:
            is_own = self.view.board.at(hole) == self.view.color and not self.privacy.is_shared
            return self._is_own_last(self.choice.move_at(hole)), is_own

        return min(self.choice.holes, key=risk, default=None)

    def _move_cursor(self, across: int, down: int) -> None:
        if self.cursor is None:
            self.point(self.first_hole())
            return
        column, row = spot_of(self.cursor)
        if self.view.board.has_spot(column + across, row + down):
            self.point(hole_at(column + across, row + down))

    def _tab(self, direction: int) -> None:
        """Go to the next move on offer, from one choice on to the next. With -1, go back."""
        if self.cursor is None and self.choice.holes:
            self.point(self.first_hole())
            return
        here = self.selected, self.cursor or 0
        stops = [(at, getattr(move, "hole", 0)) for at, move in self.offered()][::direction]
        ahead = [stop for stop in stops if (stop > here if direction > 0 else stop < here)]
        self.selected, hole = (ahead or stops)[0]
        self.point(hole if self.choice.holes else None)

    def cursor_keys(self) -> list[Key[Outcome]]:
        arrows: list[Key[Outcome]] = [
            Key("left", partial(self._move_cursor, -1, 0), shown=True),
            Key("up", partial(self._move_cursor, 0, -1), shown=True),
            Key("down", partial(self._move_cursor, 0, 1), shown=True),
            Key("right", partial(self._move_cursor, 1, 0), _("move")),
        ]
        tabs = Key("tab", partial(self._tab, 1)), Key("shift+tab", partial(self._tab, -1))
        return [*(arrows if self.choice.holes else ()), *tabs]

    # Playing

    def confirm(self) -> Outcome:
        if self.cursor is None and (ringed := self._ringed()):
            self.select(ringed)
        if self.cursor is not None:
            return self.attempt(self.choice.move_at(self.cursor))
        self.point(self.first_hole())
        return None

    def touch(self, hole: Hole) -> Outcome:
        """Play at a clicked hole. One's own ball needs two clicks, and a child's last one Enter."""
        is_first_click = hole != self.cursor
        if is_first_click:
            self.point(hole)
        warning, move = self._caution(), self.choice.move_at(hole)
        if warning and warning.is_guarded:
            self._shake(_("Only Enter pushes it."))
            return None
        if warning and not warning.is_last and is_first_click:
            self._shake(f"{warning.words} " + _("Click again to push it anyway."))
            return Cue.ASK_AGAIN
        if warning and self.is_private and self._is_own_last(move) and is_first_click:
            self._shake(_("Click again to push it anyway."))
            return Cue.ASK_AGAIN
        return self.attempt(move)

    def _caution(self) -> Caution | None:
        move = self._pointed()
        return caution(self.view, move, not self.is_watched, color_with_symbol) if move else None

    def attempt(self, move: Move) -> Outcome:
        """Play a move, or say why not. A last ball leads to the guess, or else asks once more."""
        why_not = refusal(self.view, move)
        if not why_not and self.lesson_move and move != self.lesson_move:
            why_not = lesson.correction(self._step, self.lesson_move, move, self.view)
        if why_not:
            self._shake(why_not)
            return None
        is_own, warning = self._is_own_last(move), self._caution()
        if guess_options(self.view, move) and (self.privacy.is_shared or not is_own):
            return GoTo(Guessing(self, self.view, move))
        if warning and warning.is_last and move == self._pointed() and move != self._to_confirm:
            again = f"{warning.words} " + _("Press Enter or click again to push it.")
            self._to_confirm = move
            self.note = _("Press Enter again, and you are out.") if is_own else again
            return Cue.ASK_AGAIN
        return self.commit(move)

    def commit(self, move: Move) -> Outcome:
        return PlayMoves((move,))

    # The color card and the hint

    def secret_keys(self) -> list[Key[Outcome]]:
        keys: list[Key[Outcome]] = [Key("h", self._ask_for_hint, _("hint"))]
        if self.privacy.is_shared:
            keys.insert(0, Key("c", self._turn_color_card, _("my color")))
        return keys

    def _turn_color_card(self) -> Outcome:
        if self.is_watched:
            return self._in_private(ColorLook(self.state, self.seat, then=GoTo(self)))
        self.color_up = not self.color_up
        return None

    def _ask_for_hint(self) -> Outcome:
        if not self.lesson_move:
            return GoTo(Busy(self, self._show_hint, _("The gnome is thinking...")))
        self.select(self.lesson_move)
        self.note = _("Now press Enter.")
        return None

    async def _show_hint(self) -> Outcome:
        found = await self.client.hint(self.view)
        if found is None:
            return None
        stage = copy(self) if self.is_watched else self
        stage.select(found.move)
        stage.note, stage.color_up = explain_hint(found, self.state.names), True
        stage.is_private = self.privacy.is_shared
        return self._in_private(stage) if self.is_watched else GoTo(self)

    def _in_private(self, stage: Stage) -> Outcome:
        """Go to a private stage, once the others have been asked to look away."""
        return GoTo(HandOver(self.state, self.seat, GoTo(stage), back=GoTo(self)))


class Guessing(Stage):
    """The stage where the mover guesses, with everyone looking. Nothing has been played yet.

    It shows no cards, and looks the same for the mover's own ball as for any other.
    """

    def __init__(self, chosen_in: Stage, view: View, move: Move) -> None:
        super().__init__(chosen_in.state)
        assert isinstance(move, Play | Push)
        self._chosen_in, self._move, self._seat = chosen_in, move, view.seat or 0
        _board, self._color = view.board.take(move.hole)
        self._view = self.client.view(None)
        self._options: list[Guess | None] = [*guess_options(view, move), None]
        self._selected = len(self._options) - 1

    def keys(self) -> list[Key[Outcome]]:
        numbered = (Key(str(at + 1), partial(self._push, at)) for at in range(len(self._options)))
        return [
            Key("up", partial(self._move_selection, -1), shown=True),
            Key("down", partial(self._move_selection, 1), _("guess")),
            Key("shift+tab", partial(self._move_selection, -1)),
            Key("tab", partial(self._move_selection, 1)),
            Key("enter", partial(self._push, self._selected), _("push")),
            *numbered,
            Key("escape", self._back, _("back")),
        ]

    def _move_selection(self, by: int) -> None:
        self._selected = (self._selected + by) % len(self._options)

    def _push(self, option: int) -> Outcome:
        return PlayMoves((self._move,), self._options[option])

    def _back(self) -> Outcome:
        back = GoTo(self._chosen_in)
        if self._chosen_in.is_private or self.privacy is Privacy.ONLOOKERS:
            return GoTo(HandOver(self.state, self._seat, back, back=GoTo(self)))
        return back

    def _label(self, guess: Guess | None) -> str:
        if guess is None:
            return _("No guess")
        return _("Nobody's") if guess == NOBODY else self.client.names[guess]

    def scene(self) -> Scene:
        view, hole = self._view, self._move.hole
        options = Options(tuple(map(self._label, self._options)), self._selected)
        facts = {"name": self.state.names[self._seat], "color": color_with_symbol(self._color)}
        why = _("This is the last {color} ball. Whoever is {color} is out.").format(**facts)
        return Scene(
            view,
            BoardScene(view.visible_board, lit=1 << hole, ringed=hole),
            Gnome(Mood.WORRIED, options),
            advice=_("{name}, whose is {color}?").format(**facts),
            prompt=lesson.guess_words() if self.state.is_lesson else why,
            banner=_("Everyone, look!"),
            log=self.state.log(view),
        )

    def help(self) -> tuple[str, Card | None]:
        text = _(
            "Guess whose color this is: people rarely push their own. Press a number or click a "
            "name, and the ball is pushed. A guess does not change who wins."
        )
        return text, None
