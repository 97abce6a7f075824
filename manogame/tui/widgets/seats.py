"""The rows of a form that choose who plays."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.containers import VerticalGroup
from textual.widgets import Input, Static

from manogame.bots import LEVELS
from manogame.engine.board import COLOR_LETTERS, COLORS
from manogame.engine.deal import deal_colors
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.roster import Person, Roster
from manogame.storage.players import GNOME_NAMES, Player, gnome_name, read_name
from manogame.tui.widgets.form import Choice, Field, Row, Submit
from manogame.words.language import _
from manogame.words.pieces import color_with_symbol, default_name, level_name

Edit = Callable[[Roster], Roster]
Ask = Callable[["PersonRow"], object]

_PERSON, _NOBODY = "person", "nobody"  # the roles besides a gnome's levels


class PersonRow(Row):
    """A seat or a person. Whoever has a `label` is only shown, and anyone else can be edited."""

    def __init__(self, ask: Ask | None) -> None:
        roles = {_PERSON: _("person"), **{level: level_name(level) for level in LEVELS}}
        self.person: Person | None = None
        self.field = Field("", _("free seat"))
        self.role = Choice(roles | {_NOBODY: _("nobody")} if ask else roles, _PERSON)
        self.color = Choice({it.letter: color_with_symbol(it) for it in COLORS}, COLOR_LETTERS[0])
        self._wins, self._more = Static(classes="wins"), Submit("...", lambda: ask and ask(self))
        super().__init__("", self.field, self.role, self.color, self._wins, self._more)
        self.color.add_class("color")
        self._more.display, self._is_fixed = ask is not None, ask is None
        self.accept()

    def accept(self) -> None:
        """Count what the row says now as not edited."""
        self._shown, self._was_cleared = self._values, False

    @property
    def _values(self) -> tuple[str, str, str]:
        return self.field.value, self.role.value, self.color.value

    @property
    def is_edited(self) -> bool:
        return self._values != self._shown

    @property
    def is_renamed(self) -> bool:
        """Whether the name was only mended, or made up by us, so that the person is the same."""
        name, role, _color = self._shown
        is_made_up = name in map(default_name, range(max(PLAYER_COUNTS)))
        return role == self.role.value and (is_made_up or not self._was_cleared)

    @property
    def player(self) -> Player | None:
        name, role, _color = self._values
        return None if role == _NOBODY else Player(name, None if role == _PERSON else role)

    def show(self, person: Person | None, label: str = "", color: str = "") -> None:
        self.person = person
        self.label.update(label)
        self.label.display, self.field.display, self.role.display = (
            bool(label),
            not label,
            not label,
        )
        name = person.name if person else ""
        if name != self.field.value:
            with self.field.prevent(Input.Changed):
                self.field.suggest(name)
        self.role.set(person.bot or _PERSON if person else _NOBODY)
        self.color.set(color or self.color.value)
        self.color.visible, self._more.visible = bool(person and color), bool(person)
        self._wins.update(str(person.wins) if person else "")
        self.accept()

    def on_input_changed(self, changed: Input.Changed) -> None:
        """A typed name puts a person in a free seat, or where none can be free, in a gnome's."""
        self._was_cleared |= len(changed.value) <= 1
        name, role, _color = self._shown
        takes_gnomes_seat = self._is_fixed and changed.value != name and self.role.value == role
        if changed.value and (self.role.value == _NOBODY or takes_gnomes_seat):
            self.role.set(_PERSON)
        elif not (changed.value or self.person):
            self.role.set(_NOBODY)
        self.color.visible = self._more.visible = self.player is not None

    def suit_name(self, seat: int, taken: Sequence[str]) -> None:
        """Give the row a name that suits its new role, unless someone has typed one."""
        (name, role, _color), (old_name, old_role, _color) = self._values, self._shown
        has_played = bool(self.person and self.person.was_dealt)  # their wins stay their own
        if role == _NOBODY:
            self.field.suggest("")
        elif name in ("", default_name(seat), *GNOME_NAMES) or (name == old_name and has_played):
            if old_name and (role == _PERSON) == (old_role == _PERSON):
                self.field.suggest(old_name)
            else:
                self.field.suggest(default_name(seat) if role == _PERSON else gnome_name(taken))


class PeopleRows(VerticalGroup):
    """The `seats` of the next game, and under them those who wait or rest.

    A button in each row calls `ask`. With no `ask`, nobody can come, go or move.
    """

    def __init__(self, heading: str, ask: Ask | None) -> None:
        self._ask, self._roster = ask, Roster()
        self.seats = [PersonRow(ask) for _seat in range(max(PLAYER_COUNTS))]
        self._bench: list[PersonRow] = []
        title = Row(heading, Static(_("wins"), classes="wins")).add_class("heading")
        super().__init__(title, *self.seats)

    def show(self, roster: Roster, label: Callable[[Person], str], letters: str = "") -> None:
        """Show the roster's people, but leave alone any seat that is being edited."""
        self._roster, table = roster, roster.table
        free = [row for row in self.seats if not row.is_edited]
        held = [row.person.name for row in self.seats if row.person and row.is_edited]
        colors = dict.fromkeys((roster.colors or "") + letters + COLOR_LETTERS)
        seats = [(it, c) for it, c in zip_longest(table, colors) if not (it and it.name in held)]
        for row, (person, color) in zip(free, seats, strict=False):
            row.show(person, label(person) if person else "", color)
            row.display = bool(person or self._ask)
        others = [person for person in roster.settled().people if person not in table]
        while len(self._bench) < len(others):
            self._bench.append(PersonRow(self._ask).add_class("bench"))
            self.mount(self._bench[-1])
        for row, other in zip_longest(self._bench, others):
            row.show(other, label(other) if other else "")
            row.display = other is not None
        self.set_class(roster.rules.face_up, "-colors")
        self.set_class(any(person.wins for person in roster.people), "-wins")

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        for seat, row in enumerate(self.seats):
            if changed.choice is row.role:
                taken = [it.field.value for it in (*self.seats, *self._bench) if it is not row]
                row.suit_name(seat, taken)

    def edit(self) -> Edit:
        """What the rows say now, as a change. Raises a `Problem`."""
        players = [(row, player) for row in self.seats if (player := row.player)]
        edited = [row for row in self.seats if row.is_edited and not row.label.display]
        coming = {seat: player for seat, (row, player) in enumerate(players) if row in edited}
        gone = {row.person.name: row for row in edited if row.person}
        renamed = {old: read_name(row.field.value) for old, row in gone.items() if row.is_renamed}
        colors = {}
        if players and self._roster.rules.face_up:
            deal_colors(len(players), "", [row.color.value for row, _player in players])
            colors = {read_name(player.name): row.color.value for row, player in players}

        def change(roster: Roster) -> Roster:
            roster = roster.settled()
            new_names = {old: new for old, new in renamed.items() if not roster.find(new)}
            for old, new in new_names.items():
                roster = roster.renaming(old, new)
            roster = roster.reseating([new_names.get(old, old) for old in gone], coming)
            for name, color in colors.items():
                roster = roster.amending(name, color=color)
            return roster

        return change
