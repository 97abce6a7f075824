"""The pages that draw the board: their base class, and the page of a running game.

Other pages are imported when they are needed, so that a game starts sooner.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import assert_never

from textual.app import ComposeResult

from manogame.evening.client import Client
from manogame.tui.art.bars import paint_top_bar
from manogame.tui.art.canvas import Canvas, Target
from manogame.tui.art.layout import Layout, lay_out
from manogame.tui.art.scene import Scene, fitted
from manogame.tui.art.tabletop import paint_tabletop
from manogame.tui.keys import Key, find_key
from manogame.tui.screens.page import Page
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.table.stage import Cue, Request
from manogame.tui.table.table import Table
from manogame.tui.widgets import Picture
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.narration import whose_turn, wins


class ScenePage(Page):
    """A page whose body is one scene, laid out for the window. A subclass sets the first one."""

    names: Sequence[str]
    scene: Scene

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.redraw()

    @property
    def table_layout(self) -> Layout:
        """It counts rows from under the top bar."""
        width, height = self.space
        return lay_out(self.scene.view.rules.size, width, height - 2)

    def heading(self) -> str:
        view = self.scene.view
        seat = (view.winner or 0) if view.current is None else view.current
        name = fitted(self.names)[seat]
        if seat in self.scene.standings.stand_ins:
            name = _("{name} (gnome)").format(name=name)
        return self.scene.heading or (wins(name) if view.current is None else whose_turn(name))

    def top_bar(self) -> Canvas:
        return paint_top_bar(self.heading(), self.scene.view, self.space.width, self.palette)

    def body(self) -> ComposeResult:
        yield Picture(self.tabletop, "tabletop")

    def tabletop(self) -> Canvas:
        return paint_tabletop(self.scene, fitted(self.names), self.table_layout, self.palette)


class GamePage(ScenePage):
    """The page of a `Table`. Its time stands still while another page lies over it."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        state = self.app_state
        notice = _("Some settings could not be read or saved.") if state.notice else ""
        self.client, self.table = client, Table(client, state.settings, state.guard, notice)
        self.names, self.scene, self._ticked_at = client.names, self.table.scene(), monotonic()

    def keys(self) -> list[Key[object]]:
        *keys, leave = self.table.keys()
        return [*keys, *self._own_keys(), leave]

    def _own_keys(self) -> list[Key[object]]:
        if self.client.host:
            return [Key("p", self._show_link, _("link"), minor=bool(self.client.own_seats))]
        if not self.client.link:
            return []
        from manogame.tui.screens.join import seat_keys

        return seat_keys(self, self.client)

    def press(self, target: Target) -> bool:
        if find_key(self._own_keys(), str(target)):
            return super().press(target)
        is_known = self.table.press(target)
        self._follow_table()
        return is_known

    def cover(self) -> bool:
        self.table.cover()
        self._follow_table()
        return True

    def on_screen_resume(self) -> None:
        self.table.catch_up()
        self._follow_table()

    def client_changed(self) -> None:
        if self.is_active:
            self._tick()
            self.table.catch_up()
            self._follow_table()

    # Time

    def _follow_table(self) -> None:
        self._ticked_at = monotonic()
        self._show_table()
        self.replace_worker(self._keep_time if self._pause() is not None else None)

    def _pause(self) -> float | None:
        return self.table.stage.pause if self.is_active and not self.table.is_finished else None

    async def _keep_time(self) -> None:
        while (pause := self._pause()) is not None:
            await asyncio.sleep(pause)
            self._tick()
            self._show_table()

    def _tick(self) -> None:
        before, self._ticked_at = self._ticked_at, monotonic()
        self.table.tick(self._ticked_at - before)

    def _show_table(self) -> None:
        """Draw the table, grant its requests, and start its work."""
        table, client = self.table, self.client
        if table.is_finished:
            self.play(client)
            return
        while table.requests:
            self._grant(table.requests.pop(0))
        scene = table.scene()
        if client.link and not (client.own_seats or table.stage.is_behind):
            from manogame.tui.screens.join import seat_notice

            scene = replace(scene, advice=seat_notice(client) or scene.advice)
        self.names = table.names
        self.show(scene)
        if self.is_active and table.stage.work:
            self.attempt(self._work)

    async def _work(self) -> None:
        await self.table.work()
        self._follow_table()

    # Dialogs

    def _grant(self, request: Request) -> None:
        table, client = self.table, self.client
        match request:
            case Request.BELL:
                self.app.bell()
            case Request.HELP:
                from manogame.tui.screens.reading import HelpPage

                now, card = table.stage.help() or ("", None)
                leave = partial(self.press, "q")
                self.app.push_screen(HelpPage(now, card, _key_uses(client), client.rules, leave))
            case Request.LEAVE:
                table.apply(Cue.COVER)
                if client.evening:
                    client.evening.ensure_saved()
                question = _("Leave this game?")
                self.app.push_screen(Question(question, *self._leaving(), self._leaving))
            case Request.LOG:
                from manogame.tui.screens.reading import LogPage

                table.apply(Cue.COVER)  # everyone may gather round the log
                self.app.push_screen(LogPage(client, table.state.names))
            case Request.MUTE_GNOME:
                table.state.settings = replace(self.app_state.settings, stories=False)
                self.app_state.apply_settings(table.state.settings)
            case Request.WHO_IS_BACK:
                table.apply(Cue.COVER)
                assert client.evening is not None
                note, take = _("Who plays on at this keyboard?"), client.evening.take_to_keyboard
                self._ask_for_seat(_("Who is back?"), note, table.stand_ins(), take)
            case _:
                assert_never(request)

    def _show_link(self) -> None:
        from manogame.tui.screens.players import PlayersPage

        self.cover()
        self.app.push_screen(PlayersPage(self.client))

    def _leaving(self) -> tuple[str, list[Answer]]:
        """What leaving means just now, and the ways to do it. A hosted game goes on meanwhile."""
        client, people = self.client, self._people_playing()
        is_over = client.is_over and not self.table.stage.is_behind
        answers = [
            Answer(_("Leave"), self.leave, ("y", yes_key(), "q")),
            Answer(_("See the end") if is_over else _("Keep playing"), keys=("n", "escape")),
            Answer(_("Go to the menu"), self.to_menu, ("m",)),
        ]
        note = _("It is saved, so you can carry on later.") if client.saving.path else ""
        if is_over:
            note = _("This game has just ended.")
        elif client.evening and len(people) > 1:
            why = _("A gnome plays on with their color and cards.")
            ask = partial(
                self._ask_for_seat, _("Who has to go?"), why, people, client.evening.leave
            )
            answers.append(Answer(_("Let a gnome take over"), ask, ("g",)))
        elif client.link and client.is_connected and set(client.own_seats) & set(people):
            note = _("The game waits for you, unless a gnome takes over.")
            give_up = partial(self.attempt, client.leave)
            answers.append(Answer(_("Let a gnome take over"), give_up, ("g",)))
        return save_warning(client.saving) or note, answers

    def _people_playing(self) -> list[int]:
        """The seats of the people who are still in, as far as the screen has shown."""
        view = self.scene.view if self.table.stage.is_behind else self.client.view(None)
        seats = zip(self.client.seats, view.hands, strict=False)
        return [index for index, (seat, hand) in enumerate(seats) if hand and not seat.bot]

    def _ask_for_seat(
        self, question: str, note: str, seats: list[int], change: Callable[[str], None]
    ) -> None:
        def give(seat: int) -> None:
            change(self.client.names[seat])
            self.on_screen_resume()  # at once, so that no frame shows the seat's secrets

        names, answers = self.client.names, [Answer(_("Nobody"), keys=("escape",))]
        for seat in seats:
            answers.append(Answer(names[seat], partial(give, seat), (str(seat + 1),), is_name=True))
        self.app.push_screen(Question(question, note, answers))


def _key_uses(client: Client) -> dict[str, str]:
    """What each key does at the table, for the help."""
    uses = {
        "1 2": _("Choose a card."),
        "←↑↓→ Tab": _("Go from ball to ball. Enter or a click pushes."),
        "s": _("Swap your cards, where the rules allow it."),
        "c": _("Look at your color."),
        "h": _("Ask the gnome for a hint."),
        "l": _("Open the log: who played what, and which color they pushed."),
        "u": _("Take a turn back, where nobody has secrets from another person."),
        "j": _("Take a seat back from the gnome who stands in."),
        "x": _("When the gnome speaks, turn his remarks and questions off."),
        "q": _("Leave, go to the menu, or let a gnome take over a seat."),
    }
    if client.rules.face_up:
        del uses["c"]
    if client.host:
        uses["p"] = _("Show the link to this game, or change someone's name.")
    return uses
