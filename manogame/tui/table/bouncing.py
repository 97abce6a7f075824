"""A person's bounce: aiming, and the choice after a landing."""

from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from manogame.engine.board import Hole, hole_name
from manogame.engine.bounce import TRIES
from manogame.engine.cards import BOUNCE, Card
from manogame.engine.events import Thrown
from manogame.engine.moves import Aim, Move, Play, Push, Stay
from manogame.tui.art.board import BoardScene
from manogame.tui.art.gnome import Mood
from manogame.tui.keys import Key
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.scene import Button, Gnome, Hand, Scene, Tries
from manogame.tui.table.stage import Stage
from manogame.words.language import _
from manogame.words.narration import tell_fall

if TYPE_CHECKING:
    from manogame.tui.table.table import Table


class Option(Enum):
    """What to do after a landing, by its key. Before one, there is only aiming."""

    PUSH = "1"
    AIM = "2"
    STAY = "3"


class Bouncing(Choosing):
    """It is public from the first throw on, unless the player has asked for a private look.

    Before that throw, `lift` is the move not yet played and the stage that Esc goes back to.
    """

    def __init__(
        self, table: "Table", private: bool, lift: tuple[Play, Stage] | None = None
    ) -> None:
        view = table.match.private_view()
        super().__init__(table, view.lifting(lift[0].hole) if lift else view)
        assert self.view.bounce is not None
        self._bounce, self._lift = self.view.bounce, lift
        self._is_watched = table.match.has_hand_over and not private
        self._shows_hand = table.match.has_hand_over and private
        kinds = {type(move) for move in self.view.legal_moves()}
        offered = {Option.PUSH: Push, Option.AIM: Aim, Option.STAY: Stay}
        self._options = [option for option, kind in offered.items() if kind in kinds]
        self._choose(self._options[0])

    def move_at(self, hole: Hole) -> Move:
        return Aim(hole) if self.option is Option.AIM else Push(hole)

    def first_hole(self) -> Hole | None:
        if self.option is Option.AIM:
            return max(self.holes(), key=lambda hole: self.view.would_land(Aim(hole)))
        return super().first_hole()

    def _choose(self, option: Option) -> None:
        if option in self._options:
            self.option = option
            self.point(None if option is Option.STAY else self.first_hole())
        elif option is Option.AIM:
            self.note = _("No tries are left.")
        else:
            self.note = _("No ball is near enough to push.")

    def select(self, move: Move) -> None:
        self._choose({Push: Option.PUSH, Aim: Option.AIM}.get(type(move), Option.STAY))
        self.point(move.hole if isinstance(move, Push | Aim) else None)

    def confirm(self) -> None:
        if self.option is Option.STAY:
            self.attempt(Stay())
        else:
            super().confirm()

    def touch(self, hole: Hole) -> None:
        if self.option is Option.STAY and Option.PUSH in self._options:
            self.option = Option.PUSH
        super().touch(hole)

    def commit(self, move: Move) -> None:
        self.table.play(*(self._lift[:1] if self._lift else ()), move)

    def hint(self, after: Move | None = None) -> None:
        super().hint(self._lift and self._lift[0])

    def _back(self) -> None:
        if self._lift:
            self.table.enter(self._lift[1])
        elif self.option is not self._options[0]:
            self._choose(self._options[0])
        else:
            self.table.cover()

    def _not_in_public(self) -> None:
        self.note = _("Everyone is watching. Press Esc first, for a private look.")

    def keys(self) -> list[Key]:
        verb = {Option.PUSH: _("push"), Option.AIM: _("throw"), Option.STAY: _("stay")}
        keys = [
            *(self.cursor_keys() if self.option is not Option.STAY else ()),
            Key("enter", self.confirm, verb[self.option]),
        ]
        if self._bounce.at is not None:
            keys += [Key(each.value, partial(self._choose, each)) for each in list(Option)[:2]]
            keys.append(Key(Option.STAY.value, partial(self.attempt, Stay())))
        if self._is_watched:
            keys += [Key(name, self._not_in_public) for name in "ch"]
            is_first = self.option is self._options[0]
            return [*keys, Key("escape", self._back, _("private look") if is_first else _("back"))]
        return [
            *keys,
            Key("escape", self._back, (self._lift and _("back")) or ""),
            *self.secret_keys(),
        ]

    def scene(self) -> Scene:
        at, display = self._bounce.at, self._display()
        if self.option is Option.AIM:
            chances = tuple((hole, self.view.would_land(Aim(hole))) for hole in self.holes())
            board = BoardScene(self.view.board, None, chances, at, self.cursor)
        else:
            lit = self.lit() | 1 << (at or 0)
            board = BoardScene(self.view.in_sight, lit, (), at, self.cursor)
        labels = {
            Option.PUSH: _("1: push a ball next to it"),
            Option.AIM: _("2: try again"),
            Option.STAY: _("3: stay, and push nothing"),
        }
        buttons = [Button(each.value, labels[each], each is self.option) for each in self._options]
        return Scene(
            self.match.public_view(),
            board,
            display,
            prompt=self.note or self._prompt(),
            buttons=() if at is None else tuple(buttons),
        )

    def _display(self) -> Hand | Gnome:
        if self._shows_hand:
            return self.hand(self.view.hand.index(BOUNCE) if self._lift else None)
        mood = Mood.CALM if self._bounce.at is None else Mood.GLAD
        return Gnome(mood, Tries(self._bounce.color, self._bounce.tries))

    def _prompt(self) -> str:
        last = self.view.history.last
        throw = last.events[0] if last and not self._lift else None
        fall = tell_fall(throw) if isinstance(throw, Thrown) else ""
        if self.option is not Option.AIM:
            return f"{fall}\n{self.what_enter_pushes()}".strip()
        if self._bounce.at is not None:
            fall = _("If you throw again, this landing is lost for good.")
        return f"{fall}\n{self._aim()}".strip()

    def _aim(self) -> str:
        if self.cursor is None or self.cursor not in self.holes():
            return _("Aim at an empty hole.")
        return _(
            "Try {number} of {tries}. Aim at {hole} for a {chance}% chance of landing."
        ).format(
            number=TRIES - self._bounce.tries + 1,
            tries=TRIES,
            hole=hole_name(self.cursor),
            chance=self.view.would_land(Aim(self.cursor)),
        )

    def help(self) -> tuple[str, Card | None]:
        if self._bounce.at is None:
            text = _(
                "Aim at an empty hole with the arrows or Tab and press Enter, or click it. "
                "Each hole shows the chance that the ball lands, there or next to it."
            )
        else:
            text = _(
                "The ball has landed. Press 1 and choose a neighbor to push, 2 to give up this "
                "landing and throw again, or 3 to leave it there."
            )
        return text, BOUNCE
