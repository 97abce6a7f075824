"""The words that work at any prompt, such as `board`. They are the same in every language."""

import re
from collections.abc import Callable, Iterator

from manogame.engine.problems import Problem
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Changed, Console
from manogame.plain.curtain import Curtain
from manogame.plain.lobby import Lobby, give_link
from manogame.plain.narrator import Narrator
from manogame.plain.people import People
from manogame.plain.story import tell_review
from manogame.review.replay import Replay
from manogame.review.review import Review
from manogame.showing.privacy import Privacy
from manogame.words import aloud
from manogame.words.evening import seat_names
from manogame.words.language import N_, _
from manogame.words.narration import no_take_back
from manogame.words.pieces import listed
from manogame.words.problems import explain

GAME_WORDS = {
    "board": N_("say the board"),
    "hand": N_("say my cards"),
    "color": N_("say my color"),
    "moves": N_("list my moves"),
    "pushes": N_("say who has pushed which colors"),
    "log": N_("say every turn so far"),
    "hint": N_("suggest a move"),
}
KEYBOARD_WORDS = {
    "undo": N_("take back my last turn"),
    "gnome Anna": N_("hand a seat to a gnome"),
    "take Anna": N_("play a seat at this keyboard"),
}
LOBBY_WORDS = {
    "add Anna": N_("seat someone new at this keyboard, or someone who is sitting out"),
    "add bot:normal": N_("seat a gnome: easy, normal or hard"),
    "rest Anna": N_("let someone sit out, and keep their wins"),
    "remove Anna": N_("take someone off the table for good"),
    "up Anna": N_("let someone play one seat earlier"),
    "rule": N_("list the rules, which rule open-hands and the like turn on or off"),
    "colors RG": N_("play face up, with a color for each seat: R, Y, G or B"),
    "reset": N_("clear the score"),
}
GUEST_WORDS = {
    "leave": N_("give up my seat, and watch"),
    "sit": N_("take my seat back, or wait for one"),
    "name Anna": N_("join under this name, before my first game"),
}
_NUMBER = re.compile(r"0*(\d+) ?[).]?")  # as it is listed, too


class Prompter:
    """Asks for lines, and obeys those that are words."""

    def __init__(self, place: Place, console: Console, narrator: Narrator) -> None:
        self._place, self._console, self._narrator = place, console, narrator
        self.curtain = Curtain(place, console, self.wait_for)
        self.people, self.lobby = People(place, console), Lobby(place, console)
        self._private: dict[str, Callable[[View], None]] = {
            "hand": lambda view: console.say(*aloud.hands(view, seat_names(place))),
            "color": lambda view: console.say(*aloud.colors(view, seat_names(place))),
            "moves": narrator.say_moves,
            "hint": narrator.say_hint,
        }

    def wait_for(self, prompt: str, *answers: str) -> str:
        """Ask until the line is one of `answers`. Meanwhile no secret is told."""
        while (line := self.ask(prompt, tells_secrets=False).upper()) not in answers:
            wrong = _("That does not work here. Type {answers}, or help.")
            self._console.say(wrong.format(answers=listed(answers)))
        return line

    def ask(self, prompt: str, tells_secrets: bool = True) -> str:
        """The first line that is neither blank nor one of the words. Raises `Changed`."""
        while True:
            line = self._console.ask(prompt, until_changed=True)
            verb, _space, rest = " ".join(line.split()).partition(" ")
            try:
                if self.people.obey(verb.lower(), rest) or self.lobby.obey(verb.lower(), rest):
                    raise Changed
            except Problem as problem:
                self._console.refuse(explain(problem))
                continue
            if line and not self._obey(line.lower(), tells_secrets):
                number = _NUMBER.fullmatch(line)
                return number[1] if number else line

    def _obey(self, word: str, tells_secrets: bool) -> bool:
        """False if it is no word."""
        place, console = self._place, self._console
        match word:
            case "help":
                console.say(*self._help())
            case "x":
                self._narrator.stop_stories()
            case "link" if place.controls and place.is_hosting:
                give_link(place.controls, console)
            case _ if not place.has_begun:
                return False
            case "board":
                self._narrator.say_board()
            case "pushes":
                console.say(*aloud.pushes(place.public_view(), seat_names(place)))
            case "log":
                console.say(*aloud.log(place.public_view(), seat_names(place)))
            case "review" if place.is_over:
                with console.signals.interrupting():
                    review = Review.whole(Replay(place.record))
                console.say(*tell_review(review))
            case "undo":
                self._take_back()
            case "skip" if place.may_skip:
                self.leave_to_gnomes(skip=True)
                raise Changed
            case _ if word in self._private:
                self._say_private(word, tells_secrets)
            case _:
                return False
        return True

    def _help(self) -> Iterator[str]:
        place, words = self._place, {}
        if place.is_playing:
            yield _("To move, type a number from the list, or the move itself, such as:")
            yield "  either:RG c3, joker c3, bounce c3, aim d4, push d3, stay, swap"
            words = GAME_WORDS | KEYBOARD_WORDS if place.controls else dict(GAME_WORDS)
            if place.rules.face_up:  # there is no secret to work out
                del words["pushes"]
        elif place.controls:
            words = dict(LOBBY_WORDS)
        if place.is_hosting:
            words["link"] = N_("say the link for guests")
        elif not place.controls and place.state.next is not None:
            words |= GUEST_WORDS
        words |= {"help": N_("say this again"), "quit": N_("end the program")}
        if place.is_hosting and place.is_over:
            words["quit"] = N_("close the table for good; Ctrl+C only pauses the evening")
        elif place.controls and place.has_begun:
            words["quit"] = N_("leave, with the game saved")
        yield _("You can also type:")
        yield from (f"  {word}: {_(meaning)}" for word, meaning in words.items())

    def leave_to_gnomes(self, skip: bool) -> None:
        self._narrator.skips = skip
        if self._place.controls:
            self._place.controls.leave_to_gnomes(skip)

    def _say_private(self, word: str, tells_secrets: bool) -> None:
        place, say = self._place, self._private[word]
        view = place.private_view()
        is_off_turn = word in ("moves", "hint") and view.seat != view.current
        if word == "hand" and (place.rules.open_hands or place.rules.face_up):
            say(view)
        elif not tells_secrets or view.seat is None or is_off_turn:
            self._console.say(_("That is secret, so it works only on your own turn."))
        elif word == "moves":  # they are listed already, or belong to a bounce that all watch
            say(view)
        elif Privacy.of(place) is Privacy.COLORS and self.curtain.is_closed:
            self.curtain.open(view.seat, all_are_looking=True)
            say(view)
            self.curtain.close_when_read()
            raise Changed
        else:
            self.curtain.open(view.seat)
            say(view)

    def _take_back(self) -> None:
        if self._place.controls and self._place.controls.take_back():
            self._console.say(_("The turn is taken back."))
            self._narrator.skips = False
            self._console.forget()
            raise Changed
        self._console.say(no_take_back(self._place))
