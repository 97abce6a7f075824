"""The host's dialogs: a person to add, the rules, and a guest who is back without a key."""

from functools import partial

from textual.app import ComposeResult

from manogame.engine.problems import Problem
from manogame.evening.controls import Controls
from manogame.evening.place import Place
from manogame.evening.state import Claim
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
    def __init__(self, app_state: AppState, place: Place, host: Controls) -> None:
        super().__init__(app_state)
        self._place, self._host = place, host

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
            player = Player(self.query_one(Field).value)
            self._host.change(lambda roster: roster.adding(player))
        except Problem as problem:
            self.query_one(Form).refuse(explain(problem))
        else:
            self.send(Back())


class RulesPage(_LobbyForm):
    """Each change counts at once."""

    def heading(self) -> str:
        return _("Rules")

    def body(self) -> ComposeResult:
        yield Form(RuleRows(self._place.rules), Submit(_("Done")).in_row())

    def on_choice_changed(self) -> None:
        rules = self.query_one(RuleRows).rules
        self._host.change(lambda roster: roster.with_rules(rules))

    def on_button_pressed(self) -> None:
        self.send(Back())


class SeatQuestion(Question):
    """It may come in the middle of a turn, so Enter says no. It goes if the guest gives up."""

    def __init__(self, app_state: AppState, place: Place, claim: Claim) -> None:
        host, name = place.controls, claim.name
        assert host is not None
        answers = [
            Answer(_("No"), partial(host.answer, claim, False), ("escape", "n")),
            Answer(_("Yes, let them in"), partial(host.answer, claim, True), (yes_key(),)),
        ]
        question = _("Someone wants to come back as {name}. Is it really them?").format(name=name)
        note = _("They will see the color and cards of that seat.")
        super().__init__(app_state, question, note, answers)
        self._place, self._claim = place, claim

    def on_mount(self) -> None:
        """A key or click that was meant for the game must not answer."""
        self.query_one(Actions).disabled = True
        self.set_timer(TIME_TO_NOTICE, self._take_answers)

    def _take_answers(self) -> None:
        answers = self.query_one(Actions)
        answers.disabled = False
        answers.focus()

    def place_changed(self) -> None:
        if all(claim.number != self._claim.number for claim in self._place.claims):
            self.send(Back())
