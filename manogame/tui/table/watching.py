"""The stages where people only watch: a move being shown, and others at play."""

from manogame.engine.cards import Card
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Button, Gnome, Scene
from manogame.tui.keys import Key
from manogame.tui.table.clips import Clip, Film
from manogame.tui.table.company import Company
from manogame.tui.table.stage import Cue, Outcome, Stage, answering
from manogame.words.language import _


class Showing(Stage):
    """A move that is already played and saved. Any key skips the rest, and does nothing else."""

    is_behind = True

    def __init__(self, company: Company, clips: list[Clip]) -> None:
        super().__init__(company)
        self._film = Film(clips)

    @property
    def pause(self) -> float:
        return self._film.pause

    def tick(self, seconds: float) -> Outcome:
        self._film.advance(seconds)
        return Cue.CARRY_ON if self._film.is_over else None

    def stray(self) -> Outcome:
        return Cue.CARRY_ON

    def keys(self) -> list[Key[Outcome]]:
        return [Key("space", self.stray, _("skip"))]

    def scene(self) -> Scene:
        return self._film.scene()


class Waiting(Stage):
    """Somebody else is to move: a gnome, or a person at another screen."""

    def __init__(self, company: Company, may_ask: bool = True) -> None:
        super().__init__(company)
        self._may_ask = may_ask

    @property
    def pause(self) -> float | None:
        return 0 if self._may_ask else None

    def tick(self, seconds: float) -> Outcome:
        asks, self._may_ask = self._may_ask, False
        return Cue.LET_OTHERS_MOVE if asks else None

    def keys(self) -> list[Key[Outcome]]:
        return []

    def scene(self) -> Scene:
        view = self.place.public_view()
        prompt = _("{name} is thinking...").format(name=self.company.mover)
        return Scene(view, BoardScene(view.in_sight), Gnome(), prompt=prompt)


class OnlyGnomesLeft(Stage):
    """The people are all out: watch the rest, or skip to the end?"""

    def keys(self) -> list[Key[Outcome]]:
        return [
            Key("enter", answering(Cue.WATCH_GNOMES), _("watch")),
            Key("s", answering(Cue.SKIP_GNOMES), _("skip to the end")),
        ]

    def scene(self) -> Scene:
        view = self.place.public_view()
        return Scene(
            view,
            BoardScene(view.in_sight),
            self.company.gnome(),
            prompt=_("Only gnomes are left in the game."),
            news=self.company.news(),
            buttons=(
                Button("enter", _("Enter: watch the rest")),
                Button("s", _("s: skip to the end"), lit=False),
            ),
        )

    def help(self) -> tuple[str, Card | None]:
        return _("Press Enter to watch the gnomes finish the game, or s to see who wins."), None
