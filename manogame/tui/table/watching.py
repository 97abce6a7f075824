"""The stages where people only watch: a move being shown, and others at play."""

from dataclasses import replace

from manogame.engine.cards import Card
from manogame.tui.art.scene import Button, Scene
from manogame.tui.keys import Key
from manogame.tui.table.film import Clip, Film
from manogame.tui.table.stage import Cue, GiveSeat, GoTo, Outcome, Stage, answering
from manogame.tui.table.state import TableState
from manogame.words.language import _


class Showing(Stage):
    """A move that is already played and saved. Any key skips the rest, and does nothing else.

    The log stays as it was before the move, so that it does not tell the outcome early.
    """

    is_behind = True

    def __init__(self, state: TableState, clips: list[Clip], then: Outcome = Cue.CARRY_ON) -> None:
        super().__init__(state)
        self._film, self._then = Film(clips), then
        self._log = state.log(self._film.scene().view)

    @property
    def pause(self) -> float:
        return self._film.pause

    def tick(self, seconds: float) -> Outcome:
        self._film.advance(seconds)
        return self._then if self._film.is_over else None

    def stray(self) -> Outcome:
        return self._then

    def keys(self) -> list[Key[Outcome]]:
        return [Key("space", self.stray, _("skip"))]

    def scene(self) -> Scene:
        return replace(self._film.scene(), log=self._log)


class EveryoneLook(Stage):
    """A last ball waits for Enter, since the others were looking away."""

    is_behind = True

    def __init__(self, state: TableState, suspense: Scene, verdict: Stage) -> None:
        super().__init__(state)
        self._suspense, self._verdict = suspense, verdict

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", answering(GoTo(self._verdict)), _("push"))]

    def scene(self) -> Scene:
        button = Button("enter", _("Enter: everyone is looking"))
        return replace(self._suspense, buttons=(button,))


class Waiting(Stage):
    """Somebody else is to move: a gnome, or a person at another screen.

    It keeps the view that it began with, or their move could show before it has been acted out.
    """

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._view = self.place.public_view()
        self._lets_gnome_move = self._view.current is not None  # once, after it has been drawn

    @property
    def pause(self) -> float | None:
        return 0 if self._lets_gnome_move else None

    def tick(self, seconds: float) -> Outcome:
        if not self._lets_gnome_move:
            return None
        self._lets_gnome_move = False
        return Cue.LET_GNOME_MOVE

    def keys(self) -> list[Key[Outcome]]:
        mover = self._view.current
        if mover is None or mover not in self.place.absent or not self.place.controls:
            return []
        return [
            Key("g", answering(GiveSeat(mover, to_gnome=True)), _("gnome")),
            Key("k", answering(GiveSeat(mover, to_gnome=False)), _("keyboard")),
        ]

    def scene(self) -> Scene:
        buttons = (
            Button("g", _("g: let a gnome play on"), lit=False),
            Button("k", _("k: play on at this keyboard"), lit=False),
        )
        scene = self.state.between_turns(self._view)
        return replace(scene, prompt=self._prompt(), buttons=buttons if self.keys() else ())

    def _prompt(self) -> str:
        mover = self._view.current
        if mover is None or self.place.is_cut_off:
            return ""
        if mover in self.place.absent:
            return _("Waiting for {name} to come back.").format(name=self.state.names[mover])
        if mover in self.place.seats:
            return _("Your move is on its way to the host...")
        return _("{name} is thinking...").format(name=self.state.names[mover])


class OnlyGnomesLeft(Stage):
    """The people are all out: watch the rest, or skip to the end?"""

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", answering(Cue.WATCH_GNOMES), _("watch"))]

    def scene(self) -> Scene:
        return replace(
            self.state.between_turns(self.place.public_view()),
            prompt=_("Only gnomes are left in the game."),
            buttons=(
                Button("enter", _("Enter: watch the rest")),
                Button("s", _("s: skip to the end"), lit=False),
            ),
        )

    def help(self) -> tuple[str, Card | None]:
        return _("Press Enter to watch the gnomes finish the game, or s to see who wins."), None
