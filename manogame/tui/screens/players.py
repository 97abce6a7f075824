"""The forms that choose who plays: in the next game, or in one that goes on from a replay."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import Input, Static

from manogame.bots import LEVELS
from manogame.engine.board import COLOR_LETTERS, COLORS, SIZES
from manogame.engine.rules import Rules
from manogame.engine.typed import tidy
from manogame.evening.client import Client, LocalClient
from manogame.evening.evening import Evening
from manogame.evening.people import GNOME_LEVEL, Person, Status, granted_colors
from manogame.review.replay import Replay
from manogame.storage.players import Player
from manogame.storage.saves import SaveFile
from manogame.tui.screens.form import Choice, Field, Form, FormPage, Row, Submit, switch
from manogame.tui.screens.invitation import Invitation
from manogame.tui.screens.question import confirm
from manogame.words.language import N_, _
from manogame.words.rulebook import (
    color_with_symbol,
    default_name,
    level_name,
    listed,
    switch_name,
    switch_rule,
)

_HOUSE_RULES = "free_swap", "easy_lonely", "corner_push"
_KINDS: dict[tuple[str, ...], tuple[str, str]] = {  # by the rules that each kind of game turns on
    (): (
        N_("as on the rule sheet"),
        N_("Colors and cards are secret. At one keyboard, the others look away on every turn."),
    ),
    ("open_hands",): (
        N_("open hands"),
        N_("Cards lie face up, and only colors are secret. Nobody has to look away for a turn."),
    ),
    ("face_up",): (N_("everything face up"), N_("Nothing is secret, and everyone picks a color.")),
    ("face_up", "free_swap", "easy_lonely"): (
        N_("for a small child"),
        N_("Nothing is secret, swapping is free, and lonely balls are easier to find."),
    ),
}
_ABOUT_LEVELS = {
    "easy": N_("The easy gnome plays at random. A small child can beat him."),
    "normal": N_("The normal gnome spares his own color, and goes for the rarest one."),
    "hard": N_("The hard gnome works out who is who, thinks ahead, and bluffs."),
}
_PLAYS, _SITS_OUT = "plays", "sits out"  # the roles besides a gnome's levels


class PersonRow(Row):
    """Someone's name, role, color and wins, with buttons to move them up and to remove them."""

    def __init__(self, person: Person, move_up: Callable[[], object], remove: Callable[[], object]):
        self.person, self.field = person, Field(person.name)
        self._shown_name = person.name
        self.role, self.color = Choice({"": ""}, ""), Choice({"": ""}, "").add_class("color")
        self._wins = Static(classes="wins")
        self._up, self._remove = Submit("↑", move_up), Submit("×", remove)
        super().__init__("", self.field, self.role, self.color, self._wins, self._up, self._remove)

    def show(self, client: Client, colors: dict[Person, str]) -> None:
        """Show the person as they are now. `colors` has the letters of the next game's seats."""
        person = self.person
        if self._shown_name != person.name:
            self.field.value = self._shown_name = person.name
        self.field.select_on_focus = not person.wins  # a newcomer typed over it would get the wins
        playing = _("guest") if person.is_guest else _("plays")
        playing = _("waits") if client.status(person) is Status.WAITING else playing
        playing = _("away") if person.is_away else playing
        roles = {it: level_name(it) for it in LEVELS} if person.bot else {_PLAYS: playing}
        role = (person.bot or _PLAYS) if person.wants_to_play else _SITS_OUT
        self.role.set(role, roles | {_SITS_OUT: _("sits out")})
        self.color.visible = person in colors
        if person in colors:
            taken = list(colors.values())[: list(colors).index(person)]
            free = {it.letter: color_with_symbol(it) for it in COLORS if it.letter not in taken}
            self.color.set(colors[person], free)
        self._wins.update(str(person.wins))

    def explain(self, focused: Widget) -> str:
        role = _("Four play at a time, and any others take turns. Sitting out keeps the wins.")
        abouts: dict[Widget, str] = {
            self.field: _("Type to change this name. The seat and the wins stay."),
            self.role: _(_ABOUT_LEVELS[self.role.value]) if self.role.value in LEVELS else role,
            self.color: _("The color to play with. Whoever is higher in the list picks first."),
            self._up: _("Move up in the list. Whoever is first begins."),
            self._remove: _("Remove from the list."),
        }
        return abouts[focused]


