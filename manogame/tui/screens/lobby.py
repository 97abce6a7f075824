"""The host's lobby: the link, the seats as they fill, and the rules."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from manogame.bots import LEVELS
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.place import Place
from manogame.evening.roster import Person, Roster
from manogame.tui.keys import Key
from manogame.tui.messages import Back, PlayAt, Quit, ScreenChange, ShowDialog, ShowMenu
from manogame.tui.screens.hosting import PersonPage, RulesPage
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Action, Actions
from manogame.tui.widgets.poster import Poster
from manogame.tui.widgets.qr import QrCode
from manogame.words.language import _, pgettext
from manogame.words.pieces import level_name
from manogame.words.problems import explain
from manogame.words.rulebook import rules_in_brief

_LIST_WIDTH, _LIST_HEIGHT = 44, 16  # as in the stylesheet


class LinkPage(Page):
    """The link, for whoever wants to watch the game or has to come back to it."""

    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state)
        assert place.controls is not None
        self._place, self._host = place, place.controls

    def heading(self) -> str:
        return _("Play with phones")

    def body(self) -> ComposeResult:
        # A terminal with no block characters cannot draw the code.
        invitation = _("Scan the code, or open this link:")
        invitation = invitation if self.app_state.unicode else _("Open this link:")
        parts = text("", "heading"), Actions(self._actions()), text("", "note")
        yield Poster(QrCode(), text(invitation), *parts)

    def keys(self) -> list[Key[object]]:
        return self.back_keys("p")

    def redraw(self) -> None:
        super().redraw()
        code = self.query_one(QrCode)
        code.display = self.app_state.unicode
        code.show(self._host.links[0], *self.room_beside(_LIST_WIDTH, _LIST_HEIGHT))
        self.query_one(".heading", Static).update(self._host.links[0])
        self.query_one(Actions).replace(self._actions())
        note = self.query_one(".note", Static)
        note.update(self._trouble() or self._advice())
        note.set_class(bool(self._trouble()), "alarm")

    def _trouble(self) -> str:
        return self._host.warning

    def _advice(self) -> str:
        coming_back = _("To get a seat back, join under the same name. Anyone else can watch.")
        return f"{coming_back}\n{_what_to_check()}"

    def _actions(self) -> list[tuple[str, Action | None]]:
        return [(_("Back to the game"), self.sender(Back)), *self._other_addresses()]

    def _other_addresses(self) -> list[tuple[str, Action]]:
        has_others = len(self._host.links) > 1
        return [(_("Try another address"), self._show_next_link)] if has_others else []

    def _show_next_link(self) -> None:
        self._host.links = [*self._host.links[1:], self._host.links[0]]
        self.redraw()


class LobbyPage(LinkPage):
    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state, place)
        self._refusal = ""

    def keys(self) -> list[Key[object]]:
        return [
            Key("escape", partial(self._close, _("Go to the menu"), ShowMenu), _("menu")),
            Key("q", partial(self._close, _("Leave"), Quit), _("leave")),
        ]

    def on_screen_resume(self) -> None:
        self.place_changed()

    def place_changed(self) -> None:
        self._refusal = self._place.refusal
        self.redraw()
        if self._place.has_next_game:
            self.send(PlayAt(self._place))

    def _trouble(self) -> str:
        return self._refusal or super()._trouble()

    def _advice(self) -> str:
        lines = [_what_to_check()]
        if wanted := self._host.seats_wanted:
            lines.append(_("The game starts when {count} seats are taken.").format(count=wanted))
        else:
            lines.append(
                _("All in one room? Everyone takes a phone, and this screen is the table.")
            )
        return "\n".join(lines)

    def _actions(self) -> list[tuple[str, Action | None]]:
        seats = self._place.state.roster.table
        is_full = len(seats) == max(PLAYER_COUNTS)
        actions: list[tuple[str, Action | None]] = [
            (_("Start the game"), self._try(self._host.deal))
        ]
        for number, seat in enumerate(seats, 1):
            actions.append((f"  {number}. {self._describe(seat)}", partial(self._ask_about, seat)))
        for number in range(len(seats) + 1, (self._host.seats_wanted or max(PLAYER_COUNTS)) + 1):
            actions.append(("  " + _("{number}. (free)").format(number=number), None))
        rules = rules_in_brief(self._place.rules) or _("as on the sheet")
        actions += [
            (_("Add a gnome"), None if is_full else self._ask_for_level),
            (_("Add a person at this keyboard"), None if is_full else self._ask_for_name),
            (_("Rules: {rules}").format(rules=rules), self._ask_for_rules),
        ]
        return [*actions, *self._other_addresses()]

    def _try(self, change: Callable[..., object], *details: object) -> Action:
        """An action that tells why it failed. A guest may have taken the last seat meanwhile."""

        def attempt() -> None:
            try:
                change(*details)
            except Problem as problem:
                self._refusal = explain(problem)
                self.redraw()

        return attempt

    def _ask(self, question: str, note: str, *answers: Answer) -> None:
        back = Answer(pgettext("answer", "Back"), lambda: None, ("escape",))
        self.send(ShowDialog(Question(self.app_state, question, note, [*answers, back])))

    def _ask_about(self, seat: Person) -> None:
        name, change = seat.name, partial(self._try, self._host.change)
        self._ask(
            self._describe(seat),
            _("The first seat begins."),
            Answer(_("Move up"), change(lambda it: it.moving(name, -1))),
            Answer(_("Move down"), change(lambda it: it.moving(name, 1))),
            Answer(_("Remove"), change(lambda it: it.removing(name))),
        )

    def _ask_for_level(self) -> None:
        def add(level: str) -> Action:
            return self._try(self._host.change, partial(Roster.adding_gnome, level=level))

        self._ask(_("Add a gnome"), "", *(Answer(level_name(each), add(each)) for each in LEVELS))

    def _ask_for_name(self) -> None:
        self.send(ShowDialog(PersonPage(self.app_state, self._place, self._host)))

    def _ask_for_rules(self) -> None:
        self.send(ShowDialog(RulesPage(self.app_state, self._place, self._host)))

    def _close(self, label: str, change: type[ScreenChange]) -> None:
        if any(seat.is_guest for seat in self._place.state.roster.people):
            close = Answer(label, self.sender(change), (yes_key(),))
            self._ask(_("Close the table?"), _("Your guests will lose their seats."), close)
        else:
            self.send(change())

    def _describe(self, person: Person) -> str:
        if person.bot:
            role = level_name(person.bot)
        elif any(each.is_away and each.name == person.name for each in self._place.state.people):
            role = _("not connected")
        else:
            role = _("own device") if person.is_guest else _("this keyboard")
        return f"{person.name} ({role})"


def _what_to_check() -> str:
    return _("No connection? Check that it is the same Wi-Fi, and check the firewall.")
