"""The time before each deal: who will play and by what rules, and the words that change that."""

from dataclasses import replace
from functools import partial

from manogame.engine.board import COLOR_BY_LETTER, SIZES
from manogame.engine.problems import Problem
from manogame.engine.rules import SWITCHES, Rules
from manogame.evening.controls import Controls
from manogame.evening.place import Place
from manogame.evening.roster import Roster, Status
from manogame.plain.console import Console
from manogame.showing.privacy import suggests_open_hands
from manogame.storage.players import BOT_PREFIX, Player
from manogame.storage.problems import PlayerFault
from manogame.words.evening import champion_line, who_is_missing
from manogame.words.language import _
from manogame.words.narration import tell_score
from manogame.words.pieces import color_name, listed
from manogame.words.rulebook import rules_in_brief, switch_rule

_VERBS = "start", "rematch", "reset", "add", "rest", "remove", "up", "rule", "colors"


class Lobby:
    """The first lobby and the wait between games, for a host, a guest or one keyboard."""

    def __init__(self, place: Place, console: Console) -> None:
        self._place, self._console = place, console
        self._rules = place.rules if place.has_begun else Rules()  # those that go without saying

    def catch_up(self) -> None:
        place, update = self._place, self._console.update
        if place.is_over:
            update("score", tell_score(place), champion_line(place))
            if suggests_open_hands(place):
                update("tip", _("With open hands nobody has to look away: type rule open-hands."))
        elif place.controls:
            update("how", _("Type start when everyone is here. For the other words, type help."))
        else:
            update("how", _("Waiting for the game to start. You can type help or quit."))
        rules = place.state.roster.rules if place.controls else place.rules
        if rules != self._rules:
            self._rules, brief = rules, rules_in_brief(rules) or _("the usual")
            self._console.say(_("Rules: {rules}.").format(rules=brief))
        update("table", self._table())
        update("missing", who_is_missing(place))

    def _table(self) -> str | None:
        place, names = self._place, self._place.state.next
        if names is None:  # an older host tells only who sits in the first lobby
            if place.is_over:
                return None
            names = place.names
        if letters := place.state.roster.colors:
            colors = (color_name(COLOR_BY_LETTER[letter]) for letter in letters)
            names = tuple(f"{name} ({color})" for name, color in zip(names, colors, strict=True))
        if not names:
            return _("Nobody is at the table yet.")
        line = _("Next game: {names}.") if place.is_over else _("At the table: {names}.")
        return line.format(names=listed(names))

    @property
    def prompt(self) -> str:
        place = self._place
        if place.is_over and place.controls:
            return _("Type rematch to play again, review, help to change anything, or quit:")
        if place.is_over:
            return _("Wait for the host to start a rematch, type review to look back, or quit:")
        return _("Lobby:") if place.controls else ""

    def obey(self, verb: str, rest: str) -> bool:
        """Hear any line. False if it is not about the next game. Raises a `Problem`."""
        place, console = self._place, self._console
        if verb not in _VERBS:
            return False
        if place.is_playing:
            raise Problem(PlayerFault.IN_GAME)
        if not place.controls:
            console.say(_("Only the host can do that."))
        elif self._command(place.controls, verb, rest):
            console.await_answer()
            if verb in ("up", "colors", "rest", "remove"):  # even if it came to the same
                console.forget("table")
        return True

    def _command(self, controls: Controls, verb: str, rest: str) -> bool:
        """False if nothing was asked of the evening."""
        rule = rest.lower().removeprefix("size").strip(" -").replace("-", "_").replace(" ", "_")
        match verb:
            case "start" | "rematch":
                controls.deal()
            case "reset":
                controls.reset_score()
                self._console.forget("score")
            case "add":
                controls.change(partial(_adding, rest))
            case "rest":
                controls.change(lambda roster: roster.resting(rest))
            case "remove":
                controls.change(lambda roster: roster.removing(rest))
            case "up":
                controls.change(lambda roster: roster.moving(rest, -1))
            case "colors":
                controls.change(lambda roster: roster.with_colors(rest.replace(" ", "").upper()))
            case "rule" if rule in (*SWITCHES, *map(str, SIZES)):
                controls.change(partial(_switching, rule))
            case _:
                self._console.say(
                    *(f"  rule {it.replace('_', '-')}: {switch_rule(it)}" for it in SWITCHES),
                    "  rule 5, rule 7: " + _("The board's size. Default: 5."),
                )
                return False
        return True


def _adding(typed: str, roster: Roster) -> Roster:
    if typed.lower().startswith(BOT_PREFIX):
        return roster.adding_gnome(typed.lower().removeprefix(BOT_PREFIX))
    known = roster.find(typed)
    if known and roster.status(known.name) is not Status.SEATED:
        return roster.seating(known.name)
    return roster.adding(Player(typed))


def _switching(rule: str, roster: Roster) -> Roster:
    rules = roster.rules
    if rule in SWITCHES:
        return roster.with_rules(replace(rules, **{rule: not getattr(rules, rule)}))
    return roster.with_rules(replace(rules, size=int(rule)))


def give_link(controls: Controls, console: Console) -> None:
    link, *others = controls.links
    console.say(link, _("To join, open this link on a phone, or give it to manogame join."))
    if others:
        console.say(_("If it does not connect, try: {links}").format(links=" ".join(others)))
    if controls.warning:
        console.say(controls.warning)
