"""One game in lines of text: turns, hand-overs, and the words that work at a prompt."""

from collections.abc import Callable

from manogame.engine.events import Step
from manogame.engine.moves import Move
from manogame.engine.problems import IllegalMove
from manogame.match.running import Match
from manogame.plain.console import Console
from manogame.plain.signals import Suspended, sleep, undisturbed
from manogame.plain.story import tell_ending
from manogame.storage.settings import Settings
from manogame.words import aloud, prompts
from manogame.words.afterword import kind_words, no_take_back, save_warning
from manogame.words.hints import explain_hint
from manogame.words.narration import since_last_turn, tell
from manogame.words.problems import explain
from manogame.words.rulebook import goal
from manogame.words.stories import story_question


class _TakenBack(Exception):
    """The position has changed under a prompt."""


class Table:
    """A screen reader says every line, so nothing is said again while it is still on the screen.

    A pipe has no hand-over and anyone may read its output, so there a secret is said only when
    a line asks for it.
    """

    def __init__(self, match: Match, settings: Settings, console: Console) -> None:
        self._match, self._settings, self._console = match, settings, console
        self._hands_over = match.has_hand_over and console.has_keyboard
        self._news = _last_turn(list(match.public_view().history))
        self._seated: set[int] = set()  # who has had a turn since the program started
        self._is_board_due = True
        self._listed: list[Move] = []  # the numbered moves that are still on the screen
        self._warning: str | None = None
        self._cleared_in = self._news[-1].turn if self._news else 0  # earlier turns are wiped
        self._is_watching = not console.has_keyboard

    def play(self) -> None:
        """Return when the game is over. Raises `Leaving` or `WrongLine`."""
        self._welcome()
        while not self._match.is_over:
            try:
                self._tell_news()
                if self._match.is_humans_turn:
                    self._humans_move()
                else:
                    self._gnomes_move()
            except _TakenBack:
                self._is_board_due = True
            except Suspended:
                self._cover()
                sleep()
        self._tell_news()
        self._console.say("", *tell_ending(self._match.replay()))

    def _welcome(self) -> None:
        match, say = self._match, self._console.say
        view = match.public_view()
        say(*aloud.table(match.players, match.rules))
        if not self._news:
            say(*goal(match.rules))
        if match.rules.face_up:
            say(*aloud.colors(view, match.names))
        if not match.humans:
            self._say_board()
        elif self._console.has_keyboard and not match.is_over:
            say(prompts.how_to_get_help())
        if self._hands_over and not self._console.can_clear:
            say(prompts.stays_in_scrollback())

    def _tell_news(self) -> None:
        match, console = self._match, self._console
        while self._news:
            step = self._news.pop(0)
            console.say(*tell(step, match.names))
            if self._settings.bell and step.loser is not None:
                console.ring()
            if comfort := kind_words(step, match, match.names):
                console.say(comfort)
        warning = save_warning(match)
        if warning and warning != self._warning:
            console.say(warning)
        self._warning = warning

    # Turns

    def _gnomes_move(self) -> None:
        match = self._match
        if match.humans_are_out and not self._is_watching:
            self._is_watching = self._wait_for(prompts.watch_or_skip(), "1", "2") == "1"
            if not self._is_watching:
                while not match.is_over:
                    self._make(match.gnome_move())
                self._news = _last_turn(self._news)
                return
        self._make(match.gnome_move())

    def _humans_move(self) -> None:
        match, console = self._match, self._console
        view = match.private_view()
        assert view.seat is not None
        is_opening = view.bounce is None or view.seat not in self._seated
        if is_opening:
            console.say("", prompts.turn(view.turn, match.names[view.seat]))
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
                    console.say(*tell(step, match.names))
        if console.has_keyboard or not match.has_hand_over:
            if view.seat not in self._seated and not match.rules.face_up:
                console.say(aloud.own_color(view))
            if view.bounce and view.legal_moves() == self._listed:
                console.say(prompts.same_list(view.bounce.tries))
            else:
                self._say_moves()
        self._seated.add(view.seat)
        while True:
            line = self._ask(prompts.move_prompt(match.names[view.seat]), is_their_turn=True)
            if self._try(line, view.legal_moves()):
                return

    def _hand_over(self) -> None:
        seat = self._match.private_view().seat
        assert seat is not None
        self._console.drop_pending()
        self._wait_for(prompts.hand_over(self._match.names[seat], seat + 1), str(seat + 1))
        self._console.uncover()

    def _try(self, line: str, moves: list[Move]) -> bool:
        """Play a move, given in notation or by its number, or else say why not."""
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        if line.isdecimal() and line not in numbered:
            self._console.refuse(prompts.no_such_number(len(moves)))
            return False
        try:
            self._make(numbered.get(line, line))
        except IllegalMove as illegal:
            self._console.refuse(explain(illegal))
            return False
        self._cover()
        return True

    def _make(self, move: Move | str) -> None:
        with undisturbed():
            self._news.append(self._match.play(move))

    def _cover(self) -> None:
        if self._console.shows_secret:
            self._is_board_due, self._listed, self._warning = True, [], None
            self._cleared_in = self._news[-1].turn if self._news else self._match.public_view().turn
            self._console.cover()

    # Prompts

    def _wait_for(self, prompt: str, *answers: str) -> str:
        while (line := self._ask(prompt, is_their_turn=False)) not in answers:
            self._console.say(prompts.not_awaited(answers))
        return line

    def _ask(self, prompt: str, is_their_turn: bool) -> str:
        """The next line that is neither blank nor one of the words, which it obeys."""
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
        view = self._match.public_view()
        self._console.say(*aloud.board(view), aloud.balls_left(view))
        self._is_board_due = False

    def _say_help(self) -> None:
        self._console.say(*prompts.help_lines())

    def _say_hands(self) -> None:
        self._console.say(*aloud.hands(self._match.private_view(), self._match.names))

    def _say_colors(self) -> None:
        self._console.say(*aloud.colors(self._match.private_view(), self._match.names))

    def _say_moves(self) -> None:
        view = self._match.private_view()
        self._console.say(*aloud.moves(view))
        self._listed = view.legal_moves()

    def _say_hint(self) -> None:
        hint = self._match.hint()
        number = self._match.private_view().legal_moves().index(hint.move) + 1
        self._console.say(prompts.hint(number, hint.move, explain_hint(hint, self._match.names)))

    def _take_back(self) -> None:
        with undisturbed():
            is_taken_back = self._match.take_back()
        if is_taken_back:
            self._console.say(prompts.taken_back())
            raise _TakenBack
        self._console.say(no_take_back(self._match))


def _last_turn(steps: list[Step]) -> list[Step]:
    return [step for step in steps if step.turn == steps[-1].turn]
