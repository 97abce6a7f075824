"""The end of a game: the winner, the score, and what to do next."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from textual.app import ComposeResult

from manogame.evening.place import Place
from manogame.review.replay import Replay
from manogame.showing.privacy import suggests_open_hands
from manogame.storage.settings import Animation
from manogame.tui.art.canvas import Canvas, Pen, Target
from manogame.tui.art.scene import NAME_WIDTH, SHORT_NAME_WIDTH, fitted
from manogame.tui.art.victory import Finisher, Victory, paint_victory
from manogame.tui.keys import Key
from manogame.tui.screens.hosting import LinkPage
from manogame.tui.screens.join import own_standing, seat_keys
from manogame.tui.screens.page import LOW, AppState, Page
from manogame.tui.screens.players import NextGamePage
from manogame.tui.screens.replay import ReplayPage
from manogame.tui.screens.story import StoryPage
from manogame.tui.table.film import FRAME
from manogame.tui.widgets.picture import Picture
from manogame.words.afterword import closing_line
from manogame.words.evening import champion_line, seat_names, who_is_missing, winner_line
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.lesson import closing_words
from manogame.words.review import code_copied

T = TypeVar("T")

_CONFETTI_SECONDS = {Animation.NORMAL: 2.0, Animation.FAST: 0.8, Animation.OFF: 0.0}
_PIXELS_PER_SECOND = 12
LEAST_STAY = 6.0  # seconds for a guest to enjoy the end, however soon the host deals again


class EndPage(Page):
    """The page of a finished game."""

    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state)
        self._place, self._replay = place, Replay(place.record)
        self._game = place.state.game
        self._said = closing_words() if place.is_lesson else closing_line(self._replay, place.names)
        self._confetti_left = _CONFETTI_SECONDS[app_state.settings.animation]
        self._has_stayed = False

    def heading(self) -> str:
        return _("The end")

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def redraw(self) -> None:
        """A take-back or a deal changes the place before this page goes."""
        if self._place.is_over and self._place.state.game == self._game:
            super().redraw()

    def _paint(self) -> Canvas:
        place, view = self._place, self._place.view(None)
        seats = zip(place.names, view.colors, place.score, seat_names(place), strict=True)
        everyone = tuple(
            Finisher(name, color, wins, marked.removeprefix(name))
            for name, color, wins, marked in seats
            if color
        )
        winner = everyone[view.winner or 0]
        fallen = -round(self._confetti_left * _PIXELS_PER_SECOND)
        victory = Victory(
            winner, winner_line(place), everyone, self._notes(), self._button(), fallen
        )
        return paint_victory(victory, self.space.width, self.space.height - 2, self.palette)

    def _notes(self) -> tuple[tuple[str, Pen], ...]:
        place, palette = self._place, self.palette
        tip = _("With open hands nobody has to look away: press n, and keep only colors secret.")
        return (
            (save_warning(place.saving) or place.notice, Pen(palette.alarm, bold=True)),
            (self._said, Pen(palette.text)),
            (champion_line(place), Pen(palette.accent, bold=True)),
            (self._guests_wait(), Pen(palette.text)),
            (who_is_missing(place), Pen(palette.faint)),
            (tip if suggests_open_hands(place) else "", Pen(palette.faint)),
        )

    def _guests_wait(self) -> str:
        place = self._place
        if place.controls or place.is_lesson or place.has_next_game or not place.state.is_connected:
            return ""
        return own_standing(place) or _("The host can start a rematch.")

    def _button(self) -> str:
        place = self._place
        if place.is_lesson:
            return _("Enter: go on")
        if not place.controls:
            return _("Enter: the next game has begun!") if place.has_next_game else ""
        table = place.state.roster.table
        if table[0].bot:
            return _("Enter: play again")
        width = SHORT_NAME_WIDTH if self.space.width < LOW.width else NAME_WIDTH
        starter = fitted([person.name for person in table], width)[0]
        return _("Enter: play again, and {name} starts").format(name=starter)

    def keys(self) -> list[Key[object]]:
        place, is_narrow = self._place, self.space.width < LOW.width
        keys: list[Key[object]] = []
        if self._button():  # which says it too, where the footer has no room
            caption = _("go on") if place.is_lesson else _("rematch")
            keys.append(Key("enter", self._go_on, "" if is_narrow else caption))
        if place.controls:
            keys.append(Key("n", self._opener(NextGamePage, place), _("players")))
        keys += [
            *seat_keys(self, place),
            Key("f", self._opener(StoryPage, self._replay), _("story")),
            Key("r", self._opener(ReplayPage, self._replay), " " if is_narrow else _("replay")),
        ]
        first_minor = len(keys)  # where room is short, it is the last to go
        if place.is_hosting:
            keys.append(Key("p", self._opener(LinkPage, place), _("link"), minor=True))
        if place.allows_take_back and place.seats:
            keys.append(Key("u", self._take_back, _("take back"), minor=True))
        if self._replay.code:  # a child's party has no use for it, so there it has no caption
            caption = "" if place.rules.face_up else _("copy code")
            keys.append(Key("c", self._copy_code, caption, minor=True))
        if place.controls and sum(person.wins for person in place.state.people) > 1:
            reset = Key("0", place.controls.reset_score, _("reset score"), minor=True)
            keys.insert(first_minor if place.state.champion else len(keys), reset)
        return [*keys, Key("m", self.to_menu), *super().keys()]

    def _opener(self, page: Callable[[AppState, T], Page], subject: T) -> Callable[[], None]:
        return lambda: self.open_over(page(self.app_state, subject))

    def press(self, target: Target) -> bool:
        """The first key only stops the confetti, since it may be left over from the game."""
        if self._confetti_left and target != "q":
            self._confetti_left = 0
            return True
        return super().press(target)

    def on_mount(self) -> None:
        self.run_alone(self._celebrate)
        self.set_timer(LEAST_STAY, self._stop_staying)

    def _stop_staying(self) -> None:
        self._has_stayed = True
        self.place_changed()

    async def _celebrate(self) -> None:
        ends_at = monotonic() + self._confetti_left
        while self._confetti_left:
            await asyncio.sleep(FRAME)
            self._confetti_left = max(min(self._confetti_left, ends_at - monotonic()), 0)
            self.redraw()

    def on_screen_resume(self) -> None:
        self.place_changed()

    def place_changed(self) -> None:
        self.redraw()
        if self._place.has_next_game and self._has_stayed:
            self.go(self.app.play, self._place)

    def _go_on(self) -> None:
        if self.guard.may_be_held:  # still tapping Enter from the game
            self.ask_for_pause()
        elif self._place.is_lesson:
            self.to_menu()
        elif self._place.controls:
            self._place.controls.deal()
        else:
            self.go(self.app.play, self._place)

    def _copy_code(self) -> None:
        self.app.copy_to_clipboard(self._replay.code or "")
        self._said = code_copied()
        self.redraw()

    def _take_back(self) -> None:
        if self._place.controls and self._place.controls.take_back():
            self.go(self.app.play, self._place)
