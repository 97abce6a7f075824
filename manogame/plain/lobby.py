"""The next game: who will play it and by what rules, and the commands that change that."""

from dataclasses import replace

from manogame.engine.board import COLOR_BY_LETTER, SIZES
from manogame.engine.problems import Problem
from manogame.engine.rules import SWITCHES, Rules
from manogame.evening.client import Client, Host
from manogame.evening.evening import Evening
from manogame.evening.people import find
from manogame.plain.console import Console, as_word
from manogame.showing.privacy import suggests_open_hands
from manogame.storage.players import BOT_PREFIX, PlayerFault
from manogame.words.evening import champion_line, score_line, who_is_missing
from manogame.words.language import _
from manogame.words.problems import explain
from manogame.words.rulebook import color_name, listed, rules_in_brief, switch_rule

_AT_ANY_TIME = "add", "rename"
_BETWEEN_GAMES = "start", "rematch", "reset", "rest", "remove", "up", "rule", "colors"


class Lobby:
    """The first lobby and the wait between games, for a host, a guest or one keyboard."""

    def __init__(self, client: Client, console: Console) -> None:
        self._client, self._console = client, console
        self._told_rules = client.rules if client.game_number else Rules()

    @property
    def rules(self) -> Rules:
        """The rules of the game that is being played, or else of the next."""
        return self._client.evening.next_rules if self._client.evening else self._client.rules

    def catch_up(self) -> None:
        client, update = self._client, self._console.update
        if client.is_over:
            update("result", score_line(client), "" if client.finale else champion_line(client))
            if suggests_open_hands(client):
                update("tip", _("With open hands nobody has to look away: type rule open-hands."))
        elif client.evening:
            update("how", _("Type start when everyone is here. For the other words, type help."))
        else:
            update("how", _("Waiting for the game to start. You can type help or quit."))
        if self.rules != self._told_rules:
            self._told_rules, brief = self.rules, rules_in_brief(self.rules) or _("the usual")
            self._console.say(_("Rules: {rules}.").format(rules=brief))
        names = list(client.next)
        for seat, letter in enumerate((client.evening and client.evening.next_colors) or ""):
            names[seat] += f" ({color_name(COLOR_BY_LETTER[letter])})"
        line = _("Next game: {names}.") if client.is_over else _("At the table: {names}.")
        line = line.format(names=listed(names)) if names else _("Nobody is at the table yet.")
        update("table", line)
        update("missing", who_is_missing(client))

    @property
    def prompt(self) -> str:
        client = self._client
        if not client.is_over:
            return _("Lobby:") if client.evening else ""
        if not client.evening:
            return _("Wait for the host to start a rematch, type review to look back, or quit:")
        if client.finale:
            return _("Type start for a new evening, review, help to change anything, or quit:")
        return _("Type rematch to play again, review, help to change anything, or quit:")

    def obey(self, verb: str, rest: str) -> bool:
        """Carry out a command about the next game. False if it is none. Raises a `Problem`."""
        if verb not in (*_AT_ANY_TIME, *_BETWEEN_GAMES):
            return False
        if not (evening := self._client.evening):
            self._console.say(_("Only the host can do that."))
            return True
        if evening.is_playing and verb in _BETWEEN_GAMES:
            raise Problem(PlayerFault.IN_GAME)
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
                evening.set_rules(replace(self.rules, **{rule: not getattr(self.rules, rule)}))
            case "rule" if rule in map(str, SIZES):
                evening.set_rules(replace(self.rules, size=int(rule)))
            case _:
                self._console.say(
                    *(f"  rule {it.replace('_', '-')}: {switch_rule(it)}" for it in SWITCHES),
                    "  rule 5, rule 7: " + _("The board's size. Default: 5."),
                )
        if verb in ("up", "colors", "rest", "remove"):  # they get an answer even if nothing changed
            self._console.forget("table")
        return True

    def _rename(self, evening: Evening, words: list[str]) -> None:
        """Names may hold spaces, so the old name is the longest known one at the start."""
        for cut in range(len(words), 0, -1):
            if person := find(evening.people, " ".join(words[:cut])):
                old = person.name
                evening.rename(old, " ".join(words[cut:]))
                line = _("{old} is now called {new}.").format(old=old, new=person.name)
                return self._console.update("rename", line)
        raise Problem(PlayerFault.UNKNOWN, name=words[0])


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
