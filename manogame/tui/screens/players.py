"""The page that chooses who plays and by what rules, and the three ways to a game from it."""

from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.events import Click, DescendantFocus
from textual.widgets import Input

from manogame.engine.board import COLOR_LETTERS
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.engine.typed import tidy
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.roster import Person, Roster, Status
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.record import Record
from manogame.tui.keys import Key
from manogame.tui.screens.hosting import Invitation
from manogame.tui.screens.page import AppState, Page
from manogame.tui.screens.question import Answer, Question
from manogame.tui.widgets.actions import Action
from manogame.tui.widgets.form import Choice, Form, Row, Submit
from manogame.tui.widgets.rules import RuleRows
from manogame.tui.widgets.seats import Edit, PeopleRows, PersonRow
from manogame.words.language import _, pgettext
from manogame.words.problems import explain


class PlayersPage(Page):
    """A form for a roster. What is typed in a seat counts once the focus has left that seat."""

    IS_TABLE_FIXED = False

    def __init__(
        self, app_state: AppState, roster: Roster, seed: str = "", colors: str = ""
    ) -> None:
        super().__init__(app_state)
        self.roster, self._colors = roster, colors
        is_first = not (roster.games or self.IS_TABLE_FIXED)
        who = _("Who plays? Put the youngest first.") if is_first else _("Who plays?")
        self._people = PeopleRows(who, None if self.IS_TABLE_FIXED else self._ask_about)
        self._rules = RuleRows(roster.rules, seed)
        self._rules.display = not self.IS_TABLE_FIXED
        self._start = Submit(_("Start the game"), self._try_start)

    def start(self, seed: str | None) -> None:
        """Begin the game of `roster`. Raises a `Problem`."""

    def change(self, edit: Edit) -> None:
        """Raises a `Problem`."""
        self.roster = edit(self.roster)

    def about(self, person: Person | None) -> str:
        """The note for a person's row."""
        if person and self.label(person):
            return _("Press ... to move someone, let them sit out, or remove them.")
        return _("Type a name. Tab goes to the choice of a person, a gnome or nobody.")

    def label(self, person: Person) -> str:
        """What stands in place of the fields, for someone who cannot be edited."""
        status = self.roster.settled().status(person.name)
        words = {Status.WAITING: _("waiting"), Status.RESTING: _("sitting out")}
        return f"{person.name} ({words[status]})" if status in words else ""

    def body(self) -> ComposeResult:
        yield Form(self._people, self._rules, last=Row("", self._start))

    def keys(self) -> list[Key[object]]:
        return self.form_keys()

    def on_mount(self) -> None:
        self._show_people()

    def refused(self, why: str) -> None:
        self.query_one(Form).refuse(why)

    def _show_people(self) -> None:
        focused = self.focused
        self._people.show(self.roster, self.label, self._colors)
        for row in self._people.query(PersonRow):
            row.about = self.about(row.person)
        if focused and focused not in self.focus_chain:  # someone has come to that seat, or left it
            self._focus_name(self._people.seats if isinstance(focused, Input) else [])

    def _focus_name(self, rows: list[PersonRow]) -> None:
        names = (row.field for row in rows if row.field in self.focus_chain)
        self.set_focus(next(names, self._start))

    # Changes

    def _try(self, edit: Edit | None = None) -> bool:
        """Take in the seats as they are typed, and then make a change. False if it is refused."""
        try:
            self.change(self._people.edit())
            for row in self._people.seats:
                row.accept()
            if edit:
                self.change(edit)
        except Problem as problem:
            self.refused(explain(problem))
            return False
        finally:
            self._show_people()
        return True

    @on(DescendantFocus)
    @on(Click)
    def _take_in_seats(self) -> None:
        """Not in the middle of a click, since the rows may move."""
        edited = [row for row in self._people.seats if row.is_edited]
        is_busy = self.app_state.is_mouse_down or any(row.has_focus_within for row in edited)
        if edited and not is_busy:
            self._try()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        """Enter goes from name to name. An empty one after the second says that all are seated."""
        seats = self._people.seats
        for seat, row in enumerate(seats):
            if submitted.input is row.field:
                is_done = not submitted.value and (seat >= min(PLAYER_COUNTS) or not row.person)
                self._focus_name([] if is_done else seats[seat + 1 :])

    def on_choice_changed(self, changed: Choice.Changed) -> None:
        if (rules := self._rules.rules) != self.roster.rules:
            self.change(lambda roster: roster.with_rules(rules))
            self._show_people()

    def _ask_about(self, row: PersonRow) -> None:
        name = row.field.value
        if not (self._try() and (person := self.roster.settled().find(name))):
            return
        name, status = person.name, self.roster.settled().status(person.name)
        edits: dict[str, Edit] = {_("Give a seat"): lambda it: it.seating(name)}
        if status is Status.SEATED:
            edits = {
                _("Move up"): lambda it: it.moving(name, -1),
                _("Move down"): lambda it: it.moving(name, 1),
            }
        if status is not Status.RESTING:
            edits[_("Sit out")] = lambda it: it.resting(name)
        edits[_("Remove")] = lambda it: it.removing(name)
        answers = [Answer(label, partial(self._try, edit)) for label, edit in edits.items()]
        answers.append(Answer(pgettext("answer", "Back"), keys=("escape",)))
        note = _("The first seat begins. Whoever sits out keeps their wins.")
        self.open_over(Question(self.app_state, name, note, answers))

    def _try_start(self) -> None:
        try:
            if self._try():
                self.start(tidy(self._rules.seed.value) or None)
        except Problem as problem:
            self.refused(explain(problem))


