"""Runs plain mode: it seats the players or joins a table, and then follows game after game."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.client import Client
from manogame.evening.evening import Evening
from manogame.net.links import last_name
from manogame.net.opening import join
from manogame.net.wire import NetFault, NetProblem
from manogame.plain.commands import Joining, add_player, say_link
from manogame.plain.console import YES, Console, Leaving, Quit, as_word
from manogame.plain.conversation import Conversation
from manogame.storage.settings import Settings
from manogame.words import aloud
from manogame.words.language import _
from manogame.words.leaving import farewell
from manogame.words.problems import explain, quoted
from manogame.words.rulebook import default_players


async def run_plain(client: Client, settings: Settings) -> None:
    """Follow an evening until it ends or is left. Then close the client, and say goodbye.

    Raises `WrongLine` for a wrong piped line, and a `Problem` if a guest is cut off.
    """
    console = Console()

    async def follow() -> None:
        nonlocal client, settings
        with suppress(Quit):
            if client.host:
                say_link(client.host, console)
            elif client.evening and not client.people:
                await _seat_players(client.evening, settings, console)
            while True:
                conversation = Conversation(client, settings, console)
                try:
                    if not await conversation.follow():
                        break
                    console.say("")
                except Joining as name:
                    client = await _join_as(str(name), client, console)
                settings = conversation.narrator.settings
        await client.close(for_good=True)  # any other way out only pauses a hosted evening

    following = asyncio.create_task(follow())
    _handle_signals(following.cancel, console)
    try:
        with suppress(Leaving, asyncio.CancelledError):
            await following
    finally:
        with suppress(OSError):  # the terminal has hung up
            console.cover()
        await client.close()
        console.say(farewell(client))


def _handle_signals(leave: Callable[[], object], console: Console) -> None:
    """Handle signals between the loop's steps, so that none comes between a move and its save."""
    if sys.platform == "win32":  # it has only Ctrl+C, on which asyncio cancels the main task
        return
    loop = asyncio.get_running_loop()

    def suspend() -> None:
        console.cover()
        loop.remove_signal_handler(signal.SIGTSTP)
        signal.raise_signal(signal.SIGTSTP)  # it returns after `fg`
        loop.add_signal_handler(signal.SIGTSTP, suspend)
        console.note_change()

    loop.add_signal_handler(signal.SIGTSTP, suspend)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
        if signal.getsignal(number) is not signal.SIG_IGN:  # nohup ignores a hang-up
            loop.add_signal_handler(number, leave)


async def _seat_players(evening: Evening, settings: Settings, console: Console) -> None:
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

    Raises a `Problem`, or a `UsageError` if it gets no name. It leaves no thread reading stdin.
    """
    if watch:
        return await join(link, None)
    console = Console()
    try:
        return await _join(link, name or last_name(link) or await _ask_name(console), console)
    except Leaving:
        raise click.UsageError(_("Add --name and your name, or --watch.")) from None


async def _join_as(name: str, watcher: Client, console: Console) -> Client:
    """Let a watcher join as a player. Returns the new client, or after a refusal the old one."""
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
