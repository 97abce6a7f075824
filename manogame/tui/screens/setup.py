"""The set-up screen: who plays, and by which rules."""

from dataclasses import replace
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Input

from manogame.bots import LEVELS
from manogame.engine.board import COLOR_LETTERS, COLORS
from manogame.engine.rules import PLAYER_COUNTS
from manogame.engine.typed import tidy
from manogame.evening.setup import Setup
from manogame.storage.players import GNOME_NAMES, Player, gnome_name
from manogame.tui.keys import Key
from manogame.tui.messages import ShowMenu, Start
from manogame.tui.screens.page import AppState, Page, text
from manogame.tui.widgets.choice import Choice
from manogame.tui.widgets.form import Field, Form, Row, Submit
from manogame.tui.widgets.rules import RuleRows
from manogame.words.language import _
from manogame.words.pieces import color_with_symbol, default_name, level_name

_PERSON, _NOBODY = "person", "nobody"


class Seat(NamedTuple):
    name: Field
    role: Choice[str]  # a person, a computer player's level, or nobody
    color: Choice[str]


class SetupPage(Page):
    def __init__(self, app_state: AppState, setup: Setup) -> None:
        super().__init__(app_state)
        roles = {_PERSON: _("person"), **{level: level_name(level) for level in LEVELS}}
        roles[_NOBODY] = _("nobody")
        colors = {color.letter: color_with_symbol(color) for color in COLORS}
        letters = list(dict.fromkeys((setup.colors or "").upper() + COLOR_LETTERS))
        self._seats = []
        for seat in range(max(PLAYER_COUNTS)):
            player = setup.players[seat] if seat < len(setup.players) else None
            role = Choice(roles, player.bot or _PERSON if player else _NOBODY)
            name = Field(player.name if player else "")
            self._seats.append(Seat(name, role, Choice(colors, letters[seat]).add_class("color")))
        rules = replace(setup.rules, face_up=True) if setup.colors else setup.rules
        self._rules = RuleRows(rules)
        self._seed = Field(setup.seed or "", _("optional"))
        self._start = Submit(_("Start the game"))

    def heading(self) -> str:
        return _("New game")

    def body(self) -> ComposeResult:
        about_seat = _("Type a name. Tab goes to the choice of a person, a gnome or nobody.")
        about_seed = _("The same word or number always gives the same deal.")
        seats = [Row(f"{at}.", *seat, about=about_seat) for at, seat in enumerate(self._seats, 1)]
        yield Form(
            text(_("Who plays? Put the youngest first."), "heading"),
            VerticalGroup(*seats, id="seats"),
            text(_("How?"), "heading"),
            self._rules,
            Row(_("Seed"), self._seed, about=about_seed),
            self._start.in_row(),
        )

    def keys(self) -> list[Key[object]]:
        return [
            Key("escape", self.sender(ShowMenu), _("menu")),
            Key("ctrl+q", self.leave, _("leave")),
            Key("q", self.leave),  # outside the text fields, which keep their letters
        ]

    def on_mount(self) -> None:
        self._offer_colors()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        """An empty name after the second says that everyone is seated."""
        if not submitted.value and submitted.input in [seat.name for seat in self._seats[2:]]:
            self._start.focus()

    def on_input_changed(self, changed: Input.Changed) -> None:
        for seat in self._seats:
            if changed.input is seat.name and changed.value and seat.role.value == _NOBODY:
                seat.role.set(_PERSON)
        self._offer_colors()

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        for number, seat in enumerate(self._seats):
            if changed.choice is seat.role:
                self._rename(number, seat)
        self._offer_colors()

    def _rename(self, number: int, seat: Seat) -> None:
        """Give a seat the name that suits its new role, unless someone has typed one."""
        if seat.role.value == _NOBODY:
            seat.name.value = ""
        elif seat.name.value in ("", default_name(number), *GNOME_NAMES):
            others = [other.name.value for other in self._seats if other is not seat]
            is_person = seat.role.value == _PERSON
            seat.name.suggest(default_name(number) if is_person else gnome_name(others))

    def _offer_colors(self) -> None:
        self.set_class(self._rules.rules.face_up, "-colors")
        for seat in self._seats:
            seat.color.visible = self._rules.rules.face_up and seat.role.value != _NOBODY

    def on_button_pressed(self) -> None:
        seats = [seat for seat in self._seats if seat.role.value != _NOBODY]
        players = tuple(
            Player(name.value, None if role.value == _PERSON else role.value)
            for name, role, _color in seats
        )
        rules = self._rules.rules
        colors = "".join(seat.color.value for seat in seats) if rules.face_up else None
        setup = Setup(players, rules, tidy(self._seed.value) or None, colors)
        self.send(Start(setup))

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)
