"""What plain mode tells of a game. It says a secret only from a view that it is handed."""

from contextlib import suppress
from dataclasses import replace

from manogame.bots.hints import hint
from manogame.engine.events import Gone, Step
from manogame.engine.evidence import had_no_choice
from manogame.engine.moves import Move
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.plain.story import tell_ending, tell_review
from manogame.review.replay import Replay
from manogame.review.review import Review
from manogame.showing.privacy import Privacy
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words import aloud, prompts
from manogame.words.hints import explain_hint
from manogame.words.leaving import save_warning, send_game
from manogame.words.narration import kind_words, no_way_out, since_last_turn, tell, tell_score
from manogame.words.review import tell_turning_point
from manogame.words.rulebook import goal
from manogame.words.stories import story_question


class Narrator:
    """It repeats nothing that is still on the screen, since a screen reader says every line."""

    def __init__(self, place: Place, settings: Settings, console: Console) -> None:
        self._place, self.settings, self._console = place, settings, console
        steps = list(place.public_view().history)
        last_turn = steps[-1].turn if steps else 0
        self._told = sum(step.turn < last_turn for step in steps)  # a resumed game retells one turn
        self._known = len(steps)  # earlier steps are no surprise
        self._cleared_in = last_turn  # earlier turns are not on the screen
        self._turn = last_turn  # the turn that was last opened
        self._is_board_due = True
        self._said: dict[str, object] = {}
        self._listed: list[Move] = []  # the numbered moves that are still on the screen
        self._notes: list[str] = []
        self._absent: frozenset[int] = frozenset()
        self._forced: set[int] = set()  # turns in which someone had to push their own last ball
        self._review: Review | None = None
        self.skips = False

    def welcome(self) -> None:
        place, say = self._place, self._console.say
        say(*aloud.introduction(place.players, place.rules))
        if not self._known:
            say(*goal(place.rules))
        if place.rules.face_up:
            say(*aloud.colors(place.public_view(), place.names))
        if not place.seats:
            self.say_board()
        elif self._console.has_keyboard and not place.is_over:
            say(prompts.how_to_get_help())
            if place.rules.open_hands:
                say(prompts.how_to_see_hands())
        if (
            Privacy.of(place).is_shared
            and self._console.has_keyboard
            and not self._console.can_clear
        ):
            say(prompts.stays_in_scrollback())

    def catch_up(self, view: View) -> None:
        """Tell what has happened up to this view, and any news of saving and connections."""
        # The view's own steps are told: another thread may show a move before it announces it.
        while news := self._place.take_news():
            if had_no_choice(*news):
                self._forced.add(news.step.turn)
        steps = list(view.history)
        if self.skips:
            self._told = max(self._told, len(steps) - (view.winner is not None))
        for step in steps[self._told :]:
            self._tell(step)
            self._told += 1
        self._told = len(steps)  # a take-back leaves fewer
        self._tell_notes()
        self._tell_absences()
        if view.winner is not None and self.is_new("ending", view.turn):
            self._tell_ending()

    def _tell(self, step: Step) -> None:
        place, console = self._place, self._console
        if step.event(Gone) and console.has_keyboard and self._told >= self._known:
            self._gather_everyone(step)
        console.say(*tell(step, place.names))
        if self.settings.bell and step.loser is not None:
            console.ring()
        if comfort := kind_words(step, place, place.names):
            console.say(comfort)

    def _gather_everyone(self, step: Step) -> None:
        place, console = self._place, self._console
        if (
            Privacy.of(place) is Privacy.HANDS and step.seat in place.seats
        ):  # the others were looking away
            console.drop_pending()
            console.ask(prompts.last_ball(waits=True))
        else:
            console.say(prompts.last_ball(waits=False))
        if step.turn in self._forced:
            console.say(no_way_out(place.names[step.seat]))

    def _tell_notes(self) -> None:
        notes = [note for note in (save_warning(self._place.saving), self._place.notice) if note]
        self._console.say(*(note for note in notes if note not in self._notes))
        self._notes = notes

    def _tell_absences(self) -> None:
        place, say = self._place, self._console.say
        absent = place.absent
        for seat in sorted(absent - self._absent):
            say(prompts.has_gone(place.names[seat]))
            if place.controls and self._console.has_keyboard and not place.is_over:
                say(prompts.how_to_fill_seat(seat + 1))
        for seat in sorted(self._absent - absent):
            if seat not in place.seats and not place.players[seat].bot:
                say(prompts.is_back(place.names[seat]))
        self._absent = absent

    def _tell_ending(self) -> None:
        console, replay = self._console, Replay(self._place.record)
        console.forget_secret()
        console.say("", *tell_ending(replay))
        self._review = Review(replay)
        for _position in self._review.weigh():
            pass
        if turning_point := tell_turning_point(self._review, replay.names):
            console.say(turning_point)
        if console.is_terminal:
            if replay.code:  # after a rematch, leaving prints only the later game's
                console.say(send_game(replay.code))
            console.say(tell_score(self._place))

    # Turns

    def open_turn(self, view: View) -> None:
        """Say whose turn it is, and how the board stands."""
        assert view.current is not None
        self._turn = view.turn
        self._console.say("", prompts.turn(view.turn, self._place.names[view.current]))
        if self._is_board_due:
            self.say_board()
        else:
            self._console.say(aloud.balls_left(view))
        if self.settings.stories and (question := story_question(view)):
            self._console.say(prompts.gnome_asks(question))

    def retell(self, view: View) -> None:
        """Tell the mover those turns since their last one that were cleared away."""
        assert view.current is not None
        for step in since_last_turn(view.history, view.current):
            if step.turn < self._cleared_in:
                self._console.say(*tell(step, self._place.names))

    def offer(self, view: View) -> None:
        if view.bounce and view.legal_moves() == self._listed:
            self._console.say(prompts.same_list(view.bounce.tries))
        else:
            self.say_moves(view)

    def is_new(self, topic: str, subject: object) -> bool:
        """Whether this is yet to be said on the present screen. Asking counts as saying it."""
        was_said = self._said.get(topic) == subject
        self._said[topic] = subject
        return not was_said

    def start_afresh(self) -> None:
        """Call this when the screen was cleared, or a move was taken back."""
        self._is_board_due, self._cleared_in = True, self._turn
        self._said, self._listed, self._notes = {}, [], []
        self._forced.clear()

    def say_due_board(self) -> None:
        if self._is_board_due:
            self.say_board()

    # Answers to words

    def say_board(self) -> None:
        view = self._place.public_view()
        self._console.say(*aloud.board(view), aloud.balls_left(view))
        self._is_board_due = False

    def say_pushes(self) -> None:
        self._console.say(*aloud.pushes(self._place.public_view(), self._place.names))

    def say_log(self) -> None:
        self._console.say(*aloud.log(self._place.public_view(), self._place.names))

    def say_review(self) -> None:
        """Only once the ending has been told."""
        assert self._review is not None
        for _piece in self._review.work():
            pass
        self._console.say(*tell_review(self._review))

    def stop_stories(self) -> None:
        self.settings = replace(self.settings, stories=False)
        with suppress(FileProblem):
            save_settings(self.settings)
        self._console.say(prompts.no_more_stories())

    def say_help(self) -> None:
        self._console.say(*prompts.help_lines())

    def say_hands(self, view: View) -> None:
        self._console.say(*aloud.hands(view, self._place.names))

    def say_colors(self, view: View) -> None:
        self._console.say(*aloud.colors(view, self._place.names))

    def say_moves(self, view: View) -> None:
        self._console.say(*aloud.moves(view))
        self._listed = view.legal_moves()

    def say_hint(self, view: View) -> None:
        advice = hint(view)
        number = view.legal_moves().index(advice.move) + 1
        reason = explain_hint(advice, self._place.names)
        self._console.say(prompts.hint(number, advice.move, reason))
