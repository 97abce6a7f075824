"""The table: it takes input, time and news, and alone applies what its stages answer."""

from dataclasses import replace
from typing import assert_never

from manogame.engine.moves import Move
from manogame.match.place import Announcement, Place
from manogame.storage.settings import Settings
from manogame.tui.art.canvas import Target
from manogame.tui.art.scene import Scene
from manogame.tui.keys import Guard, Key, find_key
from manogame.tui.table.bouncing import Bouncing
from manogame.tui.table.clips import clips_of, paced
from manogame.tui.table.company import Company
from manogame.tui.table.hand_over import HandOver
from manogame.tui.table.stage import Cue, GoTo, Outcome, PlayMoves, Request, Stage, answering
from manogame.tui.table.turn import Turn
from manogame.tui.table.watching import OnlyGnomesLeft, Showing, Waiting
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.narration import no_take_back


class Table:
    """It has no clock and no screen. What it needs from a screen waits in `requests`."""

    def __init__(self, place: Place, settings: Settings, guard: Guard, notice: str = "") -> None:
        self.place, self.company = place, Company(place, settings, guard)
        self.requests: list[Request] = []
        self._notice, self._refusal = notice, ""  # both go with the next key
        self._position: object = self._present_position()
        self.stage = self._next_stage(mid_turn=False)

    # What comes in

    def press(self, target: Target) -> None:
        """Take a key by its name, or a click on a hole."""
        self._notice = self._refusal = ""
        if isinstance(target, int):
            self.apply(self.stage.touch(target))
        elif key := find_key(self.keys(), target):
            self.apply(key.action())
        else:
            self.apply(self.stage.stray())

    def tick(self, seconds: float) -> None:
        self.apply(self.stage.tick(seconds))

    def catch_up(self) -> None:
        """Follow what has changed at the place. A move that is being shown is finished first."""
        if not self.stage.is_behind and self._position != self._present_position():
            self.apply(Cue.CARRY_ON)

    # Outcomes

    def apply(self, outcome: Outcome) -> None:
        match outcome:
            case None:
                return
            case Request():
                self.requests.append(outcome)
                return
            case GoTo(stage):
                self.stage = stage
            case PlayMoves(moves):
                self._play(moves)
            case Cue():
                self._follow(outcome)
            case _:
                assert_never(outcome)
        self.company.guard.arm()  # the key that led here must not run on

    def _follow(self, cue: Cue) -> None:
        match cue:
            case Cue.ASK_AGAIN:
                pass
            case Cue.CARRY_ON:
                self._carry_on()
            case Cue.COVER:
                if self.place.hands_over and self.stage.help() and not self.stage.is_behind:
                    self.stage = self._next_stage(mid_turn=False)
            case Cue.LET_OTHERS_MOVE:
                self.place.ready()
                self.catch_up()
            case Cue.WATCH_GNOMES | Cue.SKIP_GNOMES:
                self.place.leave_to_gnomes(skip=cue is Cue.SKIP_GNOMES)
                self._carry_on()
            case Cue.TAKE_BACK:
                self._take_back()
            case _:
                assert_never(cue)

    def _play(self, moves: tuple[Move, ...]) -> None:
        """A remote place announces the moves later. Until then the table waits."""
        self.place.play(*moves)
        self.stage, self._position = Waiting(self.company, may_ask=False), None
        if news := self.place.take_news():
            self._carry_on(news)

    def _take_back(self) -> None:
        if self.place.take_back():
            self._carry_on()
        else:
            self.apply(self.stage.stray())
            self._refusal = no_take_back(self.place)

    # From stage to stage

    def _present_position(self) -> object:
        return self.place.view(None).history.last, self.place.seats, self.place.players

    def _carry_on(self, news: Announcement | None = None) -> None:
        """Show the next step that has been announced, or else go to what the game needs."""
        self._position = self._present_position()
        while news := news or self.place.take_news():
            if showing := self._showing(news):
                self.stage = showing
                return
            news = None
        if self.place.is_over:
            self.stage = Waiting(self.company, may_ask=False)
            self.requests.append(Request.END)
        else:
            self.stage = self._next_stage(mid_turn=True)

    def _showing(self, news: Announcement) -> Stage | None:
        settings, by_others = self.company.settings, news.step.seat not in self.place.seats
        if settings.bell and news.step.loser is not None:
            self.requests.append(Request.BELL)
        clips = paced(clips_of(news, self.company.names, by_others), settings.animation, by_others)
        return Showing(self.company, clips) if clips else None

    def _next_stage(self, mid_turn: bool) -> Stage:
        company = self.company
        if self.place.mover is None:
            return OnlyGnomesLeft(company) if self.place.asks_to_skip else Waiting(company)
        if self.place.public_view().bounce is None:
            turn = Turn(company)
            return HandOver(company, turn) if self.place.hands_over else turn
        if self.place.hands_over and not mid_turn:
            return HandOver(company, Bouncing(company, private=True))
        return Bouncing(company, private=False)

    # What goes out

    def keys(self) -> list[Key[Outcome]]:
        keys = self.stage.keys()
        if self.stage.help():
            offered = self.place.allows_take_back and self.place.public_view().history.last
            keys.append(Key("u", answering(Cue.TAKE_BACK), _("take back") if offered else ""))
            keys.append(Key("question_mark", answering(Request.HELP), _("help")))
        return [*keys, Key("q", answering(Request.LEAVE), _("leave"))]

    def scene(self) -> Scene:
        scene = self.stage.scene()
        warning = self.place.notice or save_warning(self.place.saving) or self._notice
        return replace(scene, prompt=self._refusal or scene.prompt, warning=warning)
