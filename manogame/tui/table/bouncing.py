"""A person's bounce: aiming, and the choice after a landing."""

from functools import partial
from typing import NamedTuple

from manogame.engine.board import Hole
from manogame.engine.bounce import TRIES
from manogame.engine.cards import BOUNCE, Card
from manogame.engine.evidence import first_aim, last_throw, push_chance, within_reach
from manogame.engine.moves import Aim, Move, Play, Push, Stay
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Gnome, Hand, Landing, Scene, Tries
from manogame.tui.keys import Key
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Stage, TableState, answering
from manogame.words.language import N_, _
from manogame.words.narration import tell_fall

_CAPTIONS = {Push: N_("push"), Aim: N_("throw"), Stay: N_("stay")}


class Lift(NamedTuple):
    """A ball that is chosen but not yet thrown: the move, and the turn that Esc goes back to."""

    move: Play
    turn: Stage
    hand: Hand


class Bouncing(Choosing):
    """The stage where a person aims a lifted ball, or chooses what to do after its landing.

    It is public from the first throw on, unless the player has asked for a private look.
    After a landing the push is selected first, even with nothing to push, so that the ball is seen.
    """

    def __init__(self, state: TableState, private: bool, lift: Lift | None = None) -> None:
        view = state.client.private_view()
        super().__init__(state, view.after_lift(lift.move.hole) if lift else view, private)
        assert self.view.bounce is not None
        self._bounce, self._lift = self.view.bounce, lift
        self._open = [at for at, choice in enumerate(self.choices) if not choice.is_dull]
        self._choose(0)
        if self.wanted:
            self.select(self.wanted)

    @property
    def _enters(self) -> int:
        """The choice that Enter goes on with."""
        return self._open[0] if self.choice.is_dull else self.selected

    def first_hole(self) -> Hole | None:
        return first_aim(self.view) if self.choice.kind is Aim else super().first_hole()

    @property
    def _aim(self) -> Hole | None:
        return self.cursor if self.choice.kind is Aim and self.cursor in self.choice.holes else None

    def _choose(self, index: int) -> None:
        if (choice := self.choices[index]).kind is Aim and choice.is_dull:
            self.note = choice.words
        else:
            self.selected = index
            self.point(self.first_hole())

    def confirm(self) -> Outcome:
        if self.choices[self._enters].kind is Stay:
            return self.attempt(Stay())
        if not self.choice.is_dull:
            return super().confirm()
        self._choose(self._enters)
        return Cue.ASK_AGAIN

    def touch(self, hole: Hole) -> Outcome:
        if self.choice.kind is Stay:
            self.selected = 0
        return super().touch(hole)

    def commit(self, move: Move) -> Outcome:
        moves = (self._lift.move, move) if self._lift else (move,)
        return PlayMoves(moves)

    def keys(self) -> list[Key[Outcome]]:
        caption = _("go on") if self.choice.is_dull else _(_CAPTIONS[self.choice.kind])
        keys = self.cursor_keys()
        keys.append(Key("enter", self.confirm, caption))
        if self._bounce.at is not None:
            keys.append(Key("1", partial(self._choose, 0), shown=True))
            keys.append(Key("2", partial(self._choose, 1), shown=True))
            keys.append(Key("3", partial(self.attempt, Stay()), _("choose")))
        return [*keys, *self.secret_keys(), self._escape()]

    def _escape(self) -> Key[Outcome]:
        if self._lift:
            return Key("escape", answering(GoTo(self._lift.turn)), _("back"))
        if self.selected:
            return Key("escape", partial(self._choose, 0), _("back"), minor=True)
        return Key("escape", answering(Cue.COVER), _("hide") if self.is_private else "")

    def _scene(self) -> Scene:
        prompt = self.note or "\n".join(filter(None, self._prompts()))
        view, log = self.client.public_view(), self.state.log(self.view)
        return Scene(view, self._board(), self._display(), prompt=prompt, log=log)

    def _board(self) -> BoardScene:
        at, aim = self._bounce.at, self._aim
        if at is not None and self.choice.kind is not Aim:
            return BoardScene(
                self.view.visible_board, self.lit() | 1 << at, ringed=at, cursor=self.cursor
            )
        if aim is None:
            return BoardScene(self.view.board, cursor=self.cursor)
        chance = push_chance(self.view, aim)
        return BoardScene(self.view.board, within_reach(self.view, aim), chance, cursor=aim)

    def _display(self) -> Hand | Gnome | Landing:
        """The picture beside the board. A private screen keeps the hand, so that nobody looks."""
        tries = Tries(self._bounce.color, self._bounce.tries)
        if self.is_private:
            hand = self.hand(None)
            return self._lift.hand._replace(color=hand.color) if self._lift else hand
        if self._bounce.at is None or self.mood() is Mood.HIDING:
            return Gnome(self.mood(), tries)
        return Landing(tries, tuple(self._open), self._enters)

    def _prompts(self) -> tuple[str, str]:
        throw = last_throw(self.view)
        fall = tell_fall(throw) if throw else ""
        if self.choice.kind is not Aim:
            return fall, self.choice.words or self.what_enter_pushes()
        if self._lift or self._bounce.at is not None:
            fall = self.choice.words
        if self._aim is None:
            return fall, _("Aim at an empty hole.")
        line = _("Try {number} of {tries}: {chance}% to land beside a ball.")
        number, chance = TRIES - self._bounce.tries + 1, push_chance(self.view, self._aim)
        return fall, line.format(number=number, tries=TRIES, chance=chance)

    def help(self) -> tuple[str, Card | None]:
        if self._bounce.at is None:
            text = _(
                "Aim at an empty hole with the arrows or Tab and press Enter, or click it. "
                "The number is the chance of landing beside one of the bright balls, "
                "which you may then push."
            )
        else:
            text = _(
                "The ball has landed. Press 1 and choose a neighbor to push, 2 to give up this "
                "landing and throw again, or 3 to leave it there."
            )
        return text, BOUNCE
