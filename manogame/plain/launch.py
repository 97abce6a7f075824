"""Runs plain mode: one game after another, until the players leave or a signal comes."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from manogame.evening.client import Client
from manogame.plain.console import Console, Leaving, Quit
from manogame.plain.conversation import Conversation
from manogame.plain.lobby import say_link
from manogame.plain.seating import join_as, seat_players
from manogame.plain.seats import Joining
from manogame.storage.settings import Settings
from manogame.words.leaving import farewell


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
                await seat_players(client.evening, settings, console)
            while True:
                conversation = Conversation(client, settings, console)
                try:
                    if not await conversation.follow():
                        break
                    console.say("")
                except Joining as name:
                    client = await join_as(str(name), client, console)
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
