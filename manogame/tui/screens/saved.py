"""The list of unfinished games to carry on, or of finished ones to watch."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Paste

from manogame.evening.saved_games import Summary, delete, summaries
from manogame.net import opening
from manogame.review.replay import Replay
from manogame.storage.disk import FileAction, FileProblem
from manogame.tui.art.canvas import shortened
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.screens.question import confirm
from manogame.tui.widgets import Actions
from manogame.words.language import _, ngettext
from manogame.words.leaving import nothing_saved
from manogame.words.narration import wins
from manogame.words.problems import explain
from manogame.words.rulebook import listed

_WIDEST = 78  # as in the stylesheet
_SCREENFUL = 20


async def resume(page: Page, path: Path) -> None:
    """Carry a saved game on. The game that was just left may be further on than its file."""
    last = page.app_state.last_game
    page.play(last if last and last.saving.path == path else await opening.resume(path))


class SavedPage(Page):
    """A list of saved games. There may be thousands, so they are opened as the list scrolls."""

    def __init__(self, finished: bool) -> None:
        super().__init__(_("Replays") if finished else _("Continue"))
        self._finished, self._unread = finished, summaries(finished)
        self._games: list[Summary] = []
        self._problems: list[FileProblem] = []
        self._reading = asyncio.Lock()  # a generator can run on only one thread at a time
        self._list, self._alarm = Actions(), text(self.app_state.notice, "alarm")
        self._note = text("", "note")

    def body(self) -> ComposeResult:
        yield from (self._list, self._note, self._alarm)

    def keys(self) -> list[Key[object]]:
        if not self._games:
            return [Key("enter", self.to_menu), *super().keys()]
        ask = self.opener(self._question_to_delete)
        return [Key("d", ask, _("delete")), Key("delete", ask), *super().keys()]

    def on_mount(self) -> None:
        # Unfinished games are few, and the second may lie behind thousands of finished ones.
        self._add(islice(self._unread, _SCREENFUL if self._finished else 1))
        self.watch(self._list, "scroll_y", lambda: self.attempt(self._read_ahead))

    async def _read_ahead(self) -> None:
        async with self._reading:
            while len(self._games) < self._list.scroll_y + self.app.size.height + _SCREENFUL:
                found = await asyncio.to_thread(next, self._unread, None)
                if found is None:
                    return
                self._add([found])

    def _add(self, found: Iterable[Summary | FileProblem]) -> None:
        had_games = bool(self._games)
        for entry in found:
            if isinstance(entry, Summary):
                self._games.append(entry)
                self._list.extend(
                    [(_describe(entry, self.space.width), partial(self._open, entry))]
                )
            else:
                self._problems.append(entry)
                self._alarm.update(_skipped(self._problems))
        if not had_games:
            self._list.display = self._list.can_focus = bool(self._games)
            self._list.highlighted = 0
            self.set_focus(self._list if self._games else None)
            self._note.update("\n".join(self._notes()))
            self.redraw()

    def _notes(self) -> Iterable[str]:
        is_unreadable = any(problem.why is FileAction.LISTING for problem in self._problems)
        if not (self._games or is_unreadable):
            yield nothing_saved(self._finished)
        if self._finished:
            yield _("To watch a friend's game, paste its code here.")

    def on_resize(self) -> None:
        width = self.space.width
        for number, game in enumerate(self._games):
            self._list.replace_option_prompt_at_index(number, Content(_describe(game, width)))

    def on_paste(self, paste: Paste) -> None:
        if self._finished and self.is_active:
            self._watch(partial(Replay.of_code, paste.text))

    def _open(self, game: Summary) -> None:
        if self._finished:
            self._watch(partial(Replay.of_file, game.path))
        else:
            self.attempt(resume, self, game.path)

    def _watch(self, open_replay: Callable[[], Replay]) -> None:
        from manogame.tui.screens.replay import ReplayPage  # the menu starts without it

        with self.showing_problems():
            self.app.push_screen(ReplayPage(open_replay()))
            self._alarm.update(_skipped(self._problems))

    def refused(self, why: str) -> None:
        self._alarm.update(why)

    def _question_to_delete(self) -> Page:
        game = self._games[self._list.highlighted or 0]
        question, note = _("Delete this game for good?"), f"{_outcome(game)}\n{listed(game.names)}"
        return confirm(question, note, _("Keep it"), _("Delete it"), partial(self._delete, game))

    def _delete(self, game: Summary) -> None:
        try:
            delete(game.path)
        except FileProblem as problem:
            self.refused(_("Not deleted! {cause}").format(cause=explain(problem.cause)))
        else:
            self.app_state.forget(game.path)
            self.app.switch_screen(SavedPage(self._finished))


def _outcome(game: Summary) -> str:
    """When it was played, and who won or how far it has come."""
    if game.winner is None:
        state = _("turn {turn}").format(turn=game.turn)
    else:
        state = wins(game.names[game.winner])
    return f"{game.date:%Y-%m-%d %H:%M}  {state}"


def _describe(game: Summary, width: int) -> str:
    """A game's entry in the list: one line, or two in a window that is narrow."""
    outcome, names = _outcome(game), listed(game.names)
    if width < _WIDEST:
        return f"{outcome}\n  {shortened(names, width - 4)}"
    return shortened(f"{outcome:<{26 if game.winner is None else 34}}  {names}", _WIDEST - 2)


def _skipped(problems: list[FileProblem]) -> str:
    if not problems:
        return ""
    first, count = problems[0], len(problems)
    if first.why is FileAction.LISTING:
        return explain(first)
    skipped = ngettext("{count} file is skipped.", "{count} files are skipped.", count)
    return f"{skipped.format(count=count)} {explain(first)}"
