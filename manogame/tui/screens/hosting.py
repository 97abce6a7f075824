"""The host's dialogs: a person to add, the rules, and a guest who is back without a key."""

from functools import partial

from textual.app import ComposeResult

from manogame.engine.problems import Problem
from manogame.net.host.host import Host
from manogame.net.host.party import Party
from manogame.storage.players import Player
from manogame.tui.keys import Key
from manogame.tui.messages import Back
from manogame.tui.screens.page import AppState, Page
from manogame.tui.screens.question import Answer, Question, yes_key
from manogame.tui.widgets.actions import Actions
from manogame.tui.widgets.form import Field, Form, Row, Submit
from manogame.tui.widgets.rules import RuleRows
from manogame.words.language import _
from manogame.words.problems import explain

TIME_TO_NOTICE = 1.0  # seconds


class _LobbyForm(Page):
    def __init__(self, app_state: AppState, party: Party) -> None:
        super().__init__(app_state)
        self._party = party

    def keys(self) -> list[Key[object]]:
        return self.back_keys()


class PersonPage(_LobbyForm):
    def heading(self) -> str:
        return _("Add a person at this keyboard")

    def body(self) -> ComposeResult:
        about = _("This screen will show their color and cards, so it is no longer for all to see.")
        yield Form(Row(_("Name"), Field(""), about=about), Submit(_("Done")).in_row())

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        try:
            self._party.add(Player(self.query_one(Field).value))
        except Problem as problem:
            self.query_one(Form).refuse(explain(problem))
        else:
            self.send(Back())


class RulesPage(_LobbyForm):
    """Each change counts at once."""

    def heading(self) -> str:
        return _("Rules")

    def body(self) -> ComposeResult:
        yield Form(RuleRows(self._party.rules), Submit(_("Done")).in_row())

    def on_choice_changed(self) -> None:
        self._party.set_rules(self.query_one(RuleRows).rules)

    def on_button_pressed(self) -> None:
        self.send(Back())


class SeatQuestion(Question):
    """It may come in the middle of a turn, so Enter says no. It goes if the guest gives up."""

    def __init__(self, app_state: AppState, host: Host, name: str) -> None:
        answers = [
            Answer(_("No"), partial(host.answer, name, False), ("escape", "n")),
            Answer(_("Yes, let them in"), partial(host.answer, name, True), (yes_key(),)),
        ]
        question = _("Someone wants to come back as {name}. Is it really them?").format(name=name)
        note = _("They will see the color and cards of that seat.")
        super().__init__(app_state, question, note, answers)
        self._host, self._guest = host, name

    def on_mount(self) -> None:
        """A key or click that was meant for the game must not answer."""
        self.query_one(Actions).disabled = True
        self.set_timer(TIME_TO_NOTICE, self._take_answers)

    def _take_answers(self) -> None:
        answers = self.query_one(Actions)
        answers.disabled = False
        answers.focus()

    def connection_changed(self) -> None:
        if self._guest not in self._host.requests:
            self.send(Back())
