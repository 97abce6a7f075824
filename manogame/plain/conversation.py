"""One game in lines of text: turns, hand-overs, and the words that work at a prompt."""

from collections.abc import Callable
from threading import Event

from manogame.bots.hints import hint
from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove
from manogame.match.place import Place
from manogame.plain.console import Console
from manogame.plain.signals import Suspended, sleep, undisturbed
from manogame.plain.story import tell_ending
from manogame.storage.settings import Settings
from manogame.words import aloud, prompts
from manogame.words.hints import explain_hint
from manogame.words.leaving import save_warning
from manogame.words.narration import kind_words, no_take_back, since_last_turn, tell
from manogame.words.problems import explain
from manogame.words.rulebook import goal
from manogame.words.stories import story_question


class _TakenBack(Exception):
    """The position has changed under a prompt."""


class Conversation:
    """Tells a place's game and asks for its moves.

    Nothing is repeated while it is still on the screen, since a screen reader says every line.
    A pipe has no hand-overs, so it is told a secret only when a line asks for it.
    """

    def __init__(self, place: Place, settings: Settings, console: Console) -> None:
        self._place, self._settings, self._console = place, settings, console
        self._hands_over = place.hands_over and console.has_keyboard
        self._news = _last_turn(list(place.public_view().history))
        self._seated: set[int] = set()  # who has had a turn since the program started
        self._is_board_due = True
        self._listed: list[Move] = []  # the numbered moves that are still on the screen
        self._warning: str | None = None
        self._cleared_in = self._news[-1].turn if self._news else 0  # earlier turns are wiped
        self._turn = 0  # the turn that was last asked for
        self._changed = Event()
        place.listen(self._changed.set)

    def play(self) -> None:
        """Return when the game is over. Raises `Leaving` or `WrongLine`."""
        self._welcome()
        while not self._place.is_over:
            try:
                self._tell_news()
                if self._place.mover is not None:
                    self._humans_move()
                else:
                    self._others_move()
            except _TakenBack:
                self._is_board_due = True
            except Suspended:
                self._cover()
                sleep()
        self._tell_news()
        self._console.say("", *tell_ending(self._place.replay()))

    def _welcome(self) -> None:
        place, say = self._place, self._console.say
        view = place.public_view()
        say(*aloud.introduction(place.players, place.rules))
        if not self._news:
            say(*goal(place.rules))
        if place.rules.face_up:
            say(*aloud.colors(view, place.names))
        if not place.seats:
            self._say_board()
        elif self._console.has_keyboard and not place.is_over:
            say(prompts.how_to_get_help())
        if self._hands_over and not self._console.can_clear:
            say(prompts.stays_in_scrollback())

    def _tell_news(self) -> None:
        place, console = self._place, self._console
        while news := place.take_news():
            self._news.append(news.step)
        while self._news:
            step = self._news.pop(0)
            console.say(*tell(step, place.names))
            if self._settings.bell and step.loser is not None:
                console.ring()
            if comfort := kind_words(step, place, place.names):
                console.say(comfort)
        warning = save_warning(place.saving)
        if warning and warning != self._warning:
            console.say(warning)
        self._warning = warning

    # Turns

    def _others_move(self) -> None:
        place = self._place
        if place.asks_to_skip and self._console.has_keyboard:
            answer = self._wait_for(prompts.watch_or_skip(), "1", "2")
            place.leave_to_gnomes(skip=answer == "2")
        with undisturbed():
            place.ready()
        self._changed.wait()
        self._changed.clear()

    def _humans_move(self) -> None:
        place, console = self._place, self._console
        view = place.private_view()
        assert view.seat is not None
        self._turn = view.turn
        is_opening = view.bounce is None or view.seat not in self._seated
        if is_opening:
            console.say("", prompts.turn(view.turn, place.names[view.seat]))
        if self._is_board_due or (is_opening and self._hands_over):
            self._say_board()
        elif is_opening:
            console.say(aloud.balls_left(view))
        if self._settings.stories and (question := story_question(view)):
            console.say(prompts.gnome_asks(question))
        if is_opening and self._hands_over:
            self._hand_over()
            for step in since_last_turn(view.history, view.seat):
                if step.turn < self._cleared_in:
                    console.say(*tell(step, place.names))
        if console.has_keyboard or not place.hands_over:
            if view.seat not in self._seated and not place.rules.face_up:
                console.say(aloud.own_color(view))
            if view.bounce and view.legal_moves() == self._listed:
                console.say(prompts.same_list(view.bounce.tries))
            else:
                self._say_moves()
        self._seated.add(view.seat)
        while True:
            line = self._ask(prompts.move_prompt(place.names[view.seat]), is_their_turn=True)
            if self._try(line, view.legal_moves()):
                return

    def _hand_over(self) -> None:
        seat = self._place.private_view().seat
        assert seat is not None
        self._console.drop_pending()
        self._wait_for(prompts.hand_over(self._place.names[seat], seat + 1), str(seat + 1))
        self._console.uncover()

    def _try(self, line: str, moves: list[Move]) -> bool:
        """Play a move, given in notation or by its number, or else say why not."""
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        if line.isdecimal() and line not in numbered:
            self._console.refuse(prompts.no_such_number(len(moves)))
            return False
        try:
            with undisturbed():
                self._place.play(numbered.get(line, line))
        except IllegalMove as illegal:
            self._console.refuse(explain(illegal))
            return False
        self._cover()
        return True

    def _cover(self) -> None:
        if self._console.shows_secret:
            self._is_board_due, self._listed, self._warning = True, [], None
            self._cleared_in = self._turn
            self._console.cover()

    # Prompts

    def _wait_for(self, prompt: str, *answers: str) -> str:
        while (line := self._ask(prompt, is_their_turn=False)) not in answers:
            self._console.say(prompts.not_awaited(answers))
        return line

    def _ask(self, prompt: str, is_their_turn: bool) -> str:
        """Obey words such as `board`, and return the first other line that is not blank."""
        public: dict[str, Callable[[], None]] = {
            "board": self._say_board,
            "help": self._say_help,
            "undo": self._take_back,
        }
        private: dict[str, Callable[[], None]] = {
            "hand": self._say_hands,
            "color": self._say_colors,
            "moves": self._say_moves,
            "hint": self._say_hint,
        }
        while True:
            line = self._console.ask(prompt)
            word = line.lower()
            if word in public:
                public[word]()
            elif word in private and not is_their_turn:
                self._console.say(prompts.only_on_your_turn())
            elif word in private:
                # Everyone watches a bounce, and its moves are no secret.
                if self._hands_over and not self._console.shows_secret and word != "moves":
                    self._hand_over()
                private[word]()
            elif line:
                return line

    def _say_board(self) -> None:
        view = self._place.public_view()
        self._console.say(*aloud.board(view), aloud.balls_left(view))
        self._is_board_due = False

    def _say_help(self) -> None:
        self._console.say(*prompts.help_lines())

    def _say_hands(self) -> None:
        self._console.say(*aloud.hands(self._place.private_view(), self._place.names))

    def _say_colors(self) -> None:
        self._console.say(*aloud.colors(self._place.private_view(), self._place.names))

    def _say_moves(self) -> None:
        view = self._place.private_view()
        self._console.say(*aloud.moves(view))
        self._listed = view.legal_moves()

    def _say_hint(self) -> None:
        view = self._place.private_view()
        advice = hint(view)
        number = view.legal_moves().index(advice.move) + 1
        reason = explain_hint(advice, self._place.names)
        self._console.say(prompts.hint(number, advice.move, reason))

    def _take_back(self) -> None:
        with undisturbed():
            is_taken_back = self._place.take_back()
        if is_taken_back:
            self._console.say(prompts.taken_back())
            raise _TakenBack
        self._console.say(no_take_back(self._place))


def _last_turn(steps: list[Step]) -> list[Step]:
    return [step for step in steps if step.turn == steps[-1].turn]
