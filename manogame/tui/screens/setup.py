"""The set-up screen: who plays, and by which rules."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.events import DescendantFocus
from textual.widget import Widget
from textual.widgets import Input

from manogame.bots import LEVELS
from manogame.engine.board import COLOR_LETTERS, COLORS, SIZES
from manogame.engine.rules import PLAYER_COUNTS, SWITCHES, Rules
from manogame.match.setup import Setup
from manogame.storage.players import GNOME_NAMES, Player, gnome_name
from manogame.tui.keys import Key
from manogame.tui.messages import ShowMenu, Start
from manogame.tui.screens.page import Page, Surroundings, text
from manogame.tui.widgets.choice import Choice, switch
from manogame.tui.widgets.form import Field, Form, Row, Submit
from manogame.words.language import _
from manogame.words.pieces import color_with_symbol, default_name, level_name
from manogame.words.rulebook import switch_name, switch_rule

_PERSON, _NOBODY = "person", "nobody"
_FOR_A_SMALL_CHILD = ("face_up", "free_swap", "easy_lonely")


class Seat(NamedTuple):
    name: Field
    role: Choice[str]  # a person, a computer player's level, or nobody
    color: Choice[str]


class SetupPage(Page):
    def __init__(self, around: Surroundings, setup: Setup) -> None:
        super().__init__(around)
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
        self._board = Choice({size: f"{size} × {size}" for size in SIZES}, setup.rules.size)
        self._switches = {rule: switch(getattr(setup.rules, rule), rule) for rule in SWITCHES}
        self._switches["face_up"].value |= setup.colors is not None
        self._small_child = switch(False)
        self._seed = Field(setup.seed or "", _("optional"))
        self._note = text("", "note")

    def heading(self) -> str:
        return _("New game")

    def body(self) -> ComposeResult:
        yield Form(
            text(_("Who plays? Put the youngest first."), "heading"),
            *(Row(f"{at}.", *seat).add_class("seat") for at, seat in enumerate(self._seats, 1)),
            text(_("How?"), "heading"),
            Row(_("Board"), self._board),
            Row(_("With a small child"), self._small_child),
            *(Row(switch_name(rule), choice) for rule, choice in self._switches.items()),
            Row(_("Seed"), self._seed),
            Row("", Submit(_("Start the game"))).add_class("last"),
        )
        yield self._note

    def keys(self) -> list[Key[object]]:
        return [
            Key("enter", self.on_button_pressed, _("start the game")),
            Key("escape", self.sender(ShowMenu), _("menu")),
            Key("ctrl+q", self.leave, _("leave")),
            Key("q", self.leave),  # outside the text fields, which keep their letters
        ]

    def on_mount(self) -> None:
        self._tidy()

    def on_descendant_focus(self, focus: DescendantFocus) -> None:
        about: dict[Widget, str] = {
            self._board: _("The larger board makes a game about twice as long."),
            self._small_child: _("Cards face up, free swap and easy lonely, all together."),
            self._seed: _("The same word or number always gives the same deal."),
            **{choice: switch_rule(rule) for rule, choice in self._switches.items()},
        }
        self._say(about.get(focus.widget, ""))

    def on_input_changed(self, changed: Input.Changed) -> None:
        for seat in self._seats:
            if changed.input is seat.name and changed.value and seat.role.value == _NOBODY:
                seat.role.set(_PERSON)
        self._tidy()

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        if changed.choice is self._small_child:
            for rule in _FOR_A_SMALL_CHILD:
                self._switches[rule].set(self._small_child.value)
        for number, seat in enumerate(self._seats):
            if changed.choice is seat.role:
                self._rename(number, seat)
        self._tidy()

    def _rename(self, number: int, seat: Seat) -> None:
        """Give a seat the name that suits its new role, unless someone has typed one."""
        if seat.role.value == _NOBODY:
            seat.name.value = ""
        elif seat.name.value in ("", default_name(number), *GNOME_NAMES):
            others = [other.name.value for other in self._seats if other is not seat]
            is_person = seat.role.value == _PERSON
            seat.name.value = default_name(number) if is_person else gnome_name(others)

    def _tidy(self) -> None:
        self._small_child.set(all(self._switches[rule].value for rule in _FOR_A_SMALL_CHILD))
        for seat in self._seats:
            seat.color.visible = self._switches["face_up"].value and seat.role.value != _NOBODY

    def on_button_pressed(self) -> None:
        seats = [seat for seat in self._seats if seat.role.value != _NOBODY]
        players = tuple(
            Player(name.value, None if role.value == _PERSON else role.value)
            for name, role, _color in seats
        )
        rules = Rules(self._board.value, **{rule: on.value for rule, on in self._switches.items()})
        colors = "".join(seat.color.value for seat in seats) if rules.face_up else None
        setup = Setup(players, rules, self._seed.value or None, colors)
        self.send(Start(setup))

    def refused(self, why: str) -> None:
        self._say(why, alarm=True)

    def _say(self, note: str, alarm: bool = False) -> None:
        self._note.update(note)
        self._note.set_class(alarm, "alarm")
