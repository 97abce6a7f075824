"""A person's bounce: aiming, and the choice after a landing."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from manogame.engine.board import Hole, hole_name
from manogame.engine.bounce import TRIES
from manogame.engine.cards import BOUNCE, Card
from manogame.engine.events import Thrown
from manogame.engine.moves import Aim, Move, Play, Push, Stay
from manogame.tui.art.board import BoardScene
from manogame.tui.art.gnome import Mood
from manogame.tui.art.scene import Button, Gnome, Hand, Scene, Tries
from manogame.tui.keys import Key
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.company import Company
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Stage, answering
from manogame.words.language import N_, _
from manogame.words.narration import tell_fall
from manogame.words.pieces import color_with_symbol


class Option(Enum):
    """What to do after a landing: the key, the kind of move, Enter's caption, and the button."""

    PUSH = "1", Push, N_("push"), N_("1: push a ball next to it")
    AIM = "2", Aim, N_("throw"), N_("2: try again")
    STAY = "3", Stay, N_("stay"), N_("3: stay, and push nothing")

    def __init__(self, key: str, kind: type, caption: str, button: str) -> None:
        self.key, self.kind, self.caption, self.button = key, kind, caption, button


class Lift(NamedTuple):
    """A ball that is chosen but not yet thrown: the move, and the turn that Esc goes back to."""

    move: Play
    turn: Stage
    hand: Hand


class Bouncing(Choosing):
    """It is public from the first throw on, unless the player has asked for a private look.

    A landing always opens on `Option.PUSH`, which shows the ball, even with nothing to push.
    """

    def __init__(self, company: Company, private: bool, lift: Lift | None = None) -> None:
        view = company.place.private_view()
        super().__init__(company, view.lifting(lift.move.hole) if lift else view)
        assert self.view.bounce is not None
        self._bounce, self._lift = self.view.bounce, lift
        self._is_watched = company.place.hands_over and not private
        self._is_private = company.place.hands_over and private
        kinds = {type(move) for move in self.view.legal_moves()}
        self._legal = [option for option in Option if option.kind in kinds]
        self._opening = Option.AIM if self._bounce.at is None else Option.PUSH
        self._choose(self._opening)
        if wanted := company.coach.wanted(self.view):
            self.select(wanted)

    @property
    def _enters(self) -> Option:
        """The option that Enter goes on with."""
        return self.option if self.option in self._legal else self._legal[0]

    def move_at(self, hole: Hole) -> Move:
        return Aim(hole) if self.option is Option.AIM else Push(hole)

    def first_hole(self) -> Hole | None:
        if self.option is Option.AIM:
            return max(self.holes(), key=lambda hole: self.view.would_land(Aim(hole)))
        return super().first_hole()

    def _choose(self, option: Option) -> None:
        if option is Option.AIM and option not in self._legal:
            self.note = _("No tries are left.")
        else:
            self.option = option
            self.point(None if option is Option.STAY else self.first_hole())

    def select(self, move: Move) -> None:
        self.option = next(option for option in Option if isinstance(move, option.kind))
        self.point(move.hole if isinstance(move, Push | Aim) else None)

    def confirm(self) -> Outcome:
        if self._enters is Option.STAY:
            return self.attempt(Stay())
        if self._enters is self.option:
            return super().confirm()
        self._choose(self._enters)
        return Cue.ASK_AGAIN

    def touch(self, hole: Hole) -> Outcome:
        if self.option is Option.STAY:
            self.option = Option.PUSH
        return super().touch(hole)

    def commit(self, move: Move) -> Outcome:
        moves = (self._lift.move, move) if self._lift else (move,)
        return PlayMoves(moves)

    def _not_in_public(self) -> None:
        self.note = _("Everyone is watching. Press Esc first, for a private look.")

    def keys(self) -> list[Key[Outcome]]:
        caption = _(self._enters.caption) if self._enters is self.option else _("go on")
        keys = self.cursor_keys() if self.holes() else []
        keys.append(Key("enter", self.confirm, caption))
        if self._bounce.at is not None:
            keys += [
                Key(each.key, partial(self._choose, each)) for each in (Option.PUSH, Option.AIM)
            ]
            keys.append(Key(Option.STAY.key, partial(self.attempt, Stay())))
        refused: list[Key[Outcome]] = [Key(name, self._not_in_public) for name in "ch"]
        return [*keys, self._escape(), *(refused if self._is_watched else self.secret_keys())]

    def _escape(self) -> Key[Outcome]:
        if self._lift:
            return Key("escape", answering(GoTo(self._lift.turn)), _("back"))
        if self.option is not self._opening:
            return Key("escape", partial(self._choose, self._opening), _("back"))
        caption = _("private look") if self._is_watched else _("hide") if self._is_private else ""
        return Key("escape", answering(Cue.COVER), caption)

    def _scene(self) -> Scene:
        origin, _color, _tries, at = self._bounce
        if self.option is Option.AIM:
            chances = tuple((hole, self.view.would_land(Aim(hole))) for hole in self.holes())
            ringed = origin if at is None else at
            board = BoardScene(self.view.board, None, chances, ringed, self.cursor)
        else:
            board = BoardScene(self.view.in_sight, self.lit() | 1 << (at or 0), (), at, self.cursor)
        buttons = (Button(each.key, _(each.button), each is self._enters) for each in self._legal)
        return Scene(
            self.place.public_view(),
            board,
            self._display(),
            prompt=self.note or "\n".join(filter(None, self._prompts())),
            buttons=() if at is None else tuple(buttons),
        )

    def _display(self) -> Hand | Gnome:
        """A private screen keeps the hand in sight, or others would think that they may look."""
        if self._is_private:
            hand = self.hand(None)
            return self._lift.hand._replace(color=hand.color) if self._lift else hand
        mood = Mood.CALM if self._bounce.at is None else Mood.GLAD
        return Gnome(mood, Tries(self._bounce.color, self._bounce.tries))

    def _prompts(self) -> tuple[str, str]:
        last = self.view.history.last
        throw = last.events[0] if last else None
        fall = tell_fall(throw) if isinstance(throw, Thrown) else ""
        if self._lift:
            fall = _("You hold the {color} ball.").format(
                color=color_with_symbol(self._bounce.color)
            )
        if self.option is not Option.AIM:
            alone = "" if Option.PUSH in self._legal else _("No ball is near enough to push.")
            return fall, alone or self.what_enter_pushes()
        if self._bounce.at is not None:
            fall = _("If you throw again, this landing is lost for good.")
        if self.cursor is None or self.cursor not in self.holes():
            return fall, _("Aim at an empty hole.")
        return fall, _("Try {number} of {tries}. Aiming at {hole}: {chance}% to land.").format(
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
