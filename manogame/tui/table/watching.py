"""The stages where people only watch: a move being shown, others at play, and short waits."""

from collections.abc import Callable
from dataclasses import replace

from manogame.engine.cards import Card
from manogame.engine.events import Gone
from manogame.engine.guesses import Guess
from manogame.showing.moments import Act, Moment, moments
from manogame.showing.privacy import Privacy
from manogame.storage.settings import Animation
from manogame.tui.art.scene import Button, Hand, Scene
from manogame.tui.keys import Key
from manogame.tui.table.film import Clip, Film, clips, paced
from manogame.tui.table.stage import Cue, GoTo, Outcome, Stage, TableState, Work
from manogame.words.language import _


def show_step(
    state: TableState, index: int, own_guess: Guess | None, looked_away: bool
) -> Stage | None:
    """The stage that shows a step of the game, or None if nothing of it is to be shown.

    Where the others `looked_away` while a throw was chosen, it waits for a key.
    """
    client, names = state.client, state.names
    before, after = client.view(None, index), client.view(None, index + 1)
    step = after.history.last
    assert step is not None
    own, is_last = step.seat in client.own_seats, bool(step.event(Gone))
    if not (is_last or Privacy.of(client, index).is_shared):  # nobody else is looking
        before, after = client.screen_view(index), client.screen_view(index + 1)
    animation, is_late = state.settings.animation, step is not client.view(None).history.last
    if animation is Animation.NORMAL and is_late and not (own or is_last):
        animation = Animation.FAST  # a hosted game waits for no screen

    def showing(part: list[Moment]) -> Stage | None:
        film = [clip for moment in part for clip in clips(moment, step, before, after, names)]
        film = paced(film, animation, keeps_stills=is_last or not own)
        return Animating(state, film, gnome_talks=not (own or is_last)) if film else None

    shown = moments(step, after, names, own, client.guesses.get(index, own_guess if own else None))
    if own and is_last and not before.rules.face_up:  # the guess told everyone to look
        return showing([moment for moment in shown if moment.act is not Act.CALL])
    if own and looked_away and shown and shown[0].act is Act.CALL:
        call = clips(shown[0], step, before, after, names)[0].scene_at(0)
        return EveryoneLook(state, call, showing(shown[1:]))
    return showing(shown)


class Animating(Stage):
    """A move that is already played and saved. Any key skips the rest, and does nothing else.

    The log stays as it was before the move, so that it does not tell the outcome early.
    """

    is_behind = True

    def __init__(self, state: TableState, film: list[Clip], gnome_talks: bool) -> None:
        super().__init__(state)
        self._film = Film(film)
        before = self._film.scene().view
        self._log, self._aside = state.log(before), state.aside(before) if gnome_talks else ""

    @property
    def pause(self) -> float:
        return self._film.pause

    def tick(self, seconds: float) -> Outcome:
        self._film.advance(seconds)
        return Cue.CARRY_ON if self._film.is_over else None

    def other_input(self) -> Outcome:
        return Cue.CARRY_ON

    def keys(self) -> list[Key[Outcome]]:
        return [Key("space", self.other_input, _("skip"))]

    def scene(self) -> Scene:
        return replace(self._film.scene(), log=self._log, aside=self._aside)


class EveryoneLook(Stage):
    """A first throw that waits for Enter, since the others were looking away."""

    is_behind = True

    def __init__(self, state: TableState, call: Scene, then: Stage | None) -> None:
        super().__init__(state)
        self._call, self._then = call, GoTo(then) if then else Cue.CARRY_ON

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", lambda: self._then, _("throw"))]

    def scene(self) -> Scene:
        return replace(self._call, buttons=(Button("enter", _("Enter: everyone is looking")),))


class Waiting(Stage):
    """The wait for somebody else's move: a gnome's, or that of a person at another screen.

    It keeps the view that it began with, or their move could show before it has been acted out.
    """

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._view, evening = self.client.screen_view(), self.client.evening
        self._gnome_moves_at_once = bool(evening and not self.client.host)
        if evening and evening.is_gnomes_turn and self._gnome_moves_at_once:
            self.work = evening.let_gnome_move

    def keys(self) -> list[Key[Outcome]]:
        mover, evening = self._view.current, self.client.evening
        if mover is None or not evening or evening.seats[mover].bot:
            return []

        def give_seat(give: Callable[[str], None]) -> Outcome:
            give(self.client.names[mover])
            return Cue.CARRY_ON

        return [
            Key("g", lambda: give_seat(evening.leave), _("gnome plays")),
            Key("k", lambda: give_seat(evening.take_to_keyboard), _("play here")),
        ]

    def scene(self) -> Scene:
        view, client = self._view, self.client
        scene = self.state.between_turns(view)
        if view.hand and not self._gnome_moves_at_once:
            scene = replace(scene, display=Hand(view.hand, view.color))
        if view.current is None or not client.is_connected:
            return scene
        seat, prompt = client.seats[view.current], _("{name} is thinking...")
        if seat.is_absent:
            prompt = _("Waiting for {name} to come back.")
        scene = replace(scene, prompt=prompt.format(name=self.state.names[view.current]))
        if seat.is_absent and client.evening:
            gnome = Button("g", _("g: let a gnome play on"), lit=False)
            keyboard = Button("k", _("k: play on at this keyboard"), lit=False)
            return replace(scene, buttons=(gnome, keyboard))
        return scene if seat.bot or seat.is_absent else self.state.with_question(scene)

    def help(self) -> tuple[str, Card | None]:
        text = _("Somebody else is to move. Watch which colors they push!")
        if self.keys():
            text += " " + _("If they have left, g lets a gnome play on, and k this keyboard.")
        return text, None


class OnlyGnomesLeft(Stage):
    """The question once the people are all out: watch the rest, or skip to the end?"""

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", lambda: Cue.WATCH_GNOMES, _("watch"))]

    def scene(self) -> Scene:
        return replace(
            self.state.between_turns(self.client.screen_view()),
            prompt=_("Only gnomes are left in the game."),
            buttons=(
                Button("enter", _("Enter: watch the rest")),
                Button("s", _("s: skip to the end"), lit=False),
            ),
        )

    def help(self) -> tuple[str, Card | None]:
        return _("Press Enter to watch the gnomes finish the game, or s to see who wins."), None


class Busy(Stage):
    """A short wait for a move to be played, or for a hint. The picture stays, and keys do nothing.

    The `note` is shown only if the wait is long enough to notice.
    """

    def __init__(self, before: Stage, work: Work, note: str) -> None:
        super().__init__(before.state)
        self.work, self.is_private, self._note = work, before.is_private, note
        self._scene, self._help = before.scene(), before.help()
        self._keys = before.keys()
        self._patience = 0.3  # seconds

    @property
    def pause(self) -> float | None:
        return self._patience or None

    def tick(self, seconds: float) -> None:
        self._patience = max(self._patience - seconds, 0)

    def scene(self) -> Scene:
        return self._scene if self._patience else replace(self._scene, prompt=self._note)

    def keys(self) -> list[Key[Outcome]]:
        return [key._replace(action=self.other_input) for key in self._keys]

    def help(self) -> tuple[str, Card | None] | None:
        return self._help
