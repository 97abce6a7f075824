"""A person's turn: choosing a card and a ball, and for a bounce the aim and the landing."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from manogame.engine.board import Hole
from manogame.engine.bounce import TRIES
from manogame.engine.cards import BOUNCE, Card
from manogame.engine.evidence import first_aim, last_push, last_throw, push_chance, within_reach
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.showing.gnome import Mood
from manogame.showing.privacy import Privacy
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Button, Gnome, Hand, Landing, Scene, Tries
from manogame.tui.keys import Key
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Stage, TableState
from manogame.words.language import N_, _
from manogame.words.narration import tell_fall
from manogame.words.rulebook import color_with_symbol, goal

_CAPTIONS = {Push: N_("push"), Aim: N_("throw"), Stay: N_("stay")}


class Turn(Choosing):
    """The stage where a person chooses a card and its ball, or the swap."""

    def __init__(self, state: TableState) -> None:
        view = state.client.private_view()
        super().__init__(state, view, private=Privacy.of(state.client) is Privacy.HANDS)
        self._is_first = not view.has_moved(view.seat)
        if self._is_first and self.is_private:
            self.color_up = True
        cards = [at for at, _move in self.offered() if self.choices[at].card]
        self.selected = (cards or [at for at, it in enumerate(self.choices) if not it.is_dull])[0]

    @property
    def _enter_swaps(self) -> bool:
        return self.choice.kind is Swap or self.view.must_swap

    def _choose(self, index: int) -> None:
        self.selected = index
        self.point(None)

    def confirm(self) -> Outcome:
        return self.attempt(Swap()) if self._enter_swaps else super().confirm()

    def touch(self, hole: Hole) -> Outcome:
        if self.view.rules.face_up and hole not in self.choice.holes:
            # A child cannot read why this card will not do, so she is shown the one that will.
            for move in self.view.legal_moves():
                if isinstance(move, Play) and move.hole == hole:
                    self.select(move)
                    return Cue.ASK_AGAIN
        return None if self.choice.kind is Swap else super().touch(hole)  # a click must never swap

    def commit(self, move: Move) -> Outcome:
        if isinstance(move, Play) and move.card == BOUNCE:
            lift = Lift(move, self, self.hand(self.selected))
            return GoTo(Bouncing(self.state, self.is_private, lift=lift))
        return super().commit(move)

    def _back(self) -> Outcome:
        self.point(None)
        return Cue.COVER

    def keys(self) -> list[Key[Outcome]]:
        verb = _("lift") if self.choice.card == BOUNCE else _("push")
        may_swap = self.view.rules.free_swap and not self._enter_swaps
        return [
            Key("1", partial(self._choose, 0), shown=True),
            Key("2", partial(self._choose, 1), _("card")),
            *self.cursor_keys(),
            Key("enter", self.confirm, _("swap") if self._enter_swaps else verb),
            Key("s", partial(self.attempt, Swap()), _("swap") if may_swap else ""),
            *self.secret_keys(),
            Key("escape", self._back, _("hide") if self.is_private else "", minor=True),
        ]

    def _scene(self) -> Scene:
        view, lit = self.view, self.lit() if self.choice.card else None
        hand = self.hand(self.selected if self.choice.card else None)
        swap = Button("s", _("Enter: swap both cards"), on_top=True)
        # Where colors are secret from those at this screen, a hand-over has told the goal.
        tells_goal = self._is_first and not self.privacy.is_shared
        scene = Scene(
            self.client.screen_view(),
            BoardScene(view.board, lit, cursor=self.cursor, ghost=last_push(view)),
            hand._replace(shows_swap=view.rules.face_up and self.choices[-1].kind is Swap),
            advice=self._call(),
            prompt=self.note or self._prompt(),
            aside="\n".join(filter(None, self._asides())),
            log=self.state.log(view),
            footnote=" ".join(goal(view.rules)[1:]) if tells_goal else "",
            buttons=(swap,) if self._enter_swaps else (),
        )
        return self.state.with_question(scene) if self.cursor is None and not self.note else scene

    def _call(self) -> str:
        """The line that says whose turn it is, unless a hand-over has said so."""
        if self.privacy is Privacy.HANDS or not self.state.has_two_people:
            return ""
        return _("{name}, it is your turn!").format(name=self.state.names[self.seat])

    def _prompt(self) -> str:
        if self.cursor is None and self.lesson_move:
            return ""  # the task of a card that happens to be selected would be a second order
        return self.what_enter_pushes() or self.choice.words

    def _asides(self) -> Iterator[str]:
        if self._is_first and self.is_private and self.color_up and self.view.color:
            color = color_with_symbol(self.view.color)
            yield _("You are {color}. Keep it secret!").format(color=color)
            return
        for number, choice in enumerate(self.choices, 1):
            if choice.is_dull and number != self.selected + 1 and not self.view.rules.face_up:
                yield _("Card {number}: {reason}").format(number=number, reason=choice.words)
        if self.privacy is not Privacy.HANDS:
            yield self.state.aside(self.client.view(None))

    def help(self) -> tuple[str, Card | None]:
        if self.view.must_swap:
            text = _("Neither card has a ball to push. Press Enter to swap both for new ones.")
        else:
            text = _(
                "Choose a card with 1 or 2. The big, bright balls are the ones it can play on. "
                "Go to one with the arrows or Tab and press Enter, or click it."
            )
        if self.view.rules.face_up:
            text += " " + _("Your own balls wear hats. Go for those with an arrow!")
        return text, self.choice.card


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
        self._on_offer = [at for at, choice in enumerate(self.choices) if not choice.is_dull]
        self._choose(0)
        if self.lesson_move:
            self.select(self.lesson_move)

    @property
    def _choice_for_enter(self) -> int:
        return self._on_offer[0] if self.choice.is_dull else self.selected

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
        if self.choices[self._choice_for_enter].kind is Stay:
            return self.attempt(Stay())
        if not self.choice.is_dull:
            return super().confirm()
        self._choose(self._choice_for_enter)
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
        if lift := self._lift:
            return Key("escape", lambda: GoTo(lift.turn), _("back"))
        if self.selected:
            return Key("escape", partial(self._choose, 0), _("back"), minor=True)
        return Key("escape", lambda: Cue.COVER, _("hide") if self.is_private else "")

    def _scene(self) -> Scene:
        prompt = self.note or "\n".join(filter(None, self._prompts()))
        view, log = self.client.screen_view(), self.state.log(self.view)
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
        return Landing(tries, tuple(self._on_offer), self._choice_for_enter)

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