class RuleRows(VerticalGroup):
    """The rules and the seed. The house rules are folded away, unless one is in use."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self.rules, self.seed = rules, Field(seed, _("its seed (optional)"))
        self._kind = Choice({kind: _(name) for kind, (name, _about) in _KINDS.items()}, ())
        self._board = Choice({size: f"{size} × {size}" for size in SIZES}, rules.size)
        self._switches = {rule: switch(False) for rule in _HOUSE_RULES}
        self._kind_row = Row(_("Kind of game"), self._kind)
        super().__init__()
        self._show()
        in_use = {rule for rule in _HOUSE_RULES if getattr(rules, rule)} - set(self._kind.value)
        self.set_class(bool(in_use or seed), "-unfolded")

    def compose(self) -> ComposeResult:
        yield self._kind_row
        about = _("The larger board makes a game about twice as long.")
        yield Row(_("Board"), self._board, about=about)
        about = _("Show three changes to the rules, and a way to repeat a deal.")
        yield Row("", Submit(_("House rules"), self._unfold), about=about).add_class("fold")
        for rule, choice in self._switches.items():
            yield Row(switch_name(rule), choice, about=switch_rule(rule)).add_class("folded")
        about = _("Type any word, or the seed from a game's story. It always deals the same game.")
        yield Row(_("Repeat a deal"), self.seed, about=about).add_class("folded")

    def _unfold(self) -> None:
        self.add_class("-unfolded")
        self._switches[_HOUSE_RULES[0]].focus()

    def _show(self) -> None:
        kind = [kind for kind in _KINDS if all(getattr(self.rules, rule) for rule in kind)][-1]
        self._kind.set(kind)
        self._shown_kind, self._kind_row.about = kind, _(_KINDS[kind][1])
        for rule, choice in self._switches.items():
            choice.set(getattr(self.rules, rule))

    def on_choice_changed(self) -> None:
        switches = {rule: choice.value for rule, choice in self._switches.items()}
        if self._kind.value != self._shown_kind:
            switches |= dict.fromkeys(("open_hands", *self._shown_kind), False)
            switches |= dict.fromkeys(self._kind.value, True)
        self.rules = replace(self.rules, size=self._board.value, **switches)
        self._show()


class PlayersPage(FormPage):
    """The people and rules of an evening's next game. Each change goes straight to the evening.

    A host's page also shows the link. During a game it can only change names.
    """

    def __init__(self, client: Client) -> None:
        heading = _("The next game") if client.game_number else _("New game")
        super().__init__(_("Play with phones") if client.host else heading)
        assert client.evening is not None
        self._client, self._evening = client, client.evening
        self._rows: dict[Person, PersonRow] = {}
        self._people, self._newcomer = VerticalGroup(), Field("", _("add a name"))
        self._rules = RuleRows(self._evening.next_rules, self._evening.first_seed or "")
        self._button = Submit(_("Start the game"), partial(self._try, self._start))
        if client.is_playing:
            self._button = Submit(_("Back to the game"), self.back)
        self._last_row = Row("", self._button)
        self.set_class(client.is_playing, "-playing")

    def body(self) -> ComposeResult:
        client = self._client
        is_first = not (client.game_number or client.games or client.host)
        who = _("Who plays? Put the youngest first.") if is_first else _("Who plays?")
        heading = Row(who, Static(_("wins"), classes="wins")).add_class("heading")
        about = _("Type a name and press Enter, or add a gnome whom the computer plays.")
        if client.host:
            about = _("Guests appear here by themselves. A name typed here plays at this keyboard.")
        add_gnome = Submit(_("Add a gnome"), partial(self._try, self._add_gnome))
        adding = Row("", self._newcomer, add_gnome, about=about).add_class("adding")
        rows = VerticalGroup(heading, self._people, adding), self._rules
        if client.host:
            yield Invitation(self, client, *rows, button=self._button)
        else:
            yield Form(*rows, last=self._last_row)

    def on_mount(self) -> None:
        self.client_changed()
        self.set_focus(self._button if self._client.host else self._newcomer)

    def client_changed(self) -> None:
        evening = self._evening
        playing, letters = evening.next_people, evening.next_colors
        if evening.next_rules.face_up and playing and not (letters or evening.is_playing):
            evening.set_colors(letters := COLOR_LETTERS[: len(playing)])
        for gone in self._rows.keys() - evening.people:
            self._rows.pop(gone).remove()
        for person in evening.people:
            if person not in self._rows:
                actions = (partial(it, person) for it in (self._move_up, self._ask_to_remove))
                self._rows[person] = PersonRow(person, *actions)
                self._people.mount(self._rows[person])
            self._rows[person].show(self._client, dict(zip(playing, letters or "", strict=False)))
        order: dict[Widget, int] = {self._rows[it]: at for at, it in enumerate(evening.people)}
        self._people.sort_children(key=lambda row: order.get(row, 0))
        self.set_class(bool(letters), "-colors")
        self.set_class(any(it.wins for it in evening.people) and not evening.champion, "-wins")
        self._last_row.about = _who_plays([person.name for person in playing])
        self.query_one(Form).explain_row()

    def _try(self, change: Callable[..., object], *details: object) -> None:
        """Make a change, or else say why it is refused."""
        with self.showing_problems():
            change(*details)
            self.query_one(Form).forget_refusal()
        if self.focused:  # its row may have moved
            self.call_after_refresh(self.focused.scroll_visible)

    # Names

    @on(Input.Blurred)
    @on(Input.Submitted)
    def _try_renaming(self) -> None:
        if any(row.field.value != person.name for person, row in self._rows.items()):
            self._try(self._rename_as_typed)

    def _rename_as_typed(self) -> None:
        for person, row in self._rows.items():
            if row.field.value != person.name:
                self._evening.rename(person.name, row.field.value)
                row.field.value = person.name

    def back(self) -> None:
        self._try_renaming()
        super().back()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        """Enter adds a name and waits for another. With no name it goes on to the button."""
        if submitted.input is self._newcomer:
            self.set_focus(self._newcomer if submitted.value else self._button)
            self._try(self._add_as_typed)

    def _add_as_typed(self) -> None:
        if self._newcomer.value:
            self._evening.add(self._newcomer.value)
            self._newcomer.clear()

    # Other changes

    def _add_gnome(self) -> None:
        self._add_as_typed()
        self._evening.add_gnome(GNOME_LEVEL)

    def _move_up(self, person: Person) -> None:
        self._try(self._evening.move, person.name, -1)

    def _ask_to_remove(self, person: Person) -> None:
        """Remove someone. Ask first if they would lose their wins or their link."""

        def remove() -> None:
            self.set_focus(self._newcomer)
            self._try(self._evening.remove, person.name)

        if not (person.wins or person.is_guest):
            remove()
            return
        question = _("Remove {name}?").format(name=person.name)
        note = _("Their seat and their wins are forgotten. Sitting out would keep the wins.")
        self.app.push_screen(confirm(question, note, _("No"), _("Remove"), remove))

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        self._try(self._apply, changed.choice)

    def _apply(self, choice: Widget) -> None:
        evening, row = self._evening, choice.parent
        if not isinstance(row, PersonRow):
            evening.set_rules(self._rules.rules)
        elif choice is row.color:
            wishes = [self._rows[person].color.value for person in evening.next_people]
            evening.set_colors(granted_colors(wishes))
        elif (role := row.role.value) == _SITS_OUT:
            evening.leave(row.person.name)
        else:
            if role in LEVELS:
                evening.set_level(row.person.name, role)
            evening.sit(row.person.name)

    def _start(self) -> None:
        self._add_as_typed()
        self._rename_as_typed()
        if not (self._evening.people or self._client.host):
            self._evening.add(default_name(0))
        self._evening.first_seed = None  # the field began with it, and may have been emptied
        self._evening.deal(tidy(self._rules.seed.value) or None)


def _who_plays(names: list[str]) -> str:
    if len(names) < 2:
        return _("Whoever is alone plays against a normal gnome.")
    return _("Playing, in this order: {names}.").format(names=listed(names))


class SeatRow(Row):
    """A name, and whether a person or a gnome plays. Typing a name makes it a person."""

    def __init__(self, player: Player) -> None:
        roles: dict[str | None, str] = {None: _("person")}
        roles |= {level: level_name(level) for level in LEVELS}
        self.field, self.role = Field(player.name), Choice(roles, player.bot)
        self._first_name = player.name
        super().__init__("", self.field, self.role)

    def explain(self, focused: Widget) -> str:
        if focused is self.role and self.role.value:
            return _(_ABOUT_LEVELS[self.role.value])
        return _("Type your own name. This will be a new game, and the old one stays as it is.")

    def on_input_changed(self, changed: Input.Changed) -> None:
        if changed.value != self._first_name:
            self.role.set(None)


class PlayOnPage(FormPage):
    """The players of a new game that goes on from a position of a replay."""

    def __init__(self, replay: Replay, position: int) -> None:
        super().__init__(_("Play on from turn {turn}").format(turn=replay.steps[position].turn))
        self._replay, self._position = replay, position

    def body(self) -> ComposeResult:
        start = Row("", Submit(_("Start the game"), self._start))
        yield Form(*map(SeatRow, self._replay.players), last=start)

    def _start(self) -> None:
        players = tuple(Player(row.field.value, row.role.value) for row in self.query(SeatRow))
        with self.showing_problems():
            record = self._replay.record_until(self._position, players)
            self.play(LocalClient(Evening.resume(record, SaveFile.in_folder())))
