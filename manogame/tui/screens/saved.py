"""The list of unfinished games to carry on, or of finished ones to watch."""

from functools import partial

from textual.app import ComposeResult

from manogame.storage.problems import FileProblem
from manogame.storage.saves import SavedGame
from manogame.tui.art.canvas import shortened
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Actions
from manogame.words.language import _, ngettext
from manogame.words.leaving import nothing_saved
from manogame.words.pieces import listed
from manogame.words.problems import explain

_NAMES_WIDTH = 42


class SavedPage(Page):
    def __init__(self, finished: bool, games: list[SavedGame], problems: list[FileProblem]) -> None:
        super().__init__()
        self._finished, self._games, self._problems = finished, games, problems

    def heading(self) -> str:
        return _("Replays") if self._finished else _("Continue")

    def body(self) -> ComposeResult:
        if self._games:
            yield Actions((_line(game), partial(self.mano.open, game)) for game in self._games)
        else:
            yield text(nothing_saved(self._finished), "note")
        if count := len(self._problems):
            skipped = ngettext("{count} file is skipped.", "{count} files are skipped.", count)
            yield text(f"{skipped.format(count=count)} {explain(self._problems[0])}", "alarm")
        yield text(self.mano.notice, "alarm")

    def keys(self) -> list[Key]:
        if not self._games:
            return [Key("enter", self.mano.show_menu), *super().keys()]
        delete = [Key("d", self._ask, _("delete")), Key("delete", self._ask)]
        return [*self.list_keys(_("open")), *delete, *super().keys()]

    def _ask(self) -> None:
        game = self._games[self.query_one(Actions).highlighted or 0]
        answers = [
            Answer(_("Keep it"), lambda: None, ("n", "escape")),
            Answer(_("Delete it"), partial(self._delete, game), (yes_key(),)),
        ]
        note = _line(game, before_names="\n")
        self.app.push_screen(Question(_("Delete this game for good?"), note, answers))

    def _delete(self, game: SavedGame) -> None:
        try:
            game.file.delete()
        except FileProblem as problem:
            self.mano.notice = _("Not deleted! {cause}").format(cause=explain(problem.cause))
        else:
            self._games.remove(game)
            if self.mano.match and self.mano.match.saving.path == game.file.path:
                self.mano.match = None  # or the farewell would offer to resume it
        self.mano.show(SavedPage(self._finished, self._games, self._problems))


def _line(game: SavedGame, before_names: str = "  ") -> str:
    turn = _("turn {turn}").format(turn=game.game.turn)
    names = shortened(listed(player.name for player in game.record.players), _NAMES_WIDTH)
    return f"{game.date:%Y-%m-%d %H:%M}  {turn:<9}{before_names}{names}"
