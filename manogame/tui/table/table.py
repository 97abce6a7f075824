"""The table: it moves from stage to stage, and is the only part of the app that plays moves."""

from dataclasses import replace
from typing import Protocol

from manogame.bots.hints import hint as best_hint
from manogame.engine.moves import Move
from manogame.match.running import Match
from manogame.storage.settings import Settings
from manogame.tui.art.canvas import Target
from manogame.tui.art.gnome import Mood
from manogame.tui.keys import Guard, Key, find_key
from manogame.tui.table.bouncing import Bouncing
from manogame.tui.table.choosing import Choosing
from manogame.tui.table.frames import frames_of, paced
from manogame.tui.table.hand_over import HandOver
from manogame.tui.table.scene import SHORT_NAME_WIDTH, Gnome, Scene, fitted
from manogame.tui.table.stage import Stage
from manogame.tui.table.turn import Turn
from manogame.tui.table.watching import OnlyGnomesLeft, Showing, Thinking
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.narration import briefly, kind_words, no_take_back, since_last_turn
from manogame.words.prompts import gnome_asks
from manogame.words.rulebook import goal
from manogame.words.stories import story_question


class Room(Protocol):
    """What a table needs from the screen that it stands on."""

    def begin(self, stage: Stage) -> None:
        """Draw a new stage, and run it in place of the last one."""

    def draw(self) -> None: ...

    def ring(self) -> None: ...

    def show_help(self) -> None: ...

    def ask_to_leave(self) -> None: ...

    def show_end(self) -> None: ...


class Table:
    def __init__(self, match: Match, settings: Settings, guard: Guard, room: Room) -> None:
        self.match, self.settings, self.guard, self.room = match, settings, guard, room
        self.names, self.short_names = fitted(match.names), fitted(match.names, SHORT_NAME_WIDTH)
        self.skips_to_end = False
        self.is_finished = False  # the last move has been shown, and no stage follows
        self._watches_gnomes = False
        self.notice = self._refusal = ""  # both go with the next key
        self.stage = self._next_stage()

    # From stage to stage

    def enter(self, stage: Stage) -> None:
        self.stage = stage
        self.room.begin(stage)

    def carry_on(self) -> None:
        """Go to whatever the game needs next."""
        self.guard.arm()
        if self.match.is_over:
            self.is_finished = True
            self.room.show_end()
        else:
            self.enter(self._next_stage(mid_turn=True))

    def _next_stage(self, mid_turn: bool = False) -> Stage:
        if self.match.mover is None:
            asks = self.match.asks_to_skip and not self._watches_gnomes
            return OnlyGnomesLeft(self) if asks else Thinking(self)
        bouncing = self.match.public_view().bounce is not None
        if self.match.hands_over and not (bouncing and mid_turn):
            return HandOver(self)
        return Bouncing(self, private=False) if bouncing else Turn(self)

    def uncover(self) -> None:
        self.guard.arm()  # the turn may have a button where the hand-over's was
        bouncing = self.match.public_view().bounce is not None
        self.enter(Bouncing(self, private=True) if bouncing else Turn(self))

    def cover(self) -> None:
        """Hide the hand, if one is open and there is anyone to hide it from."""
        if self.match.hands_over and isinstance(self.stage, Choosing | HandOver):
            self.enter(HandOver(self))

    def leave_to_gnomes(self, skip: bool) -> None:
        self.match.leave_to_gnomes(skip)
        self.carry_on()

    # Moves

    def play(self, *moves: Move, shown: bool = True) -> None:
        """Play and save the moves, and only then show the last of them."""
        by_gnome = self.match.mover is None
        self.match.play(*moves) if moves else self.match.ready()
        news = list(iter(self.match.take_news, None))
        if not news:
            self.carry_on()
            return
        step, before, _after = news[-1]
        if self.settings.bell and step.loser is not None:
            self.room.ring()
        frames = frames_of(step, before, self.match.public_view(), self.names, by_gnome)
        frames = paced(frames if shown else [], self.settings.animation, by_gnome)
        if frames:
            self.enter(Showing(self, frames))
        else:
            self.carry_on()

    def objection(self, move: Move) -> str | None:
        """Why a legal move should not be played. Only the lesson ever has a reason."""
        return None

    def hint(self, after: Move | None) -> tuple[Move, str]:
        hint = best_hint(self.stage.view)
        return hint.move, explain_hint(hint, self.names)

    def _take_back(self) -> None:
        if self.match.take_back():
            self._watches_gnomes = self.skips_to_end = False
            self.carry_on()
        else:
            self.stage.stray()
            self._refusal = no_take_back(self.match)

    # Input

    def keys(self) -> list[Key]:
        keys = self.stage.keys()
        if self.stage.help():
            offered = self.match.allows_take_back and self.match.public_view().history.last
            keys.append(Key("u", self._take_back, _("take back") if offered else ""))
            keys.append(Key("question_mark", self.room.show_help, _("help")))
        return [*keys, Key("q", self.room.ask_to_leave, _("leave"))]

    def press(self, target: Target) -> None:
        """Take a key by its name, or a click on a hole."""
        self.notice = self._refusal = ""
        if isinstance(target, int):
            self.stage.touch(target)
        elif key := find_key(self.keys(), target):
            key.action()
        else:
            self.stage.stray()

    # What all stages show, from the public view alone

    def scene(self) -> Scene:
        scene = self.stage.scene()
        warning = save_warning(self.match.saving) or self.notice
        return replace(scene, prompt=self._refusal or scene.prompt, warning=warning)

    @property
    def mover(self) -> str:
        return self.names[self.match.public_view().current or 0]

    def news(self, with_goal: bool = True) -> tuple[str, ...]:
        """What has happened since the mover's last turn, or else the goal of the game."""
        view = self.match.public_view()
        if with_goal and all(step.seat not in self.match.seats for step in view.history):
            return tuple(goal(view.rules))
        steps = since_last_turn(view.history, view.current or 0)
        return tuple(line for step in steps for line in briefly(step, self.short_names))

    def talk(self, in_bubble: bool = False) -> str:
        """What the gnome has to say: comfort for whoever is out first, or a story question."""
        view = self.match.public_view()
        comfort = view.history.last and kind_words(view.history.last, self.match, self.names)
        question = story_question(view) if self.settings.stories else None
        return comfort or (question and (question if in_bubble else gnome_asks(question))) or ""

    def gnome(self) -> Gnome:
        last = self.match.public_view().history.last
        mood = Mood.SORRY if last and last.loser is not None else Mood.CALM
        return Gnome(mood, self.talk(in_bubble=True))
