"""Tells a game in words as it is played."""

from contextlib import suppress
from dataclasses import replace

from manogame.engine.events import Gone, Lifted, Step, Won
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.people import Finale
from manogame.plain.console import Changed, Console, in_background
from manogame.plain.story import tell_ending
from manogame.review.replay import Replay
from manogame.showing import gnome, moments
from manogame.showing.privacy import Privacy, has_onlookers
from manogame.storage.disk import FileProblem
from manogame.storage.settings import Settings, save_settings
from manogame.words import aloud
from manogame.words.evening import score_line, seat_names, winner_line
from manogame.words.language import _
from manogame.words.leaving import send_game
from manogame.words.narration import explain_hint, kind_words, since_last_turn
from manogame.words.rulebook import goal
from manogame.words.story import tell_finale


class Narrator:
    """Tells one game, and repeats nothing that is still on the screen.

    It reads only the onlooker's view. To tell a secret, it must be given a seat's view.
    """

    def __init__(self, client: Client, settings: Settings, console: Console) -> None:
        self._client, self.settings, self._console = client, settings, console
        steps = list(client.view(None).history) if client.game_number else []
        self._told = sum(step.turn < steps[-1].turn for step in steps)  # a resume retells one turn
        self._old_steps = len(steps)  # these are told without suspense
        self._last_talk_turn = 0  # the last turn in which the gnome could speak
        self._is_ending_untold = bool(client.game_number)
        self.skips: bool | None = None  # whether gnomes finish the game untold; None until asked

    def welcome(self) -> None:
        client, console, say = self._client, self._console, self._console.say
        console.forget()
        if not client.game_number:
            return
        players = tuple(seat.player for seat in client.seats)
        say(*aloud.introduction(players, client.rules))
        if not self._old_steps:
            say(*goal(client.rules))
        if client.rules.face_up:
            say(*aloud.colors(client.view(None), client.names))
        if not client.own_seats:
            self.say_board()
        if not console.has_keyboard or client.is_over:
            return
        console.update("score", score_line(client))
        if not client.games:
            say(_("The first to win three games is the champion of the evening."))
        if client.own_seats:
            say(_("To move, type a number from the list. You can also type board, help or quit."))
        if client.rules.open_hands:
            say(_("For everyone's cards, type hand."))
        if Privacy.of(client).is_shared and not console.can_clear:
            say(_("This screen cannot be cleared, so cards stay in the scrollback. No peeking!"))
        is_local = client.evening and client.own_seats and not client.host
        if is_local and not any(seat.has_stand_in for seat in client.seats):
            self._save_settings(
                replace(self.settings, players=players, rules=client.rules)
            )  # for next time

    async def catch_up(self) -> None:
        """Tell every step that is new, then the gnome's remark or the game's ending."""
        client, console = self._client, self._console
        if not client.game_number:
            return
        view = client.view(None)
        steps = list(view.history)
        first, self._told = self._told, len(steps)
        for index, step in enumerate(steps[first:], first):
            if not self.skips or step.event(Won):
                await self._tell(index, step)
        if self.settings.stories and not self.skips and view.turn != self._last_talk_turn:
            self._last_talk_turn = view.turn
            if (talk := gnome.talk(client, view)) and talk.is_question:
                console.say("", _("The gnome asks: {words}").format(words=talk.words))
            elif talk:
                console.say(_("The gnome says: {words}").format(words=talk.words))
        self._is_ending_untold = view.winner is None
        if view.winner is not None and console.is_new("ending"):
            console.shows_secret = False
            await self._tell_ending(Replay.of_client(client), client.finale)

    async def tell_missed_games(self, deals: int) -> None:
        """Tell the endings and any finale that were missed because the host dealt again."""
        client, finale = self._client, self._client.finale
        games = client.recent_games
        end = len(games) - 1 if client.is_over else len(games)
        missed = deals if self._is_ending_untold else deals - 1
        for index in range(max(end - missed, 0), end):
            replay = Replay(games[index].record, earlier=games[:index])
            last = len(replay.steps) - 1
            view, guess = replay.view(last + 1, None), replay.guesses.get(last)
            self._console.say(*moments.in_words(replay.steps[last], view, replay.names, guess))
            await self._tell_ending(replay, finale if index == len(games) - 1 else None)

    async def _tell(self, index: int, step: Step) -> None:
        client, console = self._client, self._console
        is_live = console.has_keyboard and index >= self._old_steps
        looked_away = Privacy.of(client, index) is Privacy.HANDS and step.seat in client.own_seats
        if is_live and step.event(Gone):
            console.cover()
        if is_live and step.event(Gone) and looked_away:
            await console.drop_pending()
            await console.ask(_("Everyone, look! A last ball is about to drop. Press Enter:"))
        elif is_live and step.event(Gone):
            console.say(_("Everyone, look! A last ball is about to drop."))
        self._say_step(index, step)
        if is_live and step.event(Lifted) and looked_away:  # the prompt for the aim is the wait
            call = _("{name} is about to throw!").format(name=client.names[step.seat])
            console.say(_("Everyone, look!") + " " + call)
        if self.settings.bell and step.loser is not None:
            console.ring()
        if comfort := kind_words(step, client, client.names):
            console.say(comfort)

    def _say_step(self, index: int, step: Step) -> None:
        client = self._client
        after, guess = client.view(None, index + 1), client.guesses.get(index)
        lines = list(moments.in_words(step, after, seat_names(client), guess))
        if step.event(Won):
            lines[-1] = winner_line(client)
        self._console.update(step, *lines)

    async def _tell_ending(self, replay: Replay, finale: Finale | None) -> None:
        say = self._console.say
        say("", *await in_background(lambda: list(tell_ending(replay))))
        if self._console.is_terminal and replay.code:  # leaving gives only the last game's code
            say(send_game(replay.code))
        if finale:
            heading, rows, awards = tell_finale(finale)
            row = _("Game {number}, won by {name}: {line}")
            say("", heading)
            for number, (winner, line) in enumerate(rows, 1):
                say(row.format(number=number, name=winner, line=line))
            say(*awards, "")

    # A turn at this screen

    def open_turn(self, view: View) -> None:
        """Say whose turn it is, and how the score and the board stand."""
        assert view.current is not None
        client, console = self._client, self._console
        console.say("", aloud.turn_heading(view.turn, client.names[view.current]))
        if console.has_keyboard and any(person.wins for person in client.people):
            console.update("score", score_line(client))
        if not self.say_board_once():
            console.say(aloud.balls_left(view))

    def say_board_once(self) -> bool:
        """Say the board, unless it is on the screen already. Returns whether it was said."""
        if is_due := self._console.is_new("board"):
            self.say_board()
        return is_due

    def say_board(self) -> None:
        view = self._client.view(None)
        self._console.is_new("board")
        self._console.say(*aloud.board(view), aloud.balls_left(view))

    def retell(self, view: View) -> None:
        """Tell the mover the steps since their last turn that were cleared off the screen."""
        assert view.current is not None
        steps = since_last_turn(view.history, view.current)
        for index, step in enumerate(steps, self._told - len(steps)):
            self._say_step(index, step)

    def offer(self, view: View) -> None:
        if self._console.is_new("list", view.legal_moves()) or not view.bounce:
            self.say_moves(view)
        else:
            again = _("Tries left: {count}. Choose from the same list.")
            self._console.say(again.format(count=view.bounce.tries))

    def say_moves(self, view: View) -> None:
        is_private = self._console.shows_secret or not has_onlookers(self._client)
        self._console.say(*aloud.moves(view, self._client.names, is_private))

    async def answer(self, word: str, view: View) -> None:
        """Say the hands, the colors or a hint. Raises `Changed` if the hint comes too late."""
        client, console = self._client, self._console
        if word != "hint":
            describe = aloud.hands if word == "hand" else aloud.colors
            console.say(*describe(view, seat_names(client)))
            return
        was_private, advice = console.shows_secret, await client.hint()
        if advice is None or console.shows_secret != was_private:  # Ctrl+Z has covered the screen
            raise Changed
        facts = {"move": advice.move, "reason": explain_hint(advice, client.names)}
        number = view.legal_moves().index(advice.move) + 1
        console.say(_("Hint: {number}) {move}. {reason}").format(number=number, **facts))

    def silence_gnome(self) -> None:
        self._save_settings(replace(self.settings, stories=False))
        self._console.say(_("The gnome will keep quiet."))

    def _save_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            with suppress(FileProblem):
                save_settings(settings)
