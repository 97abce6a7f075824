"""Passing the keyboard on. Everyone may look, so this stage is built from the public view alone."""

from manogame.engine.cards import Card
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Button, Scene
from manogame.tui.keys import NEXT_REPEAT, Key
from manogame.tui.table.company import Company
from manogame.tui.table.stage import GoTo, Outcome, Stage
from manogame.words.language import _

QUIET = 0.4  # seconds without input before Space counts


class HandOver(Stage):
    """Space opens the `covered` stage, but only after a quiet moment."""

    def __init__(self, company: Company, covered: Stage) -> None:
        super().__init__(company)
        self._covered = covered
        self._quiet_for, self._is_opening = 0.0, False

    @property
    def _is_awake(self) -> bool:
        return self._is_opening or self._quiet_for >= QUIET

    @property
    def pause(self) -> float | None:
        if self._is_opening:
            return NEXT_REPEAT - self._quiet_for
        return None if self._is_awake else QUIET - self._quiet_for

    def tick(self, seconds: float) -> Outcome:
        self._quiet_for += seconds
        opens = self._is_opening and self._quiet_for >= NEXT_REPEAT
        return GoTo(self._covered) if opens else None

    def stray(self) -> None:
        self._quiet_for, self._is_opening = 0.0, False

    def keys(self) -> list[Key[Outcome]]:
        return [Key("space", self._reveal, _("show my cards"))]

    def _reveal(self) -> Outcome:
        if self._is_opening or not self._is_awake:
            self.stray()
        elif self.company.guard.may_be_held:
            # A keyboard can wait longer than QUIET before its first repeat. See if more follow.
            self._quiet_for, self._is_opening = 0.0, True
        else:
            return GoTo(self._covered)
        return None

    def scene(self) -> Scene:
        view = self.place.public_view()
        prompt = _("Pass to {name}. {name}, press Space when only you can see.")
        return Scene(
            view,
            BoardScene(view.in_sight, ringed=view.bounce and view.bounce.at),
            self.company.gnome(),
            prompt=prompt.format(name=self.company.mover),
            news=(_("A bounce is under way."),) if view.bounce else self.company.news(),
            buttons=(Button("space", _("Space: show my cards"), self._is_awake),),
        )

    def help(self) -> tuple[str, Card | None]:
        text = _(
            "The cards are covered, so everyone may look. Give the keyboard to {name}, and look "
            "away. Then {name} presses Space."
        )
        return text.format(name=self.company.mover), None
