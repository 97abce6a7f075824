"""The question "Whose is it?", which confirms the push of a secret color's last ball."""

from functools import partial

from manogame.engine.cards import Card
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Move, Play, Push
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Gnome, Options, Scene
from manogame.tui.keys import Key
from manogame.tui.table.hand_over import HandOver
from manogame.tui.table.stage import GoTo, Outcome, PlayMoves, Stage
from manogame.words import lesson
from manogame.words.language import _
from manogame.words.rulebook import color_with_symbol


class Guessing(Stage):
    """The stage where the mover guesses, with everyone looking. Nothing has been played yet.

    It shows no cards, and looks the same for the mover's own ball as for any other.
    """

    def __init__(self, chosen_in: Stage, view: View, move: Move) -> None:
        super().__init__(chosen_in.state)
        assert isinstance(move, Play | Push)
        self._chosen_in, self._move, self._seat = chosen_in, move, view.seat or 0
        _board, self._color = view.board.take(move.hole)
        self._view = self.client.public_view()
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
        if self._chosen_in.is_private:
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
