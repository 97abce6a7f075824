"""The end of a game: the winner, the score, and what to do next."""

import asyncio
from time import monotonic

from textual.app import ComposeResult

from manogame.evening.place import Place
from manogame.review.replay import Replay
from manogame.storage.settings import Animation
from manogame.tui.art.canvas import Canvas, Target
from manogame.tui.art.scene import SHORT_NAME_WIDTH, fitted
from manogame.tui.art.victory import Finisher, Victory, paint_victory
from manogame.tui.keys import Key
from manogame.tui.messages import PlayAt, ShowDialog, ShowMenu, ShowReplay
from manogame.tui.screens.facts import FactsPage
from manogame.tui.screens.page import AppState, Page
from manogame.tui.table.film import FRAME
from manogame.tui.widgets.picture import Picture
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.lesson import closing_words
from manogame.words.review import code_copied

_CONFETTI_SECONDS = {Animation.NORMAL: 2.0, Animation.FAST: 0.8, Animation.OFF: 0.0}
_PIXELS_PER_SECOND = 12


class EndPage(Page):
    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state)
        self._place, self._replay = place, Replay(place.record)
        self._view = place.view(None)  # a take-back changes the place before this screen goes
        self._has_copied = False
        self._confetti_left = _CONFETTI_SECONDS[app_state.settings.animation]

    def heading(self) -> str:
        return _("The end")

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def _paint(self) -> Canvas:
        place, view = self._place, self._view
        seats = zip(fitted(place.names), view.colors, place.score, strict=True)
        everyone = tuple(Finisher(name, color, wins) for name, color, wins in seats if color)
        victory = Victory(
            everyone[view.winner or 0],
            everyone,
            warning=save_warning(place.saving) or place.notice,
            note=self._note(),
            button=self._button(),
            fallen=-round(self._confetti_left * _PIXELS_PER_SECOND),
        )
        return paint_victory(victory, self.space.width, self.space.height - 2, self.palette)

    def _note(self) -> str:
        if self._has_copied:
            return code_copied()
        if self._place.is_lesson:
            return closing_words()
        if not self._place.controls and not self._place.is_cut_off:
            return _("Well played, everyone! The host can start a rematch.")
        return _("Well played, everyone!")

    def _button(self) -> str:
        if self._place.is_lesson:
            return _("Enter: go on")
        if not self._place.controls:
            return ""
        first = self._place.state.roster.table[0]
        if first.bot:
            return _("Enter: play again")
        starter = fitted([first.name], SHORT_NAME_WIDTH)[0]
        return _("Enter: play again, and {name} starts").format(name=starter)

    def keys(self) -> list[Key[object]]:
        place = self._place
        keys: list[Key[object]] = []
        if self._button():
            keys.append(Key("enter", self._go_on, _("go on") if place.is_lesson else _("rematch")))
        keys.append(Key("f", self._show_facts, _("facts")))
        keys.append(Key("r", self.sender(ShowReplay, self._replay), _("replay")))
        if self._replay.code:  # a child's party has no use for it, so there it has no caption
            caption = "" if place.rules.face_up else _("copy code")
            keys.append(Key("c", self._copy_code, caption, minor=True))
        if place.allows_take_back and place.seats:
            keys.append(Key("u", self._take_back, _("take back"), minor=True))
        if place.controls and sum(place.score) > 1:
            keys.append(Key("0", place.controls.reset_score, _("reset score"), minor=True))
        return [*keys, Key("m", self.sender(ShowMenu)), *super().keys()]

    def press(self, target: Target) -> bool:
        """The first key only stops the confetti, since it may be left over from the game."""
        if self._confetti_left and target != "q":
            self._confetti_left = 0
            return True
        return super().press(target)

    def on_mount(self) -> None:
        self.run_alone(self._celebrate)

    async def _celebrate(self) -> None:
        ends_at = monotonic() + self._confetti_left
        while self._confetti_left:
            await asyncio.sleep(FRAME)
            self._confetti_left = max(min(self._confetti_left, ends_at - monotonic()), 0)
            self.redraw()

    def on_screen_resume(self) -> None:
        self.place_changed()

    def place_changed(self) -> None:
        if self._place.has_next_game:
            self.send(PlayAt(self._place))
        else:
            self.redraw()

    def _go_on(self) -> None:
        if self.guard.may_be_held:  # still tapping Enter from the game
            self.ask_for_pause()
        elif self._place.is_lesson:
            self.send(ShowMenu())
        elif self._place.controls:
            self._place.controls.deal()

    def _show_facts(self) -> None:
        self.send(ShowDialog(FactsPage(self.app_state, self._replay)))

    def _copy_code(self) -> None:
        self.app.copy_to_clipboard(self._replay.code or "")
        self._has_copied = True
        self.redraw()

    def _take_back(self) -> None:
        if self._place.controls and self._place.controls.take_back():
            self.send(PlayAt(self._place))
