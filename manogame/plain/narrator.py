"""What plain mode tells of a game. It says a secret only from a view that it is handed."""

from contextlib import suppress
from dataclasses import replace

from manogame.bots.hints import hint
from manogame.engine.events import Gone, Lifted, Step, Won
from manogame.engine.view import View
from manogame.evening.place import Place
from manogame.plain.console import Console
from manogame.plain.story import tell_ending
from manogame.review.replay import Replay
from manogame.showing import gnome, moments, offers
from manogame.showing.privacy import Privacy
from manogame.storage.problems import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words import aloud
from manogame.words.evening import seat_names, winner_line
from manogame.words.hints import explain_hint
from manogame.words.language import _
from manogame.words.leaving import send_game
from manogame.words.narration import kind_words, since_last_turn
from manogame.words.rulebook import goal


class Narrator:
    """Tells one game as it goes on, and repeats nothing that is still on the screen."""

    def __init__(self, place: Place, settings: Settings, console: Console) -> None:
        self._place, self.settings, self._console = place, settings, console
        steps = list(place.view(None).history) if place.has_begun else []
        last_turn = steps[-1].turn if steps else 0
        self._told = sum(step.turn < last_turn for step in steps)  # a resumed game retells one turn
        self._known = len(steps)  # earlier steps are no surprise
        self._talked_in = 0  # the last turn in which the gnome had his say
        self.skips = False

    def welcome(self) -> None:
        place, console, say = self._place, self._console, self._console.say
        say(*aloud.introduction(place.players, place.rules))
        if not self._known:
            say(*goal(place.rules))
        if place.rules.face_up:
            say(*aloud.colors(place.public_view(), place.names))
        if not place.seats:
            self.say_board()
        elif console.has_keyboard and not place.is_over:
            say(_("To move, type a number from the list. You can also type board, help or quit."))
            if place.rules.open_hands:
                say(_("For everyone's cards, type hand."))
        if Privacy.of(place).is_shared and console.has_keyboard and not console.can_clear:
            say(_("This screen cannot be cleared, so cards stay in the scrollback. No peeking!"))

    def catch_up(self) -> None:
        """Tell every step that is new. Lines take no time to show, so none is skipped for haste."""
        view = self._place.public_view()
        after = {news.step: news.after for news in iter(self._place.take_news, None)}
        steps = list(view.history)
        if self.skips:
            self._told = max(self._told, len(steps) - (view.winner is not None))
        for step in steps[self._told :]:
            self._tell(step, after.get(step, view))
            self._told += 1
        self._told = len(steps)  # a take-back leaves fewer
        if self.settings.stories and not self.skips and view.turn != self._talked_in:
            self._talked_in = view.turn
            self._let_gnome_talk(view)
        if view.winner is not None and self._console.is_new("ending"):
            self._tell_ending()

    def _tell(self, step: Step, after: View) -> None:
        place, console = self._place, self._console
        is_live = console.has_keyboard and self._told >= self._known
        looked_away = Privacy.of(place) is Privacy.HANDS and step.seat in place.seats
        if is_live and step.event(Gone) and looked_away:
            console.drop_pending()
            console.ask(_("Everyone, look! A last ball is about to drop. Press Enter:"))
        elif is_live and step.event(Gone):
            console.say(_("Everyone, look! A last ball is about to drop."))
        self._say_step(step, after)
        if is_live and step.event(Lifted) and looked_away:  # the prompt for the aim is the wait
            call = _("{name} is about to throw!").format(name=place.names[step.seat])
            console.say(_("Everyone, look!") + " " + call)
        if self.settings.bell and step.loser is not None:
            console.ring()
        if comfort := kind_words(step, place, place.names):
            console.say(comfort)

    def _say_step(self, step: Step, after: View) -> None:
        lines = list(moments.in_words(step, after, seat_names(self._place)))
        if step.event(Won):
            lines[-1] = winner_line(self._place)
        self._console.update(step, *lines)

    def _let_gnome_talk(self, view: View) -> None:
        if talk := gnome.talk(view, self._place.names, asks=len(self._place.people) > 1):
            line = _("The gnome says: {words}")
            if talk.is_question:
                line = _("The gnome asks: {words} (x: no more)")
            self._console.say(line.format(words=talk.words))

    def _tell_ending(self) -> None:
        place, console = self._place, self._console
        console.forget_secret()
        console.say("", *tell_ending(Replay(place.record)))
        if console.is_terminal and place.code:  # after a rematch, leaving gives the later game's
            console.say(send_game(place.code))

    # A turn at this screen

    def open_turn(self, view: View) -> None:
        """Say whose turn it is, and how the board stands."""
        assert view.current is not None
        name = self._place.names[view.current]
        self._console.say("", _("Turn {number}: {name}.").format(number=view.turn, name=name))
        if not self.say_due_board():
            self._console.say(aloud.balls_left(view))

    def say_due_board(self) -> bool:
        """Say the board if the screen has none. False if it has."""
        if is_due := self._console.is_new("board"):
            self.say_board()
        return is_due

    def retell(self, view: View) -> None:
        """Tell the mover those turns since their last one that were cleared away."""
        assert view.current is not None
        for step in since_last_turn(view.history, view.current):
            self._say_step(step, view)

    def offer(self, view: View) -> None:
        if self._console.is_new("list", view.legal_moves()) or not view.bounce:
            self.say_moves(view)
        else:
            again = _("Tries left: {count}. Choose from the same list.")
            self._console.say(again.format(count=view.bounce.tries))

    # Answers to words

    def say_board(self) -> None:
        view = self._place.public_view()
        self._console.is_new("board")
        self._console.say(*aloud.board(view), aloud.balls_left(view))

    def say_moves(self, view: View) -> None:
        self._console.say(*aloud.moves(view))
        for number, move in enumerate(view.legal_moves(), 1):
            if (caution := offers.caution(view, move)) and caution.is_guarded:
                self._console.say(f"{number}) {move}: {caution.words}")

    def say_hint(self, view: View) -> None:
        advice = hint(view)
        number = view.legal_moves().index(advice.move) + 1
        reason = explain_hint(advice, self._place.names)
        line = _("Hint: {number}) {move}. {reason}")
        self._console.say(line.format(number=number, move=advice.move, reason=reason))

    def stop_stories(self) -> None:
        self.settings = replace(self.settings, stories=False)
        with suppress(FileProblem):
            save_settings(self.settings)
        self._console.say(_("The gnome will keep quiet."))
