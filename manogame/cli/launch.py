"""Runs the app or plain mode on the program's one event loop. Each is imported only if it runs."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from manogame.engine.problems import Problem
from manogame.evening.client import Client
from manogame.storage.settings import Settings, load_settings
from manogame.words.leaving import farewell_after_app
from manogame.words.problems import default_settings, explain, strip_controls

if TYPE_CHECKING:
    from manogame.review.replay import Replay


def can_draw() -> bool:
    """Whether the app can run: it reads stdin, draws on stderr, and says goodbye on stdout."""
    terminals = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return terminals and os.environ.get("TERM") != "dumb"


def play(table: Client | Awaitable[Client], plain: bool) -> None:
    """Play in the app, unless `plain` is asked for or there is no terminal to draw on."""
    _run_loop(_play(table, plain or not can_draw()))


def open_app(replay: "Replay | None" = None) -> None:
    """Open the app on a replay, or else on its menu."""
    _run_loop(_run_app(replay))


def _run_loop(work: Coroutine[None, None, None]) -> None:
    # Windows' default loop stops listening after one aborted connection (CPython issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        try:
            runner.run(work)
        except Problem as problem:  # of the arguments, only `--bind` is still unchecked by now
            is_mistyped = problem.why.name in ("NOT_AN_ADDRESS", "NOT_OUR_ADDRESS")
            error = click.UsageError if is_mistyped else click.ClickException
            raise error(explain(problem)) from None


async def _play(table: Client | Awaitable[Client], plain: bool) -> None:
    client = table if isinstance(table, Client) else await table
    if plain:
        await _run_plain(client)
    else:
        await _run_app(client)
    if client.problem and client.is_playing:  # a guest was cut off in the middle of a game
        raise client.problem


async def _run_plain(client: Client) -> None:
    from manogame.plain.console import WrongLine
    from manogame.plain.launch import run_plain

    try:
        await run_plain(client, settings_for_text())
    except WrongLine as wrong:
        raise click.ClickException(str(wrong)) from None


async def _run_app(start: "Client | Replay | None") -> None:
    from manogame.tui.launch import run_app

    print(farewell_after_app(await run_app(start, *load_settings())))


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
