"""One game in lines of text: taking turns, waiting for others, and the rematch."""

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.plain.lobby import answer_claims
from manogame.plain.narrator import Narrator
from manogame.plain.prompter import Changed, Prompter
from manogame.plain.signals import Suspended, sleep, undisturbed
from manogame.showing.privacy import Privacy
from manogame.storage.settings import Settings
from manogame.words import aloud, prompts
from manogame.words.narration import tell_score
from manogame.words.problems import explain


class Conversation:
    """Follows a place's game and asks for its moves.

    After every change it looks at the place afresh, so any prompt may be begun again.
    Anyone may read a pipe's output, so a pipe is told a secret only when a line asks for it.
    """

    def __init__(self, place: Place, settings: Settings, console: Console) -> None:
        self._place, self._console = place, console
        self._narrator = Narrator(place, settings, console)
        self._prompter = Prompter(place, console, self._narrator)
        self._curtain = self._prompter.curtain
        self._greeted: set[int] = set()  # who need not be told their color again

    @property
    def settings(self) -> Settings:
        """With any change that was asked for at a prompt."""
        return self._narrator.settings

    def play(self) -> None:
        """Play to the end, and on a terminal wait for the next deal.

        Raises `Leaving` or `WrongLine`.
        """
        place = self._place
        self._narrator.welcome()
        while True:
            try:
                view = self._catch_up()
                answer_claims(place, self._console)
                if place.is_cut_off or place.has_next_game:
                    return
                if view.current in place.seats and place.mover is None:
                    self._wait(prompts.move_is_on_its_way())
                elif view.current in place.seats:
                    self._own_move(view)
                elif view.current is not None:
                    self._others_move(view, view.current)
                elif not self._console.is_terminal:
                    return
                else:
                    self._await_rematch()
            except Changed:
                continue
            except Suspended:
                self._curtain.close()
                sleep()

    def _catch_up(self) -> View:
        self._prompter.changed.clear()
        self._place.refresh()
        view = self._place.public_view()
        self._narrator.catch_up(view)
        return view

    def _others_move(self, view: View, mover: int) -> None:
        place, console = self._place, self._console
        if place.asks_to_skip and console.has_keyboard:
            answer = self._prompter.wait_for(prompts.watch_or_skip(), "1", "2")
            self._prompter.leave_to_gnomes(skip=answer == "2")
        if not place.players[mover].bot and self._narrator.is_new("waiting", view.turn):
            if place.seats and not self._curtain.is_needed:
                self._greet(place.seats[0])
            console.say(prompts.waiting_for(place.names[mover]))
        with undisturbed():
            place.owner.ready()
        self._wait(prompts.not_your_turn(place.may_skip))

    def _wait(self, why: str) -> None:
        """Until the game changes. Words work meanwhile, and any other line is told `why` not."""
        if self._console.has_keyboard:
            self._prompter.ask("")
            self._console.say(why)
        else:
            self._console.wait(self._prompter.changed)

    def _own_move(self, public: View) -> None:
        view = self._place.view(public.current)
        assert view.seat is not None
        self._offer_moves(view, view.seat)
        self._try(self._prompter.ask(prompts.move_prompt(self._place.names[view.seat])), view)

    def _offer_moves(self, view: View, seat: int) -> None:
        place, console, narrator = self._place, self._console, self._narrator
        shares_cards = Privacy.of(place) is Privacy.COLORS
        if shares_cards and console.has_keyboard:
            self._show_new_colors(view)
        is_opening = view.bounce is None or seat not in self._greeted
        if is_opening and narrator.is_new("turn", view.turn):
            if (
                len(place.seats) > 1
                and Privacy.of(place) is not Privacy.HANDS
                and console.has_keyboard
            ):
                console.drop_pending()  # a number typed twice would play the next person's turn
            narrator.open_turn(view)
        narrator.say_due_board()
        if is_opening and self._curtain.is_closed and not shares_cards:
            self._curtain.open(seat)
            narrator.retell(view)
        is_overheard = self._curtain.is_needed and not console.has_keyboard
        if is_overheard or shares_cards:
            self._greeted.add(seat)
        self._greet(seat)
        may_list = place.rules.open_hands or not is_overheard
        if may_list and narrator.is_new("moves", view.history):
            narrator.offer(view)

    def _greet(self, seat: int) -> None:
        if seat not in self._greeted and not self._place.rules.face_up:
            self._console.say(aloud.own_color(self._place.view(seat)))
        self._greeted.add(seat)

    def _show_new_colors(self, view: View) -> None:
        """With open hands, each person who has not moved yet gets one private look."""
        moved = {step.seat for step in view.history}
        for seat in sorted(set(self._place.seats) - moved - self._greeted):
            self._curtain.open(seat)
            self._greet(seat)
            self._curtain.close_when_read()

    def _try(self, line: str, view: View) -> None:
        """Play a move, given in notation, by its number or by its hole, or else say why not."""
        numbered = {str(number): move for number, move in enumerate(view.legal_moves(), 1)}
        at_hole = {number: move for number, move in numbered.items() if _is_at(move, line)}
        if at_hole and self._console.has_keyboard:
            if len(at_hole) > 1:
                self._console.say(prompts.which_move(at_hole))
                return
            (line,) = at_hole
        if line.isdecimal() and line not in numbered:
            self._console.refuse(prompts.no_such_number(len(numbered)))
            return
        try:
            with undisturbed():
                self._place.play(numbered.get(line, line))
        except IllegalMove as illegal:
            self._console.refuse(explain(illegal))
            return
        if Privacy.of(self._place).is_shared:
            self._curtain.close()

    def _await_rematch(self) -> None:
        place = self._place
        prompt = prompts.offer_rematch() if place.controls else prompts.await_rematch()
        word = self._prompter.ask(prompt).lower()
        if word == "review":
            self._narrator.say_review()
        elif word == "rematch" and place.controls:
            place.controls.deal()
        elif word == "reset" and place.controls:
            place.controls.reset_score()
            self._console.say(tell_score(place))


def _is_at(move: Move, hole: str) -> bool:
    return isinstance(move, Play | Aim | Push) and hole_name(move.hole) == hole.lower()
