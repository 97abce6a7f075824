"""A person's turn: choosing a card, then a ball."""

from collections.abc import Iterator
from functools import partial

from manogame.engine.board import Hole
from manogame.engine.cards import BOUNCE, Card
from manogame.engine.evidence import last_push
from manogame.engine.moves import Move, Play, Swap
from manogame.showing.privacy import Privacy
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Button, Scene
from manogame.tui.keys import Key
from manogame.tui.table.bouncing import Bouncing, Lift
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.stage import Cue, GoTo, Outcome, TableState
from manogame.words.language import _
from manogame.words.rulebook import color_with_symbol, goal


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
            self.client.public_view(),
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
        """Who is to move, where no hand-over has said so."""
        if self.privacy is Privacy.HANDS or not self.state.has_two_people:
            return ""
        return _("{name}, it is your turn!").format(name=self.state.names[self.seat])

    def _prompt(self) -> str:
        if self.cursor is None and self.wanted:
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
