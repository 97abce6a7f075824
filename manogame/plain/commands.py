"""Prompts, and the commands that work at them. Commands are the same in every language."""

from collections.abc import Iterator
from dataclasses import replace

from manogame.engine.board import SIZES
from manogame.engine.problems import Problem
from manogame.engine.rules import SWITCHES
from manogame.evening.client import Client, Host
from manogame.evening.evening import Evening
from manogame.evening.people import find
from manogame.plain.console import Changed, Console, as_word, in_background
from manogame.plain.narrator import Narrator
from manogame.plain.news import News
from manogame.plain.story import tell_review
from manogame.review.replay import Replay
from manogame.review.review import Review
from manogame.showing.privacy import Privacy, has_onlookers
from manogame.storage.players import BOT_PREFIX, PlayerFault, read_name
from manogame.words import aloud
from manogame.words.evening import score_line, seat_names
from manogame.words.language import N_, _
from manogame.words.narration import no_take_back
from manogame.words.problems import explain
from manogame.words.rulebook import listed, switch_rule

_SEAT_LETTERS = "ABCD"  # no move is a letter, so a line that is typed twice opens no hand
_BETWEEN_GAMES = "start", "rematch", "reset", "rest", "remove", "up", "rule", "colors"
GAME_COMMANDS = {
    "board": N_("say the board"),
    "hand": N_("say my cards"),
    "color": N_("say my color"),
    "moves": N_("list my moves"),
    "pushes": N_("say who has pushed which colors"),
    "log": N_("say every turn so far"),
    "score": N_("say everyone's wins"),
    "hint": N_("suggest a move"),
    "x": N_("silence the gnome"),
}
KEYBOARD_COMMANDS = {
    "undo": N_("take back my last turn"),
    "gnome Anna": N_("hand a seat to a gnome"),
    "take Anna": N_("play a seat at this keyboard"),
}
LOBBY_COMMANDS = {
    "add bot:normal": N_("seat a gnome: easy, normal or hard"),
    "rest Anna": N_("let someone sit out, and keep their wins"),
    "remove Anna": N_("take someone off the table for good"),
    "up Anna": N_("let someone play one seat earlier"),
    "rule": N_("list the house rules; rule open-hands, for example, turns one on or off"),
    "colors RG": N_("play face up, with a color for each seat: R, Y, G or B"),
    "reset": N_("clear the score"),
}
PEOPLE_COMMANDS = {
    "add Anna": N_("add someone to the next game; five or more people take turns"),
    "rename Anna Panni": N_("change someone's name"),
}
GUEST_COMMANDS = {
    "leave": N_("give up my seat, and watch"),
    "sit": N_("take my seat back, or wait for one"),
    "name Anna": N_("change my name, or join under this one"),
}


class Joining(Exception):
    """A watcher wants to join as a player, under the name that is its `str`."""


