"""The first screen. It opens one saved game at most, so that a thousand do not slow it."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.events import Paste

from manogame.engine.typed import tidy
from manogame.match import shelf
from manogame.match.place import Place
from manogame.match.setup import Setup
from manogame.tui.art.canvas import Canvas
from manogame.tui.art.logo import paint_logo
from manogame.tui.evening import next_setup
from manogame.tui.keys import Key
from manogame.tui.messages import (
    Continue,
    HostGame,
    Keep,
    PlayAt,
    ShowJoin,
    ShowMenu,
    ShowSaved,
    ShowSettings,
    ShowSetup,
    Start,
    StartLesson,
)
from manogame.tui.screens.page import Page, Surroundings, text
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.picture import Picture
from manogame.tui.widgets.poster import Poster
from manogame.words.language import LANGUAGES, _, speak, spoken
from manogame.words.pieces import listed
from manogame.words.rulebook import rules_in_brief

_LIST_WIDTH, _LIST_HEIGHT = 38, 15


class MenuPage(Page):
    """`last` is the latest game, which may be further on than its file."""

    def __init__(self, around: Surroundings, last: Place | None) -> None:
        super().__init__(around)
        self._setup = next_setup(around.settings, last)
        self._unfinished = last if last and not last.is_over else None

    def heading(self) -> str:
        return _("The gnomes' playground")

    def body(self) -> ComposeResult:
        actions = Actions(
            [
                (_("Play now"), self.sender(Start, self._setup)),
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
        notice = self.around.notice
        note = text(notice, "alarm") if notice else text(_describe(self._setup), "note")
        yield Poster(Picture(self._logo), actions, note)

    def _ways_to_continue(self) -> list[tuple[str, Callable[[], None]]]:
        label = _("Continue (turn {turn})")
        if place := self._unfinished:
            return [
                (label.format(turn=place.view(None).turn), self.sender(PlayAt, place)),
                (_("Saved games"), self.sender(ShowSaved, False)),
            ]
        waiting = shelf.waiting()
        label = label.format(turn=waiting.turn) if waiting else _("Continue")
        return [(label, self.sender(Continue))]

    def _logo(self) -> Canvas:
        return paint_logo(*self.room_beside(_LIST_WIDTH, _LIST_HEIGHT), self.palette)

    def keys(self) -> list[Key[object]]:
        return [Key("q", self.leave, _("leave"))]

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


def _describe(setup: Setup) -> str:
    if any(setup.score):
        wins = zip(setup.players, setup.score, strict=True)
        score = listed(f"{player.name} {count}" for player, count in wins)
        people = _("Score: {score}").format(score=score)
    else:
        people = _("Playing: {names}").format(names=listed(each.name for each in setup.players))
    return f"{people}\n{rules_in_brief(setup.rules)}".strip()
