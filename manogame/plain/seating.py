"""Getting to a table: asking who plays at this keyboard, or under what name a guest joins."""

from collections.abc import Callable
from dataclasses import replace

from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net.opening import join
from manogame.net.problems import NetFault, NetProblem
from manogame.plain.console import YES, Console, Leaving
from manogame.storage.players import Player, read_players
from manogame.storage.settings import Settings
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.pieces import default_players
from manogame.words.problems import explain, quoted


def with_players(setup: Setup, settings: Settings, console: Console) -> Setup:
    """A pipe is not asked, and gets two default players. Raises `Leaving`."""
    if not console.has_keyboard:
        return replace(setup, players=default_players())
    usual = settings.players or default_players()
    _say_how(usual, console)
    while True:
        try:
            seated = replace(setup, players=_ask_players(usual, console))
            seated.record()
        except Problem as problem:
            console.say(explain(problem))
        else:
            return seated


def _say_how(usual: tuple[Player, ...], console: Console) -> None:
    console.say(
        _("Who is playing? Type one name at a time, the youngest first."),
        _("For a gnome, type bot:easy, bot:normal or bot:hard. To leave, type quit."),
        _("Enter alone starts with: {players}.").format(players=aloud.players(usual)),
    )


def _ask_players(usual: tuple[Player, ...], console: Console) -> tuple[Player, ...]:
    entries: list[str] = []
    while len(entries) < max(PLAYER_COUNTS):
        is_enough = len(entries) in PLAYER_COUNTS
        prompt = _("Player {number}, or Enter to start:") if is_enough else _("Player {number}:")
        entry = console.ask(prompt.format(number=len(entries) + 1))
        if entry.lower() == "help":
            _say_how(usual, console)
        elif entry:
            try:
                # A gnome fills the table, so that even the first name is checked at once.
                read_players([*entries, entry] if entries else [entry, "bot:easy"])
            except Problem as problem:
                console.say(explain(problem))
            else:
                entries.append(entry)
        elif is_enough or not entries:
            break
    return read_players(entries) if entries else usual


def ask_name(console: Console) -> str:
    """Raises `Leaving`, also for a pipe: its lines are moves."""
    if not console.has_keyboard:
        raise Leaving
    return console.ask(_("What is your name?"))


def admitted(link: str, name: str | None, console: Console) -> Place:
    """A guest's place, or with None a watcher's, once the host has let them in.

    At a keyboard it asks until a name will do. Raises a `Problem` or `Leaving`.
    """
    claims = False
    while True:
        try:
            return _let_in(join(link, name, claims), console)
        except Problem as problem:
            is_taken = problem.facts.get("cause") == "name_taken"
            is_refused = is_taken or (claims and problem.why is NetFault.REFUSED)
            is_final = isinstance(problem, NetProblem) and not is_refused
            if is_final or name is None or not console.has_keyboard:
                raise
            if is_taken and not claims:
                question = _("{name} is here already. Is that you? (yes/no)")
                claims = console.ask(question.format(name=quoted(name))).lower() in YES
            else:
                console.say(explain(problem))
                claims = False
            if not claims:
                name = ask_name(console)


def renamed(place: Place, name: str, console: Console) -> Place:
    """A guest's new place under another name, or the old one if that cannot be had."""
    place.owner.leave()
    try:
        _await(place, lambda: not place.state.me or place.has_next_game, console)
        if place.state.me:  # they have been dealt in meanwhile, so a gnome would stand in
            place.owner.sit()
            return place
        new = admitted(place.owner.link, name, console)
    except Problem as problem:
        console.refuse(explain(problem))
        return place
    place.close()
    return new


def _let_in(place: Place, console: Console) -> Place:
    try:
        _await(place, lambda: place.state.is_connected or place.has_next_game, console)
    except BaseException:
        place.close()
        raise
    place.move_on()
    return place


def _await(place: Place, is_done: Callable[[], bool], console: Console) -> None:
    """Raises the `Problem` that ends the connection."""
    place.listen(console.changed.set)
    while True:
        console.changed.clear()
        place.refresh()
        if is_done():
            return
        if place.state.problem:
            raise place.state.problem
        console.update("notice", place.state.notice)
        console.wait()