class NewGamePage(PlayersPage):
    """The players of a new game at this keyboard. `setup` has what the command line chose."""

    def __init__(self, app_state: AppState, roster: Roster, setup: Setup | None = None) -> None:
        setup = setup or Setup((), roster.rules)
        seed, colors = setup.seed or "", (setup.colors or "").upper()
        super().__init__(app_state, roster.with_rules(setup.rules_in_force), seed, colors)

    def heading(self) -> str:
        return _("New game")

    def start(self, seed: str | None) -> None:
        self.go(self.app.start, replace(self.roster.setup, seed=seed), self.roster)


class PlayOnPage(PlayersPage):
    """The players of a new game that goes on from a position of a replay."""

    IS_TABLE_FIXED = True

    def __init__(self, app_state: AppState, replay: Replay, position: int) -> None:
        super().__init__(app_state, Roster().with_table(replay.players))
        self._replay, self._position = replay, position

    def heading(self) -> str:
        return _("Play on from turn {turn}").format(turn=self._replay.steps[self._position].turn)

    def about(self, person: Person | None) -> str:
        return _("Type your own name. This will be a new game, and the old one stays as it is.")

    def start(self, seed: str | None) -> None:
        record = self._replay.record_until(self._position, self.roster.setup.players)
        self.go(self.app.close_table, partial(self._play, record))

    def _play(self, record: Record) -> None:
        self.app.play(Place.at_keyboard(Evening.branch(record)))


class NextGamePage(PlayersPage):
    """The players of an evening's next game, or of a host's first. Each change counts at once."""

    def __init__(self, app_state: AppState, place: Place) -> None:
        super().__init__(app_state, place.state.roster)
        assert place.controls is not None
        self._place, self._controls = place, place.controls

    def heading(self) -> str:
        return _("The next game") if self._place.has_begun else _("Play with phones")

    def body(self) -> ComposeResult:
        if self._place.is_hosting:
            yield Invitation(self, self._place, self._people, self._rules, button=self._start)
        else:
            yield from super().body()

    def on_mount(self) -> None:
        if self._place.is_hosting:
            self.set_focus(self._start)

    def about(self, person: Person | None) -> str:
        if self._place.is_hosting and not person:
            return _(
                "Leave it free for a guest, press Tab for a gnome, or type the name of someone "
                "who plays at this keyboard. This screen then shows their secrets."
            )
        return super().about(person)

    def label(self, person: Person) -> str:
        is_away = any(it.is_away and it.name == person.name for it in self._place.state.people)
        role = _("away") if is_away else _("guest")
        return super().label(person) or (f"{person.name} ({role})" if person.is_guest else "")

    def change(self, edit: Edit) -> None:
        super().change(edit)  # a host's answer comes later
        self._controls.change(edit)

    def back(self, then: Action = lambda: None) -> None:
        self._try()
        super().back(then)

    def start(self, seed: str | None) -> None:
        self._controls.deal(seed)

    def place_changed(self) -> None:
        self.roster = roster = self._place.state.roster
        lacks_colors = roster.rules.face_up and roster.table and roster.colors is None
        if lacks_colors and self._controls.seats_wanted and not self._place.has_begun:
            self.change(lambda it: it.coloring(COLOR_LETTERS))  # as shown, for a deal with no key
        self._show_people()
        if self._place.refusal:
            self.refused(self._place.refusal)
