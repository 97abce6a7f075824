"""Runs the app or plain mode on the program's one event loop. Each is imported only if it runs."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Coroutine
from contextlib import suppress

from manogame.engine.problems import Failure, Problem
from manogame.evening.client import Client
from manogame.review.replay import Replay
from manogame.storage.settings import Settings, load_settings
from manogame.words.leaving import farewell_after_app
from manogame.words.problems import default_settings, strip_controls


def can_draw() -> bool:
    """Whether the app can run: it reads stdin, draws on stderr, and says goodbye on stdout."""
    terminals = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return terminals and os.environ.get("TERM") != "dumb"


def play(client: Client | Awaitable[Client], plain: bool) -> None:
    """Play in the app, unless `plain` is asked for or there is no terminal to draw on."""
    _run_loop(_play(client, plain or not can_draw()))


def open_app(replay: Replay | None = None) -> None:
    """Open the app on a replay, or else on its menu."""
    _run_loop(_run_app(replay))


def _run_loop(work: Coroutine[None, None, None]) -> None:
    # Windows' default loop stops listening after one aborted connection (CPython issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(work)


async def _play(opening: Client | Awaitable[Client], plain: bool) -> None:
    client = opening if isinstance(opening, Client) else await opening
    if plain:
        from manogame.plain.launch import run_plain

        await run_plain(client, settings_for_text())
    else:
        await _run_app(client)
    if client.problem and client.is_playing:  # a guest was cut off in the middle of a game
        raise client.problem


async def _run_app(start: Client | Replay | None) -> None:
    from manogame.tui.launch import run_app

    try:
        print(farewell_after_app(await run_app(start, *load_settings())))
    except Problem as problem:  # whatever stops the app is no mistake in the arguments
        raise Failure(problem.why, **problem.facts) from problem


def settings_for_text() -> Settings:
    """The settings. If they are damaged, stderr says so, as the app does on its screen."""
    settings, problem = load_settings()
    if problem:
        print_error(default_settings(problem))
    return settings


def print_error(line: str) -> None:
    """Write a line on stderr, after all that was printed before."""
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        print(strip_controls(line), file=sys.stderr, flush=True)
