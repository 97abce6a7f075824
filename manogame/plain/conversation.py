"""Plain mode's one loop: tell what is new, and then ask for what is needed or wait for it."""

from contextlib import suppress

from manogame.engine.board import hole_name
from manogame.engine.moves import Aim, Move, Play, Push
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Changed, Console
from manogame.plain.narrator import Narrator
from manogame.plain.prompter import Prompter
from manogame.showing.privacy import Privacy, owed_a_look
from manogame.storage.settings import Settings
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.pieces import listed
from manogame.words.problems import explain


class Conversation:
    """Follows a place until its next deal: through the first lobby, or a game and the time after.

    After every change it looks at the place afresh, so any prompt may be begun again.
    Anyone may read a pipe's output, so a pipe is told a secret only when a line asks for it.
    """

    def __init__(self, place: Place, settings: Settings, console: Console) -> None:
        self._place, self._console = place, console
        self._narrator = Narrator(place, settings, console)
        self._prompter = Prompter(place, console, self._narrator)
        self._curtain = self._prompter.curtain
        self._greeted: set[int] = set()  # who need not be told their color again
        self._was_connected = True

    @property
    def settings(self) -> Settings:
        """With any change that was asked for at a prompt."""
        return self._narrator.settings

    def follow(self) -> bool:
        """True once the next game is dealt, and False if there is none to stay for.

        Raises `Leaving`, `WrongLine`, `Renaming`, or the `Problem` that has cut a game short.
        """
        place, console = self._place, self._console
        place.listen(console.changed.set)
        console.forget()
        if place.has_begun:
            self._narrator.welcome()
        while True:
            with suppress(Changed):
                self._catch_up()
                is_latecomer = place.state.next and place.state.me and not place.state.was_dealt
                if place.is_over and not (console.is_terminal or is_latecomer):
                    return False
                if place.has_next_game or place.is_cut_off:
                    return place.has_next_game
                self._prompter.people.catch_up()
                self._take_part()

    def _catch_up(self) -> None:
        place, console = self._place, self._console
        console.changed.clear()
        place.refresh()
        if place.has_begun:
            self._narrator.catch_up()
        if place.state.problem and not place.is_over:
            raise place.state.problem
        if place.state.is_connected and not self._was_connected:
            console.say(_("You are connected again."))
        self._was_connected = place.state.is_connected
        console.update("saving", save_warning(place.saving))
        console.update("notice", place.state.notice)
        if place.refusal:
            console.say(place.refusal)
            place.refusal = ""

    def _take_part(self) -> None:
        place, lobby = self._place, self._prompter.lobby
        current = place.view(None).current if place.has_begun else None
        if current is None:
            lobby.catch_up()
            self._wait(_("That does not work here. Type help to see what does."), lobby.prompt)
        elif place.mover is not None:
            self._own_move(place.mover)
        elif current in place.seats:
            self._wait(_("Your move is on its way to the host."))
        else:
            self._others_move(current)

    def _wait(self, why: str, prompt: str = "") -> None:
        """Until something changes. Words work meanwhile, and any other line is told `why` not."""
        if self._console.has_keyboard:
            self._prompter.ask(prompt)
            self._console.say(why)
        else:
            self._console.wait()

    def _others_move(self, mover: int) -> None:
        place, console = self._place, self._console
        if place.asks_to_skip and console.has_keyboard:
            prompt = _("Only gnomes are left. Type 1 to watch the rest, or 2 to skip to the end:")
            self._prompter.leave_to_gnomes(skip=self._prompter.wait_for(prompt, "1", "2") == "2")
        if not place.players[mover].bot and console.is_new("waiting", place.view(None).turn):
            if place.seats and not self._curtain.is_needed:
                self._greet(place.seats[0])
            console.say(_("Waiting for {name}.").format(name=place.names[mover]))
        place.owner.ready()
        if place.may_skip:
            self._wait(_("Only gnomes are left. To skip to the end, type skip."))
        else:
            self._wait(_("It is someone else's turn. You can type board, help or quit."))

    def _own_move(self, seat: int) -> None:
        view = self._place.view(seat)
        self._offer_moves(view, seat)
        prompt = _("{name}, your move:").format(name=self._place.names[seat])
        self._try(self._prompter.ask(prompt), view)

    def _offer_moves(self, view: View, seat: int) -> None:
        place, console, narrator = self._place, self._console, self._narrator
        privacy = Privacy.of(place)
        for other in owed_a_look(place) if console.has_keyboard else ():
            if other not in self._greeted:
                self._curtain.open(other)
                self._greet(other)
                self._curtain.close_when_read()
        is_opening = view.bounce is None or seat not in self._greeted
        if is_opening and console.is_new("turn", view.turn):
            if len(place.seats) > 1 and privacy is not Privacy.HANDS and console.has_keyboard:
                console.drop_pending()  # a number typed twice would play the next person's turn
            narrator.open_turn(view)
        narrator.say_due_board()
        if is_opening and self._curtain.is_closed and privacy is not Privacy.COLORS:
            self._curtain.open(seat)
            narrator.retell(view)
        is_overheard = self._curtain.is_needed and not console.has_keyboard
        if is_overheard or privacy is Privacy.COLORS:
            self._greeted.add(seat)
        self._greet(seat)
        if (place.rules.open_hands or not is_overheard) and console.is_new("moves", view.history):
            narrator.offer(view)

    def _greet(self, seat: int) -> None:
        if seat not in self._greeted and not self._place.rules.face_up:
            self._console.say(aloud.own_color(self._place.view(seat)))
        self._greeted.add(seat)

    def _try(self, line: str, view: View) -> None:
        """Play a move, given in notation, by its number or by its hole, or else say why not."""
        console = self._console
        numbered = {str(number): move for number, move in enumerate(view.legal_moves(), 1)}
        at_hole = {number: move for number, move in numbered.items() if _is_at(move, line)}
        if at_hole and console.has_keyboard:
            if len(at_hole) > 1:
                both = listed(f"{number}) {move}" for number, move in at_hole.items())
                which = _("Both cards can play there. Type a number: {moves}.")
                console.say(which.format(moves=both))
                return
            (line,) = at_hole
        if line.isdecimal() and line not in numbered:
            wrong = _("The moves are numbered from 1 to {count}. To list them, type moves.")
            console.refuse(wrong.format(count=len(numbered)))
            return
        try:
            self._place.play(numbered.get(line, line))
        except IllegalMove as illegal:
            console.refuse(explain(illegal))
            return
        if Privacy.of(self._place).is_shared:
            console.cover()
        console.await_answer()


def _is_at(move: Move, hole: str) -> bool:
    return isinstance(move, Play | Aim | Push) and hole_name(move.hole) == hole.lower()
