"""The table: it takes input, time and news, and alone applies what its stages answer."""

from dataclasses import replace
from typing import assert_never

from manogame.engine.events import Gone
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove
from manogame.evening.controls import Controls
from manogame.evening.place import Announcement, Place
from manogame.showing.privacy import Privacy, owed_a_look
from manogame.storage.settings import Settings
from manogame.tui.art.canvas import Target
from manogame.tui.art.scene import Scene
from manogame.tui.keys import Guard, Key, find_key
from manogame.tui.table.bouncing import Bouncing
from manogame.tui.table.hand_over import ColorLook, HandOver
from manogame.tui.table.stage import (
    Cue,
    GiveSeat,
    GoTo,
    Outcome,
    PlayMoves,
    Request,
    Stage,
    answering,
)
from manogame.tui.table.state import TableState
from manogame.tui.table.turn import Turn
from manogame.tui.table.watching import OnlyGnomesLeft, Waiting, WhoIsBack, acting_out
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.narration import no_take_back
from manogame.words.problems import explain


class Table:
    """A game at one screen: its place, and the present stage.

    It has no clock and draws nothing. What it needs from a screen waits in `requests`.
    """

    def __init__(self, place: Place, settings: Settings, guard: Guard, notice: str = "") -> None:
        self.place, self.state = place, TableState(place, settings, guard)
        self.requests: list[Request] = []
        self._notice, self._refusal = notice, ""  # the next key clears both
        place.drop_news()  # the table opens on the present
        self.is_finished = place.is_over  # and its last move has been shown
        self._situation, self._seats = self._present_situation(), place.seats
        self._is_covered = Privacy.of(place) is Privacy.ONLOOKERS
        self._owed_a_look = owed_a_look(place)
        self._looked_away = False  # whether our last move was chosen in private
        self.stage = self._next_stage(mid_turn=False)

    # What comes in

    def press(self, target: Target) -> None:
        """Take a key by its name, or a click on a hole."""
        self._notice = self._refusal = ""
        if self._is_outdated:  # it was meant for a screen that no longer holds
            self.apply(Cue.CARRY_ON)
        elif isinstance(target, int):
            self.apply(self.stage.touch(target))
        elif key := find_key(self.keys(), str(target)):
            self.apply(key.action())
        else:
            self.apply(self.stage.stray())

    def tick(self, seconds: float) -> None:
        self.apply(self.stage.tick(seconds))

    def catch_up(self) -> None:
        """Follow what has changed at the place."""
        if self._is_outdated:
            self.apply(Cue.CARRY_ON)

    def cover(self) -> None:
        """Hide everything private, also from passers-by, until Space is pressed."""
        self.apply(Cue.COVER_ALL if self._shows_a_lone_secret else Cue.COVER)

    @property
    def _is_outdated(self) -> bool:
        """A move that is being shown is finished first, unless a seat has changed hands."""
        if self.stage.is_behind:
            return self.place.seats != self._seats
        return self._situation != self._present_situation()

    # Outcomes

    def apply(self, outcome: Outcome) -> None:
        match outcome:
            case None:
                return
            case Request():
                self.stage.interrupt()
                self.requests.append(outcome)
                return
            case GoTo(stage):
                self.stage = stage
            case PlayMoves(moves):
                self._play(moves)
            case GiveSeat(seat, to_gnome):
                self._controls.give_seat(seat, to_gnome)
                self.catch_up()
            case Cue():
                self._follow(outcome)
            case _:
                assert_never(outcome)
        self.state.guard.arm()  # the key that led here must not run on

    @property
    def _controls(self) -> Controls:
        assert self.place.controls is not None
        return self.place.controls

    def _follow(self, cue: Cue) -> None:
        match cue:
            case Cue.ASK_AGAIN:
                pass
            case Cue.CARRY_ON:
                self._carry_on()
            case Cue.COVER:
                self.stage.interrupt()
                if self.stage.is_private:
                    self.stage = self._next_stage(mid_turn=False)
            case Cue.COVER_ALL | Cue.UNCOVER:
                self._is_covered = cue is Cue.COVER_ALL
                self._carry_on()
            case Cue.COLOR_SEEN:
                del self._owed_a_look[0]
                self._carry_on()
            case Cue.LET_GNOME_MOVE:
                self.place.owner.ready()
                self.catch_up()
            case Cue.WATCH_GNOMES | Cue.SKIP_GNOMES:
                self._controls.leave_to_gnomes(skip=cue is Cue.SKIP_GNOMES)
                self._carry_on()
            case Cue.TAKE_BACK:
                self._take_back()
            case _:
                assert_never(cue)

    def _play(self, moves: tuple[Move, ...]) -> None:
        self._looked_away = self.stage.is_private
        try:
            self.place.play(*moves)
        except IllegalMove as problem:  # at a remote place, the seat may just have been lost
            self._refusal = explain(problem)
        self._carry_on()

    def _take_back(self) -> None:
        if self.place.allows_take_back and self._controls.take_back():
            self._carry_on()
        else:
            self.stage.interrupt()
            self._refusal = no_take_back(self.place)

    # From stage to stage

    def _present_situation(self) -> object:
        """All that the choice of a stage depends on."""
        place = self.place
        return place.view(None).history.last, place.mover, place.seats, place.players

    def _carry_on(self) -> None:
        """Show the next step that has been announced, or else go to what the game needs."""
        self._situation = self._present_situation()
        self._follow_seats()
        while news := self.place.take_news():
            if not self._is_covered and (stage := self._showing(news)):
                self.stage = stage
                return
        self.is_finished = self.place.is_over
        self.stage = self._next_stage(mid_turn=True)

    def _follow_seats(self) -> None:
        """When seats change hands and one is left, cover it: the others may still be looking."""
        place = self.place
        if place.seats != self._seats:
            place.drop_news()  # it has the views of the seats that were here before
            self._is_covered = Privacy.of(place) is Privacy.ONLOOKERS
            have_looked = set(self._seats) - set(self._owed_a_look)
            self._owed_a_look = [seat for seat in owed_a_look(place) if seat not in have_looked]
            self._seats = place.seats

    def _showing(self, news: Announcement) -> Stage | None:
        if news.step.event(Gone) and self.state.settings.bell:
            self.requests.append(Request.BELL)
        return acting_out(self.state, news, self._looked_away)

    def _next_stage(self, mid_turn: bool) -> Stage:
        state, place = self.state, self.place
        if self.is_finished:
            return Waiting(state)
        if self._is_covered and place.seats:
            return HandOver(state, place.seats[0], Cue.UNCOVER)
        if self._owed_a_look:
            seat = self._owed_a_look[0]
            return HandOver(state, seat, GoTo(ColorLook(state, seat, Cue.COLOR_SEEN)))
        if (mover := place.mover) is None:
            return OnlyGnomesLeft(state) if place.asks_to_skip else Waiting(state)
        choice: Stage
        if place.view(None).bounce:
            choice = Bouncing(state, private=Privacy.of(place) is Privacy.HANDS and not mid_turn)
        else:
            choice = Turn(state)
        return HandOver(state, mover, GoTo(choice)) if choice.is_private else choice

    # What goes out

    def keys(self) -> list[Key[Outcome]]:
        keys, place = self.stage.keys(), self.place
        if self._offers_skip:
            keys.append(Key("s", answering(Cue.SKIP_GNOMES), _("skip to the end")))
        if seats := self._seats_to_take_back:
            keys.append(Key("j", answering(GoTo(WhoIsBack(self.state, seats))), _("take over")))
        if self._shows_a_lone_secret:
            keys.append(Key("c", answering(Cue.COVER_ALL), _("hide")))
        if not self.stage.is_behind:
            keys.append(Key("l", answering(Request.LOG), _("log"), minor=True))
            if self.state.talk(place.view(None)):
                keys.append(Key("x", answering(Request.NO_STORIES)))
        if self.stage.help():
            offered = place.allows_take_back and place.view(None).history.last
            keys.append(Key("u", answering(Cue.TAKE_BACK), _("take back") if offered else ""))
            keys.append(Key("question_mark", answering(Request.HELP), _("help")))
        return [*keys, Key("q", answering(Request.LEAVE), _("leave"))]

    @property
    def _seats_to_take_back(self) -> list[int]:
        """The stand-ins' seats that this keyboard could play, as far as the screen has shown."""
        if not self.place.controls or isinstance(self.stage, WhoIsBack):
            return []
        stand_ins = sorted(self.place.state.stand_ins)
        return [seat for seat in stand_ins if not self.stage.scene().view.is_out(seat)]

    @property
    def _shows_a_lone_secret(self) -> bool:
        """Whether one person's color is on show all the time, with other people in the game."""
        is_lone = len(self.place.seats) == 1 and self.state.has_two_people
        return is_lone and not (self.place.rules.face_up or self._is_covered)

    @property
    def _offers_skip(self) -> bool:
        """Only once the screen has shown that all people are out, so as not to tell it early."""
        if not self.place.may_skip:
            return False
        shown = self.stage.scene().view
        return all(each.bot or shown.is_out(seat) for seat, each in enumerate(self.place.players))

    def scene(self) -> Scene:
        scene, place = self.stage.scene(), self.place
        warning = save_warning(place.saving) or place.notice or self._notice
        prompt = self._refusal or scene.prompt
        scene = replace(scene, absent=place.absent, stand_ins=place.state.stand_ins)
        return replace(scene, prompt=prompt, warning=warning)