class Commands:
    """Asks for lines, and carries out those that are commands."""

    def __init__(self, client: Client, console: Console, narrator: Narrator, news: News) -> None:
        self._client, self._console = client, console
        self._narrator, self._news = narrator, news

    async def ask_for(self, prompt: str, *answers: str) -> str:
        """Ask until the line is one of `answers`. Meanwhile no secret is told."""
        while (line := as_word(await self.ask(prompt, False)).upper()) not in answers:
            wrong = _("That does not work here. Type {answers}, or help.")
            self._console.say(wrong.format(answers=listed(answers)))
        return line

    async def ask(self, prompt: str, tells_secrets: bool = True) -> str:
        """The first line that is neither blank nor a command. Raises `Changed`."""
        console = self._console
        while True:
            line = " ".join((await console.ask(prompt, lambda: console.has_changed)).split())
            verb, _space, rest = line.partition(" ")
            word = as_word(line)
            try:
                if await self._news.answer_claim(word) or await self._change(as_word(verb), rest):
                    raise Changed
                if line and not await self._obey(word, tells_secrets):
                    return line
            except Problem as problem:
                console.refuse(explain(problem))

    async def _obey(self, word: str, tells_secrets: bool) -> bool:
        """Carry out a command of one word. False if it is none."""
        client, say = self._client, self._console.say
        match word:
            case "help" | "?":
                say(*self._help())
            case "rules":
                say(*aloud.rulebook(self._news.rules))
            case "score":
                say(score_line(client))
            case "x":
                self._narrator.silence_gnome()
            case "link" if client.host:
                say_link(client.host, self._console)
            case _ if not client.game_number:
                return False
            case "board":
                self._narrator.say_board()
            case "pushes":
                say(*aloud.pushes(client.view(None), seat_names(client)))
            case "log":
                say(*aloud.log(client.view(None), client.guesses, seat_names(client)))
            case "review" if client.is_over:
                replay = Replay.of_client(client)
                say(*tell_review(await in_background(lambda: Review.whole(replay))))
            case "undo" if client.evening and client.evening.undo():
                say(_("The turn is taken back."))
                self._narrator.skips = None
                self._console.forget()
            case "undo":
                say(no_take_back(client))
            case "skip" if self.may_skip:
                self._narrator.skips = True
                raise Changed
            case "hand" | "color" | "moves" | "hint":
                await self._say_private(word, tells_secrets)
            case _:
                return False
        return True

    @property
    def may_skip(self) -> bool:
        """Whether only gnomes are left in a game that this keyboard runs."""
        client = self._client
        people = (index for index, seat in enumerate(client.seats) if not seat.bot)
        is_run_here = bool(client.evening) and client.is_playing
        return is_run_here and all(map(client.view(None).is_out, people))

    def _help(self) -> Iterator[str]:
        client = self._client
        commands = dict(LOBBY_COMMANDS) if client.evening else {}
        if client.is_playing:
            yield _("To move, type a number from the list, or the move itself, such as:")
            yield "  either:RG c3, joker c3, bounce c3, aim d4, push d3, stay, swap"
            commands = GAME_COMMANDS | (KEYBOARD_COMMANDS if client.evening else {})
            if client.rules.face_up:  # there is no secret to work out
                del commands["pushes"]
            else:
                yield _("When you push a color's last ball, you can guess whose it is:")
                yield "  17 Anna, joker c3 nobody"
        commands |= PEOPLE_COMMANDS if client.evening else GUEST_COMMANDS
        if client.host:
            commands["link"] = N_("say the link for guests")
        commands["rules"] = N_("say how the game is played")
        commands |= {"help": N_("say this again"), "quit": N_("end the program")}
        if client.host and client.is_over:
            commands["quit"] = N_("close the table for good; Ctrl+C only pauses the evening")
        elif client.evening and client.game_number:
            commands["quit"] = N_("leave, with the game saved")
        yield _("You can also type:")
        yield from (f"  {command}: {_(meaning)}" for command, meaning in commands.items())

    async def _say_private(self, word: str, tells_secrets: bool) -> None:
        """Answer `hand`, `color`, `moves` or `hint`, after a hand-over if others may be looking."""
        client, view = self._client, self._client.private_view()
        is_off_turn = word in ("moves", "hint") and view.seat != view.current
        is_brief_look = Privacy.of(client) is Privacy.COLORS and self.needs_hand_over
        if word == "hand" and (client.rules.open_hands or client.rules.face_up):
            await self._narrator.answer(word, view)
        elif not tells_secrets or view.seat is None or is_off_turn:
            self._console.say(_("That is secret, so it works only on your own turn."))
        elif word == "moves":  # they are listed already, or belong to a bounce that all watch
            self._narrator.say_moves(view)
        else:
            await self.hand_over(view.seat, all_are_looking=is_brief_look)
            await self._narrator.answer(word, view)
            if is_brief_look:
                await self.hide_when_read()
                raise Changed

    # Changing the people and the rules

    async def _change(self, verb: str, rest: str) -> bool:
        """Carry out a command that changes the evening. False if it is none."""
        client, console = self._client, self._console
        match verb:
            case "gnome" | "take":
                self._give_seat(verb, rest)
            case "sit" | "leave" if not client.evening:
                console.forget("guest")
                if client.me:
                    await console.wait_for_host(client.sit() if verb == "sit" else client.leave())
            case "name" if client.me:
                await console.wait_for_host(client.rename(rest))
            case "name" if not client.evening:
                raise Joining(read_name(rest))
            case _ if verb not in ("add", "rename", *_BETWEEN_GAMES):
                return False
            case _ if client.evening:
                self._change_next_game(client.evening, verb, rest)
            case _:
                console.say(_("Only the host can do that."))
        return True

    def _give_seat(self, verb: str, whose: str) -> None:
        """Give the seat with this number or name to a gnome, or `take` it to this keyboard."""
        client, evening = self._client, self._client.evening
        people = {
            str(index + 1): seat.person
            for index, seat in enumerate(client.seats)
            if not (seat.bot if verb == "gnome" else seat.person.bot or index in client.own_seats)
        }
        if not (people and evening and client.is_playing):
            self._console.refuse(_("No seat can change hands here now."))
        elif person := people.get(as_word(whose)) or find(list(people.values()), whose):
            (evening.leave if verb == "gnome" else evening.take_to_keyboard)(person.name)
        else:
            choices = listed(f"{verb} {number} ({it.name})" for number, it in people.items())
            which = _("Whose seat? Type one of these: {choices}.")
            self._console.refuse(which.format(choices=choices))

    def _change_next_game(self, evening: Evening, verb: str, rest: str) -> None:
        if evening.is_playing and verb in _BETWEEN_GAMES:
            raise Problem(PlayerFault.IN_GAME)
        rules = evening.next_rules
        rule = as_word(rest).removeprefix("size").strip(" -").replace("-", "_").replace(" ", "_")
        match verb:
            case "start" | "rematch":
                evening.deal()
            case "reset":
                evening.reset_score()
                self._console.forget("result")
            case "add" if (known := find(evening.people, rest)) and not known.wants_to_play:
                evening.sit(known.name)
            case "add":
                add_player(evening, rest)
            case "rename":
                self._rename(evening, rest.split(" "))
            case "rest":
                evening.leave(rest)
            case "remove":
                evening.remove(rest)
            case "up":
                evening.move(rest, -1)
            case "colors":
                evening.set_colors(as_word(rest).replace(" ", "").upper())
            case "rule" if rule in SWITCHES:
                evening.set_rules(replace(rules, **{rule: not getattr(rules, rule)}))
            case "rule" if rule in map(str, SIZES):
                evening.set_rules(replace(rules, size=int(rule)))
            case _:
                self._console.say(
                    *(f"  rule {it.replace('_', '-')}: {switch_rule(it)}" for it in SWITCHES),
                    "  rule 5, rule 7: " + _("The board's size. Default: 5."),
                )
        if verb in ("up", "colors", "rest", "remove"):  # they get an answer even if nothing changed
            self._console.forget("table")

    def _rename(self, evening: Evening, words: list[str]) -> None:
        """Names may hold spaces, so the old name is the longest known one at the start."""
        for cut in range(len(words), 0, -1):
            if person := find(evening.people, " ".join(words[:cut])):
                old = person.name
                evening.rename(old, " ".join(words[cut:]))
                line = _("{old} is now called {new}.").format(old=old, new=person.name)
                return self._console.update("rename", line)
        raise Problem(PlayerFault.UNKNOWN, name=words[0])

    # The hand-over

    @property
    def needs_hand_over(self) -> bool:
        """Whether a secret must wait for a hand-over. A pipe has nobody to hand over to."""
        console = self._console
        return has_onlookers(self._client) and console.has_keyboard and not console.shows_secret

    async def hand_over(self, seat: int, all_are_looking: bool = False) -> None:
        """Wait until this seat's person confirms that nobody else can see the screen."""
        if not self.needs_hand_over:
            return
        prompt = _("Pass to {name}. Type {letter} when only you can see:")
        if all_are_looking:
            prompt = _("Everyone else, look away! {name}, type {letter} when only you can see:")
        letter = _SEAT_LETTERS[seat]
        if self._console.is_new("hand-over", seat):
            await self._console.drop_pending()
        await self.ask_for(prompt.format(name=self._client.names[seat], letter=letter), letter)
        self._console.shows_secret = True

    async def hide_when_read(self) -> None:
        console = self._console
        await console.drop_pending()
        await console.ask(_("Press Enter to hide it:"), lambda: not console.shows_secret)
        console.cover()


def add_player(evening: Evening, typed: str) -> None:
    """Add a person by their name, or a gnome by `bot:LEVEL`. Raises a `Problem`."""
    if as_word(typed).startswith(BOT_PREFIX):
        evening.add_gnome(as_word(typed).removeprefix(BOT_PREFIX))
    else:
        evening.add(typed)


def say_link(host: Host, console: Console) -> None:
    link, *others = host.links
    console.say(link, _("To join, open this link on a phone, or give it to manogame join."))
    if others:
        console.say(_("If it does not connect, try: {links}").format(links=" ".join(others)))
    if host.warning:
        console.say(explain(host.warning))
