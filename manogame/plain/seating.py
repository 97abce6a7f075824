"""Asks who plays at this keyboard, or under what name a guest joins a table."""

from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.client import Client
from manogame.evening.evening import Evening
from manogame.net.links import last_name
from manogame.net.opening import join
from manogame.net.problems import NetFault, NetProblem
from manogame.plain.console import YES, Console, Leaving, as_word
from manogame.plain.lobby import add_player
from manogame.storage.settings import Settings
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.pieces import default_players
from manogame.words.problems import explain, quoted


async def seat_players(evening: Evening, settings: Settings, console: Console) -> None:
    """Ask who plays, and deal. A pipe gets two default players. Raises `Leaving`."""
    usual = (settings.players if console.has_keyboard else ()) or default_players()
    how = (
        _("Who is playing? Type one name at a time, the youngest first."),
        _("For a gnome, type bot:easy, bot:normal or bot:hard. To leave, type quit."),
        _("Enter alone starts with: {players}.").format(players=aloud.players(usual)),
    )
    while console.has_keyboard and (count := len(evening.people)) < max(PLAYER_COUNTS):
        console.update("how", *how)
        is_enough = count in PLAYER_COUNTS
        prompt = _("Player {number}, or Enter to start:") if is_enough else _("Player {number}:")
        typed = await console.ask(prompt.format(number=count + 1))
        if as_word(typed) in ("help", "?"):
            console.forget("how")
        elif typed:
            try:
                add_player(evening, typed)
            except Problem as problem:
                console.say(explain(problem))
        elif is_enough or not count:
            break
    for player in () if evening.people else usual:
        evening.add(player.name, player.bot)
    evening.deal()


async def join_table(link: str, name: str | None, watch: bool) -> Client:
    """A guest's or a watcher's client, once the host has let them in.

    Raises a `Problem`, or `Leaving` if no name can be had. It leaves no thread reading stdin.
    """
    console = Console()
    if watch:
        return await join(link, None)
    return await _join(link, name or last_name(link) or await _ask_name(console), console)


async def join_as(name: str, watcher: Client, console: Console) -> Client:
    """A watcher's new client as a player, or the old one if the host refuses."""
    try:
        guest = await _join(watcher.link, name, console)
    except Problem as problem:
        console.refuse(explain(problem))
        return watcher
    await watcher.close()
    return guest


async def _join(link: str, name: str, console: Console) -> Client:
    """Join under a name. At a keyboard, a taken name leads to a claim or to another name."""
    claims = False
    while True:
        try:
            return await join(link, name, claims, console.say)
        except Problem as problem:
            is_taken = problem.facts.get("cause") == "name_taken"
            is_refused = is_taken or (claims and problem.why is NetFault.REFUSED)
            if not console.has_keyboard or (isinstance(problem, NetProblem) and not is_refused):
                raise
            if is_taken and not claims:
                question = _("{name} is here already. Is that you? (yes/no)")
                claims = as_word(await console.ask(question.format(name=quoted(name)))) in YES
            else:
                console.say(explain(problem))
                claims = False
            if not claims:
                name = await _ask_name(console)


async def _ask_name(console: Console) -> str:
    if not console.has_keyboard:  # a pipe's lines are moves
        raise Leaving
    return await console.ask(_("What is your name?"))
