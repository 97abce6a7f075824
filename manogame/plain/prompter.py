"""The words that work at any prompt of a game, such as `board` and `hint`."""

import re
from collections.abc import Callable
from threading import Event

from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.plain.curtain import Curtain
from manogame.plain.narrator import Narrator
from manogame.plain.signals import undisturbed
from manogame.showing.privacy import Privacy
from manogame.words import prompts
from manogame.words.narration import no_take_back

_NUMBER = re.compile(r"0*(\d+) ?[).]?")  # as it is listed, too


class Changed(Exception):
    """The game or the screen has changed under a prompt."""


class Prompter:
    """Asks for lines, and obeys those that are words. The place sets `changed`, from any thread."""

    def __init__(self, place: Place, console: Console, narrator: Narrator) -> None:
        self._place, self._console, self._narrator = place, console, narrator
        self.curtain = Curtain(place, console, narrator, self.wait_for)
        self.changed = Event()
        place.listen(self.changed.set)
        self._public: dict[str, Callable[[], None]] = {
            "board": narrator.say_board,
            "pushes": narrator.say_pushes,
            "log": narrator.say_log,
            "help": narrator.say_help,
            "undo": self._take_back,
            "x": narrator.stop_stories,
        }
        self._private: dict[str, Callable[[View], None]] = {
            "hand": narrator.say_hands,
            "color": narrator.say_colors,
            "moves": narrator.say_moves,
            "hint": narrator.say_hint,
        }

    def wait_for(self, prompt: str, *answers: str) -> str:
        """Ask until the line is one of `answers`. Meanwhile no secret is told."""
        while (line := self.ask(prompt, tells_secrets=False).upper()) not in answers:
            self._console.say(prompts.not_awaited(answers))
        return line

    def ask(self, prompt: str, tells_secrets: bool = True) -> str:
        """The first line that is neither blank nor one of the words. Raises `Changed`."""
        while (line := self._console.ask_until(prompt, self.changed)) is not None:
            word = " ".join(line.lower().split())
            verb, _, whose = word.partition(" ")
            if word in self._public:
                self._public[word]()
            elif word in self._private:
                self._say_private(word, tells_secrets)
            elif verb == "gnome":
                self._give_to_gnome(whose)
            elif verb == "take":
                self._take_seat(whose)
            elif word == "skip" and self._place.may_skip:
                self.leave_to_gnomes(skip=True)
                break
            elif number := _NUMBER.fullmatch(word):
                return number[1]
            elif line:
                return line
        raise Changed

    def leave_to_gnomes(self, skip: bool) -> None:
        self._narrator.skips = skip
        if self._place.controls:
            self._place.controls.leave_to_gnomes(skip)

    def _say_private(self, word: str, tells_secrets: bool) -> None:
        place, say = self._place, self._private[word]
        view = place.private_view()
        if word == "hand" and (place.rules.open_hands or place.rules.face_up):
            say(view)
            return
        is_off_turn = word in ("moves", "hint") and view.seat != view.current
        if not tells_secrets or view.seat is None or is_off_turn:
            self._console.say(prompts.only_on_your_turn())
        elif word == "moves":  # they are listed already, or belong to a bounce that all watch
            say(view)
        elif Privacy.of(place) is Privacy.COLORS and self.curtain.is_closed:
            self.curtain.open(view.seat, prompts.look_away)
            say(view)
            self.curtain.close_when_read()
            raise Changed
        else:
            self.curtain.open(view.seat)
            say(view)

    def _take_back(self) -> None:
        with undisturbed():
            is_taken_back = self._place.controls and self._place.controls.take_back()
        if is_taken_back:
            self._console.say(prompts.taken_back())
            self._narrator.skips = False
            self._narrator.start_afresh()
            raise Changed
        self._console.say(no_take_back(self._place))

    def _give_to_gnome(self, whose: str) -> None:
        place = self._place
        seat = self._choose_seat("gnome", whose, {*place.seats, *place.absent})
        if seat is not None and place.controls:
            if seat in place.seats:
                self.curtain.before_seats_change()
            with undisturbed():
                place.controls.give_seat(seat, to_gnome=True)
            self._console.say(prompts.gnome_plays_for(place.names[seat]))
            raise Changed

    def _take_seat(self, whose: str) -> None:
        place = self._place
        seat = self._choose_seat("take", whose, set(place.absent))
        if seat is not None and place.controls:
            self.curtain.before_seats_change()
            place.controls.give_seat(seat, to_gnome=False)
            self._console.say(prompts.keyboard_plays_for(place.names[seat]))
            raise Changed

    def _choose_seat(self, verb: str, whose: str, seats: set[int]) -> int | None:
        """The seat with this number, or else this name. With no such seat, say which there are."""
        place = self._place
        may_change = place.controls and not place.is_over
        names = {seat: place.names[seat] for seat in sorted(seats) if may_change}
        by_name = {name.lower(): seat for seat, name in names.items()}
        by_number = {str(seat + 1): seat for seat in names}
        seat = (by_name | by_number).get(whose)
        if seat is None:
            self._console.refuse(prompts.which_seat(verb, names))
        return seat
