"""The table: it takes input and time, follows the game, and applies each stage's outcome."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from manogame.engine.events import Gone
from manogame.engine.guesses import Guess
from manogame.engine.problems import Problem
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.showing.privacy import Privacy, owed_a_look
from manogame.storage.settings import Settings
from manogame.tui.art.canvas import Target
from manogame.tui.art.scene import Scene, Standings
from manogame.tui.keys import Key, RepeatGuard, find_key
from manogame.tui.table.hand_over import ColorLook, HandOver
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Request, Stage, TableState
from manogame.tui.table.turn import Bouncing, Turn
from manogame.tui.table.watching import Busy, OnlyGnomesLeft, Waiting, show_step
from manogame.words.evening import score_line
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.narration import no_take_back
from manogame.words.problems import explain

_MOST_BEHIND = 6  # steps: a screen that is further behind skips to the last one


class Table:
    """One game at one screen. It has no clock and draws nothing.

    It counts the steps that it has shown, and reads the rest from the client. What it needs from
    the screen waits in `requests`, and whatever must be awaited in `work`.
    """

    def __init__(
        self, client: Client, settings: Settings, guard: RepeatGuard, notice: str = ""
    ) -> None:
        self.client, self.state = client, TableState(client, settings, guard)
        self.requests: list[Request] = []
        self.is_finished = False  # the last move has been shown, or another game is dealt
        self._notice, self._refusal = notice, ""  # the next key clears both
        self._game_number, self._shown = client.game_number, self._steps_made()
        self._seats, self._privacy = client.own_seats, Privacy.of(client)
        self._is_covered = self._privacy is Privacy.ONLOOKERS
        self._owed_a_look = owed_a_look(client)
        self._watch_or_skip: Cue | None = None  # the answer, once only gnomes are left
        self._own_guess: Guess | None = None  # the evening drops one on the mover's own ball
        self._looked_away = False  # whether our last move was chosen in private
        self.names, self._standings = client.names, Standings()
        self.stage: Stage = Waiting(self.state)
        self._carry_on(mid_turn=False)

    # What comes in

    def press(self, target: Target) -> bool:
        """Take a key by its name, or a click on a hole. False if it means nothing here."""
        self._notice = self._refusal = ""
        if self._is_outdated:  # it was meant for a screen that no longer holds
            self.apply(Cue.CARRY_ON)
        elif isinstance(target, int):
            self.apply(self.stage.touch(target))
        elif key := find_key(self.keys(), str(target)):
            self.apply(key.action())
        elif outcome := self.stage.other_input():
            self.apply(outcome)
        else:
            return False
        return True

    def tick(self, seconds: float) -> None:
        self.apply(self.stage.tick(seconds))

    def catch_up(self) -> None:
        """Follow what has changed in the evening."""
        self._update_standings()
        if self._is_outdated:
            self.apply(Cue.CARRY_ON)

    def cover(self) -> None:
        """Hide everything private, also from passers-by, until Space is pressed."""
        self.apply(Cue.COVER_ALL if self._shows_a_lone_secret else Cue.COVER)

    async def work(self) -> None:
        """Do the present stage's work, if it has any. A stage that has been left gets no answer."""
        stage, work, self.stage.work = self.stage, self.stage.work, None
        if work is None:
            return
        try:
            outcome = await work() or Cue.CARRY_ON
        except Problem as problem:  # a guest may just have lost the seat
            self._refusal, outcome = explain(problem), Cue.CARRY_ON
        if self.stage is stage:
            self.apply(outcome)

    @property
    def is_next_game(self) -> bool:
        return self.client.game_number != self._game_number

    @property
    def _is_outdated(self) -> bool:
        """Whether the game has left the stage behind. A move that is sent or shown may finish."""
        if self.stage.is_behind or isinstance(self.stage, Busy):
            return self.client.own_seats != self._seats and not self.is_next_game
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
            case PlayMoves():
                self._own_guess, self._looked_away = outcome.guess, self.stage.is_private
                note = _("Your move is on its way to the host...")
                play = partial(self.client.play, *outcome.moves, guess=outcome.guess)
                self.stage = Busy(self.stage, play, note)
            case Cue():
                self._follow(outcome)
            case _:
                assert_never(outcome)
        self.state.guard.arm()  # the key that led here must not run on

    def _follow(self, cue: Cue) -> None:
        match cue:
            case Cue.ASK_AGAIN:
                return
            case Cue.COVER:
                self.stage.interrupt()
                if self.stage.is_private:
                    self._carry_on(mid_turn=False)
                return
            case Cue.TAKE_BACK if not (self.client.evening and self.client.evening.undo()):
                self.stage.interrupt()
                self._refusal = no_take_back(self.client)
                return
            case Cue.TAKE_BACK:
                self._watch_or_skip = None
            case Cue.COVER_ALL | Cue.UNCOVER:
                self._is_covered = cue is Cue.COVER_ALL
            case Cue.COLOR_SEEN:
                del self._owed_a_look[0]
            case Cue.WATCH_GNOMES | Cue.SKIP_GNOMES:
                self._watch_or_skip = cue
        self._carry_on()

    # From stage to stage

    def _steps_made(self) -> int:
        return len(list(self.client.view(None).history))

    def _present_situation(self) -> object:
        """The facts that decide the stage. When they change, the stage is outdated."""
        client = self.client
        gnomes = [seat.bot for seat in client.seats]
        return client.game_number, self._steps_made(), client.mover, client.own_seats, gnomes

    def _carry_on(self, mid_turn: bool = True) -> None:
        """Show the next step that has not been shown, or else go to what the game needs."""
        client, made = self.client, self._steps_made()
        self._situation = self._present_situation()
        if self.is_next_game:
            self.is_finished = True
            return
        self._update_standings()
        if client.own_seats != self._seats:
            self._follow_seats()
        self._is_covered &= bool(client.screen_view().hand)  # else there is nothing to cover
        is_skipping = self._watch_or_skip is Cue.SKIP_GNOMES and client.is_playing
        if self._is_covered or is_skipping or self._shown > made:
            self._shown = made
        elif made - self._shown > _MOST_BEHIND:
            self._shown = made - 1
        while self._shown < made:
            self._shown += 1
            if stage := show_step(self.state, self._shown - 1, self._own_guess, self._looked_away):
                step = client.view(None, self._shown).history.last
                if step and step.event(Gone):
                    self._call_everyone()
                self.stage = stage
                return
        was, self._privacy = self._privacy, Privacy.of(client)
        self._is_covered |= self._privacy is Privacy.ONLOOKERS and was is not Privacy.ONLOOKERS
        self.is_finished = client.is_over
        self.stage = self._next_stage(mid_turn)

    def _call_everyone(self) -> None:
        """A last ball draws everyone to the screen, so a lone player's secrets stay covered."""
        self._is_covered = Privacy.of(self.client) is Privacy.ONLOOKERS
        if self.state.settings.bell:
            self.requests.append(Request.BELL)

    def _follow_seats(self) -> None:
        """When seats change hands, skip to the present. Hide the cards of a lone player."""
        client = self.client
        self._is_covered = Privacy.of(client) is Privacy.ONLOOKERS
        have_looked = set(self._seats) - set(self._owed_a_look)
        self._owed_a_look = [seat for seat in owed_a_look(client) if seat not in have_looked]
        self._seats, self._shown = client.own_seats, self._steps_made()
        self._watch_or_skip = None

    def _update_standings(self) -> None:
        """Update the standings, but not after the last move, whose win would show too early."""
        client = self.client
        if client.is_playing and not self.is_next_game:
            self.names, seats = client.names, client.seats
            self._standings = Standings(
                wins=() if self.state.is_lesson else tuple(seat.person.wins for seat in seats),
                score=score_line(client),
                absent=frozenset(at for at, seat in enumerate(seats) if seat.is_absent),
                stand_ins=frozenset(at for at, seat in enumerate(seats) if seat.has_stand_in),
            )

    def _next_stage(self, mid_turn: bool) -> Stage:
        state, client = self.state, self.client
        if self.is_finished:
            return Waiting(state)
        if self._is_covered and (seat := client.screen_view().seat) is not None:
            return HandOver(state, seat, Cue.UNCOVER)
        if self._owed_a_look:
            seat = self._owed_a_look[0]
            return HandOver(state, seat, GoTo(ColorLook(state, seat, Cue.COLOR_SEEN)))
        if (mover := client.mover) is None:
            asks = client.own_seats and self._may_skip(client.view(None))
            return OnlyGnomesLeft(state) if asks and not self._watch_or_skip else Waiting(state)
        choice: Stage
        if client.view(None).bounce:
            choice = Bouncing(state, private=self._privacy is Privacy.HANDS and not mid_turn)
        else:
            choice = Turn(state)
        return HandOver(state, mover, GoTo(choice)) if choice.is_private else choice

    # Keys and scene. They follow from what has been shown, and so tell no outcome early.

    def keys(self) -> list[Key[Outcome]]:
        leave: Key[Outcome] = Key("q", lambda: Request.LEAVE, _("leave"))
        if self.is_next_game:
            return [leave]
        keys, evening, shown = self.stage.keys(), self.client.evening, self.stage.scene().view
        if self._may_skip(shown):
            keys.append(Key("s", lambda: Cue.SKIP_GNOMES, _("skip to the end")))
        if self.stand_ins():
            keys.append(Key("j", lambda: Request.WHO_IS_BACK, _("take over")))
        if self._shows_a_lone_secret:
            keys.append(Key("c", lambda: Cue.COVER_ALL, _("hide")))
        if not self.stage.is_behind:
            keys.append(Key("l", lambda: Request.LOG, _("log"), minor=True))
            if said := self.state.talk(shown):
                caption = _("no questions") if said.is_question else ""
                keys.append(Key("x", lambda: Request.MUTE_GNOME, caption))
        if self.stage.help():
            offered = evening and evening.allows_undo and shown.history.last
            keys.append(Key("u", lambda: Cue.TAKE_BACK, _("take back") if offered else ""))
            keys.append(Key("question_mark", lambda: Request.HELP, _("help")))
        return [*keys, leave]

    def stand_ins(self) -> list[int]:
        """The seats that this keyboard could take back from a gnome."""
        seats = sorted(self._standings.stand_ins) if self.client.evening else []
        return [seat for seat in seats if not self.stage.scene().view.is_out(seat)]

    @property
    def _shows_a_lone_secret(self) -> bool:
        """Whether one person's color is on show all the time, with other people in the game."""
        is_lone = self._privacy in (Privacy.OWN_SCREEN, Privacy.ONLOOKERS)
        return is_lone and self.state.has_two_people and not self._is_covered

    def _may_skip(self, shown: View) -> bool:
        """Whether only gnomes are left, and no other screen is watching them."""
        client = self.client
        if not client.evening or client.host or shown.current is None:
            return False
        return all(seat.bot or shown.is_out(at) for at, seat in enumerate(client.seats))

    def scene(self) -> Scene:
        scene, client = self.stage.scene(), self.client
        notice = save_warning(client.saving) or client.notice or self._notice
        warning = " ".join(filter(None, (notice, scene.warning)))
        prompt = self._refusal or scene.prompt
        return replace(scene, standings=self._standings, prompt=prompt, warning=warning)
