"""The screen of a running game. It gives the table input, time and news, and draws its scene."""

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import assert_never

from manogame.evening.place import Place
from manogame.tui.art.canvas import Target
from manogame.tui.keys import Key, find_key
from manogame.tui.screens.end import EndPage
from manogame.tui.screens.help import GameHelpPage
from manogame.tui.screens.hosting import LinkPage
from manogame.tui.screens.join import may_change_seats, seat_keys
from manogame.tui.screens.log import LogPage
from manogame.tui.screens.page import AppState
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.screens.scene_page import ScenePage
from manogame.tui.table.stage import Cue, GiveSeat, Request
from manogame.tui.table.table import Table
from manogame.words.language import _
from manogame.words.leaving import save_warning


class GamePage(ScenePage):
    """The page of a `Table`."""

    def __init__(self, app_state: AppState, place: Place) -> None:
        notice = _("Some settings could not be read or saved.") if app_state.notice else ""
        self.place, self.table = place, Table(place, app_state.settings, app_state.guard, notice)
        self._ticked_at = monotonic()
        super().__init__(app_state, place.names, self.table.scene())

    def keys(self) -> list[Key[object]]:
        *keys, leave = self.table.keys()
        return [*keys, *self._own_keys(), leave]

    def _own_keys(self) -> list[Key[object]]:
        place = self.place
        if place.is_hosting:
            return [Key("p", self._show_link, _("link"), minor=bool(place.seats))]
        return [] if place.seats else seat_keys(self, place)

    def press(self, target: Target) -> bool:
        if find_key(self._own_keys(), str(target)):
            return super().press(target)
        self.table.press(target)
        self._follow_table()
        return True

    def cover(self) -> bool:
        self.table.cover()
        self._follow_table()
        return True

    def on_screen_resume(self) -> None:
        self.table.catch_up()
        self._follow_table()

    def place_changed(self) -> None:
        if self.is_active:
            self._tick()
            self.table.catch_up()
            self._follow_table()

    # Time. It stands still while a dialog lies over the table.

    def _follow_table(self) -> None:
        self.halt()
        self._ticked_at = monotonic()
        if self._show_table() and self.is_active and self.table.stage.pause is not None:
            self.run_alone(self._keep_time)

    async def _keep_time(self) -> None:
        while (pause := self.table.stage.pause) is not None:
            await asyncio.sleep(pause)
            self._tick()
            if not self._show_table():
                return

    def _tick(self) -> None:
        before, self._ticked_at = self._ticked_at, monotonic()
        self.table.tick(self._ticked_at - before)

    def _show_table(self) -> bool:
        """Draw the table and grant its requests. False if another screen is about to show."""
        requests, self.table.requests = self.table.requests, []
        if self.table.is_finished:
            self.go(self.app.show, EndPage(self.app_state, self.place))
            return False
        if self.place.has_next_game and not self.place.is_over:  # a guest who has missed the end
            self.go(self.app.play, self.place)
            return False
        self.show(self.table.scene())
        for request in requests:
            self._grant(request)
        return set(requests) <= {Request.BELL, Request.NO_STORIES}

    # Dialogs

    def _grant(self, request: Request) -> None:
        match request:
            case Request.BELL:
                self.app.bell()
            case Request.HELP:
                now, card = self.table.stage.help() or ("", None)
                page = GameHelpPage(self.app_state, now, card, self.place.rules, self._ask_to_leave)
                self.open_over(page)
            case Request.LEAVE:
                self._ask_to_leave()
            case Request.LOG:
                self._cover_at_once()  # everyone may gather round the log
                self.open_over(
                    LogPage(self.app_state, self.place.view(None), self.table.state.names)
                )
            case Request.NO_STORIES:
                self.app.keep(replace(self.settings, stories=False))
                self.table.state.settings = self.settings
                self.show(self.table.scene())
            case _:
                assert_never(request)

    def _cover_at_once(self) -> None:
        self.halt()
        self.table.apply(Cue.COVER)
        self.show(self.table.scene())

    def _show_link(self) -> None:
        self.cover()
        self.open_over(LinkPage(self.app_state, self.place))

    def _ask_to_leave(self) -> None:
        self._cover_at_once()
        self.place.owner.rescue()
        self.open_over(
            Question(self.app_state, _("Leave this game?"), *self._leaving(), self._leaving)
        )

    def _leaving(self) -> tuple[str, list[Answer]]:
        """What leaving means just now, and the ways to do it. A hosted game goes on meanwhile."""
        place, people = self.place, self._people_playing
        answers = [
            Answer(_("Leave"), self.leave, ("y", yes_key(), "q")),
            Answer(_("See the end") if place.is_over else _("Keep playing"), keys=("n", "escape")),
            Answer(_("Go to the menu"), self.to_menu, ("m",)),
        ]
        note = _("It is saved, so you can carry on later.") if place.saving.path else ""
        if place.is_over:
            note = _("This game has just ended.")
        elif place.controls and len(people) > 1:
            ask = partial(self._ask_who_leaves, people)
            answers.append(Answer(_("Let a gnome take over"), ask, ("g",)))
        elif place.seats and may_change_seats(place):
            note = _("The game waits for you, unless a gnome takes over.")
            answers.append(Answer(_("Let a gnome take over"), place.owner.leave, ("g",)))
        return save_warning(place.saving) or note, answers

    @property
    def _people_playing(self) -> list[int]:
        if self.table.stage.is_behind:  # who is out may not have been shown yet
            return []
        return [seat for seat in self.place.people if not self.place.view(None).is_out(seat)]

    def _ask_who_leaves(self, people: list[int]) -> None:
        answers = [Answer(_("Nobody"), keys=("escape",))]
        for seat in people:
            give = partial(self._give_to_gnome, seat)
            answers.append(Answer(self.place.names[seat], give, (str(seat + 1),), is_name=True))
        note = _("A gnome plays on with their color and cards.")
        self.open_over(Question(self.app_state, _("Who has to go?"), note, answers))

    def _give_to_gnome(self, seat: int) -> None:
        self.table.apply(GiveSeat(seat, to_gnome=True))
        self._follow_table()
