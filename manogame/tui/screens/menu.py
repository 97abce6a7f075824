"""The first screen. It opens one saved game at most, so that a thousand do not slow it."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.events import Paste

from manogame.engine.typed import tidy
from manogame.evening.lesson import lesson
from manogame.evening.place import Place
from manogame.evening.roster import Person, Roster
from manogame.evening.setup import Setup
from manogame.evening.stored import to_continue
from manogame.net import opening
from manogame.tui.art.canvas import shortened, wrapped
from manogame.tui.art.logo import paint_logo
from manogame.tui.art.scene import NAME_WIDTH, SHORT_NAME_WIDTH
from manogame.tui.keys import Key
from manogame.tui.screens.join import Joining, JoinPage
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.screens.players import NewGamePage
from manogame.tui.screens.saved import SavedPage
from manogame.tui.screens.settings import SettingsPage
from manogame.tui.widgets.actions import Action, Actions, Poster
from manogame.tui.widgets.picture import Picture
from manogame.words.language import LANGUAGES, _, speak, spoken
from manogame.words.lesson import learner_name
from manogame.words.pieces import listed
from manogame.words.rulebook import rules_in_brief

_LIST_WIDTH, _NARROW_NOTE_WIDTH = 38, 44  # as in the stylesheet
_CONTINUE_LINE = 4


class MenuPage(Page):
    """The menu. `roster` is for Play now, and `last` may be further on than its file."""

    def __init__(
        self, app_state: AppState, roster: Roster, last: Place | None, problem: str
    ) -> None:
        super().__init__(app_state)
        self._roster, self._problem = roster, problem
        self._last = last
        self._unfinished = last if last and not last.is_over else None

    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        app, state, roster = self.app, self.app_state, self._roster
        actions = Actions(
            [
                (_("Play now"), lambda: self.go(app.start, roster.setup, roster)),
                (_("New game"), lambda: self._show(NewGamePage(state, roster))),
                (_("Play with phones"), lambda: self.go(self._host)),
                (_("Join a game"), lambda: self._show(JoinPage(state, Joining()))),
                *self._ways_to_continue(),
                (_("Replays"), lambda: self._show(SavedPage(state, finished=True))),
                (_("Learn to play"), lambda: self.go(app.play, lesson(learner_name()))),
                (_("Settings"), lambda: self._show(SettingsPage(state))),
                (LANGUAGES[_next_language()], self._switch_language),
            ]
        )
        if self._loss:
            actions.highlighted = _CONTINUE_LINE
        alarm = self._problem or self._loss or self.app_state.notice
        note = alarm or _describe(self._roster)
        rows = actions.option_count + 2 + len(wrapped(note, _NARROW_NOTE_WIDTH))
        logo = Picture(lambda: paint_logo(*self.room_beside(_LIST_WIDTH, rows), self.palette))
        yield Poster(logo, actions, text(note, "alarm" if alarm else "note"))

    @property
    def _loss(self) -> str:
        if self._unfinished and self._unfinished.saving.problem:
            return _("The last game is not saved! It is lost if you leave or start another.")
        return ""

    def _show(self, page: Page) -> None:
        self.go(self.app.show, page)

    def _host(self) -> None:
        self.app.play(opening.host(Setup((), self.settings.rules)))

    def _ways_to_continue(self) -> list[tuple[str, Action]]:
        def show_all() -> None:
            self._show(SavedPage(self.app_state, finished=False))

        label = _("Continue (turn {turn})")
        if place := self._unfinished:
            turn, resume = place.view(None).turn, partial(self.go, self.app.play, place)
        elif waiting := to_continue():
            turn, resume = waiting.turn, partial(self.go, self.app.resume, waiting.path)
            label = label if waiting.winner is None else _("Continue the evening")
        else:
            return [(_("Continue"), show_all)]
        return [(label.format(turn=turn), resume), (_("Saved games"), show_all)]

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = [Key("q", self.leave, _("leave"))]
        if any(person.wins for person in self._roster.people):
            keys.insert(0, Key("0", self._reset_score, _("reset score")))
        return keys

    def _reset_score(self) -> None:
        if self._last and self._last.controls:
            self._last.controls.reset_score()
        self.to_menu()

    def on_paste(self, paste: Paste) -> None:
        if "://" in paste.text:
            self._show(JoinPage(self.app_state, Joining(tidy(paste.text))))

    def _switch_language(self) -> None:
        speak(_next_language())
        self.app.keep(replace(self.settings, language=spoken()))
        self.to_menu()


def _next_language() -> str:
    codes = list(LANGUAGES)
    return codes[(codes.index(spoken()) + 1) % len(codes)]


def _describe(roster: Roster) -> str:
    if any(person.wins for person in roster.table):
        score = listed(f"{_named(each, SHORT_NAME_WIDTH)} {each.wins}" for each in roster.table)
        people = _("Score: {score}").format(score=score)
    else:
        names = listed(_named(person, NAME_WIDTH) for person in roster.table)
        people = _("Playing: {names}").format(names=names)
    return f"{people}\n{rules_in_brief(roster.rules)}".strip()


def _named(player: Person, width: int) -> str:
    name = shortened(player.name, width)
    return _("{name} (gnome)").format(name=name) if player.bot else name
