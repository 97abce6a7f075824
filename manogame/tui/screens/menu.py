"""The first screen. It opens only the newest saved game, so that a thousand do not slow it."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.events import Paste

from manogame.engine.typed import tidy
from manogame.evening.client import Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.lesson import lesson
from manogame.evening.saved_games import last_evening, to_continue
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.storage.players import Player
from manogame.tui.art.canvas import wrapped
from manogame.tui.art.lettering import paint_logo
from manogame.tui.keys import Key
from manogame.tui.screens.page import Page, text
from manogame.tui.screens.question import confirm_reset
from manogame.tui.screens.saved import SavedPage, resume
from manogame.tui.widgets import Action, Actions, Picture, Poster, room_beside
from manogame.words.language import LANGUAGES, _, speak, spoken
from manogame.words.lesson import learner_name
from manogame.words.rulebook import listed, rules_in_brief

_LIST_WIDTH, _NARROW_WIDTH = 38, 44  # as in the stylesheet


def game_against_gnome(name: str) -> Client:
    """A game for someone who has just had the lesson, against an easy gnome."""
    evening = Evening(Setup((Player(name),)))
    evening.add_gnome("easy")
    evening.deal()
    return LocalClient(evening)


def game_with_friends() -> Client:
    """An empty lobby at this keyboard. The app puts the last players in it, if there are any."""
    return LocalClient(Evening(Setup(())))


class MenuPage(Page):
    """The menu. It offers the last players another game, with their rules and their score."""

    def __init__(self) -> None:
        super().__init__(_("The gnomes' playground"))
        last, settings = self.app_state.last_game, self.app_state.settings
        self._unfinished = last if last and last.is_playing else None
        self._evening = (
            (last.evening if last and not last.host else None)
            or last_evening()
            or Evening(Setup(settings.players, settings.rules))
        )
        self._lobby = self._evening.new_lobby()

    def body(self) -> ComposeResult:
        show, again, unfinished = self.app.switch_screen, self._again(), self._to_continue()
        learn = (_("Learn to play"), lambda: self.play(LocalClient(lesson(learner_name()))))
        rows: list[tuple[str, Action]] = [
            *unfinished,
            *again,
            (_("New game"), lambda: self.play(LocalClient(self._lobby))),
            (_("Play with phones"), lambda: self.attempt(self._host)),
            (_("Join a game"), self._join),
            (_("Unfinished games"), lambda: show(SavedPage(finished=False))),
            (_("Replays"), lambda: show(SavedPage(finished=True))),
            (_("Settings"), self._show_settings),
            (LANGUAGES[_next_language()], self._switch_language),
        ]
        rows.insert(-2 if again or unfinished else 0, learn)
        alarm = self.app_state.notice
        if self.app_state.last_game and self.app_state.last_game.saving.problem:
            alarm = _("The last game is not saved! It is lost if you leave or start another.")
        note = alarm or (rules_in_brief(self._lobby.rules) if again else "")
        height = len(rows) + 4 + len(wrapped(note, _NARROW_WIDTH))
        logo = Picture(
            lambda: paint_logo(*room_beside(self.space, _LIST_WIDTH, height), self.palette)
        )
        yield Poster(logo, Actions(rows), text(note, "alarm" if alarm else "note"))

    def _again(self) -> list[tuple[str, Action]]:
        people = self._lobby.next_people
        if not people:
            return []
        scorers = people + [it for it in self._lobby.people if it.wins and it not in people]
        names = (f"{it.name} {it.wins}" if self._has_score else it.name for it in scorers)
        return [(_("Play again: {players}").format(players=listed(names)), self._play_again)]

    def _play_again(self) -> None:
        if not self._lobby.game_number:
            self._lobby.deal()
        self.play(LocalClient(self._lobby))

    def _to_continue(self) -> list[tuple[str, Action]]:
        label = _("Continue (turn {turn})")
        if client := self._unfinished:
            return [(label.format(turn=client.view(None).turn), partial(self.play, client))]
        if saved := to_continue():
            label = label if saved.winner is None else _("Continue the evening")
            return [(label.format(turn=saved.turn), lambda: self.attempt(resume, self, saved.path))]
        return []

    async def _host(self) -> None:
        self.play(await opening.host(Evening(Setup((), self.app_state.settings.rules))))

    @property
    def _has_score(self) -> bool:
        return any(person.wins for person in self._lobby.people)

    def keys(self) -> list[Key[object]]:
        ask = self.opener(confirm_reset, self._reset_score)
        leave: Key[object] = Key("q", self.leave, _("leave"))
        return [Key("0", ask, _("clear the score")), leave] if self._has_score else [leave]

    def _reset_score(self) -> None:
        self._evening.reset_score()
        self.to_menu()

    def on_paste(self, paste: Paste) -> None:
        if "://" in paste.text and self.is_active:
            self._join(tidy(paste.text))

    def _join(self, link: str = "") -> None:
        from manogame.tui.screens.join import JoinPage  # forms are slow to import

        self.app.switch_screen(JoinPage(link))

    def _show_settings(self) -> None:
        from manogame.tui.screens.settings import SettingsPage

        self.app.switch_screen(SettingsPage())

    def _switch_language(self) -> None:
        speak(_next_language())
        self.app_state.apply_settings(replace(self.app_state.settings, language=spoken()))
        self.to_menu()


def _next_language() -> str:
    codes = list(LANGUAGES)
    return codes[(codes.index(spoken()) + 1) % len(codes)]
