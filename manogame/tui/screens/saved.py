"""The list of unfinished games to carry on, or of finished ones to watch."""

from functools import partial

from textual.app import ComposeResult

from manogame.match import shelf
from manogame.match.shelf import Summary
from manogame.storage.problems import FileProblem
from manogame.tui.art.canvas import shortened
from manogame.tui.keys import Key
from manogame.tui.messages import Deleted, Resume, ShowDialog, ShowMenu, ShowReplay, ShowSaved
from manogame.tui.screens.page import Page, Surroundings, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Actions
from manogame.words.language import _, ngettext
from manogame.words.leaving import nothing_saved
from manogame.words.pieces import listed
from manogame.words.problems import explain

_NAMES_WIDTH = 42


class SavedPage(Page):
    def __init__(self, around: Surroundings, finished: bool) -> None:
        super().__init__(around)
        self._finished = finished
        found = list(shelf.summaries(finished))
        self._games = [game for game in found if isinstance(game, Summary)]
        self._problems = [problem for problem in found if isinstance(problem, FileProblem)]

    def heading(self) -> str:
        return _("Replays") if self._finished else _("Continue")

    def body(self) -> ComposeResult:
        if self._games:
            yield Actions((_line(game), partial(self._open, game)) for game in self._games)
        else:
            yield text(nothing_saved(self._finished), "note")
        if count := len(self._problems):
            skipped = ngettext("{count} file is skipped.", "{count} files are skipped.", count)
            yield text(f"{skipped.format(count=count)} {explain(self._problems[0])}", "alarm")
        yield text(self.around.notice, "alarm")

    def keys(self) -> list[Key[object]]:
        if not self._games:
            return [Key("enter", self.sender(ShowMenu)), *super().keys()]
        delete = [Key("d", self._ask, _("delete")), Key("delete", self._ask)]
        return [*delete, *super().keys()]

    def _ask(self) -> None:
        game = self._games[self.query_one(Actions).highlighted or 0]
        answers = [
            Answer(_("Keep it"), lambda: None, ("n", "escape")),
            Answer(_("Delete it"), partial(self._delete, game), (yes_key(),)),
        ]
        note = _line(game, before_names="\n")
        self.send(ShowDialog(Question(self.around, _("Delete this game for good?"), note, answers)))

    def _open(self, game: Summary) -> None:
        try:
            if self._finished:
                self.send(ShowReplay(shelf.open_replay(game.path)))
            else:
                self.send(Resume(game.path))
        except FileProblem as problem:
            self.refused(explain(problem))

    def _delete(self, game: Summary) -> None:
        try:
            shelf.delete(game.path)
        except FileProblem as problem:
            self.refused(_("Not deleted! {cause}").format(cause=explain(problem.cause)))
        else:
            self.post_message(Deleted(game.path))
            self.send(ShowSaved(self._finished))


def _line(game: Summary, before_names: str = "  ") -> str:
    turn = _("turn {turn}").format(turn=game.turn)
    names = shortened(listed(game.names), _NAMES_WIDTH)
    return f"{game.date:%Y-%m-%d %H:%M}  {turn:<9}{before_names}{names}"
