"""The first screen. It opens one saved game at most, so that a thousand do not slow it."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.events import Paste

from manogame.engine.typed import tidy
from manogame.evening.place import Place
from manogame.evening.roster import Person, Roster
from manogame.evening.stored import to_continue
from manogame.tui.art.canvas import shortened, wrapped
from manogame.tui.art.logo import paint_logo
from manogame.tui.art.scene import NAME_WIDTH, SHORT_NAME_WIDTH
from manogame.tui.keys import Key
from manogame.tui.messages import (
    HostGame,
    Keep,
    PlayAt,
    ResetScore,
    Resume,
    ShowJoin,
    ShowMenu,
    ShowSaved,
    ShowSettings,
    ShowSetup,
    Start,
    StartLesson,
)
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.tui.widgets.poster import Poster
from manogame.words.language import LANGUAGES, _, speak, spoken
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
        self._unfinished = last if last and not last.is_over else None

    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        actions = Actions(
            [
                (_("Play now"), self.sender(Start, self._roster.setup)),
                (_("New game"), self.sender(ShowSetup)),
                (_("Play with phones"), self.sender(HostGame)),
                (_("Join a game"), self.sender(ShowJoin)),
                *self._ways_to_continue(),
                (_("Replays"), self.sender(ShowSaved, True)),
                (_("Learn to play"), self.sender(StartLesson)),
                (_("Settings"), self.sender(ShowSettings)),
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

    def _ways_to_continue(self) -> list[tuple[str, Callable[[], None]]]:
        show_all = self.sender(ShowSaved, False)
        if self._unfinished:
            turn, resume = self._unfinished.view(None).turn, self.sender(PlayAt, self._unfinished)
        elif waiting := to_continue():
            turn, resume = waiting.turn, self.sender(Resume, waiting.path)
        else:
            return [(_("Continue"), show_all)]
        label = _("Continue (turn {turn})").format(turn=turn)
        return [(label, resume), (_("Saved games"), show_all)]

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = [Key("q", self.leave, _("leave"))]
        if any(person.wins for person in self._roster.people):
            keys.insert(0, Key("0", self.sender(ResetScore), _("reset score")))
        return keys

    def on_paste(self, paste: Paste) -> None:
        if "://" in paste.text:
            self.send(ShowJoin(tidy(paste.text)))

    def _switch_language(self) -> None:
        speak(_next_language())
        self.post_message(Keep(replace(self.settings, language=spoken())))

    def settings_changed(self) -> None:
        self.send(ShowMenu())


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
