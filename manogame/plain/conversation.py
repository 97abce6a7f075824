"""Plain mode's main loop: tell what is new, and then ask for a move or wait for one."""

import re
from contextlib import suppress

from manogame.engine.board import hole_name
from manogame.engine.guesses import NOBODY, Guess, guess_options
from manogame.engine.moves import Aim, Move, Play, Push, read_move
from manogame.engine.problems import IllegalMove, MoveFault, Problem
from manogame.engine.view import View
from manogame.evening.client import Client
from manogame.evening.people import find
from manogame.plain.commands import Commands
from manogame.plain.console import Changed, Console, as_word
from manogame.plain.narrator import Narrator
from manogame.plain.news import News
from manogame.showing.privacy import Privacy, has_onlookers, owed_a_look
from manogame.storage.settings import Settings
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.leaving import save_warning
from manogame.words.problems import explain
from manogame.words.rulebook import listed

# A move ends in a digit, so whatever follows that is a guess. A number may be typed as "17)".
_MOVE_AND_GUESS = re.compile(r"(.*?\d+) ?[).,）．，]?(?: (.+))?")


class Conversation:
    """Plain mode from one deal to the next: the first lobby, or a game and the time after it.

    After every change it starts again from the top, so any prompt may be asked twice.
    Anyone may read a pipe's output, so a pipe is told a secret only when a line asks for it.
    """

    def __init__(self, client: Client, settings: Settings, console: Console) -> None:
        self._client, self._console = client, console
        self.narrator = Narrator(client, settings, console)
        self._news = News(client, console)
        self._commands = Commands(client, console, self.narrator, self._news)
        self._told_color: set[int] = set()

    async def follow(self) -> bool:
        """Run until the next deal, and return True, or False if there is no game to stay for.

        Raises `Leaving`, `Joining`, `WrongLine`, or a `Problem` if the host is lost.
        """
        client, console, number = self._client, self._console, self._client.game_number
        # A script plays one game, which for a latecomer is the next.
        stays = console.is_terminal or not number or bool(client.me and not client.me.has_played)
        client.listeners.append(console.note_change)
        try:
            self.narrator.welcome()
            while client.game_number == number:
                console.has_changed = False
                with suppress(Changed):
                    await self._catch_up()
                    if client.is_over and (client.problem or not stays):
                        return False
                    await self._take_part()
            await self.narrator.tell_missed_games(client.game_number - number)
            return stays
        finally:
            client.listeners.remove(console.note_change)

    async def _catch_up(self) -> None:
        client, console = self._client, self._console
        self._news.tell_seat_changes()
        await self.narrator.catch_up()
        if console.has_changed:
            raise Changed
        if client.problem and not client.is_over:
            raise client.problem
        console.update("saving", save_warning(client.saving))
        self._news.tell_status()

    async def _take_part(self) -> None:
        client = self._client
        if not client.is_playing:
            self._news.tell_next_game()
            why = _("That does not work here. Type help to see what does.")
            await self._wait(why, self._lobby_prompt())
        elif (seat := client.mover) is not None:
            view = client.view(seat)
            await self._offer_moves(view, seat)
            prompt = _("{name}, your move:").format(name=client.names[seat])
            await self._play(await self._commands.ask(prompt), view)
        else:
            await self._let_others_move()

    def _lobby_prompt(self) -> str:
        client = self._client
        if not client.is_over:
            return _("Lobby:") if client.evening else ""
        if not client.evening:
            return _("Wait for the host to start a rematch, type review to look back, or quit:")
        if client.finale:
            return _("Type start for a new evening, review, help to change anything, or quit:")
        return _("Type rematch to play again, review, help to change anything, or quit:")

    async def _wait(self, why: str, prompt: str = "") -> None:
        """Wait for a change. Commands work meanwhile, and any other line is answered `why`."""
        if self._console.has_keyboard:
            await self._commands.ask(prompt)
            self._console.say(why)
        else:
            await self._console.wait(lambda: self._console.has_changed)

    async def _let_others_move(self) -> None:
        client, console, narrator = self._client, self._console, self.narrator
        view, may_skip = client.view(None), self._commands.may_skip
        assert view.current is not None
        has_people = not all(seat.person.bot for seat in client.seats)
        if not may_skip:
            narrator.skips = None
        elif narrator.skips is None and has_people and console.has_keyboard and not client.host:
            prompt = _("Only gnomes are left. Type 1 to watch the rest, or 2 to skip to the end:")
            narrator.skips = await self._commands.ask_for(prompt, "1", "2") == "2"
        if not client.seats[view.current].bot and console.is_new("waiting", view.turn):
            if client.own_seats and not has_onlookers(client):
                self._tell_color(client.screen_view())
            console.say(_("Waiting for {name}.").format(name=client.names[view.current]))
        if client.evening and (narrator.skips or not client.host):
            await client.evening.let_gnome_move()
        elif may_skip:
            await self._wait(_("Only gnomes are left. To skip to the end, type skip."))
        else:
            await self._wait(_("It is someone else's turn. You can type board, help or quit."))

    async def _offer_moves(self, view: View, seat: int) -> None:
        client, console, narrator = self._client, self._console, self.narrator
        privacy = Privacy.of(client)
        for other in owed_a_look(client) if console.has_keyboard else ():
            if other not in self._told_color:
                await self._commands.hand_over(other)
                self._tell_color(client.view(other))
                await self._commands.hide_when_read()
        is_opening = view.bounce is None or seat not in self._told_color
        if is_opening and console.is_new("turn", view.turn):
            if len(client.own_seats) > 1 and privacy is not Privacy.HANDS and console.has_keyboard:
                await console.drop_pending()  # a number typed twice would play the next turn too
            narrator.open_turn(view)
        narrator.say_board_once()
        if is_opening and self._commands.needs_hand_over and privacy is not Privacy.COLORS:
            await self._commands.hand_over(seat)
            narrator.retell(view)
        is_overheard = has_onlookers(client) and not console.has_keyboard
        if is_overheard or privacy is Privacy.COLORS:
            self._told_color.add(seat)
        self._tell_color(view)
        if (client.rules.open_hands or not is_overheard) and console.is_new("moves", view.history):
            narrator.offer(view)

    def _tell_color(self, view: View) -> None:
        if view.seat is not None and view.seat not in self._told_color:
            self._told_color.add(view.seat)
            if not view.rules.face_up:
                self._console.say(aloud.own_color(view))

    async def _play(self, line: str, view: View) -> None:
        """Play the move on a line, with the guess that may follow it, or else say why not."""
        client, console = self._client, self._console
        parts = _MOVE_AND_GUESS.fullmatch(line)
        typed, guessed = parts.groups() if parts else (line, None)
        is_shared = Privacy.of(client).is_shared  # the move may leave only one person in the game
        try:
            if move := self._read_move(as_word(typed), view):
                view.check(move)
                guess = self._read_guess(guessed, view, move) if guessed else None
                await console.wait_for_host(client.play(move, guess=guess))
                if is_shared:
                    console.cover()
        except Problem as problem:
            if not client.problem:  # losing the host is no fault of this line
                console.refuse(explain(problem))

    def _read_move(self, typed: str, view: View) -> Move | None:
        """The move with this number, hole or notation. None once it has been refused."""
        numbered = {str(number): move for number, move in enumerate(view.legal_moves(), 1)}
        if typed.isdecimal():
            if not (move := numbered.get(typed.lstrip("0"))):
                wrong = _("The moves are numbered from 1 to {count}. To list them, type moves.")
                self._console.refuse(wrong.format(count=len(numbered)))
            return move
        at_hole = {
            number: move
            for number, move in numbered.items()
            if isinstance(move, Play | Aim | Push) and hole_name(move.hole) == typed
        }
        if not at_hole or not self._console.has_keyboard:
            return read_move(typed)
        if len(at_hole) == 1:
            return at_hole.popitem()[1]
        both = listed(f"{number}) {move}" for number, move in at_hole.items())
        which = _("Both cards can play there. Type a number: {moves}.")
        self._console.say(which.format(moves=both))
        return None

    def _read_guess(self, typed: str, view: View, move: Move) -> Guess:
        """The seat with this name, or nobody. Raises `IllegalMove`.

        The evening refuses no guess on the mover's own ball, which onlookers must not notice.
        """
        people = [seat.person for seat in self._client.seats]
        person = None if typed == NOBODY else find(people, typed)
        if not person and as_word(typed) == NOBODY:
            return NOBODY
        options = guess_options(view, move)
        if not person or (options and people.index(person) not in options):
            raise IllegalMove(MoveFault.GUESS)
        return people.index(person)
