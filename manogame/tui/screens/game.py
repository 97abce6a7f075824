"""The screen of a running game. It gives the table input, time and news, and draws its scene."""

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import assert_never

from manogame.evening.place import Place
from manogame.tui.art.canvas import Target
from manogame.tui.keys import Key
from manogame.tui.messages import (
    Keep,
    PlayAt,
    ShowDialog,
    ShowEnd,
    ShowLink,
    ShowMenu,
)
from manogame.tui.screens.page import AppState
from manogame.tui.screens.scene_page import ScenePage
from manogame.tui.table.stage import Cue, GiveSeat, Request
from manogame.tui.table.table import Table
from manogame.words.language import _
from manogame.words.leaving import save_warning


class GamePage(ScenePage):
    def __init__(self, app_state: AppState, place: Place) -> None:
        notice = _("Some settings could not be read or saved.") if app_state.notice else ""
        self.place, self.table = place, Table(place, app_state.settings, app_state.guard, notice)
        self._ticked_at = monotonic()
        super().__init__(app_state, place.names, self.table.scene())

    def keys(self) -> list[Key[object]]:
        keys: list[Key[object]] = [*self.table.keys()]
        if self.place.is_hosting:
            link = Key("p", self.sender(ShowLink), _("link"), minor=bool(self.place.seats))
            keys.insert(-1, link)  # before q
        return keys

    def press(self, target: Target) -> bool:
        if target == "p" and self.place.is_hosting:
            return super().press(target)
        self.table.press(target)
        self._follow_table()
        return True

    def cover(self) -> bool:
        self.table.cover()
        self._follow_table()
        return True

    def settings_changed(self) -> None:
        self.table.state.settings = self.settings
        self._follow_table()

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
            self.send(ShowEnd())
            return False
        if self.place.has_next_game and not self.place.is_over:  # a guest who has missed the end
            self.send(PlayAt(self.place))
            return False
        self.show(self.table.scene())
        for request in requests:
            self._grant(request)
        return set(requests) <= {Request.BELL, Request.NO_STORIES}

    # Dialogs. They are imported when first shown, for a quick start.

    def _grant(self, request: Request) -> None:
        match request:
            case Request.BELL:
                self.app.bell()
            case Request.HELP:
                from manogame.tui.screens.help import GameHelpPage

                now, card = self.table.stage.help() or ("", None)
                page = GameHelpPage(self.app_state, now, card, self.place.rules, self._ask_to_leave)
                self.send(ShowDialog(page))
            case Request.LEAVE:
                self._ask_to_leave()
            case Request.LOG:
                from manogame.tui.screens.log import LogPage

                self._cover_at_once()  # everyone may gather round the log
                self.send(
                    ShowDialog(LogPage(self.app_state, self.place.view(None), self.place.names))
                )
            case Request.NO_STORIES:
                self.post_message(Keep(replace(self.settings, stories=False)))
            case _:
                assert_never(request)

    def _cover_at_once(self) -> None:
        self.halt()
        self.table.apply(Cue.COVER)
        self.show(self.table.scene())

    def _ask_to_leave(self) -> None:
        from manogame.tui.screens.question import Answer, Question, yes_key

        self._cover_at_once()
        self.place.owner.rescue()
        saving = self.place.saving
        saved = _("It is saved, so you can carry on later.") if saving.path else ""
        answers = [
            Answer(_("Leave"), self.leave, ("y", yes_key(), "q")),
            Answer(_("Keep playing"), lambda: None, ("n", "escape")),
            Answer(_("Go to the menu"), self.sender(ShowMenu), ("m",)),
        ]
        people = self._people_playing
        if self.place.controls and len(people) > 1:
            ask = partial(self._ask_who_leaves, people)
            answers.append(Answer(_("Let a gnome take over"), ask, ("g",)))
        note = save_warning(saving) or saved
        self.send(ShowDialog(Question(self.app_state, _("Leave this game?"), note, answers)))

    @property
    def _people_playing(self) -> list[int]:
        view, players = self.place.view(None), self.place.players
        if self.table.stage.is_behind:  # who is out may not have been shown yet
            return []
        return [seat for seat, each in enumerate(players) if not each.bot and not view.is_out(seat)]

    def _ask_who_leaves(self, people: list[int]) -> None:
        from manogame.tui.screens.question import Answer, Question

        answers = [Answer(_("Nobody"), lambda: None, ("escape",))]
        for seat in people:
            give = partial(self._give_to_gnome, seat)
            answers.append(Answer(self.table.state.short_names[seat], give, (str(seat + 1),)))
        note = _("A gnome plays on with their color and cards.")
        self.send(ShowDialog(Question(self.app_state, _("Who has to go?"), note, answers)))

    def _give_to_gnome(self, seat: int) -> None:
        self.table.apply(GiveSeat(seat, to_gnome=True))
        self._follow_table()
