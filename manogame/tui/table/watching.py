"""The stages where people only watch: a move being shown, and others at play."""

from dataclasses import replace

from manogame.engine.cards import Card
from manogame.engine.events import Gone
from manogame.evening.place import Announcement
from manogame.evening.roster import Status
from manogame.showing.moments import Act, Moment, moments
from manogame.storage.settings import Animation
from manogame.tui.art.scene import Button, Hand, Scene
from manogame.tui.keys import Key
from manogame.tui.table.clips import clips
from manogame.tui.table.film import Clip, Film, paced
from manogame.tui.table.stage import Cue, GiveSeat, GoTo, Outcome, Stage, answering
from manogame.tui.table.state import TableState
from manogame.words.language import _

_PATIENCE = 0.3  # seconds in which a host usually answers a move


def acting_out(state: TableState, news: Announcement, looked_away: bool) -> Stage | None:
    """The stage that shows a step, if any of it is to be shown.

    Where the others `looked_away` while it was chosen, a call to the table waits for a key.
    """
    own, is_last = news.step.seat in state.place.seats, bool(news.step.event(Gone))
    animation = state.settings.animation
    if animation is Animation.NORMAL and state.place.has_news and not (own or is_last):
        animation = Animation.FAST  # a hosted game waits for no screen

    def showing(part: list[Moment], then: Stage | None) -> Stage | None:
        film = [clip for moment in part for clip in clips(moment, news, state.names)]
        film = paced(film, animation, keeps_stills=is_last or not own)
        return Showing(state, film, then, gnome_talks=not (own or is_last)) if film else then

    shown = moments(news.step, news.after, state.names, own)
    if not shown or shown[0].act is not Act.CALL:
        return showing(shown, None)
    rest = showing(shown[1:], None)
    if own and looked_away:
        verb = _("push") if is_last else _("throw")
        return EveryoneLook(state, clips(shown[0], news, state.names)[0].scene_at(0), verb, rest)
    return showing(shown[:1], rest)


class Showing(Stage):
    """A move that is already played and saved. Any key skips the rest, and does nothing else.

    The log stays as it was before the move, so that it does not tell the outcome early.
    """

    is_behind = True

    def __init__(
        self, state: TableState, film: list[Clip], then: Stage | None, gnome_talks: bool
    ) -> None:
        super().__init__(state)
        self._film, self._then = Film(film), GoTo(then) if then else Cue.CARRY_ON
        before = self._film.scene().view
        self._log, self._aside = state.log(before), state.aside(before) if gnome_talks else ""

    @property
    def pause(self) -> float:
        return self._film.pause

    def tick(self, seconds: float) -> Outcome:
        self._film.advance(seconds)
        return self._then if self._film.is_over else None

    def stray(self) -> Outcome:
        return self._then

    def keys(self) -> list[Key[Outcome]]:
        return [Key("space", self.stray, _("skip"))]

    def scene(self) -> Scene:
        return replace(self._film.scene(), log=self._log, aside=self._aside)


class EveryoneLook(Stage):
    """A last ball or a first throw that waits for Enter, since the others were looking away."""

    is_behind = True

    def __init__(self, state: TableState, call: Scene, verb: str, then: Stage | None) -> None:
        super().__init__(state)
        self._call, self._verb, self._then = call, verb, GoTo(then) if then else Cue.CARRY_ON

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", answering(self._then), self._verb)]

    def scene(self) -> Scene:
        return replace(self._call, buttons=(Button("enter", _("Enter: everyone is looking")),))


class Waiting(Stage):
    """The wait for somebody else's move: a gnome's, or that of a person at another screen.

    It keeps the view that it began with, or their move could show before it has been acted out.
    """

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._view = self.place.public_view()
        self._is_unanswered = self._view.current in self.place.seats
        self._is_fresh = self._view.current is not None

    @property
    def pause(self) -> float | None:
        """One tick comes: to let a gnome move once this is drawn, or to say that a host is slow."""
        return _PATIENCE * self._is_unanswered if self._is_fresh else None

    def tick(self, seconds: float) -> Outcome:
        was_fresh, self._is_fresh = self._is_fresh, False
        return Cue.LET_GNOME_MOVE if was_fresh and not self._is_unanswered else None

    def keys(self) -> list[Key[Outcome]]:
        mover, place = self._view.current, self.place
        if mover is None or self._is_unanswered or place.players[mover].bot or not place.controls:
            return []
        return [
            Key("g", answering(GiveSeat(mover, to_gnome=True)), _("gnome")),
            Key("k", answering(GiveSeat(mover, to_gnome=False)), _("keyboard")),
        ]

    def scene(self) -> Scene:
        view, place = self._view, self.place
        scene = replace(self.state.between_turns(view), prompt=self._prompt())
        if view.hand and (place.is_hosting or not place.controls):  # else a gnome moves at once
            scene = replace(scene, display=Hand(view.hand, view.color))
        if place.state.own_status is Status.WAITING:
            scene = replace(scene, advice=_("You are waiting for a seat in the next game."))
        if self.keys() and view.current in place.absent:
            gnome = Button("g", _("g: let a gnome play on"), lit=False)
            keyboard = Button("k", _("k: play on at this keyboard"), lit=False)
            scene = replace(scene, buttons=(gnome, keyboard))
        return scene

    def _prompt(self) -> str:
        mover = self._view.current
        if mover is None or self.place.is_cut_off:
            return ""
        if mover in self.place.absent:
            return _("Waiting for {name} to come back.").format(name=self.state.names[mover])
        if self._is_unanswered:
            return "" if self._is_fresh else _("Your move is on its way to the host...")
        return _("{name} is thinking...").format(name=self.state.names[mover])

    def help(self) -> tuple[str, Card | None]:
        text = _("Somebody else is to move. Watch which colors they push!")
        if self.keys():
            text += " " + _("If they have left, g lets a gnome play on, and k this keyboard.")
        return text, None


class WhoIsBack(Stage):
    """The question whose seat the keyboard takes back from its stand-in."""

    def __init__(self, state: TableState, seats: list[int]) -> None:
        super().__init__(state)
        self._seats = {str(seat + 1): seat for seat in seats}

    def keys(self) -> list[Key[Outcome]]:
        keys = [Key(key, answering(GiveSeat(seat, False))) for key, seat in self._seats.items()]
        return [*keys, Key("escape", answering(Cue.CARRY_ON), _("back"))]

    def scene(self) -> Scene:
        names, scene = self.place.names, self.state.between_turns(self.place.view(None))
        buttons = tuple(Button(key, f"{key}: {names[seat]}") for key, seat in self._seats.items())
        heading, prompt = _("Who is back?"), _("Who plays on at this keyboard?")
        return replace(scene, heading=heading, prompt=prompt, aside="", buttons=buttons)


class OnlyGnomesLeft(Stage):
    """The question once the people are all out: watch the rest, or skip to the end?"""

    def keys(self) -> list[Key[Outcome]]:
        return [Key("enter", answering(Cue.WATCH_GNOMES), _("watch"))]

    def scene(self) -> Scene:
        return replace(
            self.state.between_turns(self.place.public_view()),
            prompt=_("Only gnomes are left in the game."),
            buttons=(
                Button("enter", _("Enter: watch the rest")),
                Button("s", _("s: skip to the end"), lit=False),
            ),
        )

    def help(self) -> tuple[str, Card | None]:
        return _("Press Enter to watch the gnomes finish the game, or s to see who wins."), None
